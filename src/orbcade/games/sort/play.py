"""A level being played: the game's state, and what a player sees of it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from orbcade.core.daily import day_of_seed
from orbcade.core.errors import IllegalMoveError
from orbcade.core.moves import Move, Outcome
from orbcade.core.options import Settings
from orbcade.core.rng import Rng
from orbcade.games.sort import rules
from orbcade.games.sort.borders import BorderSearch, floors_of
from orbcade.games.sort.notation import draw_tubes, format_step, parse_level, parse_step
from orbcade.games.sort.rules import Step, Tubes
from orbcade.games.sort.view_types import SortEvent, SortView

EXTRA_TUBE = "tube"
"""The move that adds an empty tube, once. It counts as help."""

_SEVERAL_BALLS = re.compile(r"(.*)x([2-8])")
"""As in `1-5x3`: so many moves in one step, which one undo takes back."""


class State(NamedTuple):
    tubes: Tubes
    capacity: int
    par: int
    """With hidden balls, what the sound player needs."""
    moves: int = 0
    """Undo returns to an earlier state, so undone moves are not among these."""
    journey: int = 0
    trail: int = 0
    is_daily: bool = False
    pour: bool = False
    hidden: tuple[int, ...] | None = None
    """In a level that hides balls, how many at the bottom of each tube have never been seen."""
    has_extra_tube: bool = False

    @property
    def seen(self) -> Tubes:
        return self.tubes if self.hidden is None else rules.masked(self.tubes, self.hidden)

    @property
    def shown_par(self) -> int | None:
        """With hidden balls, the shortest solution takes luck."""
        return self.par if self.hidden is None else None

    @property
    def can_add_tube(self) -> bool:
        return not self.has_extra_tube and len(self.tubes) < rules.MAX_TUBES


def start(settings: Settings, seed: str) -> State:
    tubes = parse_level(str(settings["level"]))
    return State(
        tubes,
        rules.capacity_of(tubes),
        int(settings["par"]),
        journey=int(settings["journey"]),
        trail=int(settings.get("trail", 0)),
        is_daily=day_of_seed(seed) is not None,
        pour=bool(settings.get("pour")),
        hidden=tuple(map(rules.under_top_run, tubes)) if settings.get("hidden") else None,
    )


def apply(state: State, move: Move) -> tuple[State, Sequence[SortEvent]]:
    if move.seat != 0:
        raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=move.seat)
    if move.text == EXTRA_TUBE:
        return _with_extra_tube(state), [{"type": "tube_added", "tube": len(state.tubes) + 1}]
    step, times = _parse_move(move.text)
    source, target = step
    tubes = state.tubes
    events: list[SortEvent] = []
    for _ in range(times):
        before, tubes = tubes, rules.move(tubes, state.capacity, step, pour=state.pour)
        color, count = tubes[target][-1], len(tubes[target]) - len(before[target])
        events.append(_event_of(step, color, count if state.pour else None))
    hidden = state.hidden and tuple(map(min, state.hidden, map(rules.under_top_run, tubes)))
    if hidden != state.hidden:
        events.append({"type": "revealed", "tube": source + 1, "color": tubes[source][-1]})
    if rules.is_finished(tubes[target], state.capacity):
        events.append({"type": "finished", "tube": target + 1, "color": tubes[target][-1]})
    if rules.is_solved(tubes, state.capacity):
        events.append({"type": "solved"})
    return state._replace(tubes=tubes, moves=state.moves + times, hidden=hidden), events


def _event_of(step: Step, color: str, poured: int | None) -> SortEvent:
    source, target = step[0] + 1, step[1] + 1
    if poured is None:
        return {"type": "moved", "from": source, "to": target, "color": color}
    return {"type": "poured", "from": source, "to": target, "color": color, "balls": poured}


def _parse_move(text: str) -> tuple[Step, int]:
    several = _SEVERAL_BALLS.fullmatch(text)
    return (parse_step(several[1]), int(several[2])) if several else (parse_step(text), 1)


def plain_move(text: str) -> str:
    if text == EXTRA_TUBE:
        return text
    step, times = _parse_move(text)
    return format_step(step) + (f"x{times}" if times > 1 else "")


def _with_extra_tube(state: State) -> State:
    if not state.can_add_tube:
        raise IllegalMoveError("sort_no_extra_tube", "No more tubes can be added.")
    hidden = state.hidden and (*state.hidden, 0)
    return state._replace(tubes=(*state.tubes, ""), hidden=hidden, has_extra_tube=True)


def moves_between(before: State, after: State) -> int:
    return max(after.moves - before.moves, 0)


def kept_by_undo(left: State, reached: State) -> State:
    """A ball that has been seen stays in sight."""
    if left.hidden is None or reached.hidden is None:
        return reached
    # Only one of them may have the extra tube, which hides nothing.
    return reached._replace(hidden=tuple(map(min, reached.hidden, (*left.hidden, 0))))


def view(state: State, _seat: int) -> SortView:
    tubes, capacity = state.tubes, state.capacity
    return {
        "tubes": list(state.seen),
        "capacity": capacity,
        "moves": state.moves,
        "par": state.shown_par,
        "legal": [
            {
                "from": step[0] + 1,
                "to": step[1] + 1,
                "run": rules.run_that_fits(tubes, capacity, step),
            }
            for step in rules.legal_steps(tubes, capacity)
        ],
        # It depends only on the top runs, so it gives no hidden ball away.
        "stuck": BorderSearch(tubes, capacity).is_stuck(floors_of(tubes)),
        "colors": "".join(sorted(set("".join(tubes)))),
        "pour": state.pour,
        "can_add_tube": state.can_add_tube,
    }


def outcome(state: State) -> Outcome | None:
    return Outcome("won", {}) if rules.is_solved(state.tubes, state.capacity) else None


def draw(state: State) -> str:
    par = "" if state.shown_par is None else f" Par: {state.par}."
    return f"{draw_tubes(state.seen, state.capacity)}\nMoves: {state.moves}.{par}"


def random_move(state: State, rng: Rng) -> Move | None:
    steps = list(rules.legal_steps(state.tubes, state.capacity))
    return Move(format_step(rng.choice(steps))) if steps else None
