"""The review of a whole record, for commands and the library."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from orbcade.core.errors import RecordError, quoted
from orbcade.core.moves import Move
from orbcade.core.record import Record
from orbcade.core.review import Section, sections_of
from orbcade.core.timeline import Timeline, replay, settings_of
from orbcade.games.chains.field import Field, Pair, Placement
from orbcade.games.chains.rule_sets import RuleSet
from orbcade.games.duel import GAME
from orbcade.games.duel.match import Match
from orbcade.games.duel.review import REVIEWER
from orbcade.games.duel.review.judging import Judgement, judge
from orbcade.games.duel.review.moments import History, Turn
from orbcade.games.duel.review.reasons import Reason, reason_for
from orbcade.games.duel.review.section import COSTLIEST, accuracy_of, judged_seats
from orbcade.games.duel.review.view_types import Grade


class ReviewedPlacement(NamedTuple):
    round: int
    at: int
    """When the pair locked, in milliseconds since the match began."""
    field: Field
    """Before the placement."""
    pairs: tuple[Pair, ...]
    """The pair in hand, and those that were shown after it."""
    played: Placement
    best: Placement
    """The played one, if none was found to be better."""
    cost: int
    """How far short of the better placement it falls, from 0 to 50."""
    verdict: Grade
    reason: Reason | None
    """For a placement that cost anything. `str` gives it in English."""
    held: int
    """The steps of the chain that the field held before."""
    fired: int
    sent: int


class SeatReview(NamedTuple):
    seat: int
    rules: RuleSet
    placements: tuple[ReviewedPlacement, ...]

    @property
    def accuracy(self) -> float | None:
        """From 0 to 100, or None if no pair was placed."""
        costs = [placement.cost for placement in self.placements]
        return round(accuracy_of(costs), 1) if costs else None

    @property
    def costliest(self) -> tuple[ReviewedPlacement, ...]:
        costly = (placement for placement in self.placements if placement.cost)
        return tuple(sorted(costly, key=lambda placement: -placement.cost)[:COSTLIEST])


def review_record(record: Record, seats: Sequence[int] | None = None) -> tuple[SeatReview, ...]:
    """One review for each of `seats`: by default the people's, or with none of those the bots'."""
    placements: dict[int, list[ReviewedPlacement]] = {}
    for section in sections_in(record, seats):
        history = History(section)
        for seat in judged_seats(section):
            judged = zip(map(judge, history.moments(seat)), history.turns[seat], strict=True)
            reviewed = (_reviewed(section.state.round, *each) for each in judged)
            placements.setdefault(seat, []).extend(reviewed)
    rules = history.rules.rule_set
    return tuple(SeatReview(seat, rules, tuple(each)) for seat, each in placements.items())


def sections_in(record: Record, seats: Sequence[int] | None = None) -> Iterator[Section[Match]]:
    """The whole record is checked first, so that a damaged one is refused before any search."""
    if record.game != GAME.name:
        raise RecordError(
            "review_other_game",
            "Only a Chain Duel record has this review, and this one is of {game}.",
            game=quoted(record.game),
        )
    replay(GAME, record)
    opening: Timeline[Match] = replay(GAME, replace(record, moves=()))
    if seats is None:
        seats = GAME.people(settings_of(GAME, record.settings))
    for seat in seats:
        if not 0 <= seat < len(opening.state.sides):
            raise RecordError("no_such_seat", "Seat {seat} is not in play.", seat=seat)
    return sections_of(
        REVIEWER, opening.state, _played(opening, record.moves), tuple(dict.fromkeys(seats))
    )


def _played(timeline: Timeline[Match], moves: Sequence[Move]) -> Iterator[tuple[Move, Match]]:
    for move in moves:
        timeline, _ = timeline.after(move)
        yield move, timeline.state


def _reviewed(round_number: int, judgement: Judgement, turn: Turn) -> ReviewedPlacement:
    moment = judgement.moment
    return ReviewedPlacement(
        round=round_number,
        at=moment.locked_at,
        field=moment.position.field,
        pairs=moment.position.pairs,
        played=moment.played,
        best=judgement.best.placement,
        cost=judgement.cost,
        verdict=judgement.verdict,
        reason=reason_for(judgement) if judgement.cost else None,
        held=judgement.held,
        fired=judgement.played.steps,
        sent=turn.settle["sent"] if turn.settle else 0,
    )
