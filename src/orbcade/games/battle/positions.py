"""Reading a board from whatever a player pastes: letters in any case and layout, or a link."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from orbcade.core.errors import NotationError, quoted
from orbcade.games.battle.board import Board
from orbcade.games.battle.constants import CELLS, COLS, ORBS
from orbcade.games.battle.letters import (
    OURS,
    Position,
    likeliest_alphabet,
    size_for,
    translated,
    without_filler,
    wrong_size,
)
from orbcade.games.battle.links import is_link, link_without_board, linked_positions
from orbcade.games.battle.sizes import SIZE_BY_CELLS, SIZES
from orbcade.games.battle.titles import find_orb_word, split_titles

SOLVER_KINDS = 7
"""The most on one board: three bits a cell, with one code for an empty cell."""

_ROW_BREAK = re.compile(r"[/\n]")
_REMARK = re.compile(r"\s*(#|// |```\w*\s*$|sep=|seed:)", re.IGNORECASE)
"""A comment, a chat's code fence, a spreadsheet's first line, or what `battle new` prints first."""
_NAMED_BOARD = re.compile(r"""\bboard["']?\s*[=:]\s*(\[.*]|"[^"]*"|[^&}"]*)""", re.I | re.DOTALL)
"""As in a practice link, or the JSON of `battle new`."""


def parse_board(text: str) -> Board:
    return read_position(text).board


def read_position(text: str) -> Position:
    lines = unicodedata.normalize("NFKC", text).splitlines()
    text = "\n".join(line for line in lines if not _REMARK.match(line))
    if linked := linked_positions(text):
        _check_one(position.board for position in linked)
        return linked[0]
    if named := _NAMED_BOARD.findall(text):
        # A seed may hold the word too, but it is shorter than a board.
        _check_one(value for value in named if len(value) >= min(SIZE_BY_CELLS))
        text = named[-1]
    try:
        position = _read_letters(text)
    except NotationError:
        board_lines, titles = split_titles(text)
        if not titles:
            raise
        if not board_lines:
            raise (link_without_board(text) if is_link(text) else _no_board(titles[0])) from None
        return _read_under(titles[0], board_lines)
    found = find_orb_word(text)
    if found is None:
        return position
    # Letters that make a board of a run are always read as one, since scripts rely on that.
    letters = without_filler(text).upper()
    if found.is_title and not (len(letters) == CELLS and set(letters) <= set(ORBS)):
        return _read_under(found.word, found.board_lines)
    doubt = NotationError(
        "battle_title_read",
        "{title} was read as orbs; if it is a title, remove it.",
        title=quoted(found.word),
    )
    return replace(position, notes=(doubt, *position.notes))


def check_solvable(board: Board) -> None:
    if (kinds := len(set(board))) > SOLVER_KINDS:
        raise NotationError(
            "battle_too_many_kinds",
            "That board has {kinds} kinds of orb; the solver takes at most {most}.",
            kinds=kinds,
            most=SOLVER_KINDS,
        )


def _read_under(title: str, board_lines: list[str]) -> Position:
    position = _read_letters("\n".join(board_lines))
    skipped = NotationError(
        "battle_title", "{title} was taken for a title, and skipped.", title=quoted(title)
    )
    return replace(position, notes=(skipped, *position.notes))


def _read_letters(text: str) -> Position:
    rows = [row for line in _ROW_BREAK.split(text) if (row := without_filler(line))]
    letters, widths = "".join(rows), [len(row) for row in rows]
    size = SIZE_BY_CELLS.get(len(letters))
    alphabet = likeliest_alphabet(letters)
    width = size.width if size else _usual_width(widths)
    position = translated(letters, alphabet or OURS, width)
    if size is None:
        _check_rows(widths, width)
    size = size_for(len(letters))
    # Text may wrap anywhere, but so many rows, or equal ones that split ours, mean to be a grid.
    if len(rows) == size.height or (len(set(widths)) == 1 and widths[0] > 1 and widths[0] % width):
        _check_rows(widths, width)
    if alphabet is None and len(letters) != CELLS and set(position.board) & set("ETL"):
        guess = NotationError(
            "battle_letters_guessed",
            "With no V, R, B, G or H to go by, E, T and L were read as Ember, Tide and Leaf.",
        )
        return replace(position, notes=(guess,))
    return position


def _usual_width(widths: list[int]) -> int:
    possible = {size.width for size in SIZES.values()}
    return next((width for width, _ in Counter(widths).most_common() if width in possible), COLS)


def _check_one(boards: Iterable[str]) -> None:
    if (count := len(set(boards))) > 1:
        raise NotationError(
            "battle_several_boards", "That text holds {count} boards; give one.", count=count
        )


def _check_rows(widths: list[int], wanted: int) -> None:
    if len(widths) < 2:
        return
    if len(set(widths)) == 1:
        if f"{widths[0]}x{len(widths)}" in SIZES:
            return
        raise wrong_size(widths[0], len(widths))
    row, width = next((row, width) for row, width in enumerate(widths, 1) if width != wanted)
    raise NotationError(
        "battle_row_width",
        "Row {row} has {found} orbs, not {wanted}.",
        row=row,
        found=width,
        wanted=wanted,
    )


def _no_board(text: str) -> NotationError:
    return NotationError(
        "battle_no_board",
        "{text} is not a board; give a letter for each orb, or a link.",
        text=quoted(text),
    )
