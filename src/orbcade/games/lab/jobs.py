"""The Lab's jobs. The bots' search is declared in `chains/jobs.py`."""

from typing import TYPE_CHECKING

from orbcade.core.jobs import JobSpec, LazyModule

if TYPE_CHECKING:
    from orbcade.games.lab import answers, solver
    from orbcade.games.lab.search import sequences
else:
    answers = LazyModule("orbcade.games.lab.answers")
    solver = LazyModule("orbcade.games.lab.solver")
    sequences = LazyModule("orbcade.games.lab.search.sequences")

describe_study = JobSpec(answers.describe_study, "plain")
trigger = JobSpec(answers.trigger, "plain")
bot_move = JobSpec(answers.bot_move)
solution = JobSpec(answers.solution)
hint = JobSpec(answers.hint)
count_solutions = JobSpec(sequences.count_solutions)
warm_up = JobSpec(solver.warm_up)
