"""Sets of spots, seats or roles, as the bits of an integer."""

import numpy as np

from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import MAX_SPOTS


def members(bits: int) -> list[int]:
    return [member for member in range(bits.bit_length()) if bits >> member & 1]


# Looking each half up is faster than a loop, whose length the processor cannot predict.
_HALF = MAX_SPOTS // 2
_LOW_HALF = (1 << _HALF) - 1
_MEMBERS = np.array([(members(bits) + [0] * _HALF)[:_HALF] for bits in range(1 << _HALF)], np.int8)
_SIZES = np.array([bits.bit_count() for bits in range(1 << _HALF)], np.int8)


@inlined
def only(member: int) -> int:
    return 1 << int(member)


@inlined
def contains(bits: int, member: int) -> bool:
    return bits & only(member) != 0


@inlined
def size(bits: int) -> int:
    return int(_SIZES[int(bits) & _LOW_HALF]) + int(_SIZES[int(bits) >> _HALF])


@inlined
def nth(bits: int, index: int) -> int:
    """The member with `index` smaller members."""
    in_low_half = int(_SIZES[bits & _LOW_HALF])
    is_high = int(index >= in_low_half)
    skipped = is_high * _HALF
    return skipped + int(_MEMBERS[bits >> skipped & _LOW_HALF, index - is_high * in_low_half])
