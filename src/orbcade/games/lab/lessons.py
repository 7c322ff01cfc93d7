"""The lessons: small puzzles, whose words are in the catalogs as `lesson.<name>.<number>`.

A field is built so that every way to meet its goal shows what its words say.
"""

from typing import NamedTuple

from orbcade.games.chains.notation import parse_field, parse_pairs
from orbcade.games.chains.rule_sets import STANDARD
from orbcade.games.lab.turns import parse_placement, placement_view, played
from orbcade.games.lab.view_types import ExerciseSettings, GuideStep, LessonView


class Exercise(NamedTuple):
    field: str
    pairs: str
    goal: str
    guide: tuple[str, ...] = ()
    """Placements that the page draws for the learner to copy."""
    waiting: int = 0

    @property
    def settings(self) -> ExerciseSettings:
        return {
            "rules": STANDARD.name,
            "field": self.field,
            "pairs": self.pairs,
            "goal": self.goal,
            "waiting": self.waiting,
        }


LESSONS = {
    "pop": (
        Exercise("....GG", "GG", "clear", ("4 up",)),
        Exercise("B....Y/BB..YY", "YB", "clear"),
    ),
    "split": (
        Exercise("....P./...OP./.O.OP.", "OP", "clear", ("3 right",)),
        Exercise("...B../G..B../G.GB..", "BG", "clear"),
    ),
    "chain": (
        Exercise("...Y../...B../...B../YYYB..", "BG", "chain:2", ("5 up",)),
        Exercise(".P..../.P..../GGG.../OPP...", "OG", "chain:2"),
    ),
    "garbage": (
        Exercise("..#.../.#OO#.", "OO", "clear", ("4 up",)),
        Exercise("B...../#G..../BG..../BB#...", "GG", "clear"),
    ),
    "cancel": (
        Exercise("G...../P...../PGG.../PGY...", "PY", "chain:2", ("2 right",), waiting=8),
        Exercise("..O.../..Y.../.BY.../.OYB../OOBB..", "GY", "chain:3", waiting=12),
    ),
    "stairs": (
        Exercise(".PG.../.PG.../.PG...", "GY,PO", "chain:2", ("2 up", "1 up")),
        Exercise("..YGP./..YGP./..YGP.", "YG,PB", "chain:3"),
    ),
    "sandwich": (
        Exercise("..O.../..O.../..O.../.YB.../.GB...", "BB,OP", "chain:2", ("3 up", "2 up")),
        Exercise("..P.../..PP../..YO../.YYG..", "BY,PG", "chain:2"),
    ),
    "five": (
        Exercise(".PGYBO/.PGYBO/.PGYBO", "GY,BO,PB", "chain:5", ("2 right", "4 right", "1 up")),
        Exercise(".PG.B./.PGYBO/.PGYBO", "YB,OO,YG,PP", "chain:5"),
    ),
}


def _guide_steps(exercise: Exercise) -> list[GuideStep]:
    start = parse_field(exercise.field)
    placements = [parse_placement(text) for text in exercise.guide]
    chains = played(start, parse_pairs(exercise.pairs), placements)
    fields = [start, *(chain.field for chain in chains)]
    return [
        {"field": field, "placement": placement_view(placement)}
        for field, placement in zip(fields, placements, strict=False)
    ]


def for_page() -> list[LessonView]:
    return [
        {
            "name": name,
            "exercises": [
                {
                    "settings": exercise.settings,
                    "guide": _guide_steps(exercise),
                }
                for exercise in exercises
            ],
        }
        for name, exercises in LESSONS.items()
    ]
