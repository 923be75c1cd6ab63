"""Read the kernel's records from bytes as plain Python values, much faster than NumPy's scalars allow."""

from collections.abc import Callable
from math import prod
from struct import Struct
from typing import Any

import numpy as np

from doubleface.kernel.layout import GAME, SECRETS, TABLE


def offset_of(dtype: np.dtype[Any], *path: str) -> int:
    offset = 0
    for name in path:
        assert dtype.fields is not None
        dtype, field_offset = dtype.fields[name][:2]
        offset += field_offset
    return offset


def reader(dtype: np.dtype[Any], *names: str) -> Callable[..., tuple[Any, ...]]:
    """A function of `(bytes, offset=0)` that gives the named fields, which must be in the record's order.

    A number comes back as an `int`, and an array of one-byte values or of small records as `bytes`.
    """
    layout, end = "=", 0
    for name in names:
        path, field = name.split("."), dtype
        for part in path:
            field = field[part]
        start = offset_of(dtype, *path)
        if start < end:
            raise ValueError(f"{name} is out of order")
        if not field.shape:
            code: str = field.char
        elif field.base.names or field.base.itemsize == 1:
            code = f"{field.itemsize}s"
        else:
            code = f"{prod(field.shape)}{field.base.char}"
        layout += f"{start - end}x{code}"
        end = start + field.itemsize
    return Struct(layout).unpack_from


def _span(start: int, dtype: np.dtype[Any]) -> slice:
    return slice(start, start + dtype.itemsize)


TABLE_BYTES = _span(offset_of(GAME, "table"), TABLE)
SECRETS_BYTES = [
    _span(offset_of(GAME, "secrets") + seat * SECRETS.itemsize, SECRETS)
    for seat in range(GAME["secrets"].shape[0])
]
