"""The ways to read text that is not in a documented form. The counts then choose among them."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice

from orbcade.core.errors import NotationError, quoted
from orbcade.games.sort.notes import note
from orbcade.games.sort.reading.brackets import bracketed_lists
from orbcade.games.sort.reading.columns import aligned_rows, banked_tubes, drawn_rows, transposed
from orbcade.games.sort.reading.layouts import Layout, Rows, cells_of, layouts_of, uncommented
from orbcade.games.sort.reading.margins import MOST_SPARES
from orbcade.games.sort.reading.slots import EMPTY_WORDS, is_empty_slot
from orbcade.games.sort.rules import HIDDEN, MAX_TUBES

_MOST_BEFORE, _MOST_AFTER = 5, 3
"""Lines around the tubes."""
_MOST_LINES = 2 * MAX_TUBES + _MOST_BEFORE + _MOST_AFTER
_MOST_CHARACTERS = 4000
_MOST_LISTS = 12

_RULE = re.compile(r"[\s|:+]*(?:[-=─_]{3,}[\s|:+]+){2,}[-=─_]*[\s|:+]*|\s*([=*~])\1{2,}\s*")
"""The line under a table's header, or across the page."""
_NUMBERED = re.compile(
    r"[\W_]{0,4}(?:[^\W\d]{1,12}[ _]?){0,2}?[#№\[]?(\d{1,2})(?!\d)(?:번|[ºª°])?"
    r"(?: ?[^\W\d]{2,9}(?=:))?"
    r"[\]*\"']{0,2}(?: ?(?:->|=>|[:.)=,;\t|→])| [-–—](?= \S)| |$)"
)
_NAMED = re.compile(r"[^:=]{1,24}[:=]")
_BULLET = re.compile(r"\s*[-*•>] +(?=\S)")
_WRAPPING = re.compile(r"[][(){}<>\"'`“”‘’«»]")
_SEVERAL_EMPTY = re.compile(
    r"(?i)(\D{0,12})(\d\d?) ?(?:[-–,&yи]|and|to) ?(\d\d?)" f"( ?: ?(?:-|{'|'.join(EMPTY_WORDS)}))"
)
"""`Tubes 4-5: empty`."""
_JOINERS = (re.compile(r"(?<=[\w?]) ?/ ?(?=[\w?])"), re.compile(r"(?<=[\w?]) ?[-–→] ?(?=[\w?])"))
_SHEET_ROW = re.compile("[,;\t]")
_SENTENCE_END = re.compile(r"(?<=\w)\. *$")
_STATED_CAPACITY = re.compile(r"(?i)(?:capacity|height|capacidad|вместимость|용량)\W{1,4}([2-8])\b")


def guessed_layouts(text: str) -> Iterator[Layout]:
    stated = _STATED_CAPACITY.search(text)
    for layout in _guessed(text):
        yield layout._replace(capacity=stated[1]) if stated else layout


def _guessed(text: str) -> Iterator[Layout]:
    lines = [line for line in uncommented(text).split("\n") if line.strip(" ")]
    if drawing := drawn_rows(lines):
        # The walls are accounted for, as labels are.
        walls = 2 * sum(map(len, drawing))
        yield Layout(
            transposed(drawing), notes=(note("columns"),), is_upright=True, label_words=walls
        )
    for tubes in islice(bracketed_lists(text), _MOST_LISTS):
        if len(tubes) <= MAX_TUBES + 1:
            yield from (Layout(rows, notes=(note("brackets"),)) for rows in cells_of(tubes))
    lines = [line for line in lines if not _RULE.fullmatch(line) or not line.strip("-_ ")]
    if len(lines) > _MOST_LINES or sum(map(len, lines)) > _MOST_CHARACTERS:
        return
    for tubes_of_banks in banked_tubes(uncommented(text)):
        yield Layout(tubes_of_banks, notes=(note("columns"),), is_upright=True)
    lines = [each for line in lines for each in _one_line_a_tube(line)]
    for first in range(min(_MOST_BEFORE + 1, len(lines))):
        for end in range(len(lines), max(len(lines) - _MOST_AFTER - 1, first), -1):
            skipped = (*lines[:first], *lines[end:])
            # In a spreadsheet, a blank row under the title is no tube.
            body = list(dropwhile(_is_blank_row, lines[first:end])) if first else lines[:end]
            for tubes, label_words in _unlabelled(body) if body else ():
                for layout in _rows_or_columns(tubes):
                    notes = (note("labels"),) * bool(label_words) + layout.notes
                    yield layout._replace(notes=notes, skipped=skipped, label_words=label_words)


