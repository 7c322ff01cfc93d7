"""A set in progress, how it is measured, and what the player may see of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from orbcade.core.moves import Counts, Outcome
from orbcade.core.options import Settings
from orbcade.games.battle.board import Board, Path
from orbcade.games.battle.constants import MAX_SWAPS
from orbcade.games.battle.notation import Drag, format_board
from orbcade.games.battle.score import count_combos
from orbcade.games.battle.trainer.drills import Exercise, passes
from orbcade.games.battle.trainer.sets import BOARDS_IN_A_SET, MOST_COMBOS, exercises_in
from orbcade.games.battle.trainer.view_types import AttemptView, DragReport, TrainerView

_STAR_PERCENTS = (50, 75, 100)


@dataclass(frozen=True, slots=True)
class Attempt:
    board: Board
    drag: Drag
    combos: int
    passed: bool | None
    """None with no drill."""
    best: Path | None = None
    """None until it is graded, and empty if the search for it failed."""
    best_combos: int = 0

    @classmethod
    def of(cls, drill: str, board: Board, drag: Drag) -> "Attempt":
        passed = None if drill == MOST_COMBOS else passes(drill, board, drag.path)
        return cls(board, drag, count_combos(board, drag.path), passed)

    @property
    def stars(self) -> int:
        if self.passed is not None:
            return len(_STAR_PERCENTS) * self.passed
        if not self.best:
            return 0
        return sum(100 * self.combos >= least * self.best_combos for least in _STAR_PERCENTS)


@dataclass(frozen=True, slots=True)
class State:
    drill: str
    drag_ms: int
    exercises: tuple[Exercise, ...]
    """Finishing early drops those that were not played."""
    attempts: tuple[Attempt, ...] = ()

    @property
    def upcoming(self) -> Exercise | None:
        return next(iter(self.exercises[len(self.attempts) :]), None)

    @property
    def first_ungraded(self) -> int | None:
        return next((at for at, attempt in enumerate(self.attempts) if attempt.best is None), None)


def start(settings: Settings, _seed: str) -> State:
    return State(str(settings["drill"]), 1000 * int(settings["seconds"]), exercises_in(settings))


def outcome(state: State) -> Outcome | None:
    is_over = state.upcoming is None and state.first_ungraded is None
    return Outcome("finished", {}) if is_over else None


def measures(state: State, _counts: Counts) -> dict[str, int]:
    attempts = state.attempts
    found = {"boards": len(attempts)}
    # One lucky board would otherwise make a mean that no whole set could beat.
    if len(attempts) < BOARDS_IN_A_SET:
        found["cut_short"] = 1
    if (speed := _speed_tenths(attempts)) is not None:
        found["speed_tenths"] = speed
    if not attempts:
        return found
    if state.drill != MOST_COMBOS:
        passed = sum(bool(attempt.passed) for attempt in attempts)
        return found | {"passed_percent": 100 * passed // len(attempts)}
    combos = [attempt.combos for attempt in attempts]
    found |= {"mean_combos_tenths": _tenths(sum(combos), len(combos)), "combos": max(combos)}
    graded = [attempt for attempt in attempts if attempt.best]
    if possible := sum(attempt.best_combos for attempt in graded):
        found["accuracy_percent"] = 100 * sum(attempt.combos for attempt in graded) // possible
    return found


def _speed_tenths(attempts: Sequence[Attempt]) -> int | None:
    """The clock starts at a drag's first swap, so that one took no time and is not counted."""
    timed = [attempt.drag.times for attempt in attempts if attempt.drag.times[-1]]
    if not timed:
        return None
    return _tenths(1000 * sum(len(times) - 1 for times in timed), sum(times[-1] for times in timed))


def _tenths(dividend: int, divisor: int) -> int:
    return (20 * dividend + divisor) // (2 * divisor)


def report(attempt: Attempt) -> DragReport:
    return {
        "path": attempt.drag.path,
        "combos": attempt.combos,
        "passed": attempt.passed,
        "speed_tenths": _speed_tenths([attempt]),
    }


def _attempt_view(attempt: Attempt) -> AttemptView:
    return {
        **report(attempt),
        "board": attempt.board,
        "best": {"path": attempt.best, "combos": attempt.best_combos} if attempt.best else None,
        "is_graded": attempt.best is not None,
        "stars": attempt.stars,
    }


def view(state: State, _seat: int) -> TrainerView:
    return {
        "board": state.upcoming.board if state.upcoming else None,
        "boards": len(state.exercises),
        "drag_ms": state.drag_ms,
        "most_swaps": MAX_SWAPS,
        "stars": [None if each.best is None else each.stars for each in state.attempts],
        "last": _attempt_view(state.attempts[-1]) if state.attempts else None,
    }


def draw(state: State) -> str:
    played = [
        f"Board {number}: combos {attempt.combos}, stars {attempt.stars}"
        for number, attempt in enumerate(state.attempts, 1)
    ]
    upcoming = [format_board(state.upcoming.board)] if state.upcoming else []
    return "\n".join([f"Drill: {state.drill}", *played, *upcoming])
