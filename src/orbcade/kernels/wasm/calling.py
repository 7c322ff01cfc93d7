"""What the build and Pyodide agree on: a module's name, and how values reach it and come back.

A module exports `run(slots)`, where `slots` is the address of some 64-bit integers. They hold the
arguments in order:

    an integer or a bool    one slot
    an array                its address, and then its shape
    a tuple                 its members

`run` writes the result over them in the same way. It returns 0, or else the kernel raised an error.
"""

import hashlib
from collections.abc import Iterable
from typing import Any, TypeAlias, TypedDict

PACKAGE = "orbcade.kernels.wasm"
ENTRY = "run"
HEADER_SECTION = "orbcade"

Signature: TypeAlias = tuple[object, ...]
ResultType: TypeAlias = "str | list[ResultType]"
"""`int`, `bool`, `none`, or a tuple's members."""


class Header(TypedDict):
    """A module's custom section, as JSON."""

    data_bytes: int
    """The room that its constants need, from the imported `__memory_base`."""
    result: ResultType
    result_slots: int


def signature_of(values: Iterable[Any], slots: list[int]) -> Signature:
    """The values' types. It appends their slots, with 0 for a NumPy array's address.

    Every call from Pyodide runs this, so it builds no text.
    """
    parts: list[object] = []
    for value in values:
        if isinstance(value, int):
            slots.append(value)
            parts.append("bool" if type(value) is bool else "int")
        elif shape := getattr(value, "shape", None):
            slots.append(getattr(value, "address", 0))
            slots += shape
            parts.append((value.dtype.str, len(shape)))
        elif isinstance(value, tuple):
            parts.append((type(value).__name__, signature_of(value, slots)))
        else:
            raise TypeError(f"A kernel takes ints, bools, arrays and tuples, not {type(value)}.")
    return tuple(parts)


def module_path(target: str, signature: Signature) -> str:
    """Inside `PACKAGE`. A call with other types finds no module, so it cannot corrupt memory."""
    digest = hashlib.sha256(repr(signature).encode()).hexdigest()[:8]
    return f"modules/{target.replace(':', '.')}-{digest}.wasm"
