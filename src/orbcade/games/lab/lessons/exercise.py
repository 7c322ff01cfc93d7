"""One puzzle of a lesson."""

from typing import NamedTuple

from orbcade.games.chains.rule_sets import STANDARD
from orbcade.games.lab.view_types import ExerciseSettings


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
