# mypy: disable-error-code="empty-body"
"""`Lanes`: a vector of 32 16-bit integers that Numba keeps in registers.

It is LLVM's portable `<32 x i16>`, which becomes one AVX-512 register, two of AVX2, or four of NEON
or WebAssembly. The lanes form four *quarters* of eight, and nothing here moves a value from one
quarter to another.

The functions here exist only inside compiled code: `llvm.py` writes their instructions.
"""

from typing import Protocol, TypeAlias

from orbcade.kernels.arrays import Array, int16

QUARTER = 8
WIDTH = 4 * QUARTER

Rows: TypeAlias = Array[int16]
"""A C-ordered array of `WIDTH` columns, so that each row is one vector."""
Four: TypeAlias = tuple[int, int, int, int]


class Lanes(Protocol):
    """Operators work lane by lane, and a plain integer stands for itself in every lane."""

    def __and__(self, other: "Lanes | int") -> "Lanes": ...
    def __or__(self, other: "Lanes | int") -> "Lanes": ...
    def __xor__(self, other: "Lanes | int") -> "Lanes": ...
    def __add__(self, other: "Lanes | int") -> "Lanes": ...
    def __sub__(self, other: "Lanes | int") -> "Lanes": ...
    def __mul__(self, other: "Lanes | int") -> "Lanes": ...
    def __lshift__(self, other: int) -> "Lanes": ...
    def __rshift__(self, other: int) -> "Lanes": ...
    def __invert__(self) -> "Lanes": ...


def count(lanes: Lanes) -> Lanes:
    """How many bits each lane has set."""


def least(first: Lanes, second: Lanes | int) -> Lanes:
    """The smaller value in each lane."""


def most(first: Lanes, second: Lanes | int) -> Lanes:
    """The larger value in each lane."""


def nonzero(lanes: Lanes) -> Lanes:
    """All ones in each lane that is not zero."""


def from_left(lanes: Lanes) -> Lanes:
    """Each lane takes the value of the one before it, or zero at the start of a quarter."""


def from_right(lanes: Lanes) -> Lanes:
    """Each lane takes the value of the one after it, or zero at the end of a quarter."""


def total(lanes: Lanes) -> Lanes:
    """Each lane takes the sum of its quarter."""


def lane_bits(lanes: Lanes) -> int:
    """An integer whose bit `n` says whether lane `n` is not zero."""


def lane_at(lanes: Lanes, lane: int) -> int:
    """The value of one lane."""


def lowest_bit(bits: int) -> int:
    """The place of the lowest set bit of an integer that is not zero."""


def count_bits(bits: int) -> int:
    """How many bits an integer has set."""


def load(rows: Rows, row: int) -> Lanes:
    """One whole row."""


def store(rows: Rows, row: int, lanes: Lanes) -> None:
    """Overwrite one whole row."""


def gather(rows: Rows, four: Four, quarter: int) -> Lanes:
    """The same quarter of four rows, side by side."""


def scatter(rows: Rows, four: Four, quarter: int, lanes: Lanes) -> None:
    """The reverse of `gather`."""
