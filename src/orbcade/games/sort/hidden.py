"""What the counts say about the hidden balls of a level from another app."""

from collections import Counter

from orbcade.games.sort.rules import COLORS, HIDDEN, Tubes


def missing_balls(tubes: Tubes, capacity: int) -> str:
    """The hidden balls' colors, in no order. A color not yet seen gets an unused letter."""
    counts = Counter("".join(tubes))
    hidden = counts.pop(HIDDEN, 0)
    balls = "".join(color * (-count % capacity) for color, count in sorted(counts.items()))
    balls += "".join(color * capacity for color in COLORS if color not in counts)
    return balls[:hidden]


def filled_in(tubes: Tubes, balls: str) -> Tubes:
    rest = iter(balls)
    return tuple("".join(next(rest) if b == HIDDEN else b for b in tube) for tube in tubes)


def deduced(tubes: Tubes, capacity: int) -> Tubes:
    """With the hidden balls filled in, if only one color is left for them."""
    balls = missing_balls(tubes, capacity)
    return filled_in(tubes, balls) if len(set(balls)) == 1 else tubes