def _one_line_a_tube(line: str) -> list[str]:
    match = _SEVERAL_EMPTY.fullmatch(line.strip())
    if not match or not 0 < int(match[3]) - int(match[2]) < MOST_SPARES:
        return [line]
    return [f"{match[1]}{n}{match[4]}" for n in range(int(match[2]), int(match[3]) + 1)]


def _is_blank_row(line: str) -> bool:
    return not line.strip(",;\t ")


def _unlabelled(lines: list[str]) -> Iterator[tuple[list[str], int]]:
    """The lines as they are, and without each kind of label that all of them have. With each goes
    the number of words taken off."""
    yield lines, 0
    numbers = [_NUMBERED.match(line) for line in lines]
    if _count_up_or_down(numbers):
        yield _after(numbers), _words_in(numbers)
    for pattern in (_NAMED, _BULLET):
        if all(labels := [pattern.match(line) for line in lines]):
            yield _after(labels), len(labels)
    above = numbers[::2]
    if _count_up_or_down(above) and not any(map(str.strip, _after(above))):
        yield [*lines[1::2], *["-"] * (len(lines) % 2)], _words_in(above)


def _words_in(labels: list[re.Match[str] | None]) -> int:
    return sum(len(label[0].split()) for label in labels if label)


def _count_up_or_down(labels: list[re.Match[str] | None]) -> bool:
    numbers = [int(label[1]) for label in labels if label]
    return len(numbers) == len(labels) > 1 and any(
        list(range(first, first + len(labels))) in (numbers, numbers[::-1]) for first in (0, 1)
    )


def _after(labels: list[re.Match[str] | None]) -> list[str]:
    return [label.string[label.end() :] for label in labels if label]


def _rows_or_columns(lines: list[str]) -> Iterator[Layout]:
    bare = [_unwrapped(line, is_alone=len(lines) == 1) for line in lines]
    layouts = _layouts_of_lines(bare)
    yield from layouts
    if len(lines) > 1:
        for repunctuated in _repunctuated(bare):
            yield from _layouts_of_lines(repunctuated)
        if layouts and all(_SHEET_ROW.search(line) for line in bare):
            yield from _without_extra_column(layouts[0].rows)
    if len(lines) > 1 and not any("/" in line for line in lines):
        for rows in (*(layout.rows for layout in layouts), *aligned_rows(lines)):
            yield Layout(transposed(rows), notes=(note("columns"),), is_upright=True)


def _layouts_of_lines(lines: list[str]) -> list[Layout]:
    try:
        return layouts_of("\n".join(line if line.strip(" ") else "-" for line in lines))
    except NotationError:
        return []


def _repunctuated(lines: list[str]) -> Iterator[list[str]]:
    """With commas for the slashes or dashes between balls, or without a period after each tube."""
    for pattern, mark in (*((joiner, ",") for joiner in _JOINERS), (_SENTENCE_END, "")):
        if 2 * sum(bool(pattern.search(line)) for line in lines) >= len(lines):
            yield [pattern.sub(mark, line) for line in lines]


def _without_extra_column(rows: Rows) -> Iterator[Layout]:
    """A sheet's first or last column may hold labels or remarks, if it shares no word with the
    other columns."""
    width = max(map(len, rows), default=0)
    is_even = all(len(row) == width for row in rows)
    is_set_apart = all(len(row) < width or row[-2:-1] == [""] for row in rows)
    for column in (0, width - 1) if is_even else (width - 1,) * is_set_apart:
        extra = [cell for row in rows for cell in row[column : column + 1] if cell]
        kept = [row[:column] + row[column + 1 :] for row in rows]
        names = {cell.casefold() for row in kept for cell in row if not is_empty_slot(cell)}
        if extra and names.isdisjoint(map(str.casefold, extra)) and HIDDEN not in extra:
            yield Layout(kept, notes=(note("skipped", text=quoted(", ".join(extra))),))


def _unwrapped(line: str, is_alone: bool) -> str:
    line = _WRAPPING.sub(" ", line).strip(" ")
    if is_alone:
        return line.removesuffix(".")
    return line.removeprefix("|").removesuffix("|").replace("|", ",")
