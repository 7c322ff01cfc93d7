"""For each turn-based game, the moves that a state allows and the one that its solver picks."""

from orbcade.core.errors import SettingsError
from orbcade.games.battle import jobs as battle_jobs
from orbcade.games.battle import state as battle
from orbcade.games.battle.constants import PAR_SWAPS
from orbcade.games.battle.notation import format_path
from orbcade.games.battle.sizes import RUN_SIZE
from orbcade.games.chains.field import Placement
from orbcade.games.lab import jobs as lab_jobs
from orbcade.games.lab.play import Attempt
from orbcade.games.lab.turns import format_placement
from orbcade.games.sort import jobs as sort_jobs
from orbcade.games.sort import play as sort
from orbcade.games.sort.notation import format_step
from orbcade.games.sort.rules import legal_steps


def legal_moves(state: object) -> list[str]:
    match state:
        case sort.State():
            return [format_step(step) for step in legal_steps(state.tubes, state.capacity)]
        case battle.State(held=held) if held:
            return [format_path(held.path)]
        case battle.State(board=board):
            return [
                format_path((cell, other))
                for cell, neighbors in enumerate(RUN_SIZE.neighbors)
                for other in neighbors
                if cell < other and board[cell] != board[other]
            ]
        case Attempt():
            return [format_placement(placement) for placement in state.choices]
    raise _unsupported()


def hint(state: object) -> str | None:
    match state:
        case sort.State():
            moves = sort_jobs.solve_for_par(state.tubes, pour=state.pour).run()["moves"]
            return "{}-{}".format(*moves[0]) if moves else None
        case battle.State(held=held) if held:
            return format_path(held.path)
        case battle.State(board=board, enemy=enemy):
            swaps = min(PAR_SWAPS, enemy.swap_limit)
            path = battle_jobs.best_drag(board, swaps, "damage", enemy.defense).run()["path"]
            return format_path(path) if len(path) > 1 else None
        case Attempt():
            found = lab_jobs.hint(state).run()
            if found is None:
                return None
            return "back" if found["back"] else format_placement(Placement(**found["placement"]))
    raise _unsupported()


def _unsupported() -> SettingsError:
    return SettingsError(
        "no_choices",
        "Only sort, battle and lab list moves and give hints. For a duel, use orbcade.Duel.",
    )
