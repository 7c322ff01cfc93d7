"""Boards and paths as text."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from urllib.parse import parse_qs

from orbcade.core.errors import IllegalMoveError, NotationError, quoted
from orbcade.games.battle.board import NEIGHBORS, Board, Path
from orbcade.games.battle.constants import CELLS, COLS, MAX_SWAPS, ORBS, ROWS

_OUR_LETTERS = {orb: orb for orb in ORBS}
_DAWNGLARE_LETTERS = dict(zip("RBLDH", ORBS, strict=True))
_DAWNGLARE_SIXTH_COLOR = "G"

_ROW_BREAK = re.compile(r"[/\n]")
_REMARK = re.compile(r"\s*(#|// |```\w*\s*$|sep=|seed:)", re.IGNORECASE)
"""A comment, a chat's code fence, a spreadsheet's first line, or what `battle new` prints first."""
_NAMED_BOARD = re.compile(r"""\bboard["']?\s*[=:]\s*(\[.*]|"[^"]*"|[^&}"]*)""", re.I | re.DOTALL)
"""As in a practice link, or the JSON of `battle new`."""
_LINK_END = re.compile(r"""[#"'`>)”]|[.,;!]\Z""")
"""A fragment, or the quote, bracket or punctuation that a message puts after a link."""
_FILLER = re.compile(r"""[\s\u200b,;|/`"'\[\]()_+-]""")
_WORD = re.compile(r"[^\s,;\[\]]+")
_STEP = re.compile(r"([0-9]{1,9})(?:@([0-9]{1,9}))?")


@dataclass(frozen=True, slots=True)
class Drag:
    path: Path
    times: tuple[int, ...]
    """For each swap, the milliseconds since the first."""


def parse_board(text: str) -> Board:
    """Read our letters in any case and layout, or a Dawnglare link."""
    lines = unicodedata.normalize("NFKC", text).splitlines()
    text = "\n".join(line for line in lines if not _REMARK.match(line))
    if links := [word for word in text.split() if "patt=" in word.lower()]:
        boards = [_parse_dawnglare(link) for link in links]
        _check_one(boards)
        return boards[0]
    if named := _NAMED_BOARD.findall(text):
        # A seed may hold the word too, but it is shorter than a board.
        _check_one([value for value in named if len(value) >= CELLS])
        text = named[-1]
    rows = [row for line in _ROW_BREAK.split(text) if (row := _FILLER.sub("", line))]
    board = _translated("".join(rows), _OUR_LETTERS)
    widths = [len(row) for row in rows]
    if len(board) != CELLS:
        _check_rows(widths)
        raise _wrong_count(len(board))
    # Text may wrap anywhere, but six rows, or equal ones that split ours, mean to be a grid.
    if len(rows) == ROWS or (len(set(widths)) == 1 and widths[0] > 1 and widths[0] % COLS):
        _check_rows(widths)
    return board


def format_board(board: Board) -> str:
    return "\n".join(" ".join(board[start : start + COLS]) for start in range(0, CELLS, COLS))


def parse_drag(text: str) -> Drag:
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
        if not match or int(match[1]) >= CELLS:
            raise NotationError(
                "battle_bad_cell",
                "Step {place} of the path is {step}, not a cell from 0 to {last}.",
                place=place,
                step=quoted(step),
                last=CELLS - 1,
            )
        cells.append(int(match[1]))
        times.append(int(match[2] or times[-1]))
    _check_steps(cells, times[1:])
    return Drag(tuple(cells), tuple(time - times[2] for time in times[2:]))


def plain_drag(text: str) -> str:
    return ",".join(_WORD.findall(text))


def format_path(path: Path) -> str:
    return ",".join(map(str, path))


def _check_steps(cells: list[int], times: list[int]) -> None:
    for place, (here, there) in enumerate(pairwise(cells), 2):
        if there not in NEIGHBORS[here]:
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


def _parse_dawnglare(link: str) -> Board:
    tail = link.rpartition("?")[2].upper().replace("&AMP;", "&").lstrip("\"'`<(")
    query = parse_qs(_LINK_END.split(tail)[0])
    pattern = query.get("PATT", [""])[0]
    width, height = (query.get(side, [""])[0][:9] for side in ("WIDTH", "HEIGHT"))
    if width not in ("", str(COLS)) or height not in ("", str(ROWS)):
        raise _wrong_size(width or str(COLS), height or str(len(pattern) // COLS))
    if len(pattern) != CELLS:
        raise _wrong_count(len(pattern))
    if (cell := pattern.find(_DAWNGLARE_SIXTH_COLOR)) >= 0:
        raise NotationError(
            "battle_sixth_color",
            "Row {row}, column {column} holds green (G), a sixth color; Orb Battle has five.",
            row=cell // COLS + 1,
            column=cell % COLS + 1,
        )
    return _translated(pattern, _DAWNGLARE_LETTERS)


def _translated(letters: str, meanings: Mapping[str, str]) -> Board:
    for cell, letter in enumerate(letters):
        if letter.upper() not in meanings:
            raise NotationError(
                "battle_bad_letter",
                "Row {row}, column {column} holds {letter}, not one of the five colors {known}.",
                row=cell // COLS + 1,
                column=cell % COLS + 1,
                letter=quoted(letter),
                known=", ".join(meanings),
            )
    return "".join(meanings[letter.upper()] for letter in letters)


def _check_one(boards: list[str]) -> None:
    if (count := len(set(boards))) > 1:
        raise NotationError(
            "battle_several_boards", "That text holds {count} boards; give one.", count=count
        )


def _check_rows(widths: list[int]) -> None:
    if len(widths) < 2 or widths == [COLS] * ROWS:
        return
    if len(set(widths)) == 1:
        raise _wrong_size(str(widths[0]), str(len(widths)))
    row, width = next((row, width) for row, width in enumerate(widths, 1) if width != COLS)
    raise NotationError(
        "battle_row_width",
        "Row {row} has {found} orbs, not {wanted}.",
        row=row,
        found=width,
        wanted=COLS,
    )


def _wrong_size(width: str, height: str) -> NotationError:
    return NotationError(
        "battle_board_size",
        "That board is {width} by {height}; Orb Battle's is {cols} by {rows}.",
        width=width,
        height=height,
        cols=COLS,
        rows=ROWS,
    )


def _wrong_count(found: int) -> NotationError:
    return NotationError(
        "battle_orb_count",
        "That board has {found} orbs; Orb Battle's is {cols} by {rows}, with {wanted}.",
        found=found,
        wanted=CELLS,
        cols=COLS,
        rows=ROWS,
    )
