"""The board: dragging an orb, finding combos, and letting orbs fall."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from orbcade.core.rng import Rng
from orbcade.games.battle.constants import ORBS
from orbcade.games.battle.sizes import RUN_SIZE, Size, size_of

Board: TypeAlias = str
"""One letter a cell, row by row from the top."""

Path: TypeAlias = tuple[int, ...]
"""The cell that is picked up, then each cell entered."""

EMPTY = "."

NEIGHBORS = RUN_SIZE.neighbors


@dataclass(frozen=True, slots=True)
class Combo:
    orb: str
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Wave:
    """Combos that pop together, and the board once the rest has fallen."""

    combos: tuple[Combo, ...]
    falls: tuple[tuple[int, int], ...]
    """Pairs of cells, from and to. A refill comes from a negative cell, above the board."""
    board: Board


def opening_board(seed: str, size: Size = RUN_SIZE, colors: Sequence[str] = ORBS) -> Board:
    return filled(EMPTY * size.cells, colors, Rng.named(seed, "opening"))


def filled(board: Board, colors: Sequence[str], rng: Rng) -> Board:
    """Deal the empty cells in order, each from the colors that complete no line ending there."""
    orbs, lines = list(board), size_of(board).lines
    for cell, dealt in enumerate(board):
        if dealt == EMPTY:
            banned = {orbs[a] for a, b, c in lines if c == cell and orbs[a] == orbs[b]}
            orbs[cell] = rng.choice([orb for orb in colors if orb not in banned])
    return "".join(orbs)


def dragged(board: Board, path: Sequence[int]) -> Board:
    orbs = list(board)
    for here, there in pairwise(path):
        orbs[here], orbs[there] = orbs[there], orbs[here]
    return "".join(orbs)


def in_lines(board: Board) -> set[int]:
    return {
        cell
        for a, b, c in size_of(board).lines
        if board[a] == board[b] == board[c] != EMPTY
        for cell in (a, b, c)
    }


def find_combos(board: Board) -> tuple[Combo, ...]:
    """Orbs in lines, grouped where one color touches itself. The lowest combo comes first."""
    popping, size = in_lines(board), size_of(board)
    combos = []
    while popping:
        first = min(popping, key=lambda cell: (-(cell // size.width), cell))
        popping.remove(first)
        cells = [first]
        for cell in cells:
            joined = [n for n in size.neighbors[cell] if n in popping and board[n] == board[first]]
            popping.difference_update(joined)
            cells += joined
        combos.append(Combo(board[first], tuple(sorted(cells))))
    return tuple(combos)


def cascade(board: Board, refills: Rng | None = None) -> tuple[Wave, ...]:
    """Pop and drop until nothing pops. Without `refills`, the gaps stay empty."""
    waves = []
    while combos := find_combos(board):
        waves.append(_pop(board, combos, refills))
        board = waves[-1].board
    return tuple(waves)


def combos_of(waves: Sequence[Wave]) -> list[Combo]:
    return [combo for wave in waves for combo in wave.combos]


def _pop(board: Board, combos: tuple[Combo, ...], refills: Rng | None) -> Wave:
    """Refills are drawn column by column from the left, and in each from the bottom up."""
    popped = {cell for combo in combos for cell in combo.cells}
    width, cells = size_of(board).width, len(board)
    orbs = [EMPTY] * cells
    falls = []
    for column in range(width):
        bottom_up = range(cells - width + column, -1, -width)
        sources = [cell for cell in bottom_up if cell not in popped and board[cell] != EMPTY]
        if refills:
            sources += range(column - width, -cells - 1, -width)
        for source, cell in zip(sources, bottom_up, strict=False):
            orbs[cell] = refills.choice(ORBS) if refills and source < 0 else board[source]
            if source != cell:
                falls.append((source, cell))
    return Wave(combos, tuple(falls), "".join(orbs))
