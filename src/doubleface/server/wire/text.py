"""Appending JSON's small pieces to a buffer."""

import numpy as np

from doubleface.kernel.bitsets import lowest
from doubleface.kernel.jit import compiled_with
from doubleface.kernel.layout import ENDINGS, PC_CARDS, ROLES, Record

# Well above seven views of the longest game, which the box's cards bound.
CAPACITY = 128 * 1024
TEXT = np.dtype([("bytes", "u1", (CAPACITY,)), ("size", "i8")])

writer = compiled_with(_nrt=False, no_cpython_wrapper=True)

_NAMES = [f'"{name}"'.encode() for name in (*ROLES, *PC_CARDS, *ENDINGS)]
_NAME_BYTES = np.array([list(name.ljust(16, b"\0")) for name in _NAMES], np.uint8)
ROLE, PC_CARD, ENDING = 0, len(ROLES), len(ROLES) + len(PC_CARDS)
_ZERO, _COMMA, _OPENING_BRACKET = b"0,["


@writer
def put(text: Record, piece: bytes) -> None:
    size = text["size"]
    for index in range(len(piece)):
        text["bytes"][np.uint64(size + index)] = piece[index]
    text["size"] = size + len(piece)


@writer
def put_number(text: Record, before: bytes, number: int) -> None:
    """Every number in a view is below 100."""
    put(text, before)
    if number >= 10:
        _put_byte(text, _ZERO + number // 10)
    _put_byte(text, _ZERO + number % 10)


@writer
def put_name(text: Record, before: bytes, kind: int, code: int) -> None:
    """`kind` is `ROLE`, `PC_CARD` or `ENDING`."""
    put(text, before)
    index = 0
    while _NAME_BYTES[kind + code, index]:
        _put_byte(text, _NAME_BYTES[kind + code, index])
        index += 1


@writer
def next_item(text: Record) -> None:
    if text["bytes"][text["size"] - 1] != _OPENING_BRACKET:
        _put_byte(text, _COMMA)


@writer
def put_numbers(text: Record, before: bytes, bits: int) -> None:
    put(text, before)
    put(text, b"[")
    while bits:
        next_item(text)
        put_number(text, b"", lowest(bits))
        bits &= bits - 1
    put(text, b"]")


@writer
def put_roles(text: Record, before: bytes, bits: int) -> None:
    put(text, before)
    put(text, b"[")
    while bits:
        next_item(text)
        put_name(text, b"", ROLE, lowest(bits))
        bits &= bits - 1
    put(text, b"]")


@writer
def _put_byte(text: Record, byte: int) -> None:
    text["bytes"][text["size"]] = byte
    text["size"] += 1
