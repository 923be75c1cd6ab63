import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

from doubleface.kernel.bitsets import lowest, members, nth, size
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import MAX_SPOTS


@compiled
def compiled_size_and_lowest(bits):
    return size(bits), lowest(bits)


@given(st.integers(1, 2**63 - 1))
@example(2**63 - 1)
@example(2**62)
def test_size_and_lowest_are_the_same_in_python_and_compiled(bits):
    expected = len(members(bits)), members(bits)[0]
    assert (size(bits), lowest(bits)) == compiled_size_and_lowest(bits) == expected


def test_a_field_of_a_record_counts_as_a_plain_integer():
    assert (size(np.int8(0)), size(np.int32(0b10110)), lowest(np.int32(0b10100))) == (0, 3, 2)


@given(st.integers(1, 2**MAX_SPOTS - 1))
def test_nth_lists_the_members(bits):
    assert [nth(bits, index) for index in range(size(bits))] == members(bits)
