"""Telling balls from the marks that people write for empty room and for hidden balls."""

import re
from collections.abc import Iterator

from orbcade.core.errors import NotationError
from orbcade.games.sort.notes import note
from orbcade.games.sort.reading.layouts import Rows
from orbcade.games.sort.rules import HIDDEN
from orbcade.games.sort.view_types import Note

_DOCUMENTED_WORDS = ("empty", "none", "null")
_OTHER_WORDS = (
    "air blank free nil nothing void vacío vacio vacía vacia nada libre"
    " пусто пустая пустой пустые пуст нет 빈 빈칸 빈병 비었음 비어있음 없음 공백"
)
EMPTY_WORDS = (*_DOCUMENTED_WORDS, *_OTHER_WORDS.split())
TUBE_WORD = re.compile("tub|bottle|vial|botella|пробирка|колба|시험관|튜브|병|칸")
_HIDDEN_WORDS = "unknown hidden mystery oculto oculta desconocido скрыт скрыто неизвестно 숨김 모름"
_EMPTY_MARKS = "-‐–—−_.·()"
_HIDDEN_MARKS = "?¿❓❔"
_RUN = re.compile(r"([1-8])(?: ?[x×*])? (\D{1,24})|(\D{1,24}?)(?: [x×*]| ?[×*]) ?([1-8])")
"""`2 red` or `red x2`."""
_STAND_INS = ("x", "X", "*")
"""Hidden balls, if they are under all the others."""


def balls_of(rows: Rows, top_first: bool) -> Rows:
    """Each tube's balls, from the bottom up."""
    upright = [row[::-1] if top_first else row for row in rows]
    if zero_is_padding(upright):
        upright = [["-" if cell == "0" else cell for cell in row] for row in upright]
    return [_balls(row, number) for number, row in enumerate(upright, 1)]


def respellings(rows: Rows) -> Iterator[tuple[Rows, tuple[Note, ...]]]:
    """The rows with runs spelled out, and other words taken for room or for hidden balls."""
    rows = [["-"] if _says_empty(row) else row for row in rows] if len(rows) > 1 else rows
    is_numbered = ["".join(row)[:1] for row in rows[:3]] == ["1", "2", "3"]
    if not is_numbered and (spelled := [_runs_spelled_out(row) for row in rows]) != rows:
        yield from ((each, (note("runs"), *more)) for each, more in _with_marks(spelled))
    yield from _with_marks(rows)


def _runs_spelled_out(row: list[str]) -> list[str]:
    runs = [_RUN.fullmatch(cell) for cell in row]
    return [
        ball
        for cell, run in zip(row, runs, strict=True)
        for ball in ([run[2] or run[3]] * int(run[1] or run[4]) if run else [cell])
    ]


def _with_marks(rows: Rows) -> Iterator[tuple[Rows, tuple[Note, ...]]]:
    notes: tuple[Note, ...] = ()
    for name in dict.fromkeys(cell for row in rows for cell in row if not is_empty_slot(cell)):
        word = name.casefold().replace(" ", "").strip("().").rpartition(".")[2]
        if word in EMPTY_WORDS:
            rows, notes = _replaced(rows, name, "-"), (*notes, note("room_word", name=name))
        elif word in _HIDDEN_WORDS.split():
            rows, notes = _replaced(rows, name, HIDDEN), (*notes, note("hidden_word", name=name))
    yield rows, notes
    for name in _STAND_INS:
        hiding = [row for row in rows if name in row]
        tops = [row[row.count(name) :] for row in hiding]
        if 1 < len(tops) < len(rows) and all(top and name not in top for top in tops):
            yield _replaced(rows, name, HIDDEN), (*notes, note("hidden_word", name=name))
    for name in _names_like_room(rows):
        yield _replaced(rows, name, "-"), (*notes, note("room_word", name=name[:24]))


def _names_like_room(rows: Rows) -> Iterator[str]:
    """Those that make up a whole tube, where nothing else marks room. A name that is only on the
    first line is a title, and a lone number is a count."""
    if any(is_empty_slot(cell) for row in rows for cell in row if cell):
        return
    widths = (1, max(map(len, rows), default=0))
    for name in dict.fromkeys(row[0] for row in rows[:0:-1] if len(set(row)) == 1):
        is_count = name.isdecimal() and name != "0" and rows.count([name]) == 1
        fits = all(len(row) in widths for row in rows if name in row)
        if fits and not is_count and name != HIDDEN:
            yield name


def _says_empty(row: list[str]) -> bool:
    """Such as `empty tube`, or `vacío` among tubes that are split into letters."""
    words = [cell.casefold().strip("().") for cell in row if cell]
    is_phrase = len(words) == 2 and any(map(TUBE_WORD.match, words))
    return (is_phrase and not set(words).isdisjoint(EMPTY_WORDS)) or (
        len(words) > 1 and "".join(words) in EMPTY_WORDS
    )


def _replaced(rows: Rows, name: str, mark: str) -> Rows:
    return [[mark if cell == name else cell for cell in row] for row in rows]


def is_empty_slot(cell: str) -> bool:
    return not cell.strip(_EMPTY_MARKS) or cell.casefold() in _DOCUMENTED_WORDS


def zero_is_padding(rows: Rows) -> bool:
    """Many solvers pad tubes with 0. If it were a color there, no ball could ever move."""
    return (
        len(set(map(len, rows))) == 1
        and not any(is_empty_slot(cell) for row in rows for cell in row)
        and any(set(row) != {"0"} for row in rows)
        and (all(map(_zeros_are_last, rows)) or all(_zeros_are_last(row[::-1]) for row in rows))
    )


def _zeros_are_last(row: list[str]) -> bool:
    return "0" not in row[: len(row) - row.count("0")]


def _balls(row: list[str], number: int) -> list[str]:
    """Room may be written at either end, since a spreadsheet pads every row on the right."""
    heights = [height for height, cell in enumerate(row) if not is_empty_slot(cell)]
    if heights and (heights[-1] - heights[0] >= len(heights) or any(row[: heights[0]])):
        raise NotationError(
            "sort_gap",
            "Tube {tube} has a gap under a ball; is it written from the other end?",
            tube=number,
        )
    return [row[height] if row[height].strip(_HIDDEN_MARKS) else HIDDEN for height in heights]
