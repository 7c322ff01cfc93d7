"""Paths as text, and boards as they are printed. `positions.py` reads boards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from orbcade.core.errors import IllegalMoveError, NotationError, quoted
from orbcade.games.battle.board import Board, Path
from orbcade.games.battle.constants import MAX_SWAPS
from orbcade.games.battle.sizes import RUN_SIZE, Size, size_of

_WORD = re.compile(r"[^\s,;\[\]]+")
_STEP = re.compile(r"([0-9]{1,9})(?:@([0-9]{1,9}))?")


@dataclass(frozen=True, slots=True)
class Drag:
    path: Path
    times: tuple[int, ...]
    """For each swap, the milliseconds since the first."""

    def cut(self, drag_ms: int, most_swaps: int = MAX_SWAPS) -> "Drag":
        """When time or swaps run out, the orb drops where it is. A `drag_ms` of 0 is no limit."""
        in_time = sum(not drag_ms or time < drag_ms for time in self.times)
        swaps = min(in_time, most_swaps)
        return Drag(self.path[: swaps + 1], self.times[:swaps])


def format_board(board: Board) -> str:
    width = size_of(board).width
    return "\n".join(" ".join(board[at : at + width]) for at in range(0, len(board), width))


def untimed(path: Sequence[int]) -> Drag:
    return Drag(tuple(path), (0,) * (len(path) - 1))


def parse_drag(text: str, size: Size = RUN_SIZE, *, diagonals: bool = False) -> Drag:
    """Read cells such as `0,1,7`. A cell may carry the time it was entered: `0,1@0,7@140`."""
    steps = _WORD.findall(text)
    if not steps:
        raise NotationError("battle_no_path", "A path lists cells, such as 0,1,7.")
    if len(steps) > MAX_SWAPS + 1:
        raise IllegalMoveError(
            "battle_path_too_long", "A path has at most {most} swaps.", most=MAX_SWAPS
        )
    cells, times = [], [0]
    for place, step in enumerate(steps, 1):
        match = _STEP.fullmatch(step)
        if not match or int(match[1]) >= size.cells:
            raise NotationError(
                "battle_bad_cell",
                "Step {place} of the path is {step}, not a cell from 0 to {last}.",
                place=place,
                step=quoted(step),
                last=size.cells - 1,
            )
        cells.append(int(match[1]))
        times.append(int(match[2] or times[-1]))
    _check_steps(cells, times[1:], size, diagonals)
    return Drag(tuple(cells), tuple(time - times[2] for time in times[2:]))


def plain_drag(text: str) -> str:
    return ",".join(_WORD.findall(text))


def format_path(path: Sequence[int]) -> str:
    return ",".join(map(str, path))


def _check_steps(cells: list[int], times: list[int], size: Size, diagonals: bool) -> None:
    for place, (here, there) in enumerate(pairwise(cells), 2):
        is_diagonal = diagonals and all(abs(way) == 1 for way in size.offset(here, there))
        if there not in size.neighbors[here] and not is_diagonal:
            raise IllegalMoveError(
                "battle_not_adjacent",
                "Step {place} of the path jumps from cell {here} to {there}, which do not touch.",
                place=place,
                here=here,
                there=there,
            )
        if times[place - 1] < times[place - 2]:
            raise IllegalMoveError(
                "battle_time_order", "Step {place} of the path goes back in time.", place=place
            )
