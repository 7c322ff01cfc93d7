"""The searches in a Chromium worker, beside native: python -m benchmarks.wasm_kernels

A worker has no clock of CPU time, so both sides use the wall clock. They take turns, and each job
counts with its best of a few rounds. Only `hard-8`'s deadline goes by every pair's first run,
so it needs a core to itself.
"""

import argparse
import pickle
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from typing import Any, TypeAlias

from playwright.sync_api import Browser, sync_playwright

from benchmarks.sort_solver import shuffled
from orbcade.core.jobs import Job
from orbcade.games.chains.best_move import best_move
from orbcade.games.chains.rule_sets import STANDARD
from orbcade.games.duel.bots.arena import ENTRANTS
from orbcade.games.lab import jobs as lab
from orbcade.games.lab.goals import Goal
from orbcade.games.sort import jobs as sort
from tests.kernels.test_warm_up import ONLY_FOR_TESTS_AND_BENCHMARKS, every_games_kernels
from tests.pyodide import job_cases, job_runner
from tests.pyodide.bundle import warm_up_jobs, write_bundle
from tests.support import chromium
from tests.support.server import ROOT

MOST_TIMES_NATIVE = 4
PHONE_SLOWDOWN = 4
LEAST_IN_TIME = 0.99
PAIRS = 1000
ROUNDS = 5

Call: TypeAlias = Callable[..., Any]
"""Calls a function of `job_runner.py` by name, in the worker."""

WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";

const ready = (async () => {
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("/bundle.zip", await (await fetch("bundle.zip")).bytes());
  pyodide.runPython("import sys; sys.path.insert(0, '/bundle.zip'); import job_runner");
  return pyodide.runPython("job_runner.serve");
})();
onmessage = ({ data }) =>
  ready.then((serve) => postMessage({ answer: serve(data) }))
    .catch((error) => postMessage({ error: error.message }));
