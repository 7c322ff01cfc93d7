"""Last Orb, a whole game in one file: take one to three orbs, and whoever takes the last one wins.

It proves that the platform has the shape of no real game, and is the example of
docs/adding-a-game.md.
"""

from dataclasses import dataclass
from typing import Literal, TypedDict

from orbcade.core.errors import IllegalMoveError, NotationError, quoted
from orbcade.core.game import Game
from orbcade.core.manifest import Daily, Manifest, Measure, Tutorial
from orbcade.core.moves import Move, Outcome
from orbcade.core.options import Choice
from orbcade.core.rng import Rng, Stream

MOST_TAKEN = 3


class HeapView(TypedDict):
    orbs: int


class TookEvent(TypedDict):
    type: Literal["took"]
    who: Literal["player", "rival"]
    count: int


@dataclass(frozen=True)
class Heap:
    orbs: int
    rival: Stream
    winner: str | None = None


def start(settings, seed):
    return Heap(settings["orbs"], Stream.named(seed, "rival"))


def apply(heap, move) -> tuple[Heap, list[TookEvent]]:
    if move.text not in ("1", "2", "3"):
        raise NotationError("heap_move", "Take 1, 2 or 3, not {text}.", text=quoted(move.text))
    left = heap.orbs - int(move.text)
    if left < 0:
        raise IllegalMoveError("heap_short", "Only {orbs} are left.", orbs=heap.orbs)
    events = [{"type": "took", "who": "player", "count": int(move.text)}]
    if left == 0:
        return Heap(0, heap.rival, "player"), events
    rng = Rng(heap.rival)
    reply = left if left <= MOST_TAKEN else 1 + rng.below(MOST_TAKEN)
    events.append({"type": "took", "who": "rival", "count": reply})
    return Heap(left - reply, rng.rest, "rival" if reply == left else None), events


def view(heap, _seat) -> HeapView:
    return {"orbs": heap.orbs}


def outcome(heap):
    return heap.winner and Outcome("won" if heap.winner == "player" else "lost", {})


def selftest():
    taken, _ = apply(start({"orbs": 3}, "any"), Move("3"))
    return {"taking the last orb wins": taken.winner == "player"}


GAME = Game(
    package=__name__,
    manifest=Manifest(
        name="heap",
        rules_version=1,
        tags=("puzzle",),
        minutes=(1, 2),
        options=(Choice("orbs", (9, 21), default=21),),
        grouped_by=("orbs",),
        measures=(Measure("moves_made", "least"),),
        undo=True,
        daily=Daily({"orbs": 21}, ranked_by=("moves_made",)),
        tutorial=Tutorial({"orbs": 9}),
    ),
    start=start,
    apply=apply,
    view=view,
    outcome=outcome,
    draw=lambda heap: "o" * heap.orbs or "-",
    random_move=lambda heap, rng: Move(str(1 + rng.below(min(MOST_TAKEN, heap.orbs)))),
    selftest=selftest,
)
