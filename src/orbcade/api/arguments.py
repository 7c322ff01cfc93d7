"""Checks on what a program passes to the library, so that a mistake gets a named error."""

import math
from collections.abc import Collection
from numbers import Integral
from typing import SupportsFloat

from orbcade.core.errors import IllegalMoveError, NotationError, SettingsError, quoted
from orbcade.core.options import Choice, Text
from orbcade.core.text import tidy

MAX_POSITION_LENGTH = 64_000


def checked_text(name: str, text: object) -> str:
    if not isinstance(text, str):
        raise SettingsError(
            "not_text", "{name} must be text, not {given}.", name=name, given=quoted(text)
        )
    return tidy(str(Text(name, MAX_POSITION_LENGTH).check(text)))


def check_choice(name: str, value: str, allowed: Collection[str]) -> None:
    Choice(name, tuple(allowed), "").check(value)


def check_switches(**switches: object) -> None:
    """Else any text, such as "no", would pass for True."""
    for name, value in switches.items():
        Choice(name, (True, False), False).check(value)


def check_move_text(text: str) -> None:
    if not isinstance(text, str):
        raise NotationError("move_not_text", "A move is text, not {move}.", move=quoted(text))


def checked_time(at: object) -> int:
    """A record holds only plain whole numbers, and a clock or NumPy may give another kind."""
    if type(at) is int:
        return at
    if isinstance(at, SupportsFloat) and math.isfinite(at):
        return round(float(at))
    raise IllegalMoveError("move_time", "A move cannot be made at {at} ms.", at=quoted(at))


def checked_number(name: str, number: object) -> float:
    if isinstance(number, SupportsFloat) and math.isfinite(number):
        return float(number)
    raise SettingsError(
        "not_a_number", "{name} must be a number, not {given}.", name=name, given=quoted(number)
    )


def checked_seed(seed: object) -> str:
    """Else 7.0 would silently deal another game than 7."""
    if isinstance(seed, str | Integral) and not isinstance(seed, bool):
        return str(seed)
    raise SettingsError(
        "not_a_seed", "seed must be text or a whole number, not {given}.", given=quoted(seed)
    )


def checked_seat(seat: object) -> int:
    if type(seat) is int:
        return seat
    if isinstance(seat, SupportsFloat) and float(seat).is_integer():
        return int(float(seat))
    raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=quoted(seat))
