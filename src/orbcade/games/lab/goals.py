"""What a puzzle asks for, and its text: `clear`, `clear:G`, `chain:=4,clear`, `balls:12:G`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from orbcade.core.errors import NotationError, quoted
from orbcade.games.chains.field import COLORS, GARBAGE, LONGEST_CHAIN, Chain
from orbcade.games.lab.view_types import GoalView, QuotaView

TARGETS = {"all": COLORS + GARBAGE, "colors": COLORS, "garbage": GARBAGE} | {c: c for c in COLORS}
"""The balls that a goal can be about."""

TOTAL_COLORS, TOTAL_BALLS = TOTALS = ("total-colors", "total-balls")
COLORS_AT_ONCE, BALLS_AT_ONCE, GROUPS_AT_ONCE, GROUP_SIZE = ("colors", "balls", "groups", "size")
QUOTA_KINDS = (*TOTALS, COLORS_AT_ONCE, BALLS_AT_ONCE, GROUPS_AT_ONCE, GROUP_SIZE)
MAX_QUOTA = 63
"""The most that a link can spell."""

_TARGET = r"(?::(all|colors|garbage|[pbgyor]))?"
_CHAIN = re.compile(r"chain:(=?)([0-9]{1,3})")
_CLEAR = re.compile(rf"clear{_TARGET}")
_QUOTA = re.compile(rf"({'|'.join(QUOTA_KINDS)}):(=?)([0-9]{{1,3}}){_TARGET}")


class Quota(NamedTuple):
    """A number of things to pop: in one step, or for `TOTALS` in all of the puzzle's moves."""

    kind: str
    amount: int
    exact: bool = False
    target: str = "all"
    """One of `TARGETS`. Other balls do not count."""
    earlier: str = ""
    """The balls that earlier pairs have popped, of those that count."""

    def is_met_by(self, chain: Chain) -> bool:
        amounts = self._amounts(chain)
        return any(n == self.amount if self.exact else n >= self.amount for n in amounts)

    def amount_in(self, balls: str) -> int:
        """For the kinds that count colors or balls."""
        counted = [ball for ball in balls if ball in TARGETS[self.target]]
        is_of_colors = self.kind in (TOTAL_COLORS, COLORS_AT_ONCE)
        return len(set(counted) - {GARBAGE}) if is_of_colors else len(counted)

    def _amounts(self, chain: Chain) -> Iterator[int]:
        if self.kind in TOTALS:
            yield self.amount_in(self.earlier + chain.popped)
            return
        for step in chain.steps:
            sizes = [len(cells) for color, cells in step.groups if color in TARGETS[self.target]]
            if self.kind == GROUP_SIZE:
                yield from sizes
            else:
                yield len(sizes) if self.kind == GROUPS_AT_ONCE else self.amount_in(step.popped)

    def __str__(self) -> str:
        target = "" if self.target == "all" else f":{self.target}"
        return f"{self.kind}:{'=' * self.exact}{self.amount}{target}"

    def for_page(self) -> QuotaView:
        kind, amount, exact, target, _ = self
        return {"kind": kind, "amount": amount, "exact": exact, "target": target}


class Goal(NamedTuple):
    """One pair must set off a chain this long, which leaves none of the target's balls."""

    chain: int = 1
    exact: bool = False
    """Whether a longer chain fails."""
    target: str = ""
    """One of `TARGETS`, or nothing."""
    quota: Quota | None = None
    """A goal that has one asks for nothing else."""

    @property
    def unwanted(self) -> str:
        return TARGETS.get(self.target, "")

    @property
    def longest(self) -> int:
        return self.chain if self.exact else LONGEST_CHAIN

    def is_met_by(self, chain: Chain) -> bool:
        return (
            self.chain <= len(chain.steps) <= self.longest
            and set(self.unwanted).isdisjoint("".join(chain.field))
            and (self.quota is None or self.quota.is_met_by(chain))
        )

    def after(self, popped: str) -> "Goal":
        """The goal for the pairs to come, once these balls have popped."""
        if self.quota is None or self.quota.kind not in TOTALS:
            return self
        counted = "".join(ball for ball in popped if ball in TARGETS[self.quota.target])
        return self._replace(quota=self.quota._replace(earlier=self.quota.earlier + counted))

    def __str__(self) -> str:
        if self.quota:
            return str(self.quota)
        clear = "clear" if self.target == "all" else f"clear:{self.target}"
        chain = f"chain:{'=' * self.exact}{self.chain}"
        if not self.target:
            return chain
        return f"{chain},{clear}" if self.chain > 1 or self.exact else clear

    def for_page(self) -> GoalView:
        return {
            "chain": self.chain,
            "exact": self.exact,
            "target": self.target,
            "quota": self.quota.for_page() if self.quota else None,
            "text": str(self),
        }


def parse_goal(text: str) -> Goal:
    plain = "".join(text.lower().split())
    if found := _QUOTA.fullmatch(plain):
        return quota_goal(found[1], int(found[3]), _target(found[4]), exact=bool(found[2]))
    goal = Goal()
    for part in plain.split(",", 1):
        if found := _CHAIN.fullmatch(part):
            goal = goal._replace(chain=checked_length(int(found[2])), exact=bool(found[1]))
        elif found := _CLEAR.fullmatch(part):
            goal = goal._replace(target=_target(found[1]))
        else:
            raise NotationError(
                "lab_goal",
                "The goal {goal} is not supported; a goal is clear, or one of chain, colors, "
                "balls, groups, size, total-colors and total-balls with a number, as in chain:4.",
                goal=quoted(text),
            )
    return goal


def quota_goal(kind: str, amount: int, target: str, *, exact: bool) -> Goal:
    if not 1 <= amount <= MAX_QUOTA:
        raise NotationError(
            "lab_quota",
            "A goal counts from 1 to {most}, and this one asks for {amount}.",
            most=MAX_QUOTA,
            amount=amount,
        )
    counts_colors = kind in (TOTAL_COLORS, COLORS_AT_ONCE)
    return Goal(quota=Quota(kind, amount, exact, "all" if counts_colors else target))


def checked_length(steps: int) -> int:
    if not 1 <= steps <= LONGEST_CHAIN:
        raise NotationError(
            "lab_chain_length",
            "A chain has 1 to {most} steps, and the goal asks for {steps}.",
            most=LONGEST_CHAIN,
            steps=steps,
        )
    return steps


def _target(word: str | None) -> str:
    word = word or "all"
    return word if word in TARGETS else word.upper().replace("R", "O")
