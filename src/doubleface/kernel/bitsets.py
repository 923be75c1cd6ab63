"""Sets of spots, seats or roles, as the bits of an integer."""

import numpy as np

from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import MAX_SPOTS


def members(bits: int) -> list[int]:
    return [member for member in range(bits.bit_length()) if bits >> member & 1]


# The members of each set of `_HALF` bits. `nth` looks them up, which is faster than a loop over the bits.
_HALF = MAX_SPOTS // 2
_LOW_HALF = (1 << _HALF) - 1
_MEMBERS = np.array([(members(bits) + [0] * _HALF)[:_HALF] for bits in range(1 << _HALF)], np.int8)


@inlined
def size(bits: int) -> int:
    """Adds up the bits in twos, fours and eights. LLVM knows this idiom, and makes one instruction of it."""
    twos = int(bits) - (int(bits) >> 1 & 0x5555555555555555)
    fours = (twos & 0x3333333333333333) + (twos >> 2 & 0x3333333333333333)
    eights = fours + (fours >> 4) & 0x0F0F0F0F0F0F0F0F
    return eights * 0x0101010101010101 >> 56 & 0xFF


@inlined
def lowest(bits: int) -> int:
    """The smallest member of a set that has one: the number of zeros below its lowest bit."""
    return size(~bits & bits - 1)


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
