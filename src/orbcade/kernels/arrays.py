"""The arrays that Python hands to kernels: NumPy's, or under Pyodide, which has no NumPy, our own.

`Array` is what the two have in common, so code that mypy accepts runs on both.
"""

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeAlias, TypeVar, cast, overload

from orbcade.core.errors import SearchError

if sys.platform == "emscripten":
    from orbcade.kernels.wasm import arrays as _library
else:
    import numpy as _library

if TYPE_CHECKING:
    # The types of items. Inside a kernel, calling one converts a number.
    from orbcade.kernels.wasm.arrays import int16, int32, int64, uint8, uint32, uint64
else:
    int16, int32, int64 = _library.int16, _library.int32, _library.int64
    uint8, uint32, uint64 = _library.uint8, _library.uint32, _library.uint64

__all__ = ["Array", "Item", "Shape", "array_of", "empty", "full", "zeros"]
__all__ += ["int16", "int32", "int64", "uint8", "uint32", "uint64"]

Item = TypeVar("Item", bound=int)
_Item_co = TypeVar("_Item_co", bound=int, covariant=True)
Shape: TypeAlias = int | tuple[int, ...]
_Key: TypeAlias = int | slice | tuple[int, ...]


class Array(Protocol[_Item_co]):
    """Integers in C order. An index too short to reach an item, or a slice, gives a view.

    Outside a kernel, read numbers with `item` or `tolist`: indexing gives NumPy's, which overflow.
    """

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Any]: ...

    @overload
    def __getitem__(self, key: tuple[int, ...], /) -> int: ...
    @overload
    def __getitem__(self, key: slice, /) -> Self: ...
    @overload
    def __getitem__(self, key: int, /) -> Any: ...

    def __setitem__(self, key: _Key, value: int | Sequence[Any], /) -> None: ...

    def fill(self, value: int, /) -> None: ...

    def item(self, *index: int) -> _Item_co: ...

    def tolist(self) -> list[Any]: ...


def empty(shape: Shape, item: type[Item]) -> Array[Item]:
    """Its items hold anything at first. Raises `SearchError` if there is no memory for them."""
    return cast("Array[Item]", _allocate(_library.empty, shape, item))


def zeros(shape: Shape, item: type[Item]) -> Array[Item]:
    return cast("Array[Item]", _allocate(_library.zeros, shape, item))


def full(shape: Shape, value: int, item: type[Item]) -> Array[Item]:
    array = empty(shape, item)
    array.fill(value)
    return array


def array_of(values: Sequence[Any], item: type[Item]) -> Array[Item]:
    """From integers, or from equally long sequences of them, nested to any depth."""
    return cast("Array[Item]", _allocate(_library.array, values, item))


def _allocate(make: Any, *arguments: object) -> Any:
    try:
        return make(*arguments)
    except MemoryError:
        raise SearchError("search_failed", "There is not enough memory for this search.") from None
