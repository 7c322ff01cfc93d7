# mypy: disable-error-code="import-untyped, no-untyped-call"
"""Writes a module's one export, which unpacks the slots of `calling.py` and calls the kernel."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from llvmlite import ir
from numba import types
from numba.np.arrayobj import populate_array

from orbcade.kernels.wasm.calling import ENTRY, ResultType

_SLOT = ir.IntType(64)
_STATUS = ir.IntType(32)


def entry_module(compiled: Any) -> Any:
    """`compiled` is Numba's `CompileResult`."""
    context, signature = compiled.target_context, compiled.signature
    module = context.create_module("entry")
    function = ir.Function(module, ir.FunctionType(_STATUS, [_SLOT.as_pointer()]), ENTRY)
    # llvmlite refuses attributes that it does not know.
    set.add(function.attributes, f'"wasm-export-name"="{ENTRY}"')
    builder = ir.IRBuilder(function.append_basic_block())

    def each_slot() -> Iterator[Any]:
        return (builder.gep(function.args[0], [_STATUS(place)]) for place in count())

    slots = each_slot()
    arguments = [_read(context, builder, kind, slots) for kind in signature.args]
    callee = context.declare_function(module, compiled.fndesc)
    status, result = context.call_conv.call_function(
        builder, callee, signature.return_type, signature.args, arguments
    )
    with builder.if_then(status.is_error, likely=False):
        builder.ret(_STATUS(1))
    _write(context, builder, signature.return_type, result, each_slot())
    builder.ret(_STATUS(0))
    return module


def result_type(kind: Any) -> ResultType:
    if _is_tuple(kind) and not isinstance(kind, types.BaseNamedTuple):
        return [result_type(member) for member in kind]
    if isinstance(kind, types.Integer) and kind != types.uint64:
        return "int"
    if isinstance(kind, types.Boolean):
        return "bool"
    if kind == types.none:
        return "none"
    raise TypeError(f"A kernel returns None, an int, a bool or a plain tuple of them, not {kind}.")


def slot_count(kind: Any) -> int:
    return sum(map(slot_count, kind)) if _is_tuple(kind) else 1


def _is_tuple(kind: Any) -> bool:
    return isinstance(kind, types.BaseTuple)


def _read(context: Any, builder: Any, kind: Any, slots: Iterator[Any]) -> Any:
    if _is_tuple(kind):
        members = [_read(context, builder, member, slots) for member in kind]
        return context.make_tuple(builder, kind, members)
    if isinstance(kind, types.Array):
        return _read_array(context, builder, kind, slots)
    number = builder.load(next(slots))
    return builder.trunc(number, ir.IntType(1)) if kind == types.boolean else number


def _read_array(context: Any, builder: Any, kind: Any, slots: Iterator[Any]) -> Any:
    item = context.get_data_type(kind.dtype)
    data = builder.inttoptr(builder.load(next(slots)), item.as_pointer())
    shape = [builder.load(next(slots)) for _ in range(kind.ndim)]
    strides = [_SLOT(context.get_abi_sizeof(item))]
    for extent in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], extent))
    array = context.make_array(kind)(context, builder)
    populate_array(array, data, shape, strides, itemsize=strides[-1], meminfo=None)
    return array._getvalue()


def _write(context: Any, builder: Any, kind: Any, value: Any, slots: Iterator[Any]) -> None:
    if _is_tuple(kind):
        for place, member in enumerate(kind):
            _write(context, builder, member, builder.extract_value(value, place), slots)
    elif kind != types.none:
        builder.store(context.cast(builder, value, kind, types.int64), next(slots))
