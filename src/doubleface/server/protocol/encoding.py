"""Typed values to JSON, and a client's bytes to typed values or a coded error."""

from typing import TypeVar

import msgspec

from doubleface.server.protocol.commands import Word
from doubleface.values.errors import DoubleFaceError

Value = TypeVar("Value")

_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

encode = msgspec.json.Encoder().encode


def encoded(value: Value) -> Value:
    """The JSON of `value`, for many messages to share. It is typed as `value`, but can only be encoded."""
    return msgspec.Raw(encode(value))  # type: ignore[return-value]


class _Named(msgspec.Struct):
    id: Word | None = None


def decoded(decoder: msgspec.json.Decoder[Value], data: bytes) -> Value:
    try:
        return decoder.decode(data)
    except _UNREADABLE as error:
        raise DoubleFaceError("malformed", reason=str(error)[:200]) from None


def id_in(data: bytes) -> str | None:
    """The id of a command that may be malformed otherwise."""
    try:
        return msgspec.json.decode(data, type=_Named).id
    except _UNREADABLE:
        return None