"""
ASK = """(request) => new Promise((resolve, reject) => {
  window.worker ??= new Worker("worker.js", { type: "module" });
  worker.onerror = () => reject("The worker did not start.");
  worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.answer));
  worker.postMessage(request);
})"""


class Files(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # Only an isolated page gets a clock finer than 0.1 ms.
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def log_message(self, *_arguments: object) -> None:
        pass


@contextmanager
def site() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        write_bundle(Path(folder, "bundle.zip"))
        Path(folder, "worker.js").write_text(WORKER)
        Path(folder, "pyodide").symlink_to(ROOT / "node_modules/pyodide")
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/"
            server.shutdown()


@contextmanager
def new_worker(browser: Browser, url: str) -> Iterator[Call]:
    def call(name: str, *arguments: object) -> Any:
        answer = page.evaluate(ASK, pickle.dumps((name, arguments)).hex())
        return pickle.loads(bytes.fromhex(answer))

    sys.modules["job_runner"] = job_runner
    with browser.new_page() as page:
        page.goto(url)
        call("answers", warm_up_jobs())
        yield call


def of_kind(jobs: Any, name: str) -> list[Job[Any]]:
    return [job for job in jobs if job.target.endswith(f":{name}")]


def workloads() -> dict[str, list[Job[Any]]]:
    committed = {name: list(make()) for name, make in job_cases.COMMITTED.items()}
    in_play = job_cases.searches_in_play("hard", 8, 100)
    positions = [job.args[0] for job in in_play[::10]]
    return {
        "Orb Battle, a hint": committed["battle drags"][:30],
        "Orb Battle, par": of_kind(committed["battle runs"], "par"),
        "Ball Sort, a solution": of_kind(committed["sort levels"], "solution")[::2],
        "Ball Sort, whether it is lost": of_kind(committed["sort levels"], "is_lost"),
        "Chain Duel, `hard-8`": in_play,
        "Chain Lab, the builder": [best_move(each.field, each.pairs) for each in positions[:4]],
        "Chain Lab, a puzzle": of_kind(committed["lab puzzles"], "count_solutions")[-12:],
    }


def best_times(rounds: Sequence[Sequence[job_runner.Timing]]) -> Counter[str]:
    """Seconds over all the jobs: in each kernel, and under "" for the whole."""
    totals: Counter[str] = Counter()
    for runs in zip(*rounds, strict=True):
        totals[""] += min(run.seconds for run in runs)
        for name in runs[0].kernel_seconds:
            totals[name] += min(run.kernel_seconds[name] for run in runs)
    return totals


def compare_speed(call: Call) -> Iterator[str]:
    """Prints the table, and yields each miss."""
    print("| Job | Part | Native, ms | Chromium, ms | Ratio |\n" + "|---" * 5 + "|")
    untimed = every_games_kernels() - ONLY_FOR_TESTS_AND_BENCHMARKS
    for title, jobs in workloads().items():
        turns = [(job_runner.timings(jobs), call("timings", jobs)) for _ in range(ROUNDS)]
        if any(ours.answer != theirs.answer for ours, theirs in zip(*turns[0], strict=True)):
            yield f"{title}: the answers differ"
        native, wasm = map(best_times, zip(*turns, strict=True))
        untimed -= native.keys()
        for name in native:
            ratio = wasm[name] / native[name]
            times = " | ".join(f"{1000 * side[name] / len(jobs):.3f}" for side in (native, wasm))
            row = f"| | `{name.partition(':')[2]}`" if name else f"| {title} | whole job"
            print(f"{row} | {times} | {ratio:.1f} |", flush=True)
            if name and ratio > MOST_TIMES_NATIVE:
                yield f"{name} takes {ratio:.1f} times its native time in {title}"
    yield from (f"no workload calls {name}" for name in sorted(untimed))


def check_deadline(call: Call) -> Iterator[str]:
    deadline_ms = ENTRANTS["hard-8"].pace.think_ms
    runs = call("timings", job_cases.searches_in_play("hard", 8, PAIRS))
    slowed = sorted(1000 * PHONE_SLOWDOWN * run.seconds for run in runs)
    share = sum(ms <= deadline_ms for ms in slowed) / PAIRS
    print(
        f"\nhard-8, slowed {PHONE_SLOWDOWN} times: {share:.1%} of {PAIRS} pairs within"
        f" {deadline_ms} ms. Median {median(slowed):.0f} ms,"
        f" 99th percentile {slowed[PAIRS * 99 // 100 - 1]:.0f} ms, slowest {slowed[-1]:.0f} ms."
    )
    if share < LEAST_IN_TIME:
        yield f"hard-8 is in time for {share:.1%} of its pairs"


def print_memory(browser: Browser, url: str) -> None:
    committed = job_cases.COMMITTED
    largest = shuffled(16, 8, 4, 0)
    field = job_cases.searches_in_play("hard", 8, 20)[-1].args[0].field
    hardest = {
        "Warm-ups": [],
        "Making levels and puzzles": list(committed["deals"]()),
        "Orb Battle's jobs": [*committed["battle drags"](), *committed["battle runs"]()],
        "Bots' moves": list(committed["bot moves"]()),
        "A watched round": list(committed["bouts"]()),
        "A Lab puzzle of 8 pairs": [
            lab.count_solutions(field, ("PB",) * 8, Goal(9), 1, 10**6, STANDARD)
        ],
        "A Ball Sort hint, on the largest level": [sort.advise([largest])],
        "Solving the largest level": [sort.solve(largest)],
        "The largest level's par": [sort.solve_for_par(largest)],
    }
    print("\n| Jobs | Pyodide's memory afterwards, MB |\n|---|---|")
    for title, jobs in hardest.items():
        with new_worker(browser, url) as call:
            call("answers", jobs)
            print(f"| {title} | {call('memory_bytes') / 1e6:.0f} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--memory", action="store_true", help="also print each job's peak memory")
    wants_memory = parser.parse_args().memory
    with site() as url, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with new_worker(browser, url) as call:
            # The deadline comes first, while the browser has yet to optimize the modules.
            missed = [*check_deadline(call), *compare_speed(call)]
        if wants_memory:
            print_memory(browser, url)
    for miss in missed:
        print("MISSED", miss)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
