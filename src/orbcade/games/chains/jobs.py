"""The bots' searches, for workers to run."""

from typing import TYPE_CHECKING

from orbcade.core.jobs import JobSpec, LazyModule

if TYPE_CHECKING:
    from orbcade.games.chains.search import build, fight
else:
    build = LazyModule("orbcade.games.chains.search.build")
    fight = LazyModule("orbcade.games.chains.search.fight")

build_move = JobSpec(build.choose)
fight_move = JobSpec(fight.choose)
