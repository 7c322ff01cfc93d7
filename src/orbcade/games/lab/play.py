"""A puzzle being played.

Its moves:
    3 up        place the next pair
    back        take the last pair back
    retry       take them all back
    resign      give up

Taking back is a move of the puzzle and not the platform's undo, because it is counted: the first
pair placed afterwards begins a new try.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.moves import Counts, Move, Outcome
from orbcade.core.options import Settings
from orbcade.core.rng import Rng
from orbcade.games.chains.field import (
    Field,
    Pair,
    Placement,
    drop_garbage,
    open_placements,
    place,
    resolve,
)
from orbcade.games.chains.notation import draw_field, parse_field, parse_pairs
from orbcade.games.chains.rule_sets import RULE_SETS, RuleSet
from orbcade.games.chains.view_types import rule_set_view
from orbcade.games.lab.goals import Goal, parse_goal
from orbcade.games.lab.turns import (
    check_open,
    describe_turn,
    format_placement,
    parse_placement,
)
from orbcade.games.lab.view_types import PlacedEvent, PuzzleEvent, PuzzleView, TakeBackEvent


class Attempt(NamedTuple):
    rules: RuleSet
    pairs: tuple[Pair, ...]
    goal: Goal
    waiting: int
    """Garbage that falls after the first pair, unless that cancels it. Lessons use this."""
    fields: tuple[Field, ...]
    """At the start, and after each pair placed."""
    popped: tuple[str, ...] = ()
    """The balls that each pair placed has popped."""
    tries: int = 0
    is_trying: bool = False
    result: Literal["won", "lost"] | None = None

    @property
    def placed(self) -> int:
        return len(self.fields) - 1

    @property
    def choices(self) -> tuple[Placement, ...]:
        has_pair = self.placed < len(self.pairs) and not self.result
        return open_placements(self.fields[-1], self.rules) if has_pair else ()

    def goal_after(self, placed: int) -> Goal:
        return self.goal.after("".join(self.popped[:placed]))


_Applied: TypeAlias = tuple[Attempt, Sequence[PuzzleEvent]]


def start(settings: Settings, _seed: str) -> Attempt:
    pairs = parse_pairs(str(settings["pairs"]))
    if not pairs:
        raise NotationError("no_pair", "Name at least one pair to place, such as PB,GY.")
    rules = RULE_SETS[str(settings["rules"])]
    field, goal = parse_field(str(settings["field"]), rules), parse_goal(str(settings["goal"]))
    return Attempt(rules, pairs, goal, int(settings["waiting"]), (field,))


def apply(attempt: Attempt, move: Move) -> _Applied:
    if move.seat != 0:
        raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=move.seat)
    if move.text == "resign":
        return attempt._replace(result="lost"), ({"type": "resign"},)
    if move.text not in ("back", "retry"):
        return _place(attempt, parse_placement(move.text))
    if not attempt.placed:
        raise IllegalMoveError("nothing_to_undo", "There is no move to undo.")
    is_back = move.text == "back"
    kept = attempt.fields[:-1] if is_back else attempt.fields[:1]
    event: TakeBackEvent = {"type": "back" if is_back else "retry"}
    popped = attempt.popped[: len(kept) - 1]
    return attempt._replace(fields=kept, popped=popped, is_trying=False), (event,)


def _place(attempt: Attempt, placement: Placement) -> _Applied:
    if attempt.placed == len(attempt.pairs):
        raise IllegalMoveError("lab_no_pair_left", "There is no pair left to place.")
    field, pair, rules = attempt.fields[-1], attempt.pairs[attempt.placed], attempt.rules
    check_open(field, placement, rules)
    chain = resolve(place(field, pair, placement, rules), rules)
    waiting = 0 if attempt.placed else attempt.waiting
    cancelled = min(waiting, chain.garbage)
    settled, _ = drop_garbage(chain.field, waiting - cancelled, 0, rules)
    event: PlacedEvent = {
        "type": "placed",
        **describe_turn(field, pair, placement, chain, rules),
        "cancelled": cancelled,
        "dropped": waiting - cancelled,
    }
    following = attempt._replace(
        fields=(*attempt.fields, settled),
        popped=(*attempt.popped, chain.popped),
        tries=attempt.tries + (not attempt.is_trying),
        is_trying=True,
        result="won" if attempt.goal_after(attempt.placed).is_met_by(chain) else None,
    )
    return following, (event,)


def view(attempt: Attempt, _seat: int) -> PuzzleView:
    return {
        "rules": rule_set_view(attempt.rules),
        "field": attempt.fields[-1],
        "pairs": attempt.pairs,
        "placed": attempt.placed,
        "can_place": bool(attempt.choices),
        "goal": attempt.goal.for_page(),
        "waiting": 0 if attempt.placed else attempt.waiting,
        "try": attempt.tries + (not attempt.is_trying and not attempt.result),
    }


def outcome(attempt: Attempt) -> Outcome | None:
    return Outcome(attempt.result, {}) if attempt.result else None


def measures(attempt: Attempt, _counts: Counts) -> Mapping[str, int]:
    return {"tries": attempt.tries}


def draw(attempt: Attempt) -> str:
    pairs = ",".join(attempt.pairs[attempt.placed :]) or "none"
    status = f"Goal: {attempt.goal}. Pairs left: {pairs}. Tries: {attempt.tries}."
    return f"{draw_field(attempt.fields[-1], attempt.rules)}\n{status}"


def random_move(attempt: Attempt, rng: Rng) -> Move | None:
    if attempt.choices:
        return Move(format_placement(rng.choice(attempt.choices)))
    return Move(rng.choice(("back", "retry", "resign")) if attempt.placed else "resign")
