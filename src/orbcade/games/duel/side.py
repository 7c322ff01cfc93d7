"""One player's half of a round, on its own clock.

A side repeats three steps: a pair appears; it locks and its chain begins; the chain ends, and the
side settles its garbage. Without a chain, the last two happen at the same time.
"""

from itertools import count
from typing import NamedTuple

from orbcade.core.rng import Rng, Stream
from orbcade.games.chains.dealing import dealt_pairs
from orbcade.games.chains.field import (
    EMPTY,
    WIDTH,
    Chain,
    Field,
    Pair,
    drop_garbage,
    exchanged,
    is_lost,
    landing_cells,
    place,
    resolve,
    score_for,
    with_garbage,
)
from orbcade.games.chains.view_types import step_views
from orbcade.games.duel.settings import DIFFICULTIES, Rules
from orbcade.games.duel.steering import Falling, entry_row
from orbcade.games.duel.view_types import LockEvent, SettleEvent


class Attack(NamedTuple):
    at: int
    garbage: int


class Firing(NamedTuple):
    """A chain under way. The field is already as the chain leaves it."""

    at: int
    landed: Field
    """Before anything pops."""
    chain: Chain


class SideStats(NamedTuple):
    """What a side has done in the whole match."""

    score: int = 0
    best_chain: int = 0
    sent: int = 0
    pairs: int = 0


class Side(NamedTuple):
    """Of `pair`, `firing` and `is_out`, exactly one is set."""

    seat: int
    field: Field
    round_at: int
    """When the round began."""
    clock: int
    """The time up to which this side is decided."""
    queue: tuple[Pair, ...]
    """The pairs drawn so far: the one in play, if any, and then those to come."""
    stream: Stream
    garbage_stream: Stream
    """Picks the columns for garbage, where the rule set scatters it."""
    number: int
    """Counts this side's pairs through the match. Inputs name it."""
    stats: SideStats
    waiting: tuple[Attack, ...] = ()
    cycle: int = 0
    pair: Falling | None = None
    appeared_at: int = 0
    inputs: int = 0
    """How many inputs the pair in play has had."""
    firing: Firing | None = None
    is_out: bool = False
    dealt: int = 0
    """How many pairs it has drawn from the rule set's deck."""
    carry: int = 0
    """Points that its chains have left over, toward the next garbage."""
    has_all_clear: bool = False
    """Whether its last chain emptied the field, under a rule set that rewards that."""


def round_ms(side: Side, rules: Rules, at: int) -> int:
    """How far into its round a time is, which sets the speed and margin time."""
    return at - side.round_at + rules.elapsed_ms


def _with_full_queue(side: Side, rules: Rules) -> Side:
    missing = rules.preview + 1 - len(side.queue)
    if deck := rules.rule_set.deck:
        pairs = dealt_pairs(deck, rules.palette, side.stream, side.dealt, missing)
        return side._replace(queue=side.queue + pairs, dealt=side.dealt + len(pairs))
    rng = Rng(side.stream)
    pairs = tuple(rng.choice(rules.palette) + rng.choice(rules.palette) for _ in range(missing))
    return side._replace(queue=side.queue + pairs, stream=rng.rest)


def pairs_to_come(side: Side, rules: Rules, count: int) -> tuple[Pair, ...]:
    """The pair in play, and those that really follow it."""
    return _with_full_queue(side, rules._replace(preview=count - 1)).queue[:count]


def with_next_pair(side: Side, rules: Rules, pause_ms: int) -> Side:
    """Spawn the next pair after a pause, unless the field is lost."""
    side = _with_full_queue(side, rules)
    if is_lost(side.field):
        return side._replace(firing=None, is_out=True)
    at = side.clock + pause_ms
    row_ms, hidden = rules.row_ms(round_ms(side, rules, at)), rules.rule_set.hidden_rows
    pair = Falling(
        at, row_ms, rules.soft_ms, rules.lock_ms, row=entry_row(hidden), hidden_rows=hidden
    )
    return side._replace(
        clock=at, pair=pair, firing=None, appeared_at=at, inputs=0, number=side.number + 1
    )


