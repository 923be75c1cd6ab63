"""Each use of Numba's private names. These tests say whether a new release of Numba can be allowed."""

import gc

import numpy as np
import pytest
from numba.core.errors import TypingError  # noqa: TID251

from doubleface.kernel.jit import calls_by_address, compiled, copy_bytes, entry_point, inlined, record_cast

PAIR = np.dtype([("small", "i1"), ("large", "i8")], align=True)
FLAG = np.dtype([("is_set", "?")])


def pair(small, large):
    return np.array([(small, large)], PAIR)[0]


def test_an_inlined_function_is_plain_python_until_compiled_code_calls_it():
    @inlined
    def total(record):
        return record["small"] + record["large"]

    assert total({"small": 1, "large": 2**70}) == 2**70 + 1
    assert total.dispatcher.signatures == []
    gc.collect()
    assert compiled(lambda record: total(record))(pair(1, 2)) == 3


@pytest.mark.parametrize("decorator", [compiled, inlined])
def test_a_callee_is_compiled_once_for_every_width_of_integer_and_every_constant(decorator):
    double = decorator(lambda number: 2 * number)
    caller = compiled(
        lambda record: double(record["small"]) + double(record["large"]) + double(3) + double(4)
    )
    assert caller(pair(100, 1000)) == 2214
    assert len(getattr(double, "dispatcher", double).signatures) == 1


def test_an_unsigned_integer_is_not_made_signed():
    half = inlined(lambda number: number >> np.uint64(1))
    assert compiled(lambda number: half(number))(np.uint64(2**63)) == 2**62


def test_an_entry_point_converts_its_arguments_and_outlives_its_dispatcher():
    add = entry_point(lambda first, second: first + second, 0, 0)
    gc.collect()
    assert add(2, np.int8(3)) == 5
    assert type(add) is type(len)
    with pytest.raises(TypeError):
        add(2, None)


def test_an_entry_point_counts_no_references_but_its_callees_do():
    def allocate(count):
        return len(np.zeros(count))

    with pytest.raises(TypingError, match="zeros"):
        entry_point(allocate, 0)
    callee = compiled(allocate)
    assert entry_point(lambda count: callee(count), 0)(3) == 3


def test_a_record_cast_reads_and_writes_the_buffer_itself():
    pair_in = record_cast(PAIR)

    def add_up(buffer):
        record = pair_in(buffer)
        record["large"] += record["small"]

    buffer = bytearray(pair(2, 10).tobytes())
    add_up(buffer)
    entry_point(add_up, bytearray())(buffer)
    assert np.frombuffer(buffer, PAIR).tolist() == [(2, 14)]


def test_copy_bytes_fills_its_target_and_nothing_beside_it():
    short, long = np.dtype([("bytes", "i1", (2,))]), np.dtype([("bytes", "i1", (3,))])
    parts = np.dtype([("record", short), ("between", "i1"), ("array", short, (2,)), ("after", "i1")])
    sources = np.dtype([("record", long), ("array", short, (2,))])

    @compiled
    def fill(target, source):
        copy_bytes(target["record"], source["record"])
        copy_bytes(target["array"], source["array"])

    target, source = np.zeros(1, parts), np.arange(1, 8, dtype=np.int8).view(sources)
    fill(target[0], source[0])
    assert target.view(np.int8).tolist() == [1, 2, 0, 4, 5, 6, 7, 0]
    with pytest.raises(TypingError):
        fill(source[0], target[0])


address_of, call = calls_by_address(PAIR, FLAG)


@compiled
def ask(address, record, flag):
    return call(address, (record, flag))


def test_one_compiled_caller_serves_every_address():
    flag = np.ones(1, FLAG)[0]
    large = address_of(compiled(lambda record, flag: record["large"]))
    total = address_of(compiled(lambda record, flag: record["small"] + flag["is_set"]))
    gc.collect()
    assert [ask(address, pair(1, 10), flag) for address in (large, total)] == [10, 2]
    assert len(ask.signatures) == 1


def test_an_error_comes_back_through_a_call_by_address():
    @compiled
    def fussy(record, flag):
        if flag["is_set"]:
            raise ValueError("set")
        return 0

    with pytest.raises(ValueError, match="set"):
        ask(address_of(fussy), pair(0, 0), np.ones(1, FLAG)[0])


def test_a_call_by_address_takes_only_the_records_that_it_was_made_for():
    with pytest.raises(TypingError):
        ask(0, np.ones(1, FLAG)[0], pair(0, 0))


def test_only_a_compiled_function_that_returns_an_integer_has_an_address():
    with pytest.raises(TypeError, match="not a compiled function"):
        address_of(lambda record, flag: 0)
    with pytest.raises(TypeError, match="must return an int64"):
        address_of(compiled(lambda record, flag: 0.5))
