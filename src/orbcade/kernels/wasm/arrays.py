# ruff: noqa: N801
"""The part of NumPy that `kernels/arrays.py` uses, under NumPy's names, for Pyodide."""

from array import array as flat_array
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, NamedTuple


class DType(NamedTuple):
    str: str
    """As NumPy writes it: byte order, signed or unsigned, and bytes."""
    typecode: Any


class _Item(int):
    dtype: DType


class int16(_Item):
    dtype = DType("<i2", "h")


class int32(_Item):
    dtype = DType("<i4", "i")


class int64(_Item):
    dtype = DType("<i8", "q")


class uint8(_Item):
    dtype = DType("|u1", "B")


class uint32(_Item):
    dtype = DType("<u4", "I")


class uint64(_Item):
    dtype = DType("<u8", "Q")


class FlatArray:
    """A shape over a run of items, which stay at `address` while any view of them lives."""

    __slots__ = ("_items", "address", "dtype", "shape")

    def __init__(
        self, items: memoryview, address: int, shape: tuple[int, ...], dtype: DType
    ) -> None:
        self._items = items
        self.address = address
        self.shape = shape
        self.dtype = dtype

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, key: int | slice | tuple[int, ...]) -> Any:
        view = self._view(key)
        return view if view.shape else view._items[0]

    def __setitem__(self, key: int | slice | tuple[int, ...], value: int | Sequence[Any]) -> None:
        view = self._view(key)
        if isinstance(value, int):
            view.fill(value)
        else:
            view._items[:] = array(value, self)._items

    def fill(self, value: int) -> None:
        self._items[:] = flat_array(self.dtype.typecode, [value]) * len(self._items)

    def item(self, *index: int) -> int:
        return self._items[self._offset(index)]

    def tolist(self) -> list[Any]:
        if not self._items:
            return [row.tolist() for row in self]
        return self._items.cast("B").cast(self.dtype.typecode, self.shape).tolist()

    def _offset(self, index: tuple[int, ...]) -> int:
        offset = 0
        for axis, place in enumerate(index):
            size = self.shape[axis]
            if not -size <= place < size:
                raise IndexError(f"{index} is outside an array of shape {self.shape}")
            offset = offset * size + place % size
        return offset

    def _view(self, key: int | slice | tuple[int, ...]) -> "FlatArray":
        if isinstance(key, slice):
            rows = range(len(self))[key]
            if rows.step != 1:
                raise IndexError("a slice with a step is not in C order")
            shape = (len(rows), *self.shape[1:])
            first = rows.start * prod(self.shape[1:])
        else:
            index = key if isinstance(key, tuple) else (key,)
            shape = self.shape[len(index) :]
            first = self._offset(index) * prod(shape)
        items = self._items[first : first + prod(shape)]
        return FlatArray(items, self.address + first * items.itemsize, shape, self.dtype)


def zeros(shape: int | tuple[int, ...], item: type[_Item]) -> FlatArray:
    shape = shape if isinstance(shape, tuple) else (shape,)
    try:
        return _wrap(flat_array(item.dtype.typecode, [0]) * prod(shape), shape, item.dtype)
    except OverflowError:
        raise MemoryError from None


empty = zeros


def array(values: Sequence[Any], item: type[_Item] | FlatArray) -> FlatArray:
    shape = [len(values)]
    while values and not isinstance(values[0], int):
        shape.append(len(values[0]))
        if set(map(len, values)) != {shape[-1]}:
            raise ValueError("an array's rows must be equally long")
        values = [value for row in values for value in row]
    return _wrap(flat_array(item.dtype.typecode, values), tuple(shape), item.dtype)


def _wrap(items: "flat_array[int]", shape: tuple[int, ...], dtype: DType) -> FlatArray:
    return FlatArray(memoryview(items), items.buffer_info()[0], shape, dtype)
