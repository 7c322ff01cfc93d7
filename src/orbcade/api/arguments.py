"""Checks on what a program passes to the library, so that a mistake gets a named error."""

from collections.abc import Collection

from orbcade.core.errors import NotationError, quoted
from orbcade.core.options import Choice, Text
from orbcade.core.text import tidy

MAX_POSITION_LENGTH = 64_000


def checked_text(name: str, text: object) -> str:
    return tidy(str(Text(name, MAX_POSITION_LENGTH).check(text)))


def check_choice(name: str, value: str, allowed: Collection[str]) -> None:
    Choice(name, tuple(allowed), "").check(value)


def check_move_text(text: str) -> None:
    if not isinstance(text, str):
        raise NotationError("move_not_text", "A move is text, not {move}.", move=quoted(text))
