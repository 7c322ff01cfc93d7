"""The offline edition's sizes, starts, frames and memory: python -m benchmarks.offline_edition

It builds a site, and drives it in Chromium. Memory is read from /proc, so it needs Linux.
"""

import gzip
import re
import shutil
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, expect

from benchmarks import duel_frames
from orbcade.offline.site.toolchain import fetch_toolchain
from tests.duel import playing
from tests.offline.device import Device
from tests.offline.pages import cached, go
from tests.sort.pages import button
from tests.support.browser import PHONE, Tabs, accept_hint_cost, ready, running_browser
from tests.support.site import SUBFOLDER, FileHost, PlayHost, PlayTabs, built_site, running

GAMES = ("sort", "battle", "duel", "lab")
SLOWDOWN = 4
VISITS = 7
PAIRS = 30
NEXT_PAIR_MS = 200

BARE_PAGE = """<link rel="icon" href="data:,"><script>
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.ready = "";
};</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""

NOTE_TIMES = """new MutationObserver(() => {
  if (document.querySelector("main .tube")) window.shownAt ??= performance.now();
  if (document.querySelector("html[data-ready]")) window.readyAt ??= performance.now();
}).observe(document, { attributes: true, childList: true, subtree: true })"""

PAGE_LOADS = "performance.getEntries().filter((e) => e.transferSize).map(({ name }) => name)"

NOTE_ANSWERS = """async () => {
  const { transport } = await import("shell/transport.js");
  const [send, sent] = [transport.send.bind(transport), new Map()];
  Object.assign(window, { answers: [], waits: 0 });
  transport.send = (type, fields) => {
    if (type === "input") sent.set(fields.text.split(" ")[1], performance.now());
    if (fields?.text?.startsWith("wait")) waits++;
    send(type, fields);
  };
  transport.on("update", ({ events }) => {
    const lock = events.find(({ type, seat }) => type === "lock" && seat === 0);
    if (lock) answers.push(performance.now() - sent.get(String(lock.number)));
  });
}"""


def verdict(name: str, value: float, most: float, unit: str) -> bool:
    holds = value <= most
    print(f"{name:52}{value:9.2f} {unit:3} at most {most:g}{'' if holds else '  MISSED'}")
    return holds


def gzipped_size(site: Path, urls: list[str]) -> int:
    names = {re.split("[?#]", url.partition(SUBFOLDER)[2])[0] or "index.html" for url in urls}
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)


def sizes(browser: Browser, site: Path) -> list[bool]:
    """With no service worker, which fetches the rest only once the first screen is up."""

    def first_visit(address: str) -> tuple[int, int]:
        with FileHost(site) as host, browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.goto(f"{host.url}#/{address}")
            by_page = ready(page).evaluate(PAGE_LOADS)
            return gzipped_size(site, by_page), gzipped_size(site, list(host.requested))

    every_file = [f"{SUBFOLDER}{path.relative_to(site)}" for path in site.rglob("*.*")]
    return [
        verdict("The home page, gzipped", first_visit("")[0] / 1e3, 300, "kB"),
        verdict("The first board", max(first_visit(game)[1] for game in GAMES) / 1e6, 8, "MB"),
        verdict("Everything", gzipped_size(site, every_file) / 1e6, 16, "MB"),
    ]


def timed_visit(device: Device, url: str) -> tuple[float, float | None]:
    """In a new tab: when it took input, and when it showed a board."""
    page = device.new_tab()
    page.add_init_script(NOTE_TIMES)
    page.goto(url)
    times = ready(page).evaluate("[readyAt, window.shownAt ?? null]")
    page.goto("about:blank")
    page.close()
    # A closed tab goes on compiling for a moment, which would slow the next visit.
    time.sleep(2)
    return times


def return_visits(device: Device, host: FileHost) -> list[bool]:
    bare = shutil.copytree(fetch_toolchain(print).pyodide, host.folder / "bare")
    (bare / "index.html").write_text(BARE_PAGE, "utf-8")
    (bare / "worker.js").write_text(BARE_WORKER, "utf-8")
    cached(device.open("sort")).close()
    urls = (f"{host.url}#/sort", f"{host.url}bare/")
    visits = [timed_visit(device, url) for url in urls * VISITS]
    ours, bares = visits[0::2], visits[1::2]
    playable, shown = (statistics.median(times) for times in zip(*ours, strict=True))
    baseline = statistics.median(ready_at for ready_at, _ in bares)
    print(f"A return visit: board {shown:.0f} ms, playable {playable:.0f}; bare {baseline:.0f}")
    return [verdict("A return visit, of bare Pyodide's start", 100 * playable / baseline, 40, "%")]


def play_duels(tabs: Tabs, slowdown: int) -> tuple[float, list[float], int]:
    """Against `hard-8`: the frames' 99th percentile, the answers to locks, and the waits."""
    frames: list[float] = []
    answers: list[float] = []
    waits = 0
    while len(answers) < PAIRS:
        setting = {"mode": "quick", "opponent": 8, "difficulty": "hard", "seed": len(answers)}
        page = playing.begin(tabs, PHONE, **setting)
        page.evaluate(NOTE_ANSWERS)
        page.evaluate(duel_frames.MARK_FRAMES)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        tabs.browser.start_tracing(page=page, categories=duel_frames.TRACED)
        for key in ("ArrowLeft", "ArrowRight") * 5:
            page.keyboard.press(key)
            playing.drop_pair(page)
            page.wait_for_timeout(NEXT_PAIR_MS + 100)
        frames += duel_frames.script_ms_by_frame(tabs.browser.stop_tracing())
        answers += page.evaluate("answers")
        waits += page.evaluate("waits")
        tabs.close()
    return statistics.quantiles(frames, n=100, method="inclusive")[-1], answers, waits


