"""The name of a kernel's cache file: a digest of everything that its machine code comes from.

That is each function that the kernel reaches, with its source file, and the value of each constant
that those read. Code and constants are taken from memory, as the compiler takes them, so a file
that is edited while a process runs cannot get old machine code stored under its new content.
"""

import contextlib
import hashlib
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, cast

import llvmlite  # type: ignore[import-untyped]
import numba
import numpy as np
from numba.core import config

_NUMBA_SETTINGS = ("OPT", "BOUNDSCHECK", "LOOP_VECTORIZE", "SLP_VECTORIZE", "DEBUGINFO_DEFAULT")
_VERSIONED_PACKAGES = ("numba", "numpy", "llvmlite", *sys.stdlib_module_names)


@cache
def source_digest(path: str) -> str:
    """Remembered from the first call, which the decorator makes as the file is imported."""
    with contextlib.suppress(OSError):
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()
    return "no source"


_TOOLCHAIN = (
    sys.implementation.cache_tag,
    numba.__version__,
    llvmlite.__version__,
    np.__version__,
    *(
        source_digest(str(Path(__file__).with_name(f"{name}.py")))
        for name in ("cache", "decorator", "dispatcher", "lanes", "llvm", "llvm_stack")
    ),
)


def entry_name(function: FunctionType, argument_types: Sequence[Any], processor: object) -> str:
    settings = [getattr(config, name) for name in _NUMBA_SETTINGS]
    facts = [_TOOLCHAIN, processor, settings, [_type_facts(kind) for kind in argument_types]]
    facts += _value_facts(function, (), set())
    return f"{function.__name__}-{hashlib.sha256(repr(facts).encode()).hexdigest()[:32]}"


def _type_facts(kind: Any) -> object:
    """A named tuple's type prints without its fields, yet their order is compiled in."""
    members = [_type_facts(member) for member in getattr(kind, "types", ())]
    if not isinstance(kind, numba.types.BaseNamedTuple):
        return str(kind), members
    named = cast(Any, kind).instance_class
    return named.__module__, named.__qualname__, named._fields, members


def _value_facts(value: Any, names: Sequence[str], seen: set[object]) -> Iterator[object]:
    """`names` are those in the code that reads the value, among them any attribute that it uses."""
    value = getattr(value, "py_func", value)
    if isinstance(value, np.ndarray):
        yield value.dtype.str, value.shape, value.strides, value.tobytes()
    elif isinstance(value, tuple):
        yield len(value), getattr(value, "_fields", ())
        for member in value:
            yield from _value_facts(member, names, seen)
    elif not (callable(value) or isinstance(value, ModuleType)):
        yield repr(value), getattr(value, "value", None)
    elif _package_of(value) in _VERSIONED_PACKAGES:
        yield _package_of(value), getattr(value, "__name__", "")
    elif isinstance(value, FunctionType):
        yield value.__module__, value.__qualname__
        if value not in seen:
            seen.add(value)
            yield from _function_facts(value, seen)
    else:
        yield from _namespace_facts(value, names, seen)


def _package_of(value: Any) -> str:
    module = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
    return (module or type(value).__module__).partition(".")[0]


def _namespace_facts(space: Any, names: Sequence[str], seen: set[object]) -> Iterator[object]:
    """For a module, a named tuple's class or an enum."""
    yield getattr(space, "_fields", ()), getattr(space, "_field_defaults", ())
    members = vars(space) if isinstance(space, ModuleType) else getattr(space, "__members__", {})
    if (space, names) not in seen:
        seen.add((space, names))
        for name in names:
            if name in members:
                yield from _value_facts(members[name], names, seen)


def _function_facts(function: FunctionType, seen: set[object]) -> Iterator[object]:
    yield source_digest(function.__code__.co_filename)
    codes = list(_nested_code(function.__code__))
    for code in codes:
        literals = [each for each in code.co_consts if not isinstance(each, CodeType)]
        yield code.co_code, code.co_names, literals
    names = tuple(sorted({name for code in codes for name in code.co_names}))
    read = [function.__globals__[name] for name in names if name in function.__globals__]
    read += [cell.cell_contents for cell in function.__closure__ or ()]
    yield from _value_facts((*read, *(function.__defaults__ or ())), names, seen)


def _nested_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested_code(constant)
