"""One player's half of a round, on its own clock.

A side repeats three steps: a pair appears; it locks and its chain begins; the chain ends, and the
side settles its garbage. Without a chain, the last two happen at the same time.
"""

from typing import NamedTuple

from orbcade.core.rng import Rng, Stream
from orbcade.games.chains.field import (
    Chain,
    Field,
    Pair,
    drop_garbage,
    is_lost,
    landing_cells,
    place,
    resolve,
    score_for,
)
from orbcade.games.chains.view_types import step_views
from orbcade.games.duel.settings import DIFFICULTIES, Rules
from orbcade.games.duel.steering import Falling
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
    """When the round began, which sets the speed."""
    clock: int
    """The time up to which this side is decided."""
    queue: tuple[Pair, ...]
    """The pairs drawn so far: the one in play, if any, and then those to come."""
    stream: Stream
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


def with_next_pair(side: Side, rules: Rules, pause_ms: int) -> Side:
    """Spawn the next pair after a pause, unless the field is lost."""
    rng = Rng(side.stream)
    queue = side.queue
    while len(queue) <= rules.preview:
        queue += (rng.choice(rules.palette) + rng.choice(rules.palette),)
    side = side._replace(queue=queue, stream=rng.rest, firing=None)
    if is_lost(side.field):
        return side._replace(is_out=True)
    at = side.clock + pause_ms
    pair = Falling(at, rules.row_ms(at - side.round_at), rules.soft_ms, rules.lock_ms)
    return side._replace(clock=at, pair=pair, appeared_at=at, inputs=0, number=side.number + 1)


def lock(side: Side, pair: Falling, rules: Rules) -> tuple[Side, LockEvent]:
    """Put the pair into the field, and start whatever chain it sets off."""
    placed = place(side.field, side.queue[0], pair.placement)
    chain = resolve(placed)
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


def settle(side: Side, firing: Firing, rules: Rules) -> tuple[Side, Attack, SettleEvent]:
    """Cancel, send the surplus, and take what still waits."""
    at, steps = side.clock, len(firing.chain.steps)
    cancelled, sent = cancelled_and_sent(side, firing.chain.garbage)
    dropped = _due(side) - cancelled
    field, cycle = drop_garbage(side.field, dropped, side.cycle)
    points = score_for(steps, sent, DIFFICULTIES[rules.difficulty].multiplier)
    score, best_chain, sent_before, pairs = side.stats
    settled = side._replace(
        field=field,
        cycle=cycle,
        clock=at + (rules.garbage_ms if dropped else 0),
        waiting=tuple(attack for attack in side.waiting if attack.at > at),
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
        "field": field,
    }
    return with_next_pair(settled, rules, rules.next_pair_ms), Attack(at, sent), event
