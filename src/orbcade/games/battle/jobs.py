"""Orb Battle's jobs."""

from typing import TYPE_CHECKING

from orbcade.core.jobs import JobSpec, LazyModule
from orbcade.games.battle.constants import Defense

if TYPE_CHECKING:
    from orbcade.games.battle.search import answers
else:
    answers = LazyModule("orbcade.games.battle.search.answers")

best_drag = JobSpec(answers.best_drag)
most_combos = JobSpec(answers.most_combos)
run_review = JobSpec(answers.run_review)
review = JobSpec(answers.review)
par = JobSpec(answers.par)
verdict = JobSpec(answers.verdict)

WARM_UP = (best_drag("ETVDLE" * 6, 2, "damage", Defense()),)
