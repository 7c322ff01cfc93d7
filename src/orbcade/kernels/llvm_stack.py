# mypy: disable-error-code="no-untyped-call"
"""Writes the LLVM instructions behind `stack.stack_array`."""

from math import prod
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numba.np.arrayobj import populate_array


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


stack_array = intrinsic(prefer_literal=True)(_stack_array)
