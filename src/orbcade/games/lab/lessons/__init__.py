"""The lessons: small puzzles, whose words are in the catalogs as `lesson.<name>.<number>`.

A field is built so that every way to meet its goal shows what its words say.
"""

from typing import cast

from orbcade.core.moves import Move
from orbcade.core.options import Settings
from orbcade.games.lab import play
from orbcade.games.lab.lessons.basics import BASICS
from orbcade.games.lab.lessons.exercise import Exercise
from orbcade.games.lab.lessons.forms import COUNTERING, GTR, TAILS, TRANSITIONS
from orbcade.games.lab.turns import parse_placement, placement_view
from orbcade.games.lab.view_types import GuideStep, LessonView

CHAPTERS = {
    "basics": BASICS,
    "gtr": GTR,
    "tails": TAILS,
    "transitions": TRANSITIONS,
    "countering": COUNTERING,
}
LESSONS = {name: lesson for chapter in CHAPTERS.values() for name, lesson in chapter.items()}


def guided(exercise: Exercise) -> list[play.Attempt]:
    """At the start, and after each of the guide's placements."""
    settings = cast("Settings", exercise.settings)
    attempts = [play.start(settings, "")]
    for text in exercise.guide:
        attempts.append(play.apply(attempts[-1], Move(text))[0])
    return attempts


def _guide_steps(exercise: Exercise) -> list[GuideStep]:
    return [
        {"field": attempt.fields[-1], "placement": placement_view(parse_placement(text))}
        for attempt, text in zip(guided(exercise), exercise.guide, strict=False)
    ]


def for_page() -> list[LessonView]:
    return [
        {
            "name": name,
            "chapter": chapter,
            "exercises": [
                {
                    "settings": exercise.settings,
                    "guide": _guide_steps(exercise),
                }
                for exercise in exercises
            ],
        }
        for chapter, lessons in CHAPTERS.items()
        for name, exercises in lessons.items()
    ]
