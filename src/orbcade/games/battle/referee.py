"""Par arrives as a late move, so that a run opens at once, even while the solver compiles."""

from orbcade.core.errors import SearchError
from orbcade.core.moves import Move
from orbcade.core.options import Settings
from orbcade.core.search import Pending, Searcher
from orbcade.games.battle.coach import par_job
from orbcade.games.battle.rules import par_move
from orbcade.games.battle.state import State, Tally, start


class ParReferee:
    def __init__(self, settings: Settings, seed: str, search: Searcher) -> None:
        self._job = par_job(start(settings, seed))
        self._search = search
        self._pending: Pending | None = None

    def due_move(self, state: State, now: int) -> Move | None:
        if state.par:
            return None
        self._pending = self._pending or self._search(self._job)
        try:
            return par_move(Tally(**self._pending.result()), now) if self._pending.done() else None
        except SearchError:
            # The run goes on without par, and the page asks for it again at the end.
            return None

    def next_wake(self, _state: State) -> int | None:
        return None
