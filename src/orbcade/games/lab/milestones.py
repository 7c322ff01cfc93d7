"""The Lab's achievements, and the way through its lessons."""

from orbcade.core.career import Career, Milestone
from orbcade.games.lab.lessons import LESSONS


def _lessons_done(career: Career) -> int:
    """A lesson's games are practice and are not kept, so the page notes its end as a preference."""
    return sum(career.preferences.get(f"lab.lesson.{name}") == "true" for name in LESSONS)


def _puzzles_solved(career: Career) -> int:
    return career.where(lambda category: not category.get("pasted")).won


_LESSONS = Milestone("lessons", len(LESSONS), _lessons_done, part="lessons", source="preferences")

ACHIEVEMENTS = (
    _LESSONS,
    Milestone("puzzles", 25, _puzzles_solved),
    Milestone("expert", 1, lambda career: career.having(difficulty="expert").least("tries") == 1),
)
TRACKS = (_LESSONS,)
