"""Sets of spots, seats or roles, as the bits of an integer."""

from typing import Any

import numpy as np
from numba import int64, types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import MAX_SPOTS


def members(bits: int) -> list[int]:
    return [member for member in range(bits.bit_length()) if bits >> member & 1]


# Looking each half up is faster than a loop, whose length the processor cannot predict.
_HALF = MAX_SPOTS // 2
_LOW_HALF = (1 << _HALF) - 1
_MEMBERS = np.array([(members(bits) + [0] * _HALF)[:_HALF] for bits in range(1 << _HALF)], np.int8)


def _instruction(function: Any, emit: Any) -> None:
    """In compiled code, `function` of one integer is the processor's own instruction."""
    type_callable(function)(lambda _: lambda number: int64)

    @lower_builtin(function, types.Integer)  # type: ignore[untyped-decorator]
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, context.cast(builder, values[0], signature.args[0], int64))


def size(bits: int) -> int:
    return int(bits).bit_count()


def lowest(bits: int) -> int:
    """The smallest member of a set that has one."""
    return (int(bits) & -int(bits)).bit_length() - 1


_instruction(size, lambda builder, bits: builder.ctpop(bits))
_instruction(lowest, lambda builder, bits: builder.cttz(bits, cgutils.false_bit))


@inlined
def only(member: int) -> int:
    return 1 << int(member)


@inlined
def contains(bits: int, member: int) -> bool:
    return bits & only(member) != 0


@inlined
def nth(bits: int, index: int) -> int:
    """The member with `index` smaller members."""
    in_low_half = size(bits & _LOW_HALF)
    is_high = int(index >= in_low_half)
    skipped = is_high * _HALF
    return skipped + int(_MEMBERS[bits >> skipped & _LOW_HALF, index - is_high * in_low_half])
