"""Ball Sort's jobs."""

from typing import TYPE_CHECKING

from orbcade.core.jobs import JobSpec, LazyModule

if TYPE_CHECKING:
    from orbcade.games.sort import pasting
    from orbcade.games.sort.search import answers, solver
else:
    pasting = LazyModule("orbcade.games.sort.pasting")
    answers = LazyModule("orbcade.games.sort.search.answers")
    solver = LazyModule("orbcade.games.sort.search.solver")

solve = JobSpec(answers.solution)
solve_for_par = JobSpec(answers.solution_for_par)
advise = JobSpec(answers.advise)
is_lost = JobSpec(solver.is_lost)
read_pasted = JobSpec(pasting.read_pasted, "plain")
read_pictured = JobSpec(pasting.read_pictured, "plain")
warm_up = JobSpec(solver.warm_up)

WARM_UP = (warm_up(),)
