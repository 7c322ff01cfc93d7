"""Par arrives as a late move, so that a run opens at once, even while the solver compiles."""

from orbcade.core.errors import SearchError
from orbcade.core.game import Poll
from orbcade.core.jobs import Pending, Searcher
from orbcade.core.options import Settings
from orbcade.games.battle import jobs
from orbcade.games.battle.rules import par_move
from orbcade.games.battle.state import State, start
from orbcade.games.battle.view_types import ParView


class ParReferee:
    def __init__(self, settings: Settings, seed: str, search: Searcher) -> None:
        self._job = jobs.par(start(settings, seed))
        self._search = search
        self._pending: Pending[ParView] | None = None

    def poll(self, state: State, now: int) -> Poll:
        if state.par:
            return Poll()
        self._pending = self._pending or self._search(self._job)
        if not self._pending.done():
            return Poll()
        try:
            return Poll(par_move(self._pending.result(), now))
        except SearchError:
            # The run goes on without par, and the verdict at its end searches again.
            return Poll()
