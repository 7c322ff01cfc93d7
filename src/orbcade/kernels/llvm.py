# mypy: disable-error-code="import-untyped, no-untyped-call, untyped-decorator"
"""Teaches Numba the type `Lanes`, and writes the LLVM instructions behind each of its functions.

Numba's extension interface and llvmlite carry no types, hence the line above.
"""

import operator
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from orbcade.kernels import lanes
from orbcade.kernels.lanes import QUARTER, WIDTH


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_LANES = _LanesType()
_LANE = ir.IntType(16)
_INDEX = ir.IntType(32)
_VECTOR = ir.VectorType(_LANE, WIDTH)
_QUARTER_VECTOR = ir.VectorType(_LANE, QUARTER)
_BYTES = ir.VectorType(ir.IntType(8), 2 * QUARTER)
_ZERO = ir.Constant(_VECTOR, None)


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _shuffle(builder: Any, first: Any, second: Any, picks: Sequence[int]) -> Any:
    mask = ir.Constant(ir.VectorType(_INDEX, len(picks)), list(picks))
    return builder.shuffle_vector(first, second, mask)


def _as_vector(builder: Any, value: Any) -> Any:
    if value.type == _VECTOR:
        return value
    lane = value if value.type == _LANE else builder.trunc(value, _LANE)
    return _shuffle(builder, builder.insert_element(_ZERO, lane, _INDEX(0)), _ZERO, [0] * WIDTH)


def _define_function(stub: Callable[..., Any], emit: Callable[..., Any], result: Any) -> None:
    """Make calls to a stub compile to the instructions that `emit(builder, *arguments)` writes."""
    type_callable(stub)(lambda _context: wraps(stub)(lambda *_arguments: result))

    @lower_builtin(stub, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        plain = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args, arguments, strict=True)
        ]
        value = emit(builder, *plain)
        return context.get_dummy_value() if result is types.none else value


def _define_operator(python_operator: Callable[..., Any], instruction: str) -> None:
    type_callable(python_operator)(lambda _context: lambda a, b: _LANES if a == _LANES else None)

    def lower(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(arguments[0], _as_vector(builder, arguments[1]))

    lower_builtin(python_operator, _LANES, _LANES)(lower)
    lower_builtin(python_operator, _LANES, types.Integer)(lower)


for _instruction, _operators in {
    "and_": (operator.and_, operator.iand),
    "or_": (operator.or_, operator.ior),
    "xor": (operator.xor, operator.ixor),
    "add": (operator.add, operator.iadd),
    "sub": (operator.sub, operator.isub),
    "mul": (operator.mul,),
    "shl": (operator.lshift,),
    "lshr": (operator.rshift,),
}.items():
    for _operator in _operators:
        _define_operator(_operator, _instruction)

type_callable(operator.invert)(lambda _context: lambda a: _LANES if a == _LANES else None)
lower_builtin(operator.invert, _LANES)(
    lambda _context, builder, _signature, arguments: builder.xor(
        arguments[0], ir.Constant(_VECTOR, [-1] * WIDTH)
    )
)


def intrinsic(name: str) -> Callable[..., Any]:
    def emit(builder: Any, *arguments: Any) -> Any:
        kind = ir.FunctionType(_VECTOR, [_VECTOR] * len(arguments))
        function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{WIDTH}i16")
        return builder.call(function, [_as_vector(builder, each) for each in arguments])

    return emit


def slide(by: int) -> Callable[..., Any]:
    picks = [lane + by if 0 <= lane % QUARTER + by < QUARTER else WIDTH for lane in range(WIDTH)]
    return lambda builder, vector: _shuffle(builder, vector, _ZERO, picks)


def total(builder: Any, vector: Any) -> Any:
    for distance in (4, 2, 1):
        partners = [lane ^ distance for lane in range(WIDTH)]
        vector = builder.add(vector, _shuffle(builder, vector, _ZERO, partners))
    return vector


def nonzero(builder: Any, vector: Any) -> Any:
    return builder.sext(builder.icmp_unsigned("!=", vector, _ZERO), _VECTOR)


def _is_wasm(builder: Any) -> bool:
    return bool(builder.module.triple.startswith("wasm"))


def _quarters(builder: Any, vector: Any) -> list[Any]:
    starts = range(0, WIDTH, QUARTER)
    return [_shuffle(builder, vector, _ZERO, range(start, start + QUARTER)) for start in starts]


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _wasm_lane_bits(builder: Any, vector: Any) -> Any:
    """LLVM's WebAssembly back end aborts on a mask of 32 lanes.

    Narrowing saturates, so two quarters fit in one register and no lane becomes zero.
    """
    quarters = _quarters(builder, vector)
    bits = _INDEX(0)
    for half in range(2):
        pair = quarters[2 * half : 2 * half + 2]
        narrow = _call(builder, "llvm.wasm.narrow.signed.v16i8.v8i16", _BYTES, *pair)
        is_zero = builder.sext(builder.icmp_unsigned("==", narrow, _BYTES(None)), _BYTES)
        mask = _call(builder, "llvm.wasm.bitmask.v16i8", _INDEX, is_zero)
        bits = builder.or_(bits, builder.shl(mask, _INDEX(2 * QUARTER * half)))
    return builder.zext(builder.not_(bits), ir.IntType(64))


def lane_bits(builder: Any, vector: Any) -> Any:
    if _is_wasm(builder):
        return _wasm_lane_bits(builder, vector)
    bits = builder.bitcast(builder.icmp_unsigned("!=", vector, _ZERO), ir.IntType(WIDTH))
    return builder.zext(bits, ir.IntType(64))


def lane_at(builder: Any, vector: Any, lane: Any) -> Any:
    return builder.sext(builder.extract_element(vector, lane), ir.IntType(64))


def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.true_bit)