def duel(tabs: Tabs) -> list[bool]:
    """The throttle does not reach workers, so Python's times are multiplied instead."""
    baseline, answers, _ = play_duels(tabs, 1)
    slowed, _, waits = play_duels(tabs, SLOWDOWN)
    print(f"Script in 99% of frames at full speed: {baseline:.2f} ms")
    slowest = max(answers) * SLOWDOWN
    return [
        verdict("Script in 99% of frames, slowed", slowed, duel_frames.TARGET_MS, "ms"),
        verdict("Python's slowest answer to a lock, slowed", slowest, NEXT_PAIR_MS, "ms"),
        verdict("Pairs that waited for it", waits, 0, ""),
    ]


def private_bytes(process_id: int) -> int:
    """The browser's own code is shared, and is left out."""
    usage = Path(f"/proc/{process_id}/smaps_rollup").read_text("ascii")
    return 1024 * int(re.findall(r"Anonymous: +(\d+)", usage)[0])


def use_every_game(page: Page) -> None:
    for address, sign in (("sort/10-expert-1", ".hinted"), ("battle?seed=1", ".guide .trail")):
        button(go(page, address), "Hint").click()
        expect(page.locator(sign)).to_be_attached()
    button(go(page, "lab?seed=3&difficulty=hard"), "Hint").click()
    go(page, "duel?mode=quick&opponent=8&difficulty=hard&seed=1").keyboard.press("Enter")
    playing.wait_for_pair(page, 8, "far")
    go(page, "stats")


def memory(device: Device, visit: str) -> list[bool]:
    """The tab's process holds its workers too."""
    page = device.new_tab()
    page.goto(device.url)
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    tabs = [each["id"] for each in processes["processInfo"] if each["type"] == "renderer"]
    tab, samples, done = max(tabs, key=private_bytes), [], threading.Event()

    def sample() -> None:
        while not done.wait(0.1):
            samples.append(private_bytes(tab))

    threading.Thread(target=sample, daemon=True).start()
    accept_hint_cost(running(page))
    use_every_game(page)
    done.set()
    cached(page)
    device.kill()
    return [verdict(f"Peak memory with every game opened, {visit}", max(samples) / 1e6, 400, "MB")]


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, running_browser() as browser:
        site = built_site(Path(scratch, "site"))
        met = sizes(browser, site)
        with PlayHost(site) as host:
            met += duel(PlayTabs(browser, host))
        with FileHost(site) as host:
            device = Device(browser.browser_type, host.url, Path(scratch, "profile"))
            try:
                met += memory(device, "first visit") + memory(device, "return visit")
                met += return_visits(device, host)
            finally:
                device.kill()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