def fired(side: Side, placed: Field, at: int, rules: Rules) -> tuple[Side, Chain]:
    """Points are exchanged for garbage at the target of the moment that each step begins."""
    chain, scoring = resolve(placed, rules.rule_set), rules.rule_set.scoring
    if not (scoring and chain.steps):
        return side, chain
    targets = map(scoring.margin.target_at, count(round_ms(side, rules, at), rules.step_ms))
    bonus = scoring.all_clear if side.has_all_clear else 0
    chain, carry = exchanged(chain, targets, side.carry, bonus)
    return side._replace(carry=carry, has_all_clear=False), chain


def lock(side: Side, pair: Falling, rules: Rules) -> tuple[Side, LockEvent]:
    """Put the pair into the field, and start whatever chain it sets off."""
    placed = place(side.field, side.queue[0], pair.placement, rules.rule_set)
    side, chain = fired(side, placed, pair.at, rules)
    event: LockEvent = {
        "type": "lock",
        "seat": side.seat,
        "at": pair.at,
        "number": side.number,
        "colors": side.queue[0],
        "pivot": (pair.column, pair.row),
        "turn": pair.turn,
        "cells": landing_cells(side.field, pair.placement),
        "field": placed,
        "steps": step_views(chain),
    }
    locked = side._replace(
        field=chain.field,
        clock=pair.at + rules.step_ms * len(chain.steps),
        queue=side.queue[1:],
        pair=None,
        firing=Firing(pair.at, placed, chain),
    )
    return locked, event


def cancelled_and_sent(side: Side, earned: int) -> tuple[int, int]:
    """What a chain earns cancels the side's own garbage first, and the surplus is sent."""
    cancelled = min(_due(side), earned)
    return cancelled, earned - cancelled


def _due(side: Side) -> int:
    """An attack from later in the round than this side's clock has not reached it yet."""
    return sum(attack.garbage for attack in side.waiting if attack.at <= side.clock)


def _with_dropped(side: Side, balls: int, rules: Rules) -> Side:
    if not balls:
        return side
    if rules.rule_set.scatters_garbage:
        rng = Rng(side.garbage_stream)
        field = with_garbage(side.field, balls, rng.shuffled(range(WIDTH)), rules.rule_set)
        return side._replace(field=field, garbage_stream=rng.rest)
    field, cycle = drop_garbage(side.field, balls, side.cycle, rules.rule_set)
    return side._replace(field=field, cycle=cycle)


def _points(chain: Chain, sent: int, rules: Rules) -> int:
    if rules.rule_set.scoring:
        return chain.points
    return score_for(len(chain.steps), sent, DIFFICULTIES[rules.difficulty].multiplier)


def settle(side: Side, firing: Firing, rules: Rules) -> tuple[Side, Attack, SettleEvent]:
    """Cancel, send the surplus, and take what still waits, or as much of it as may fall."""
    at, steps = side.clock, len(firing.chain.steps)
    cancelled, sent = cancelled_and_sent(side, firing.chain.garbage)
    due = _due(side) - cancelled
    dropped = min(due, rules.rule_set.most_dropped or due)
    held = (Attack(at, due - dropped),) if due > dropped else ()
    is_all_clear = bool(rules.rule_set.scoring and steps and side.field == EMPTY)
    points = _points(firing.chain, sent, rules)
    score, best_chain, sent_before, pairs = side.stats
    settled = _with_dropped(side, dropped, rules)._replace(
        has_all_clear=side.has_all_clear or is_all_clear,
        clock=at + (rules.garbage_ms if dropped else 0),
        waiting=(*held, *(attack for attack in side.waiting if attack.at > at)),
        stats=SideStats(score + points, max(best_chain, steps), sent_before + sent, pairs + 1),
    )
    event: SettleEvent = {
        "type": "settle",
        "seat": side.seat,
        "at": at,
        "steps": steps,
        "cancelled": cancelled,
        "sent": sent,
        "dropped": dropped,
        "points": points,
        "all_clear": is_all_clear,
        "field": settled.field,
    }
    return with_next_pair(settled, rules, rules.next_pair_ms), Attack(at, sent), event
