"""What a puzzle asks for, and its text: `clear`, `clear:G`, `chain:4`, `chain:=4,clear`."""

import re
from typing import NamedTuple

from orbcade.core.errors import NotationError, quoted
from orbcade.games.chains.field import COLORS, GARBAGE, HEIGHT, POP_SIZE, WIDTH, Chain
from orbcade.games.lab.view_types import GoalView

LONGEST_CHAIN = WIDTH * HEIGHT // POP_SIZE

TARGETS = {"all": COLORS + GARBAGE, "colors": COLORS, "garbage": GARBAGE} | {c: c for c in COLORS}
"""The balls that each kind of clearing must remove."""

_CHAIN = re.compile(r"chain:(=?)([0-9]{1,3})")
_CLEAR = re.compile(r"clear(?::(all|colors|garbage|[pbgyor]))?")


class Goal(NamedTuple):
    """One pair must set off a chain this long, which leaves none of the target's balls."""

    chain: int = 1
    exact: bool = False
    """Whether a longer chain fails."""
    target: str = ""
    """One of `TARGETS`, or nothing."""

    @property
    def unwanted(self) -> str:
        return TARGETS.get(self.target, "")

    @property
    def longest(self) -> int:
        return self.chain if self.exact else LONGEST_CHAIN

    def is_met_by(self, chain: Chain) -> bool:
        is_long_enough = self.chain <= len(chain.steps) <= self.longest
        return is_long_enough and set(self.unwanted).isdisjoint("".join(chain.field))

    def __str__(self) -> str:
        clear = "clear" if self.target == "all" else f"clear:{self.target}"
        chain = f"chain:{'=' * self.exact}{self.chain}"
        if not self.target:
            return chain
        return f"{chain},{clear}" if self.chain > 1 or self.exact else clear

    def for_page(self) -> GoalView:
        return {"chain": self.chain, "exact": self.exact, "target": self.target, "text": str(self)}


def parse_goal(text: str) -> Goal:
    goal = Goal()
    for part in "".join(text.lower().split()).split(",", 1):
        if found := _CHAIN.fullmatch(part):
            goal = goal._replace(chain=checked_length(int(found[2])), exact=bool(found[1]))
        elif found := _CLEAR.fullmatch(part):
            target = found[1] or "all"
            color = target.upper().replace("R", "O")
            goal = goal._replace(target=target if target in TARGETS else color)
        else:
            raise NotationError(
                "lab_goal",
                "The goal {goal} is not supported; a goal is clear or chain:N.",
                goal=quoted(text),
            )
    return goal


def checked_length(steps: int) -> int:
    if not 1 <= steps <= LONGEST_CHAIN:
        raise NotationError(
            "lab_chain_length",
            "A chain has 1 to {most} steps, and the goal asks for {steps}.",
            most=LONGEST_CHAIN,
            steps=steps,
        )
    return steps
