"""Claims about Orb Battle that an installation can check for itself, without the solver."""

from datetime import UTC, date, datetime

from orbcade.core.daily import day_at
from orbcade.core.moves import Move
from orbcade.games.battle.board import NEIGHBORS, Path, dragged, find_combos, opening_board
from orbcade.games.battle.constants import CELLS, DRAG_MS, ENEMIES
from orbcade.games.battle.notation import format_path
from orbcade.games.battle.positions import parse_board
from orbcade.games.battle.rules import apply
from orbcade.games.battle.score import Score, no_refill_score
from orbcade.games.battle.state import State, outcome, start

_WORKED_EXAMPLE = "DVDTDV/TDVDVT/EEEETV/TTTDVD/VVVLET/LLLLLE"
_CROSS_AND_STRAY = "DVDVDV/VDEDVD/DEEEDV/VEEDVD/DVDVDV/VDVDVD"
_OPENINGS = 200


def selftest() -> dict[str, bool]:
    example = no_refill_score(parse_board(_WORKED_EXAMPLE), (), ENEMIES[0].defense)
    cross = [combo.cells for combo in find_combos(parse_board(_CROSS_AND_STRAY))]
    openings = [opening_board(str(seed)) for seed in range(_OPENINGS)]
    run = _greedy_run()
    turning = [datetime(2030, 1, 1, *time, tzinfo=UTC) for time in ((14, 59, 59), (15, 0, 0))]
    return {
        "the worked example deals 73 and heals 14": example == Score(4, 73, 14),
        "a cross is one combo, and an orb that only touches it stays": (
            cross == [(8, 13, 14, 15, 20)]
        ),
        f"{_OPENINGS} opening boards differ and hold no line": (
            len(set(openings)) == _OPENINGS and not any(map(find_combos, openings))
        ),
        "drags of three swaps can win a run": run.won,
        "the same seed and drags give the same run": _replayed(run) == run,
        "the daily turns at midnight in Korea": (
            list(map(day_at, turning)) == [date(2030, 1, 1), date(2030, 1, 2)]
        ),
    }


def _opening() -> State:
    return start({"mode": "run", "pace": "timed", "drag_ms": DRAG_MS}, "selftest")


def _greedy_run() -> State:
    paths: list[Path] = [(cell,) for cell in range(CELLS)]
    for _ in range(3):
        paths = [(*path, n) for path in paths for n in NEIGHBORS[path[-1]] if n not in path]
    state = _opening()
    while outcome(state) is None:
        board, defense = state.board, state.enemy.defense
        moves = (path for path in paths if dragged(board, path) != board)
        best = max(moves, key=lambda path: no_refill_score(board, path, defense).damage)
        state, _events = apply(state, Move(format_path(best)))
    return state


def _replayed(run: State) -> State:
    state = _opening()
    for turn in run.turns:
        state, _events = apply(state, Move(format_path(turn.path)))
    return state
