"""Resolving and solving an Orb Battle board, for the library and for `orbcade battle`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from orbcade.api.arguments import check_choice, checked_text
from orbcade.core.jobs import JobSpec, LazyModule
from orbcade.core.options import Whole
from orbcade.games.battle.board import Path
from orbcade.games.battle.constants import EFFORTS, ENEMIES, GOALS, MAX_SWAPS, Defense
from orbcade.games.battle.letters import Position
from orbcade.games.battle.notation import format_path, parse_drag
from orbcade.games.battle.positions import check_solvable, read_position
from orbcade.games.battle.score import no_refill_score
from orbcade.games.battle.sizes import size_of

if TYPE_CHECKING:
    from orbcade.games.battle.search import solver
else:
    solver = LazyModule("orbcade.games.battle.search.solver")

DEFENSES = {enemy.kind: enemy.defense for enemy in ENEMIES}

_EnemyName: TypeAlias = Literal["toad", "wisp", "colossus"]
_solve = JobSpec(solver.solve)


@dataclass(frozen=True, slots=True)
class BoardResult:
    """A drag, and what it pops with cascades but no refills."""

    path: tuple[int, ...]
    combos: int
    damage: int | None
    """None, like `heal`, on a board with an orb that our rules do not score."""
    heal: int | None
    width: int
    height: int
    notes: tuple[str, ...]

    @property
    def move(self) -> str:
        """The path as `Play.move` takes it."""
        return format_path(self.path)


def resolve_board(
    board: str | Sequence[str], path: str | Sequence[int] = (), *, enemy: _EnemyName | None = None
) -> BoardResult:
    """Drag along a path, if one is given, and pop the board's combos."""
    defense, position = _defense_of(enemy), _position_in(board)
    text = checked_text("path", format_path(path) if isinstance(path, list | tuple) else path)
    cells = parse_drag(text, size_of(position.board), diagonals=True).path if text else ()
    return result_of(position, cells, defense)


def solve_board(
    board: str | Sequence[str],
    swaps: int,
    *,
    goal: Literal["combos", "damage"] = "combos",
    enemy: _EnemyName | None = None,
    effort: Literal["fast", "normal", "deep"] = "normal",
) -> BoardResult:
    """A strong drag of at most so many swaps, on a board of letters, its rows, or a link."""
    Whole("swaps", 1, MAX_SWAPS, 1).check(swaps)
    check_choice("goal", goal, GOALS)
    check_choice("effort", effort, EFFORTS)
    return solve_position(_position_in(board), swaps, goal, _defense_of(enemy), effort)


def solve_position(
    position: Position, swaps: int, goal: str, defense: Defense, effort: str
) -> BoardResult:
    # Checked here too, so that a mistyped board is refused without loading Numba.
    check_solvable(position.board)
    notes = []
    if goal != "combos" and not position.has_damage:
        goal = "combos"
        notes.append("Our rules give this board no damage, so it was solved for combos.")
    path = _solve(position.board, swaps, goal, defense, effort).run()
    return result_of(position, path, defense, notes)


def result_of(
    position: Position, path: Path, defense: Defense, notes: Sequence[str] = ()
) -> BoardResult:
    total, size = no_refill_score(position.board, path, defense), size_of(position.board)
    return BoardResult(
        path=path,
        combos=total.combos,
        damage=total.damage if position.has_damage else None,
        heal=total.heal if position.has_damage else None,
        width=size.width,
        height=size.height,
        notes=(*map(str, position.notes), *notes),
    )


def _position_in(board: str | Sequence[str]) -> Position:
    if isinstance(board, list | tuple):
        board = "/".join(checked_text("A row", row) for row in board)
    return read_position(checked_text("board", board))


def _defense_of(enemy: str | None) -> Defense:
    if enemy is None:
        return Defense()
    check_choice("enemy", enemy, DEFENSES)
    return DEFENSES[enemy]
