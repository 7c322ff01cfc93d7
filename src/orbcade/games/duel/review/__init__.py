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


def _ends_section(first: Match, later: Match) -> bool:
    return later.round != first.round or any(
        after.number - before.number >= SECTION_PAIRS
        for before, after in zip(first.sides, later.sides, strict=True)
    )


def _answer(section: Section[Match]) -> Job[SectionReview]:
    return jobs.review(section)


REVIEWER = Reviewer(_ends_section, _answer, lambda match: match.verdict is not None)
