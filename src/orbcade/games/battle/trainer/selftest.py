"""Claims about the trainer that an installation can check for itself, without the solver."""

from orbcade.core.moves import Counts, Move
from orbcade.games.battle.notation import format_path
from orbcade.games.battle.trainer.drills import DRILLS
from orbcade.games.battle.trainer.rules import apply
from orbcade.games.battle.trainer.sets import prepare
from orbcade.games.battle.trainer.state import measures, start


def selftest() -> dict[str, bool]:
    return {f"every board of a {drill} drill can be done": _is_passed(drill) for drill in DRILLS}


def _is_passed(drill: str) -> bool:
    state = start(prepare({"drill": drill, "size": "6x5", "seconds": 0}, "selftest"), "selftest")
    while state.upcoming:
        state, _events = apply(state, Move(format_path(state.upcoming.solution)))
    return measures(state, Counts(0, 0))["passed_percent"] == 100
