"""A vector of bytes, one lane a guess, for compiled code.

These are LLVM's portable vector operations: it lowers them to AVX2, NEON or plain instructions,
whichever the processor has. numba's own vectoriser gives up on loops that stop early.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils, codegen

# `block_clashes` holds eight vectors. If they do not fit the registers, it waits on memory.
LANES = 128 if "+avx512bw" in codegen.get_host_cpu_features() else 32
LANE_MAX = 255
BIT_COUNT = 64

_BYTE = ir.IntType(8)
_VECTOR = ir.VectorType(_BYTE, LANES)
_WIDE = ir.VectorType(ir.IntType(16), LANES)
_BITS = ir.VectorType(ir.IntType(BIT_COUNT), LANES)


# Callers leave out an intrinsic's first parameter, which numba's annotations do not allow for.
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic


class _LanesType(types.Type):
    pass


class _WideType(types.Type):
    """The 16-bit codes of long words. Comparing them gives the same marks as comparing bytes."""


class _BitsType(types.Type):
    pass


_LANES_TYPE, _WIDE_TYPE, _BITS_TYPE = _LanesType("Lanes"), _WideType("Wide"), _BitsType("Bits")
extending.register_model(_WideType)(partial(extending.models.PrimitiveModel, be_type=_WIDE))
extending.register_model(_BitsType)(partial(extending.models.PrimitiveModel, be_type=_BITS))
extending.register_model(_LanesType)(partial(extending.models.PrimitiveModel, be_type=_VECTOR))


def _emitting(signature: Any, emit: Callable[..., Any]) -> tuple[Any, Any]:
    return signature, lambda _context, builder, _signature, values: emit(builder, *values)


def _call_llvm(builder: Any, name: str, result: Any, *values: Any) -> Any:
    lane = values[0].type.element
    kind = ir.FunctionType(result, [value.type for value in values])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}{lane}")
    return builder.call(function, values)


@intrinsic
def zeros(_typing: Any) -> Any:
    return _emitting(_LANES_TYPE(), lambda _builder: _VECTOR(None))


@intrinsic
def filled(_typing: Any, _value: Any) -> Any:
    def emit(builder: Any, value: Any) -> Any:
        first = ir.IntType(32)(0)
        vector = builder.insert_element(_VECTOR(None), builder.trunc(value, _BYTE), first)
        return builder.shuffle_vector(vector, vector, ir.VectorType(first.type, LANES)(None))

    return _emitting(_LANES_TYPE(types.int64), emit)


@intrinsic
def load(_typing: Any, rows: Any, _row: Any) -> Any:
    """A row of a contiguous array of codes that is LANES wide."""
    kind, vector = (_LANES_TYPE, _VECTOR) if rows.dtype == types.uint8 else (_WIDE_TYPE, _WIDE)

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        data = context.make_array(rows)(context, builder, values[0]).data
        first = builder.bitcast(data, vector.as_pointer())
        return builder.load(builder.gep(first, [values[1]]), align=1)

    return kind(rows, types.intp), emit


@intrinsic
def mark_equal(_typing: Any, marks: Any, first: Any, second: Any) -> Any:
    """The marks, and a new one in each lane where the two vectors agree. A mark is LANE_MAX."""
    return _emitting(_LANES_TYPE(marks, first, second), partial(_mark, "=="))


@intrinsic
def mark_below(_typing: Any, marks: Any, first: Any, second: Any) -> Any:
    return _emitting(_LANES_TYPE(marks, first, second), partial(_mark, "<"))


def _mark(comparison: str, builder: Any, marks: Any, first: Any, second: Any) -> Any:
    if first.type != second.type:
        first, second = builder.zext(first, _WIDE), builder.zext(second, _WIDE)
    found = builder.icmp_unsigned(comparison, first, second)
    return builder.or_(marks, builder.sext(found, _VECTOR))


@intrinsic
def count_marks(_typing: Any, counts: Any, marks: Any) -> Any:
    """One more in each marked lane, stopping at LANE_MAX."""

    def emit(builder: Any, counts: Any, marks: Any) -> Any:
        ones = builder.and_(marks, _VECTOR([1] * LANES))
        return _call_llvm(builder, "uadd.sat", _VECTOR, counts, ones)

    return _emitting(_LANES_TYPE(counts, marks), emit)


@intrinsic
def no_bits(_typing: Any) -> Any:
    return _emitting(_BITS_TYPE(), lambda _builder: _BITS(None))


@intrinsic
def set_bits(_typing: Any, bits: Any, places: Any) -> Any:
    """One more bit in each lane's word, unless its place is BIT_COUNT or beyond."""

    def emit(builder: Any, bits: Any, places: Any) -> Any:
        wide = builder.zext(places, _BITS)
        fits = builder.icmp_unsigned("<", wide, _BITS([BIT_COUNT] * LANES))
        bit = builder.select(fits, builder.shl(_BITS([1] * LANES), wide), _BITS(None))
        return builder.or_(bits, bit)

    return _emitting(_BITS_TYPE(bits, places), emit)


@intrinsic
def count_bits(_typing: Any, counts: Any, bits: Any) -> Any:
    """Each lane's count plus the bits of its word, stopping at LANE_MAX."""

    def emit(builder: Any, counts: Any, bits: Any) -> Any:
        ones = builder.trunc(_call_llvm(builder, "ctpop", _BITS, bits), _VECTOR)
        return _call_llvm(builder, "uadd.sat", _VECTOR, counts, ones)

    return _emitting(_LANES_TYPE(counts, bits), emit)


@intrinsic
def smallest(_typing: Any, counts: Any) -> Any:
    return _emitting(types.int64(counts), partial(_reduce, "umin"))


@intrinsic
def largest(_typing: Any, counts: Any) -> Any:
    return _emitting(types.int64(counts), partial(_reduce, "umax"))


def _reduce(how: str, builder: Any, counts: Any) -> Any:
    return builder.zext(_call_llvm(builder, f"vector.reduce.{how}", _BYTE, counts), ir.IntType(64))


@intrinsic
def store(_typing: Any, numbers: Any, counts: Any) -> Any:
    """Write the lanes to the start of a contiguous array of 32-bit numbers."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        wide = ir.VectorType(ir.IntType(32), LANES)
        data = context.make_array(numbers)(context, builder, values[0]).data
        target = builder.bitcast(data, wide.as_pointer())
        builder.store(builder.zext(values[1], wide), target, align=4)

    return types.none(numbers, counts), emit
