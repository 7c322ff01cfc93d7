"""Whole runs by bots of several drag lengths, on all cores."""

import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from orbcade.games.battle.constants import ENEMIES
from orbcade.games.battle.search.bot import play_out
from orbcade.games.battle.state import RunResult, start


def play_runs(
    mode: str, lengths: Sequence[int], runs: int, jobs: int | None
) -> Iterator[RunResult]:
    """Every bot plays the same seeds. Results come in order: all of the first bot's, and so on."""
    tasks = [(mode, swaps, number) for swaps in lengths for number in range(runs)]
    # Playing one here first compiles the solver once, instead of once in each process.
    yield _play(tasks[0])
    if jobs == 1:
        yield from map(_play, tasks[1:])
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(_play, tasks[1:], chunksize=8)
    finally:
        pool.shutdown(cancel_futures=True)


def summary(mode: str, swaps: int, results: Sequence[RunResult]) -> dict[str, object]:
    """In the Gauntlet, which has no end, a win is clearing as many stages as the run has."""
    stages = sorted(result.stages for result in results)
    return {
        "mode": mode,
        "swaps": swaps,
        "runs": len(results),
        "win_rate": round(mean(float(cleared >= len(ENEMIES)) for cleared in stages), 4),
        "mean_moves": round(mean(float(result.moves) for result in results), 2),
        "mean_hp": round(mean(float(result.hp) for result in results), 1),
        "mean_stages": round(mean(map(float, stages)), 2),
        "stages_p10": stages[len(stages) // 10],
        "stages_p90": stages[len(stages) * 9 // 10],
    }


def _play(task: tuple[str, int, int]) -> RunResult:
    mode, swaps, number = task
    return play_out(start({"mode": mode, "pace": "relaxed"}, f"balance-{number}"), swaps)
