"""Dawnglare and theory-maker links. They are decoded from their text, and never fetched."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from urllib.parse import parse_qsl

from orbcade.core.errors import NotationError, OrbcadeError, quoted
from orbcade.games.battle.board import Path
from orbcade.games.battle.letters import PAD, Position, size_for, translated, wrong_size
from orbcade.games.battle.notation import format_path, parse_drag
from orbcade.games.battle.sizes import SIZES, Size

_BOARD_FIELD = re.compile(r"patt=|layout=[0-9]", re.IGNORECASE)
_ANY_LINK = re.compile(r"https?://|www\.|\w\.[a-z]{2,6}/|\?\w+=|dawnglare\.com", re.IGNORECASE)
_STORED_KEY = re.compile(r"[?&]s=")
_LINK_END = re.compile(r"""[#"'`<>)\[\]*”。、」]""")
"""A fragment, or the quote, bracket or markup that a message puts after a link."""
_PUNCTUATION = ".,;:!?|_~"

_DEFAULT_SIZE = SIZES["6x5"]
_THEORY_LETTERS = str.maketrans("01234567", "RGBLDHJP")
_THEORY_ROUTE = re.compile(r"([0-9])([5-9])(?:,([0-7]*))?")
_THEORY_FIRST_ROW = 5
_THEORY_STEPS = ((-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1))
"""For each digit of a route, the columns to the right and the rows down."""


def linked_positions(text: str) -> list[Position]:
    return [_read(word) for word in text.split() if _BOARD_FIELD.search(word)]


def is_link(text: str) -> bool:
    return _ANY_LINK.search(text) is not None


def link_without_board(text: str) -> NotationError:
    if _STORED_KEY.search(text):
        return NotationError(
            "battle_stored_link",
            "A stored Dawnglare link (?s=) is only a key to that site's database; "
            "use the board's ?patt= link.",
        )
    return NotationError(
        "battle_link_without_board",
        "That link holds no board; use Dawnglare's with patt=, or a theory maker's with layout=.",
    )


def _read(link: str) -> Position:
    tail = link.rstrip(_PUNCTUATION).rpartition("?")[2].upper()
    field = _BOARD_FIELD.search(tail)
    if field and (end := _LINK_END.search(tail, field.start())):
        tail = tail[: end.start()].rstrip(_PUNCTUATION)
    tail = tail.replace("&AMP;", "&").lstrip("\"'`<(")
    # Reversed, so that the first of a repeated field counts.
    query = dict(reversed(parse_qsl(tail)))
    if "PATT" in query:
        return _dawnglare(query)
    if "LAYOUT" in query:
        return _theory_maker(query)
    raise link_without_board(link)


def _dawnglare(query: Mapping[str, str]) -> Position:
    size = _stated_size(query, len(query["PATT"]))
    position = translated(query["PATT"], PAD, size.width)
    if size != _DEFAULT_SIZE and not {"WIDTH", "HEIGHT"} <= query.keys():
        position = replace(position, notes=(_size_note(size),))
    return _with_path(position, query.get("REPLAY"), size, _replay)


def _stated_size(query: Mapping[str, str], orbs: int) -> Size:
    """The count of letters settles a side that the link leaves out."""
    width, height = (query.get(side, "")[:9] for side in ("WIDTH", "HEIGHT"))
    fitting = [
        size
        for size in SIZES.values()
        if width in ("", str(size.width)) and height in ("", str(size.height))
    ]
    if not fitting:
        raise wrong_size(width or _DEFAULT_SIZE.width, height or _DEFAULT_SIZE.height)
    if (width or height) and all(size.cells != orbs for size in fitting):
        raise _disagreement(fitting[0], orbs)
    return size_for(orbs)


def _theory_maker(query: Mapping[str, str]) -> Position:
    layout, size = query["LAYOUT"], _DEFAULT_SIZE
    if stray := re.search("[^0-7]", layout):
        raise NotationError(
            "battle_bad_layout",
            "Character {place} of the link's layout is {letter}, not a digit from 0 to 7.",
            place=stray.start() + 1,
            letter=quoted(stray[0]),
        )
    if len(layout) != size.cells:
        raise _disagreement(size, len(layout))
    position = translated(layout.translate(_THEORY_LETTERS), PAD, size.width)
    return _with_path(position, query.get("ROUTE"), size, _route)


def _with_path(
    position: Position, text: str | None, size: Size, read: Callable[[str, Size], Path]
) -> Position:
    """A board is still of use when its path cannot be read."""
    if text is None:
        return position
    try:
        return replace(position, path=read(text, size))
    except OrbcadeError as error:
        doubt = NotationError(
            "battle_link_path", "The link's path was left out. {reason}", reason=error
        )
        return replace(position, notes=(*position.notes, doubt))


def _replay(text: str, size: Size) -> Path:
    return parse_drag(text.replace("|", ","), size, diagonals=True).path


def _route(text: str, size: Size) -> Path:
    route = _THEORY_ROUTE.fullmatch(text)
    if not route:
        raise NotationError("battle_bad_route", "A route is a start and moves, such as 05,4416.")
    spots = [(int(route[1]), int(route[2]) - _THEORY_FIRST_ROW)]
    for right, down in (_THEORY_STEPS[int(digit)] for digit in route[3] or ""):
        spots.append((spots[-1][0] + right, spots[-1][1] + down))
    for place, (column, row) in enumerate(spots, 1):
        if not (0 <= column < size.width and 0 <= row < size.height):
            raise NotationError(
                "battle_route_off_board", "Step {place} of the route is off the board.", place=place
            )
    return _replay(format_path([row * size.width + column for column, row in spots]), size)


def _size_note(size: Size) -> NotationError:
    return NotationError(
        "battle_size_guessed",
        "The {found} orbs were read as {width} columns by {height} rows.",
        found=size.cells,
        width=size.width,
        height=size.height,
    )


def _disagreement(size: Size, orbs: int) -> NotationError:
    return NotationError(
        "battle_link_count",
        "That link has {found} orbs, but its size, {width} by {height}, takes {wanted}.",
        found=orbs,
        width=size.width,
        height=size.height,
        wanted=size.cells,
    )
