"""The pairs of a rule set that deals from a deck."""

from functools import lru_cache

from orbcade.core.rng import Rng, Stream
from orbcade.games.chains.field import COLORS, Pair
from orbcade.games.chains.rule_sets import Deck

_OPENING_BALLS = 4


def palette_for(deck: Deck, seen: str = "") -> str:
    """The colors among these balls, and as many of the first others as the deck still needs."""
    unseen = [color for color in COLORS if color not in seen]
    left_out = unseen[::-1][: len(COLORS) - deck.colors]
    return "".join(color for color in COLORS if color not in left_out)


@lru_cache(maxsize=256)
def _shuffled_pairs(deck: Deck, palette: str, stream: Stream) -> tuple[Pair, ...]:
    rng = Rng(stream)
    while True:
        balls = "".join(rng.shuffled(palette * deck.balls_a_color))
        if len(set(balls[:_OPENING_BALLS])) <= deck.opening_colors:
            return tuple(balls[first : first + 2] for first in range(0, len(balls), 2))


def dealt_pairs(
    deck: Deck, palette: str, stream: Stream, first: int, count: int
) -> tuple[Pair, ...]:
    """The shuffle is cached, so that a round can keep its future as the stream alone."""
    pairs = _shuffled_pairs(deck, palette, stream)
    return tuple(pairs[index % len(pairs)] for index in range(first, first + count))
