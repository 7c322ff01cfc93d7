"""What each drill asks for, and boards on which it can be done.

A board is built solved, and then an orb is dragged away until no line is left. The same drag
backward solves it, and the plain rules check that before the board is used.
"""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple, TypeAlias

from orbcade.core.rng import Rng
from orbcade.games.battle.board import (
    EMPTY,
    Board,
    Path,
    Wave,
    cascade,
    combos_of,
    dragged,
    filled,
    in_lines,
)
from orbcade.games.battle.sizes import Size, size_of

DRILLS = ("row", "cross", "ell", "cascade", "clear")

Shape: TypeAlias = frozenset[int]

_CROSS = ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))
_ELLS = tuple(
    ((0, 0), (right, 0), (2 * right, 0), (0, down), (0, 2 * down))
    for right in (-1, 1)
    for down in (-1, 1)
)
_PIECE_LENGTHS = (3, 3, 3, 3, 3, 3, 4, 5)
"""Of the lines that tile a full board. Longer ones make up sizes that three does not divide."""
_TRIES_A_LENGTH = 60
_SHORTEST_SCRAMBLE = 4
_LONGEST_SCRAMBLE = 30
"""Of a full board, which has many lines to break."""


class Exercise(NamedTuple):
    board: Board
    solution: Path


def _placed(size: Size, *patterns: Sequence[tuple[int, int]]) -> list[Shape]:
    """Each pattern at every place where it fits."""
    spots = [
        [(cell % size.width + right, cell // size.width + down) for right, down in pattern]
        for pattern in patterns
        for cell in range(size.cells)
    ]
    return [
        frozenset(row * size.width + column for column, row in spot)
        for spot in spots
        if all(0 <= column < size.width and 0 <= row < size.height for column, row in spot)
    ]


@cache
def _shapes(drill: str, size: Size) -> list[Shape]:
    """What a drill plants. A cascade begins with a plain line."""
    if drill == "row":
        return _placed(size, [(column, 0) for column in range(size.width)])
    if drill == "cross":
        return _placed(size, _CROSS)
    return _placed(size, *_ELLS) if drill == "ell" else list(map(frozenset, size.lines))


def passes(drill: str, board: Board, path: Path) -> bool:
    """A shape counts in any wave. A row may have more orbs joined on; a cross or an L may not."""
    waves = cascade(dragged(board, path))
    if drill == "cascade":
        return len(waves) > 1
    if drill == "clear":
        return _is_cleared(waves)
    combos = [frozenset(combo.cells) for combo in combos_of(waves)]
    shapes = _shapes(drill, size_of(board))
    if drill == "row":
        return any(row <= combo for row in shapes for combo in combos)
    return any(combo in shapes for combo in combos)


def _is_cleared(waves: Sequence[Wave]) -> bool:
    return bool(waves) and set(waves[-1].board) == {EMPTY}


def make_exercise(drill: str, size: Size, colors: Sequence[str], level: int, rng: Rng) -> Exercise:
    """Each `level`, from 0, scrambles the board by one more swap."""
    for tries in count():
        # A few swaps cannot break every shape, such as a row of seven.
        least = min(_SHORTEST_SCRAMBLE + level + tries // _TRIES_A_LENGTH, _LONGEST_SCRAMBLE)
        most = _LONGEST_SCRAMBLE if drill == "clear" else least
        solved = (
            _tiled(size, colors, rng) if drill == "clear" else _planted(drill, size, colors, rng)
        )
        if solved is None or not passes(drill, solved, ()):
            continue
        scramble = _scramble(solved, least, most, rng)
        board, way_back = dragged(solved, scramble), scramble[::-1]
        shortcuts = (way_back[:cells] for cells in range(2, len(way_back)))
        if not in_lines(board) and not any(passes(drill, board, path) for path in shortcuts):
            break
    return Exercise(board, way_back)


def _planted(drill: str, size: Size, colors: Sequence[str], rng: Rng) -> Board | None:
    """One shape among random orbs, or None if those made another line."""
    shape = rng.choice(_shapes(drill, size))
    color = rng.choice(colors)
    outline = "".join(color if cell in shape else EMPTY for cell in range(size.cells))
    board = filled(outline, colors, rng)
    return board if in_lines(board) == shape else None


def _tiled(size: Size, colors: Sequence[str], rng: Rng) -> Board | None:
    """Lines that cover the board, each of another color than those it touches. None if stuck."""
    orbs = [EMPTY] * size.cells
    for first in range(size.cells):
        if orbs[first] != EMPTY:
            continue
        row_end = first - first % size.width + size.width
        rays = (range(first, row_end), range(first, size.cells, size.width))
        pieces = [
            ray[:length]
            for ray in rays
            for length in _PIECE_LENGTHS
            if len(ray) >= length and all(orbs[cell] == EMPTY for cell in ray[:length])
        ]
        if not pieces:
            return None
        piece = rng.choice(pieces)
        touching = {orbs[other] for cell in piece for other in size.neighbors[cell]}
        if not (free := [color for color in colors if color not in touching]):
            return None
        color = rng.choice(free)
        for cell in piece:
            orbs[cell] = color
    return "".join(orbs)


def _scramble(solved: Board, least_swaps: int, most_swaps: int, rng: Rng) -> Path:
    """Drag an orb out of a line, always the way that undoes the most, and never straight back."""
    neighbors, goal = size_of(solved).neighbors, sorted(in_lines(solved))
    path, board = [rng.choice(goal)], solved

    def still_solved(cell: int) -> tuple[int, int]:
        after = dragged(board, (path[-1], cell))
        return len(in_lines(after)) + path.count(cell), sum(after[at] == solved[at] for at in goal)

    while len(path) <= least_swaps or (in_lines(board) and len(path) <= most_swaps):
        onward = [cell for cell in neighbors[path[-1]] if cell not in path[-2:]]
        path.append(min(rng.shuffled(onward), key=still_solved))
        board = dragged(board, path[-2:])
    return tuple(path)
