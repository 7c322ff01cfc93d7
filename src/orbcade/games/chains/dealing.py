"""The pairs of a rule set that deals from a deck."""

from functools import lru_cache

from orbcade.core.rng import Rng, Stream
from orbcade.games.chains.field import COLORS, Pair
from orbcade.games.chains.rule_sets import Deck

_OPENING_BALLS = 4


@lru_cache(maxsize=256)
def shuffled_pairs(deck: Deck, stream: Stream) -> tuple[Pair, ...]:
    """Cached, so that a round can keep its future as the stream alone."""
    rng = Rng(stream)
    while True:
        balls = "".join(rng.shuffled(COLORS[: deck.colors] * deck.balls_a_color))
        if len(set(balls[:_OPENING_BALLS])) <= deck.opening_colors:
            return tuple(balls[first : first + 2] for first in range(0, len(balls), 2))


def dealt_pair(deck: Deck, stream: Stream, index: int) -> Pair:
    pairs = shuffled_pairs(deck, stream)
    return pairs[index % len(pairs)]
