"""Reading a level as people write one, in text or JSON, with any names for its colors."""

import unicodedata
from typing import NamedTuple

from orbcade.core.errors import NotationError
from orbcade.core.text import tidy
from orbcade.games.sort.notation import format_level
from orbcade.games.sort.reading.colors import check_balls, letters_for, normalize_colors
from orbcade.games.sort.reading.layouts import Layout, Rows, layouts_of
from orbcade.games.sort.reading.slots import balls_of
from orbcade.games.sort.rules import (
    COLORS,
    MAX_CAPACITY,
    MAX_TUBES,
    MIN_CAPACITY,
    Tubes,
    capacity_of,
)
from orbcade.games.sort.view_types import PastedLevel

MAX_TEXT_LENGTH = 20_000


class Reading(NamedTuple):
    tubes: Tubes
    names: dict[str, str]
    """For each of our letters, the color's name as it was written."""


def read_level(text: str, *, top_first: bool = False) -> Reading:
    return _read_any(_layouts(text), top_first)


def read_pasted(text: str, *, top_first: bool) -> PastedLevel:
    """A level whose balls do not add up is returned too, if it fits the editor, to be corrected."""
    layouts = _layouts(text)
    try:
        tubes, names = _read_any(layouts, top_first)
        capacity = capacity_of(tubes)
    except NotationError as error:
        if error.code not in ("sort_miscount", "sort_overfull", "sort_capacity"):
            raise
        named, capacity = normalize_colors(balls_of(layouts[0].rows, top_first))
        if len(_colors_of(named)) > len(COLORS) or max(map(len, named)) > MAX_CAPACITY:
            raise
        tubes, names = _in_our_letters(named)
        capacity = min(max(capacity, MIN_CAPACITY), MAX_CAPACITY)
    return {"level": format_level(tubes), "capacity": capacity, "names": names}


def _layouts(text: str) -> list[Layout]:
    # Normalizing can turn one character into eighteen, so the limit holds before and after it.
    if len(text) <= MAX_TEXT_LENGTH:
        text = unicodedata.normalize("NFKC", tidy(text))
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(
            "sort_text_too_long", "A level is at most {most} characters.", most=MAX_TEXT_LENGTH
        )
    return layouts_of(text)


def _read_any(layouts: list[Layout], top_first: bool) -> Reading:
    errors = []
    for layout in layouts:
        try:
            return _read(layout, top_first)
        except NotationError as error:
            errors.append(error)
    raise errors[0]


def _read(layout: Layout, top_first: bool) -> Reading:
    if len(layout.rows) > MAX_TUBES:
        raise NotationError(
            "sort_too_many_tubes",
            "The level has {count} tubes, and the most is {most}.",
            count=len(layout.rows),
            most=MAX_TUBES,
        )
    named, capacity = normalize_colors(balls_of(layout.rows, top_first))
    check_balls(named, capacity)
    if layout.capacity not in (None, str(capacity)):
        raise NotationError(
            "sort_stated_capacity",
            "The capacity must be the number of balls of a color, which is {count}.",
            count=capacity,
        )
    if layout.has_blank_lines and all(len(tube) == capacity for tube in named):
        raise NotationError(
            "sort_blank_lines",
            "The level has no empty tube; blank lines are skipped, so write - for each.",
        )
    return _in_our_letters(named)


def _colors_of(named: Rows) -> list[str]:
    return list(dict.fromkeys(ball for tube in named for ball in tube))


def _in_our_letters(named: Rows) -> Reading:
    letters = letters_for(_colors_of(named))
    tubes = tuple("".join(letters[ball] for ball in tube) for tube in named)
    return Reading(tubes, {letter: name for name, letter in letters.items()})
