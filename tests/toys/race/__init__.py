"""Real-time: the first seat to take enough steps wins. A bot, if there is one, steps on a timer."""

from typing import NamedTuple

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.game import Game, Poll
from orbcade.core.manifest import Manifest, Measure, OfferedBot, RatedPlay, RealTime, Rooms
from orbcade.core.moves import HOUSE, Move, Outcome
from orbcade.core.options import Choice, Whole


class State(NamedTuple):
    length: int
    lead: int
    """The signed handicap: the seat that it points at, 0 if positive, won that many more."""
    steps: tuple[int, int] = (0, 0)
    quitter: int | None = None


def apply(state, move):
    if move.seat == HOUSE and move.text in ("forfeit 0", "forfeit 1"):
        return state._replace(quitter=int(move.text[-1])), [{"type": "forfeit"}]
    if move.seat not in (0, 1):
        raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=move.seat)
    if move.text == "wave":
        return state, [{"type": "waved"}]
    if move.text != "step":
        raise NotationError("bad_step", "A move is step or wave.")
    steps = tuple(taken + (seat == move.seat) for seat, taken in enumerate(state.steps))
    return state._replace(steps=steps), [{"type": "stepped"}]


def outcome(state):
    if state.quitter is None and max(state.steps) < state.length:
        return None
    won = state.quitter == 1 or state.steps[0] == state.length
    return Outcome("won" if won else "lost", {"lead": state.lead + (1 if won else -1)})


class Bot:
    def __init__(self, settings, _seed, _search):
        self._pace = settings["pace"] if settings["rival"] == "bot" else None

    def poll(self, state, now):
        due = self._pace and (state.steps[1] + 1) * self._pace
        return Poll(Move("step", due, 1)) if due and due <= now else Poll(wake_at=due)


RATED = RatedPlay(
    {"length": 1},
    bots=(OfferedBot(1200, {"rival": "bot", "pace": 90}), OfferedBot(1600, {"rival": "bot"})),
    picks=("track",),
)

GAME = Game(
    package=__name__,
    manifest=Manifest(
        name="race",
        rules_version=1,
        tags=(),
        minutes=(1, 1),
        options=(
            Choice("rival", ("none", "bot", "person"), "none"),
            Whole("length", 1, 1_000_000, 3),
            Whole("pace", 1, 10_000, 30),
            Whole("lead", -99, 99, 0),
            Choice("track", ("road", "sand"), "road", omit_default=True),
        ),
        grouped_by=("rival",),
        measures=(Measure("time_ms", "least"),),
        real_time=RealTime(save_on=("stepped",)),
        rooms=Rooms({"rival": "person"}, picks=("length",), carried=("lead",), rated=RATED),
    ),
    start=lambda settings, _seed: State(settings["length"], settings["lead"]),
    apply=apply,
    view=lambda state, seat: {"steps": state.steps, "seen_from": seat},
    outcome=outcome,
    draw=str,
    random_move=lambda _state, _rng: None,
    selftest=dict,
    people=lambda settings: (0, 1) if settings["rival"] == "person" else (0,),
    referee=Bot,
)
