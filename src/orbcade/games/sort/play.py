"""A level being played: the game's state, and what a player sees of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from orbcade.core.daily import day_of_seed
from orbcade.core.errors import IllegalMoveError
from orbcade.core.moves import Move, Outcome
from orbcade.core.options import Settings
from orbcade.core.rng import Rng
from orbcade.games.sort import rules
from orbcade.games.sort.borders import BorderSearch, floors_of
from orbcade.games.sort.notation import draw_tubes, format_step, parse_level, parse_step
from orbcade.games.sort.rules import Tubes
from orbcade.games.sort.view_types import SortEvent, SortView


@dataclass(frozen=True, slots=True)
class State:
    tubes: Tubes
    capacity: int
    par: int
    moves: int = 0
    """Undo returns to an earlier state, so undone moves are not among these."""
    journey: int = 0
    is_daily: bool = False


def start(settings: Settings, seed: str) -> State:
    tubes = parse_level(str(settings["level"]))
    par, journey = int(settings["par"]), int(settings["journey"])
    is_daily = day_of_seed(seed) is not None
    return State(tubes, rules.capacity_of(tubes), par, journey=journey, is_daily=is_daily)


def apply(state: State, move: Move) -> tuple[State, Sequence[SortEvent]]:
    if move.seat != 0:
        raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=move.seat)
    source, target = step = parse_step(move.text)
    tubes = rules.move(state.tubes, state.capacity, step)
    events: list[SortEvent] = [
        {"type": "moved", "from": source + 1, "to": target + 1, "color": tubes[target][-1]}
    ]
    if rules.is_finished(tubes[target], state.capacity):
        events.append({"type": "finished", "tube": target + 1, "color": tubes[target][-1]})
    if rules.is_solved(tubes, state.capacity):
        events.append({"type": "solved"})
    return replace(state, tubes=tubes, moves=state.moves + 1), events


def view(state: State, _seat: int) -> SortView:
    tubes, capacity = state.tubes, state.capacity
    return {
        "tubes": list(tubes),
        "capacity": capacity,
        "moves": state.moves,
        "par": state.par,
        "legal": [
            {
                "from": source + 1,
                "to": target + 1,
                "run": min(rules.top_run(tubes[source]), capacity - len(tubes[target])),
            }
            for source, target in rules.legal_steps(tubes, capacity)
        ],
        "stuck": BorderSearch(tubes).is_stuck(floors_of(tubes)),
    }


def outcome(state: State) -> Outcome | None:
    return Outcome("won", {}) if rules.is_solved(state.tubes, state.capacity) else None


def draw(state: State) -> str:
    return f"{draw_tubes(state.tubes, state.capacity)}\nMoves: {state.moves}. Par: {state.par}."


def random_move(state: State, rng: Rng) -> Move | None:
    steps = list(rules.legal_steps(state.tubes, state.capacity))
    return Move(format_step(rng.choice(steps))) if steps else None
