"""Script work in each frame while both fields fire a long chain: python -m benchmarks.duel_frames

Chromium's trace gives the CPU time of every callback on the page's thread, so messages from the
server count as well as drawing. The baseline is the same page with only the pairs falling.
"""

import bisect
import json
import statistics
import sys
import tempfile
from collections.abc import Iterator
from typing import Any, TypeAlias

from playwright.sync_api import Page

from tests.duel import playing
from tests.support.browser import DESKTOP, PHONE, Tabs, running_browser
from tests.support.server import Server

TARGET_MS = 8.0
ROUNDS = 3
STEPS = 12
LONG_CHAIN = ".B..../.Y..../.YBP../.OYO../.POGP./YBYGOP/BPBBGP/BOPOBO/POGYOO/OGPPPG/OGPGYY"
SCREENS = (("1440 x 900", DESKTOP, 1), ("390 x 844 at 3x", PHONE, 3))

TRACED = ["devtools.timeline", "v8.execute"]
SCRIPT_EVENTS = {"FunctionCall", "RunMicrotasks", "EventDispatch", "TimerFire"}
MARK_FRAMES = """() => requestAnimationFrame(function markFrame() {
  console.timeStamp("frame");
  requestAnimationFrame(markFrame);
})"""
CHAIN_HAS_SETTLED = "() => heard.some(({ type, seat }) => type === 'settle' && seat === 0)"

TraceEvent: TypeAlias = dict[str, Any]


def outermost(events: list[TraceEvent]) -> Iterator[TraceEvent]:
    """An event's time includes that of the events within it."""
    end = 0
    for event in sorted(events, key=lambda event: (event["ts"], -event["dur"])):
        if event["ts"] >= end:
            end = event["ts"] + event["dur"]
            yield event


def script_ms_by_frame(trace: bytes) -> list[float]:
    events = json.loads(trace)["traceEvents"]
    marks = [event for event in events if event["name"] == "TimeStamp"]
    starts = sorted(mark["ts"] for mark in marks)
    scripts = [
        event
        for event in events
        if event["name"] in SCRIPT_EVENTS
        and event["tid"] == marks[0]["tid"]
        and "tdur" in event
        and event.get("args", {}).get("data", {}).get("functionName") != "markFrame"
    ]
    frames = [0.0] * (len(starts) + 1)
    for event in outermost(scripts):
        frames[bisect.bisect(starts, event["ts"])] += event["tdur"] / 1000
    return frames[1:-1]


def fire_the_chain(page: Page) -> None:
    playing.drop_pair(page)
    steps = len(playing.wait_for_locks(page, 1)["steps"])
    if steps < STEPS:
        raise SystemExit(f"The chain had {steps} steps, not {STEPS}.")
    page.wait_for_function(CHAIN_HAS_SETTLED, polling=500)


def measure(tabs: Tabs, size: tuple[int, int], seed: str) -> tuple[list[float], list[float]]:
    """The frames of a fresh page: while the pairs fall, and then during the chain."""
    fields = {"field": LONG_CHAIN, "rival_field": LONG_CHAIN}
    page = playing.begin(tabs, size, mode="practice", queue="OO", seed=seed, **fields)
    page.evaluate(MARK_FRAMES)
    phases = []
    for play in (lambda: page.wait_for_timeout(1200), lambda: fire_the_chain(page)):
        tabs.browser.start_tracing(page=page, categories=TRACED)
        play()
        phases.append(script_ms_by_frame(tabs.browser.stop_tracing()))
    tabs.close()
    return phases[0], phases[1]


def report(name: str, frames: list[float]) -> float:
    p99 = statistics.quantiles(frames, n=100, method="inclusive")[-1]
    print(f"{name:34}{len(frames):8}{statistics.median(frames):8.2f}{p99:8.2f}{max(frames):8.2f}")
    return p99


def main() -> int:
    print(f"{'Script a frame, ms of CPU':34}{'frames':>8}{'median':>8}{'99%':>8}{'worst':>8}")
    slowest = 0.0
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data) as server,
        running_browser() as browser,
    ):
        for screen, size, scale in SCREENS:
            tabs = Tabs(browser, server.url, scale)
            rounds = [measure(tabs, size, f"{screen} {number}") for number in range(ROUNDS)]
            report(f"{screen}, pairs falling", [ms for calm, _ in rounds for ms in calm])
            p99 = report(f"{screen}, long chain", [ms for _, chain in rounds for ms in chain])
            slowest = max(slowest, p99)
    holds = slowest < TARGET_MS
    print(f"Target: 99% of a chain's frames under {TARGET_MS} ms. {'Met' if holds else 'MISSED'}.")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
