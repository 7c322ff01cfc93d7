"""Telling a pasted board's letters from the words around them."""

import re
from collections import Counter
from typing import NamedTuple

from orbcade.games.battle.constants import COLS, ROWS
from orbcade.games.battle.letters import LETTERS, likeliest_alphabet, without_filler
from orbcade.games.battle.links import is_link
from orbcade.games.battle.sizes import SIZE_BY_CELLS, SIZES

_CAPITALIZED_WORD = re.compile(r"[A-Z][a-z]{2}")
_FEWEST_ORBS = min(SIZE_BY_CELLS)


class Parts(NamedTuple):
    board_lines: list[str]
    titles: list[str]
    """What stood above, before or below the board."""


def split_titles(text: str) -> Parts:
    lines = [line.strip() for line in text.split("\n") if without_filler(line)]
    widths = Counter(len(without_filler(line)) for line in lines)
    width = next((width for width, rows in widths.most_common(1) if rows > 1), 0)
    labels = []
    if lines and (split := _split_label(lines[0], width)):
        labels, lines[0] = [split[0]], split[1]
    kept = [number for number, line in enumerate(lines) if not _is_prose(line, width)]
    first, end = (kept[0], kept[-1] + 1) if kept else (0, 0)
    board_lines, words = _split_spare_line(lines[first:end])
    return Parts(board_lines, [*labels, *lines[:first], *words, *lines[end:]])


def _split_label(line: str, width: int) -> tuple[str, str] | None:
    """A label ends at a colon, or at the space before a board in one word."""
    if is_link(line):
        return None
    label, colon, letters = line.rpartition(":")
    if colon and letters and not _is_prose(letters, width):
        return label, letters
    label, _, letters = line.rpartition(" ")
    return (label, letters) if label and len(without_filler(letters)) in SIZE_BY_CELLS else None


def _is_prose(line: str, width: int) -> bool:
    """Whether it is words at a glance, even beside a board that has a fault of its own."""
    letters = without_filler(line)
    strays = sum(letter.upper() not in LETTERS for letter in letters)
    if len(letters) == width and line.isalpha():
        return strays > (1 if _CAPITALIZED_WORD.search(line) else width // 2)
    if len(letters) < _FEWEST_ORBS and _CAPITALIZED_WORD.search(line):
        return True
    return strays > len(letters) // 3 or is_link(line)


def _split_spare_line(lines: list[str]) -> Parts:
    """A word such as "test" is mostly orb letters. It is a title if the rest is a whole board."""
    if len(lines) > 1:
        for spare, others in ((lines[0], lines[1:]), (lines[-1], lines[:-1])):
            if _is_whole_board(others) and not _may_be_row(spare, others):
                return Parts(others, [spare])
    return Parts(lines, [])


def _is_whole_board(lines: list[str]) -> bool:
    widths = [len(without_filler(line)) for line in lines]
    if len(lines) == 1:
        return widths[0] in SIZE_BY_CELLS
    return len(set(widths)) == 1 and f"{widths[0]}x{len(lines)}" in SIZES


def _may_be_row(line: str, board_lines: list[str]) -> bool:
    letters, board = without_filler(line), without_filler("".join(board_lines))
    if (" " in line) != (" " in board_lines[0]):
        return False
    alphabet = likeliest_alphabet(board)
    known = alphabet.orbs if alphabet else LETTERS
    strays = sum(letter.upper() not in known for letter in letters)
    # Without a row that has a slip in it, 6 by 6 would pass for 6 by 5.
    if len(board_lines) == ROWS - 1 and max(abs(len(letters) - COLS), strays) <= 1:
        return True
    return strays == 0 and letters.isupper() == board.isupper()
