"""The one source of chance: SplitMix64, with named streams from one seed.

A stream starts at the first eight bytes, big-endian, of SHA-256 over the UTF-8 of its name, a NUL
and the seed. Every stored game depends on these exact numbers.
"""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from orbcade.core.errors import SettingsError

MAX_SEED_LENGTH = 64

_RANGE = 1 << 64
_MASK = _RANGE - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class Stream:
    """A place in a sequence of numbers. It is how a state holds its future, which no view shows."""

    position: int

    @classmethod
    def named(cls, seed: str, name: str) -> "Stream":
        digest = hashlib.sha256(f"{name}\0{seed}".encode()).digest()
        return cls(int.from_bytes(digest[:8], "big"))


class Rng:
    """Draws from a stream. A rule opens one, draws, and keeps `rest` in the next state."""

    __slots__ = ("_position",)

    def __init__(self, stream: Stream) -> None:
        self._position = stream.position

    @classmethod
    def named(cls, seed: str, name: str) -> "Rng":
        return cls(Stream.named(seed, name))

    @property
    def rest(self) -> Stream:
        return Stream(self._position)

    def next64(self) -> int:
        self._position = mixed = (self._position + _GOLDEN_GAMMA) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def skip(self, draws: int) -> None:
        """Pass over so many calls of `next64` at once. The position is only a counter."""
        self._position = (self._position + draws * _GOLDEN_GAMMA) & _MASK

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, each exactly as likely."""
        fair_limit = _RANGE - _RANGE % bound
        while (drawn := self.next64()) >= fair_limit:
            pass
        return drawn % bound

    def choice(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """Fisher-Yates, from the last item down."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def clean_seed(typed: str) -> str:
    """The seed as stored, so that text which looks the same gives the same game."""
    seed = unicodedata.normalize("NFC", typed.strip())
    if not 1 <= len(seed) <= MAX_SEED_LENGTH:
        raise SettingsError(
            "seed_length",
            "A seed has 1 to {most} characters, and this one has {length}.",
            most=MAX_SEED_LENGTH,
            length=len(seed),
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in seed):
        raise SettingsError("seed_characters", "A seed is one line of printable text.")
    return seed


def fresh_seed() -> str:
    """A seed for a player who names none. Rules never call this."""
    return str(secrets.randbits(32))
