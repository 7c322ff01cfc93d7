"""Telling balls from the marks that people write for empty room."""

from orbcade.core.errors import NotationError
from orbcade.games.sort.reading.layouts import Rows

_EMPTY_WORDS = ("empty", "none", "null")
_EMPTY_MARKS = "-‐–—−_.·()"


def balls_of(rows: Rows, top_first: bool) -> Rows:
    """Each tube's balls, from the bottom up."""
    upright = [row[::-1] if top_first else row for row in rows]
    if _zero_is_padding(upright):
        upright = [["-" if cell == "0" else cell for cell in row] for row in upright]
    return [_balls(row, number) for number, row in enumerate(upright, 1)]


def _is_empty_slot(cell: str) -> bool:
    return not cell.strip(_EMPTY_MARKS) or cell.casefold() in _EMPTY_WORDS


def _zero_is_padding(rows: Rows) -> bool:
    """Many solvers pad tubes with 0. If it were a color there, no ball could ever move."""
    return (
        len(set(map(len, rows))) == 1
        and not any(_is_empty_slot(cell) for row in rows for cell in row)
        and any(set(row) != {"0"} for row in rows)
        and (all(map(_zeros_are_last, rows)) or all(_zeros_are_last(row[::-1]) for row in rows))
    )


def _zeros_are_last(row: list[str]) -> bool:
    return "0" not in row[: len(row) - row.count("0")]


def _balls(row: list[str], number: int) -> list[str]:
    """Room may be written at either end, since a spreadsheet pads every row on the right."""
    heights = [height for height, cell in enumerate(row) if not _is_empty_slot(cell)]
    if heights and (heights[-1] - heights[0] >= len(heights) or any(row[: heights[0]])):
        raise NotationError(
            "sort_gap",
            "Tube {tube} has a gap under a ball; is it written from the other end?",
            tube=number,
        )
    return [row[height] for height in heights]
