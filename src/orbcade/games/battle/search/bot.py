"""A greedy bot, which takes the most damage on each move. One of them sets par."""

from orbcade.core.moves import Move
from orbcade.games.battle.notation import format_path
from orbcade.games.battle.rules import apply
from orbcade.games.battle.search.solver import solve
from orbcade.games.battle.state import RunResult, State, outcome


def play_out(state: State, swaps: int) -> RunResult:
    """Play to the end with drags of at most `swaps`. Like a player, it sees no refill."""
    while outcome(state) is None:
        enemy = state.enemy
        path = solve(state.board, min(swaps, enemy.swap_limit), "damage", enemy.defense, "fast")
        state, _events = apply(state, Move(format_path(path)))
    return state.result
