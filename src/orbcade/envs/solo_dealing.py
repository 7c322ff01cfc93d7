"""The duel's dealing, compiled: a stream gives the same pairs here as in `games/duel/side.py`."""

from orbcade.kernels.arrays import Array, uint8, uint64
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import count_bits

Streams = Array[uint64]
"""Each game's place in its SplitMix64 stream, as in `core/rng.py`."""
Balls = Array[uint8]
"""A row for each game: its pairs' balls in order, as places in `COLORS`. It wraps around."""

_GOLDEN_GAMMA = uint64(0x9E3779B97F4A7C15)
_FIRST_MIXER = uint64(0xBF58476D1CE4E5B9)
_SECOND_MIXER = uint64(0x94D049BB133111EB)
_OPENING_BALLS = 4


@kernel.inline
def next64(position: int) -> tuple[int, int]:
    """The next number, and the stream's place after it."""
    # Numba would make a float of a signed number and an unsigned one, hence each `uint64`.
    position += _GOLDEN_GAMMA
    mixed = (position ^ (position >> uint64(30))) * _FIRST_MIXER
    mixed = (mixed ^ (mixed >> uint64(27))) * _SECOND_MIXER
    return mixed ^ (mixed >> uint64(31)), position


@kernel.inline
def _below(position: int, bound: int) -> tuple[int, int]:
    """As `Rng.below`, it draws again if the number is in a last, short run of `bound` values."""
    while True:
        drawn, position = next64(position)
        value = drawn % uint64(bound)
        if drawn - value <= uint64(-bound):
            return value, position


@kernel.inline
def draw_pair(streams: Streams, balls: Balls, game: int, pair: int, colors: int) -> None:
    for ball in range(2 * pair, 2 * pair + 2):
        color, streams[game] = _below(streams[game], colors)
        balls[game, ball & (balls.shape[1] - 1)] = color


@kernel.inline
def shuffle_deck(position: int, deck: Array[uint8], colors: int, opening_colors: int) -> None:
    """As `chains/dealing.py`."""
    while True:
        for color in range(colors):
            for ball in range(color, len(deck), colors):
                deck[ball] = color
        for last in range(len(deck) - 1, 0, -1):
            other, position = _below(position, last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        opening = 0
        for ball in range(_OPENING_BALLS):
            opening |= 1 << deck[ball]
        if count_bits(opening) <= opening_colors:
            return
