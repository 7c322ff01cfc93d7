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
_VOWELS = frozenset("AEIOUY")


class Parts(NamedTuple):
    board_lines: list[str]
    titles: list[str]
    """What stood above, before or below the board."""


def split_titles(text: str) -> Parts:
    lines = _lines_of(text)
    widths = Counter(len(without_filler(line)) for line in lines)
    width = next((width for width, rows in widths.most_common(1) if rows > 1), 0)
    labels: list[str] = []
    if lines and (split := _split_label(lines, width)):
        lines, labels = split
    kept = [number for number, line in enumerate(lines) if not _is_prose(line, width)]
    first, end = (kept[0], kept[-1] + 1) if kept else (0, 0)
    board_lines, words = _split_spare_line(lines[first:end])
    return Parts(board_lines, [*labels, *lines[:first], *words, *lines[end:]])


class OrbWord(NamedTuple):
    """A word such as "helper", whose letters make the board beside it pass for a larger one."""

    word: str
    board_lines: list[str]
    is_title: bool
    """False if it is written as the rows are, and so may well be one."""


def find_orb_word(text: str) -> OrbWord | None:
    """For text that reads as a board just as it stands."""
    lines = _lines_of(text)
    pieces = lines if len(lines) > 1 else _words_of(lines[0])
    for spare, others in (*_spare_lines(pieces), *_labels(lines)):
        if _VOWELS.isdisjoint(spare.upper()):
            continue
        # Text that merely wraps has its short line last.
        if _is_word(spare, others) or others == pieces[-1:]:
            return OrbWord(spare, others, is_title=True)
        if _VOWELS.isdisjoint("".join(others).upper()) or not _is_spaced_alike(spare, others):
            return OrbWord(spare, others, is_title=False)
    return None


def _lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if without_filler(line)]


def _words_of(line: str) -> list[str]:
    return [word for word in line.split() if without_filler(word)]


def _split_label(lines: list[str], width: int) -> Parts | None:
    """A label begins the first line. It ends at a colon, or where a whole board starts."""
    if is_link(lines[0]):
        return None
    label, colon, letters = lines[0].rpartition(":")
    if colon and letters and not _is_prose(letters, width):
        return Parts([letters, *lines[1:]], [label])
    label, _, letters = lines[0].rpartition(" ")
    if label and _is_whole_board([letters]):
        return Parts([letters, *lines[1:]], [label])
    for label, rows in _labels(lines):
        if not _may_be_row(label, rows):
            return Parts(rows, [label])
    return None


def _labels(lines: list[str]) -> list[tuple[str, list[str]]]:
    """Each way that the first line's opening words leave a whole board: they, and its rows."""
    words, rest = _words_of(lines[0]), lines[1:]
    heights = sorted({1, *(size.height for size in SIZES.values())})
    cuts = [len(rest) - height for height in heights if height > len(rest)]
    splits = [(" ".join(words[:cut]), [*words[cut:], *rest]) for cut in cuts]
    return [(label, rows) for label, rows in splits if label and _is_whole_board(rows)]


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
    for spare, others in _spare_lines(lines):
        if not _may_be_row(spare, others):
            return Parts(others, [spare])
    return Parts(lines, [])


def _spare_lines(lines: list[str]) -> list[tuple[str, list[str]]]:
    """The first line and the last, each with the others, if those are a whole board."""
    ends = [(lines[0], lines[1:]), (lines[-1], lines[:-1])] if len(lines) > 1 else []
    return [(spare, others) for spare, others in ends if _is_whole_board(others)]


def _is_whole_board(lines: list[str]) -> bool:
    widths = [len(without_filler(line)) for line in lines]
    if len(lines) == 1:
        return widths[0] in SIZE_BY_CELLS
    return len(set(widths)) == 1 and f"{widths[0]}x{len(lines)}" in SIZES


def _is_spaced_alike(line: str, board_lines: list[str]) -> bool:
    return (" " in line) == (" " in board_lines[0])


def _is_word(line: str, board_lines: list[str]) -> bool:
    """Whether it has a vowel, no other stray, and another case than the board's."""
    letters, board = set(without_filler(line).upper()), "".join(board_lines)
    is_other_case = board.islower() if line.isupper() else board.isupper()
    return is_other_case and bool(letters & _VOWELS) and letters <= LETTERS | _VOWELS


def _may_be_row(line: str, board_lines: list[str]) -> bool:
    letters, board = without_filler(line), without_filler("".join(board_lines))
    if _is_word(line, board_lines) or not _is_spaced_alike(line, board_lines):
        return False
    alphabet = likeliest_alphabet(board)
    known = alphabet.orbs if alphabet else LETTERS
    strays = sum(letter.upper() not in known for letter in letters)
    # Without a row that has a slip in it, 6 by 6 would pass for 6 by 5.
    if len(board_lines) == ROWS - 1 and max(abs(len(letters) - COLS), strays) <= 1:
        return True
    return strays == 0 and letters.isupper() == board.isupper()
