"""Each placement in a section of a record, with what its player could see as the pair appeared."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from orbcade.core.moves import HOUSE
from orbcade.core.review import Section
from orbcade.core.timeline import GIVE_UP, HINT
from orbcade.games.chains.bot_config import Position
from orbcade.games.chains.field import Placement, heights_of, open_placements
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.duel.match import Match
from orbcade.games.duel.moves import apply
from orbcade.games.duel.settings import Rules
from orbcade.games.duel.side import Side, round_ms
from orbcade.games.duel.view_types import LockEvent, SettleEvent

QUICK_HAND = Pace(think_ms=200, press_ms=80)
"""A better placement must be one that this pace reaches at the round's speed."""

_PAIRS_THAT_SET_THE_PACE = 7


class Moment(NamedTuple):
    appeared_at: int
    locked_at: int
    played: Placement
    position: Position
    rival: Position | None


class Turn(NamedTuple):
    """One pair, from its appearing until its chain and garbage have settled."""

    side: Side
    """As the pair appeared. Its streams hold the future, which a `Moment` must not."""
    lock: LockEvent
    settle: SettleEvent | None
    """None if the section ends first."""


class History:
    """A section, replayed. Seats have clocks of their own, so it is looked up by time."""

    def __init__(self, section: Section[Match]) -> None:
        match = section.state
        self.rules: Rules = match.rules
        self.turns: list[list[Turn]] = [[] for _ in match.sides]
        self._sides = [[(_since(side), side)] for side in match.sides]
        appeared = list(match.sides)
        for move in section.moves:
            if move.seat == HOUSE and move.text in (HINT, GIVE_UP):
                continue
            following, events = apply(match, move)
            if following.round != match.round:
                break
            for event in events:
                if event["type"] == "lock":
                    self._note_lock(event, appeared[event["seat"]], match, following)
                elif event["type"] == "settle":
                    appeared[event["seat"]] = following.sides[event["seat"]]
                    self._note_settle(event, following)
            match = following
        self.end = match

    def _note_lock(self, event: LockEvent, appeared: Side, before: Match, after: Match) -> None:
        seat = event["seat"]
        # An attack may be recorded after a pair that it was in time for, so it is read here.
        self.turns[seat].append(
            Turn(appeared._replace(waiting=before.sides[seat].waiting), event, None)
        )
        if after.sides[seat].firing:
            self._sides[seat].append((event["at"], after.sides[seat]))

    def _note_settle(self, event: SettleEvent, after: Match) -> None:
        seat, turns = event["seat"], self.turns[event["seat"]]
        if turns:
            turns[-1] = turns[-1]._replace(settle=event)
        self._sides[seat].append((event["at"], after.sides[seat]))
        if event["sent"] and len(after.sides) > 1:
            since, rival = self._sides[1 - seat][-1]
            self._sides[1 - seat][-1] = since, rival._replace(waiting=after.sides[1 - seat].waiting)

    def rival_at(self, seat: int, at: int) -> Side | None:
        """The other side at a time, if there is one and the section had begun."""
        if len(self._sides) < 2:
            return None
        sides = self._sides[1 - seat]
        known = bisect_right(sides, at, key=lambda each: each[0])
        return sides[known - 1][1] if known else None

    def moments(self, seat: int) -> list[Moment]:
        turns = self.turns[seat]
        return [
            self._moment(turn, turns[max(n - _PAIRS_THAT_SET_THE_PACE, 0) : n])
            for n, turn in enumerate(turns)
        ]

    def _moment(self, turn: Turn, earlier: Sequence[Turn]) -> Moment:
        side, lock, rules = turn.side, turn.lock, self.rules
        assert side.pair
        now, played = side.appeared_at, Placement(lock["pivot"][0], lock["turn"])
        reached = {played, *QUICK_HAND.routes(side.pair, heights_of(side.field))}
        position = self._position(side, now, tuple(sorted(reached)))
        rival = self.rival_at(side.seat, now)
        if rival and rival.firing:
            position = position._replace(
                coming=max(rival.firing.chain.garbage - waiting_at(rival, now), 0),
                pairs_to_counter=max(rival.clock - now, 0) // self._pair_ms(earlier) + 1,
            )
        placements = open_placements(rival.field, rules.rule_set) if rival else ()
        opposite = self._position(rival, now, placements) if rival and placements else None
        return Moment(now, lock["at"], played, position, opposite)

    def _position(self, side: Side, now: int, placements: tuple[Placement, ...]) -> Position:
        rules = self.rules
        return Position(
            field=side.field,
            pairs=side.queue[: rules.preview + bool(side.pair)],
            placements=placements,
            waiting=waiting_at(side, now),
            cycle=side.cycle,
            palette=rules.palette,
            rules=rules.rule_set,
            round_ms=round_ms(side, rules, now),
            has_all_clear=side.has_all_clear,
        )

    def _pair_ms(self, earlier: Sequence[Turn]) -> int:
        """How long this player has lately taken from one pair to the next."""
        if not earlier:
            return QUICK_HAND.pair_ms(self.rules)
        falls = sorted(turn.lock["at"] - turn.side.appeared_at for turn in earlier)
        return falls[len(falls) // 2] + self.rules.next_pair_ms


def _since(side: Side) -> int:
    return side.firing.at if side.firing else side.appeared_at if side.pair else side.clock


def waiting_at(side: Side, at: int) -> int:
    return sum(attack.garbage for attack in side.waiting if attack.at <= at)
