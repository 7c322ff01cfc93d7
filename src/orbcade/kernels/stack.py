"""Scratch arrays on the stack, for kernels, which cannot allocate."""

import sys
from typing import TYPE_CHECKING

from orbcade.kernels.arrays import Array, Item, Shape

if TYPE_CHECKING or sys.platform == "emscripten":

    def stack_array(shape: Shape, item: type[Item]) -> Array[Item]:
        """Like `arrays.empty` with a constant shape. It is gone when its function returns.

        The compiler knows that no argument overlaps it, so loops over it vectorize with no
        run-time check.
        """
        raise TypeError("stack_array exists only inside compiled code")

else:
    from orbcade.kernels.llvm_stack import stack_array  # noqa: F401
