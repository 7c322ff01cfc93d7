"""The review of a Chain Duel record, as `orbcade duel review` makes it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from orbcade.api.record_files import FilePath, read_record
from orbcade.core.jobs import JobSpec, LazyModule
from orbcade.core.options import Whole
from orbcade.core.record import Record
from orbcade.games.duel.modes import PLAYER, RIVAL
from orbcade.games.duel.review.view_types import Grade
from orbcade.games.lab.turns import format_placement

if TYPE_CHECKING:
    from orbcade.games.duel.review import record as reviewing
else:
    reviewing = LazyModule("orbcade.games.duel.review.record")

_review_record = JobSpec(reviewing.review_record)


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    round: int
    at: int
    """When the pair locked, in milliseconds of play."""
    field: tuple[str, ...]
    """Before the placement: six columns, each from the floor up."""
    pairs: tuple[str, ...]
    """The pair in play, and those shown after it."""
    played: str
    best: str
    """The played one, if none was found to be better."""
    cost: int
    """How far short of the better placement it falls, from 0 to 50."""
    verdict: Grade
    explanation: str | None
    """A sentence, for a placement that cost anything."""


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    accuracy: float | None
    """From 0 to 100, or None if no pair was placed."""
    placements: tuple[ReviewedMove, ...]


def review_duel(source: Record | FilePath, *, seat: int = 0) -> Review:
    """Judge each placement of one seat, in a record or a record file, by what it could see."""
    Whole("seat", PLAYER, RIVAL, PLAYER).check(seat)
    (review,) = _review_record(read_record(source), [seat]).run()
    placements = tuple(
        ReviewedMove(
            round=each.round,
            at=each.at,
            field=each.field,
            pairs=each.pairs,
            played=format_placement(each.played),
            best=format_placement(each.best),
            cost=each.cost,
            verdict=each.verdict,
            explanation=str(each.reason) if each.reason else None,
        )
        for each in review.placements
    )
    return Review(seat, review.accuracy, placements)
