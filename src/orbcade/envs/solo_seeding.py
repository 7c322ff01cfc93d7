"""Where the stream of a seed of digits begins, compiled.

A random episode lasts about 35 steps, and seeding it with `Stream.named` takes as long as 25 of
them. So here is as much of SHA-256 as such a seed needs, which is one block. The letters are those
of FIPS 180-4, section 6.2.2.
"""

from orbcade.envs.solo_dealing import Streams
from orbcade.games.duel.progression import ROUNDS_STREAM
from orbcade.kernels.arrays import Array, array_of, int64, uint8, uint32, uint64
from orbcade.kernels.decorator import kernel
from orbcade.kernels.stack import stack_array

_ROUNDS, _BLOCK_WORDS = 64, 16
_PRIMES = [number for number in range(2, 312) if all(number % each for each in range(2, number))]
_INITIAL = tuple(int(prime ** (1 / 2) % 1 * 2**32) for prime in _PRIMES[:8])
_ADDENDS = array_of([int(prime ** (1 / 3) % 1 * 2**32) for prime in _PRIMES], uint32)
_PREFIX = array_of(list(f"{ROUNDS_STREAM}\0".encode()), uint8)
_END_OF_MESSAGE = 0x80


@kernel.inline
def _put_byte(words: Array[uint32], place: int, byte: int) -> None:
    words[place >> 2] |= byte << 8 * (3 - (place & 3))


@kernel.inline
def _write_block(words: Array[uint32], seed: int) -> None:
    """The stream's name, a NUL and the seed's digits, padded."""
    for word in range(_BLOCK_WORDS):
        words[word] = 0
    for place in range(len(_PREFIX)):
        _put_byte(words, place, _PREFIX[place])
    length, power = len(_PREFIX) + 1, 10
    while power <= seed:
        length, power = length + 1, power * 10
    for place in range(length - 1, len(_PREFIX) - 1, -1):
        _put_byte(words, place, ord("0") + seed % 10)
        seed //= 10
    _put_byte(words, length, _END_OF_MESSAGE)
    words[_BLOCK_WORDS - 1] = 8 * length


@kernel.inline
def _rotated(word: int, bits: int) -> int:
    return uint32(uint32(word) >> bits | uint32(word) << 32 - bits)


@kernel.inline
def _first_eight_bytes(words: Array[uint32]) -> int:
    """Of the block's digest. Only the low 32 bits of each letter count."""
    for t in range(_BLOCK_WORDS, _ROUNDS):
        early, late = words[t - 15], words[t - 2]
        from_early = _rotated(early, 7) ^ _rotated(early, 18) ^ early >> 3
        from_late = _rotated(late, 17) ^ _rotated(late, 19) ^ late >> 10
        words[t] = words[t - 16] + from_early + words[t - 7] + from_late
    a, b, c, d, e, f, g, h = _INITIAL
    for t in range(_ROUNDS):
        choice, majority = e & f ^ ~e & g, a & b ^ a & c ^ b & c
        from_e = _rotated(e, 6) ^ _rotated(e, 11) ^ _rotated(e, 25)
        from_a = _rotated(a, 2) ^ _rotated(a, 13) ^ _rotated(a, 22)
        t1 = h + choice + int64(from_e + _ADDENDS[t] + words[t])
        a, b, c, d, e, f, g, h = t1 + majority + int64(from_a), a, b, c, d + t1, e, f, g
    return uint64(uint32(a + _INITIAL[0])) << uint64(32) | uint64(uint32(b + _INITIAL[1]))


@kernel
def begin_streams(streams: Streams, games: Array[int64], seeds: Array[int64]) -> None:
    """Give each of these games the stream of its seed, which is below 2**32."""
    words = stack_array(_ROUNDS, uint32)
    for each in range(len(games)):
        _write_block(words, seeds[each])
        streams[games[each]] = _first_eight_bytes(words)
