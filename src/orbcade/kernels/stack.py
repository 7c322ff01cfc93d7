# mypy: disable-error-code="no-untyped-call"
"""Scratch arrays on the stack, for kernels, which cannot allocate."""

from collections.abc import Callable
from math import prod
from typing import Any, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numba.np.arrayobj import populate_array
from numpy.typing import NDArray


def _stack_array(_context: Any, shape: Any, dtype: Any) -> Any:
    sizes = getattr(shape, "types", (shape,))
    if not all(isinstance(size, types.IntegerLiteral) for size in sizes):
        return None
    extents = [size.literal_value for size in sizes]
    kind = types.Array(dtype.dtype, len(extents), "C")

    def emit(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
        item = context.get_data_type(kind.dtype)
        item_size = context.get_abi_sizeof(item)
        strides = [item_size * prod(extents[axis + 1 :]) for axis in range(len(extents))]
        array = context.make_array(kind)(context, builder)
        populate_array(
            array,
            data=cgutils.alloca_once(builder, item, size=prod(extents)),
            shape=[context.get_constant(types.intp, extent) for extent in extents],
            strides=[context.get_constant(types.intp, stride) for stride in strides],
            itemsize=item_size,
            meminfo=None,
        )
        return array._getvalue()

    return kind(shape, dtype), emit


stack_array = cast(
    Callable[[int | tuple[int, ...], type], NDArray[Any]],
    intrinsic(prefer_literal=True)(_stack_array),
)
"""Like `np.empty(shape, dtype)` with a constant shape. It is gone when its function returns.

The compiler knows that no argument overlaps it, so loops over it vectorize with no run-time check.
"""
