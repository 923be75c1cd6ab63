"""Appending JSON's small pieces to a buffer."""
# ruff: noqa: TID251

from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from doubleface.game.reading import offset_of
from doubleface.kernel.bitsets import lowest
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import ENDINGS, PC_CARDS, ROLES

# Nothing checks it as it fills: it is well above seven messages of the longest game that the box allows.
CAPACITY = 192 * 1024
TEXT = np.dtype([("bytes", "u1", (CAPACITY,)), ("size", np.intp)])

writer = compiled

_NAMES = [f'"{name}"'.encode() for name in (*ROLES, *PC_CARDS, *ENDINGS)]
_NAME_BYTES = np.array([list(name.ljust(16, b"\0")) for name in _NAMES], np.uint8)
ROLE, PC_CARD, ENDING = 0, len(ROLES), len(ROLES) + len(PC_CARDS)
_ZERO, _COMMA, _OPENING_BRACKET = b"0,["


def put(text: Any, piece: bytes) -> None:
    text["bytes"][text["size"] : text["size"] + len(piece)] = list(piece)
    text["size"] += len(piece)


type_callable(put)(lambda _: lambda text, piece: types.none)


@lower_builtin(put, types.Record, types.Bytes)  # type: ignore[untyped-decorator]
def _copy_piece(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """In compiled code `put` is one copy: a loop at each of its many calls would be slow to compile."""
    text, piece = values[0], context.make_array(signature.args[1])(context, builder, values[1])
    size = cgutils.get_record_member(builder, text, offset_of(TEXT, "size"), cgutils.intp_t)
    used = builder.load(size)
    end = builder.gep(builder.bitcast(text, cgutils.voidptr_t), [used])
    cgutils.raw_memcpy(builder, end, piece.data, piece.nitems, 1)
    builder.store(builder.add(used, piece.nitems), size)
    return context.get_dummy_value()


@writer
def put_number(text: Any, before: bytes, number: int) -> None:
    """Every number in a view is below 100."""
    put(text, before)
    if number >= 10:
        _put_byte(text, _ZERO + number // 10)
    _put_byte(text, _ZERO + number % 10)


@writer
def put_name(text: Any, before: bytes, kind: int, code: int) -> None:
    """`kind` is `ROLE`, `PC_CARD` or `ENDING`."""
    put(text, before)
    index = 0
    while _NAME_BYTES[kind + code, index]:
        _put_byte(text, _NAME_BYTES[kind + code, index])
        index += 1


@writer
def next_item(text: Any) -> None:
    if text["bytes"][text["size"] - 1] != _OPENING_BRACKET:
        _put_byte(text, _COMMA)


@writer
def put_numbers(text: Any, before: bytes, bits: int) -> None:
    put(text, before)
    put(text, b"[")
    while bits:
        next_item(text)
        put_number(text, b"", lowest(bits))
        bits &= bits - 1
    put(text, b"]")


@writer
def put_roles(text: Any, before: bytes, bits: int) -> None:
    put(text, before)
    put(text, b"[")
    while bits:
        next_item(text)
        put_name(text, b"", ROLE, lowest(bits))
        bits &= bits - 1
    put(text, b"]")


@writer
def _put_byte(text: Any, byte: int) -> None:
    text["bytes"][text["size"]] = byte
    text["size"] += 1
