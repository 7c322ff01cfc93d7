"""Tubes drawn upright, side by side."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from orbcade.games.sort.reading.layouts import Rows, cells_of

_WALLED = re.compile(r"[|│║\[(]([^|│║\[\]()]*)[|│║\])]")
_BLANK_LINES = re.compile(r"\n(?: *+\n)+")
_WORD = re.compile(r"\S+")
_BOTTOMS = re.compile(r"\W*[-_─=]{3}\W*")


def transposed(rows: Rows) -> Rows:
    """The columns, each from its bottom up."""
    return [list(column) for column in zip_longest(*reversed(rows), fillvalue="")]


def banked_tubes(text: str) -> Iterator[Rows]:
    """Columns in several banks with a blank line between, as an app shows a large level."""
    banks = [bank.split("\n") for bank in _BLANK_LINES.split(text.strip("\n"))]
    if len(banks) > 1 and len(set(map(len, banks))) == 1 and len(banks[0]) > 2:
        yield [tube for bank in banks for tube in transposed(cells_of(bank)[0])]


def drawn_rows(lines: list[str]) -> Rows:
    """The rows of a drawing that gives each tube its own two walls, as ours does."""
    rows = [
        [cell.strip() for cell in _WALLED.findall(line)]
        for line in lines
        if not _WALLED.sub("", line).strip() and not _BOTTOMS.fullmatch(line.replace(" ", "x"))
    ]
    return rows if len(set(map(len, rows))) == 1 and len(rows[0]) > 1 else []


def aligned_rows(lines: list[str]) -> Iterator[Rows]:
    """Cells that line up under each other, where a blank is empty room."""
    starts = sorted({word.start() for line in lines for word in _WORD.finditer(line)})
    rows = [{word.start(): word[0] for word in _WORD.finditer(line)} for line in lines]
    if max(map(len, rows)) == len(starts) and min(map(len, rows)) < len(starts):
        yield [[row.get(start, "") for start in starts] for row in rows]
