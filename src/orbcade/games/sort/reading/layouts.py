"""Splitting text into tubes, and tubes into cells."""

import csv
import json
import re
import unicodedata
from typing import NamedTuple, TypeAlias

from orbcade.core.errors import NotationError, quoted
from orbcade.games.sort.notes import note
from orbcade.games.sort.view_types import Note

Rows: TypeAlias = list[list[str]]

MAX_NESTING = 8

_SEPARATORS = re.compile("[,;\t、]")
_QUOTES = "\"'‘’“”"
_SKIPPED_LINE = re.compile(r"\s*(#|// [^/]*$|sep=.$|```\w*\s*$)")
"""A comment, a spreadsheet's note of its separator, or the fence of a Markdown code block."""
_LABEL = re.compile(r" *+(?:[^\W\d]*+ *+#?(?P<named>\d{1,9}) *:|(?P<listed>\d{1,9})[.)](?= |$))")
"""`Tube 3:`, `3:` or `3.`, as in a numbered list."""
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_JOINER = "\u200d"


class Layout(NamedTuple):
    rows: Rows
    capacity: object = None
    """As stated in JSON."""
    has_blank_lines: bool = False
    notes: tuple[Note, ...] = ()
    skipped: tuple[str, ...] = ()
    """Lines around the tubes, if they may be skipped."""
    is_upright: bool = False
    """Whether it was drawn, so that it cannot be top first."""
    label_words: int = 0


def uncommented(text: str) -> str:
    """Comments leave their line behind, so that an error in JSON names the right one."""
    return "\n".join("" if _SKIPPED_LINE.match(line) else line for line in text.split("\n"))


def layouts_of(text: str) -> list[Layout]:
    """The documented ways to read the text, the likeliest first."""
    lines = text.removesuffix("\n").split("\n")
    text = uncommented("\n".join(lines))
    if text.lstrip().startswith(("[", "{")):
        return _json_layouts(text)
    written = [line for line in text.split("\n") if line.strip(" ")]
    if any("/" in line for line in written):
        # A slash at the end of any line but the last only continues the level.
        joined = [line.rstrip().removesuffix("/") for line in written[:-1]] + written[-1:]
        return [Layout(rows) for rows in cells_of("/".join(joined).split("/"))]
    has_blank_lines = any(not line.strip(" ") for line in lines)
    tubes = _without_labels(written)
    notes = tuple(
        note("skipped", text=quoted(line)) for line in written[: len(written) - len(tubes)]
    )
    layouts = [Layout(rows, None, has_blank_lines, notes) for rows in cells_of(tubes)]
    if len(tubes) == 1:
        # A whole level on one line: its widest separator is what parts the tubes.
        line = tubes[0].strip()
        separator = next((mark for mark in "|;\t," if mark in line), None)
        return [*(Layout(rows, notes=notes) for rows in cells_of(line.split(separator))), *layouts]
    return layouts


def _without_labels(lines: list[str]) -> list[str]:
    """A label with nothing after it is an empty tube only in a list that labels every line.

    Anywhere else it may be a title such as `Level 12:`, or a tube with room such as `121.`, and
    taking it for a spare tube would solve an easier level than the player's.
    """
    labels = [_LABEL.match(line) for line in lines]
    if len(lines) > 1 and _is_title(labels[0], labels[1]):
        lines, labels = lines[1:], labels[1:]
    is_list = all(labels)
    return [
        line[label.end() :] if label and (is_list or not _is_bare(label)) else line
        for line, label in zip(lines, labels, strict=True)
    ]


def _is_bare(label: re.Match[str]) -> bool:
    return not label.string[label.end() :].strip(" ")


def _is_title(label: re.Match[str] | None, following: re.Match[str] | None) -> bool:
    if not (label and label["named"] and _is_bare(label)):
        return False
    return (
        not following or int(following["named"] or following["listed"]) != int(label["named"]) + 1
    )


def cells_of(tubes: list[str]) -> list[Rows]:
    """Cells are parted by commas, semicolons or tabs; or else by spaces; or else are letters."""
    rows = [_separated(tube) for tube in tubes]
    if not _has_several(rows):
        rows = [" ".join(row).split() for row in rows]
    if _has_several(rows):
        return [rows]
    return [[_characters("".join(row)) for row in rows], rows]


def _has_several(rows: Rows) -> bool:
    return any(len(list(filter(None, row))) > 1 for row in rows)


def _separated(tube: str) -> list[str]:
    cells = next(csv.reader([_SEPARATORS.sub(",", tube)], skipinitialspace=True), [])
    return [_clean(cell.strip().strip(_QUOTES)) for cell in cells]


def _clean(name: str) -> str:
    """Without doubled spaces, or the invisible marks that come along when text is copied."""
    visible = (c for c in name if c == _JOINER or c.isspace() or unicodedata.category(c)[0] != "C")
    return " ".join("".join(visible).replace("\ufe0f", "").split())


def _characters(word: str) -> list[str]:
    """Letters as a reader sees them: a combining mark, or a joined emoji, stays with its base."""
    characters: list[str] = []
    for character in word:
        attaches = character == _JOINER or unicodedata.category(character)[0] == "M"
        if characters and (attaches or characters[-1].endswith(_JOINER)):
            characters[-1] += character
        else:
            characters.append(character)
    return characters


def _json_layouts(text: str) -> list[Layout]:
    level, capacity = _load_json(text), None
    if isinstance(level, dict):
        keys = {key.casefold(): value for key, value in level.items()}
        level, capacity = keys.get("tubes", keys.get("level")), keys.get("capacity")
    if isinstance(level, str) and "/" in level:
        level = level.split("/")
    if not isinstance(level, list):
        raise NotationError(
            "sort_json_shape", "JSON must be a list of tubes, or an object with one as 'tubes'."
        )
    if all(isinstance(tube, str) for tube in level):
        return [
            Layout(rows, capacity) for rows in cells_of([" ".join(t.splitlines()) for t in level])
        ]
    return [Layout([_json_tube(tube, number) for number, tube in enumerate(level, 1)], capacity)]


def _load_json(text: str) -> object:
    depth = 0
    for bracket in re.findall(r"[][{}]", _JSON_STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise NotationError(
                "sort_json_deep", "The JSON is nested more than {most} deep.", most=MAX_NESTING
            )
    try:
        # Numbers are only names here, so they stay as written.
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise NotationError(
            "sort_json_syntax",
            "The JSON is broken at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        ) from None


def _json_tube(tube: object, number: int) -> list[str]:
    if not isinstance(tube, list) or not all(isinstance(ball, str | None) for ball in tube):
        raise NotationError(
            "sort_json_tube", "Tube {tube} must be a list of names or numbers.", tube=number
        )
    return [_clean(unicodedata.normalize("NFKC", ball or "")) for ball in tube]
