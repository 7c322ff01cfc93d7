"""Our own notation for levels and moves, and the board as text."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from orbcade.core.errors import NotationError, quoted
from orbcade.games.sort.rules import COLORS, MAX_CAPACITY, MAX_TUBES, MIN_CAPACITY, Step, Tubes

MAX_LEVEL_LENGTH = MAX_TUBES * (MAX_CAPACITY + 1)

_TUBE = f"(?:[{COLORS}]+|-)"
_LEVEL = re.compile(f"{_TUBE}(?:/{_TUBE}){{0,{MAX_TUBES - 1}}}")
_STEP = re.compile(r"\s*([0-9]{1,3})(?:\s*(?:->|[-,>])\s*|\s+)([0-9]{1,3})\s*")


def format_level(tubes: Sequence[str]) -> str:
    return "/".join(tube or "-" for tube in tubes)


def parse_level(text: str) -> Tubes:
    """Read a level exactly as `format_level` writes it. `reading` is for what people type."""
    tubes = tuple(tube.strip("-") for tube in text.split("/"))
    counts = set(Counter("".join(tubes)).values())
    if (
        not _LEVEL.fullmatch(text)
        or len(counts) != 1
        or not max(MIN_CAPACITY, *map(len, tubes)) <= counts.pop() <= MAX_CAPACITY
    ):
        raise NotationError(
            "sort_bad_level", "{text} is not a level such as ABAB/BABA/-/-.", text=quoted(text)
        )
    return tubes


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
