"""Our own notation for levels and moves, and the board as text."""

import re
from collections.abc import Iterable, Mapping, Sequence

from orbcade.core.errors import NotationError, quoted
from orbcade.games.sort.rules import (
    COLORS,
    HIDDEN,
    MAX_CAPACITY,
    MAX_TUBES,
    MIN_CAPACITY,
    Step,
    Tubes,
    capacity_of,
)

MAX_LEVEL_LENGTH = MAX_TUBES * (MAX_CAPACITY + 1)

_TUBE = f"(?:[{COLORS}{HIDDEN}]+|-)"
_LEVEL = re.compile(f"{_TUBE}(?:/{_TUBE}){{0,{MAX_TUBES - 1}}}")
_STEP = re.compile(r"\s*([0-9]{1,3})(?:\s*(?:->|[-,>])\s*|\s+)([0-9]{1,3})\s*")


def format_level(tubes: Sequence[str]) -> str:
    return "/".join(tube or "-" for tube in tubes)


def parse_tubes(text: str) -> Tubes:
    """Read tubes exactly as `format_level` writes them. `reading` is for what people type."""
    if not _LEVEL.fullmatch(text) or not text.strip(f"-/{HIDDEN}"):
        raise _bad_level(text)
    return tuple(tube.strip("-") for tube in text.split("/"))


def parse_level(text: str) -> Tubes:
    """Tubes whose balls all show, and add up."""
    tubes = parse_tubes(text)
    least = max(MIN_CAPACITY, *map(len, tubes))
    if HIDDEN in text or not least <= capacity_of(tubes) <= MAX_CAPACITY:
        raise _bad_level(text)
    return tubes


def _bad_level(text: str) -> NotationError:
    return NotationError(
        "sort_bad_level", "{text} is not a level such as ABAB/BABA/-/-.", text=quoted(text)
    )


def format_step(step: Step) -> str:
    return f"{step[0] + 1}-{step[1] + 1}"


def parse_step(text: str) -> Step:
    if not (match := _STEP.fullmatch(text)):
        raise NotationError(
            "sort_bad_move", "{text} is not a move; name two tubes, as in 1-5.", text=quoted(text)
        )
    return int(match[1]) - 1, int(match[2]) - 1


def plain_step(text: str) -> str:
    return format_step(parse_step(text))


def counted_from_one(steps: Iterable[Step]) -> list[tuple[int, int]]:
    return [(source + 1, target + 1) for source, target in steps]


def draw_tubes(
    tubes: Sequence[str], capacity: int, letters: Mapping[str, str] | None = None
) -> str:
    """The tubes upright, over their numbers. `letters` gives other letters to show for colors."""
    shown = letters or {}
    rows = [
        " ".join(
            f"|{shown.get(tube[height], tube[height]) if height < len(tube) else ' '}|"
            for tube in tubes
        )
        for height in reversed(range(capacity))
    ]
    numbers = " ".join(f"{number:^3}" for number in range(1, len(tubes) + 1))
    return "\n".join([*rows, " ".join(["'-'"] * len(tubes)), numbers.rstrip()])
