"""The review of a match. `record.review_record` reviews a whole one.

This module loads with the rules, so it imports no search code.
"""

from orbcade.core.jobs import Job
from orbcade.core.review import Reviewer, Section
from orbcade.games.duel import jobs
from orbcade.games.duel.match import Match
from orbcade.games.duel.review.view_types import SectionReview

SECTION_PAIRS = 150
"""A longer round is reviewed in parts."""
_PAIRS_FOR_A_CHAIN_TO_END = 30
"""A part that ended inside a chain would not show what it sent."""


def _ends_section(first: Match, later: Match) -> bool:
    sides = zip(first.sides, later.sides, strict=True)
    placed = max(after.number - before.number for before, after in sides)
    is_firing = any(side.firing for side in later.sides)
    most = SECTION_PAIRS + _PAIRS_FOR_A_CHAIN_TO_END * is_firing
    return later.round != first.round or placed >= most


def _answer(section: Section[Match]) -> Job[SectionReview]:
    return jobs.review(section)


REVIEWER = Reviewer(_ends_section, _answer, lambda match: match.verdict is not None)