def count_bits(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


def _address(builder: Any, data: Any, row: Any, kind: Any, quarter: Any = None) -> Any:
    address = builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [row])
    address = builder.bitcast(address, kind.as_pointer())
    return address if quarter is None else builder.gep(address, [quarter])


def load(builder: Any, data: Any, row: Any) -> Any:
    return builder.load(_address(builder, data, row, _VECTOR), align=2)


def store(builder: Any, data: Any, row: Any, vector: Any) -> None:
    builder.store(vector, _address(builder, data, row, _VECTOR), align=2)


def gather(builder: Any, data: Any, rows: Any, quarter: Any) -> Any:
    a, b, c, d = (
        builder.load(_address(builder, data, row, _QUARTER_VECTOR, quarter), align=2)
        for row in cgutils.unpack_tuple(builder, rows)
    )
    half = range(2 * QUARTER)
    return _shuffle(
        builder, _shuffle(builder, a, b, half), _shuffle(builder, c, d, half), range(WIDTH)
    )


def scatter(builder: Any, data: Any, rows: Any, quarter: Any, vector: Any) -> None:
    for place, row in enumerate(cgutils.unpack_tuple(builder, rows)):
        part = _shuffle(builder, vector, _ZERO, range(place * QUARTER, (place + 1) * QUARTER))
        builder.store(part, _address(builder, data, row, _QUARTER_VECTOR, quarter), align=2)


for _stub, _emit, _result in (
    (lanes.count, intrinsic("ctpop"), _LANES),
    (lanes.least, intrinsic("smin"), _LANES),
    (lanes.most, intrinsic("smax"), _LANES),
    (lanes.nonzero, nonzero, _LANES),
    (lanes.from_left, slide(-1), _LANES),
    (lanes.from_right, slide(1), _LANES),
    (lanes.total, total, _LANES),
    (lanes.lane_bits, lane_bits, types.int64),
    (lanes.lane_at, lane_at, types.int64),
    (lanes.lowest_bit, lowest_bit, types.int64),
    (lanes.count_bits, count_bits, types.int64),
    (lanes.load, load, _LANES),
    (lanes.store, store, types.none),
    (lanes.gather, gather, _LANES),
    (lanes.scatter, scatter, types.none),
):
    _define_function(_stub, _emit, _result)
