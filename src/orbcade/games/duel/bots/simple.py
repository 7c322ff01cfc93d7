"""A beginner, who puts each pair next to its own colors and never looks ahead."""

from typing import Any, cast

from orbcade.core.moves import View
from orbcade.games.duel.bots.interface import Input, Seating
from orbcade.games.duel.field import (
    PLACEMENTS,
    Field,
    Placement,
    groups_of,
    heights_of,
    is_lost,
    place,
    resolve,
)
from orbcade.games.duel.steering import Falling, steer

_TURNS = ((), ("cw",), ("cw", "cw"), ("ccw",))


class SimpleBot:
    def __init__(self, seating: Seating) -> None:
        self._seat = seating.seat
        self._press_ms = 700 - 70 * seating.level
        self._number = 0
        self._plan: list[Input] = []

    def next_input(self, view: View, now: int) -> Input | None:
        side = cast(Any, view)["sides"][self._seat]
        if side["number"] != self._number:
            self._number = side["number"]
            self._plan = self._best_plan(side["field"], side["colors"], Falling(**side["pair"]))
            self._first_input = side["inputs"]
        made = side["inputs"] - self._first_input
        return self._plan[made] if made < len(self._plan) else None

    def _best_plan(self, field: Field, colors: str, pair: Falling) -> list[Input]:
        plans = [self._plan_for(field, pair, placement) for placement in PLACEMENTS]
        return max(plans, key=lambda plan: _worth(place(field, colors, plan[1])))[0]

    def _plan_for(
        self, field: Field, pair: Falling, aim: Placement
    ) -> tuple[list[Input], Placement]:
        """The inputs that head for a placement, and where they really lead."""
        across = aim.column - pair.column
        actions = [*_TURNS[aim.turn], *["right" if across > 0 else "left"] * abs(across), "soft"]
        inputs = [
            Input(action, pair.at + n * self._press_ms) for n, action in enumerate(actions, 1)
        ]
        for action, at in inputs:
            pair = steer(pair, heights_of(field), action, at)
        return inputs, pair.placement


def _worth(field: Field) -> int:
    chain = resolve(field)
    if is_lost(chain.field):
        return -(10**6)
    links = sum((len(group.cells) - 1) ** 2 for group in groups_of(chain.field))
    return 100 * chain.garbage + 8 * links - sum(len(balls) ** 2 for balls in chain.field)
