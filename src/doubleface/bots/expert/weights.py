"""The expert's weights on disk: a NumPy `.npz` of plain float arrays, which cannot run code."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from functools import cache
from os import PathLike
from pathlib import Path

import numpy as np

from doubleface.bots.expert.layout import WEIGHTS
from doubleface.kernel.layout import Record
from doubleface.rules.errors import DoubleFaceError
from doubleface.rules.files import read_limited

SHIPPED = Path(__file__).with_name("weights.npz")
MAX_WEIGHTS_BYTES = 2 * 1024 * 1024

# It changes whenever a feature or a habit changes its meaning.
_VERSION = 1
# Within these bounds no sum overflows and no story's weight falls to zero.
_LARGEST_WEIGHT = 1e3
_RAREST_HABIT = 1e-5


@cache
def shipped_weights() -> Record:
    return load_weights(SHIPPED)


def load_weights(path: str | PathLike[str]) -> Record:
    """A one-element `WEIGHTS` array."""
    data = read_limited(path, MAX_WEIGHTS_BYTES, DoubleFaceError)
    weights = np.zeros(1, WEIGHTS)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if (version := int(_read(archive, "version", ()))) == _VERSION:
                for name, part in _parts(weights):
                    part[...] = _read(archive, name, part.shape)
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError):
        raise DoubleFaceError("weights_invalid", path=str(path)) from None
    if version != _VERSION:
        raise DoubleFaceError("weights_version", path=str(path), version=version, known=_VERSION)
    for name, part in _parts(weights):
        least, most = (_RAREST_HABIT, 1) if name.startswith("habits") else (-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
        if not ((least <= part) & (part <= most)).all():
            raise DoubleFaceError("weights_invalid", path=str(path))
    return weights


def encode_weights(weights: Record) -> bytes:
    file = io.BytesIO()
    np.savez_compressed(file, version=np.float32(_VERSION), **dict(_parts(weights)))
    return file.getvalue()


def _parts(weights: Record) -> Iterator[tuple[str, Record]]:
    for group in weights.dtype.names:
        for name in weights[group].dtype.names:
            yield f"{group}.{name}", weights[group][name][0]


def _read(archive: zipfile.ZipFile, name: str, shape: tuple[int, ...]) -> Record:
    """The header is checked first, so that a small file cannot ask for a huge array."""
    with archive.open(f"{name}.npy") as file:
        np.lib.format.read_magic(file)
        found_shape, _, dtype = np.lib.format.read_array_header_1_0(file)
        if found_shape != shape or dtype != "<f4":
            raise ValueError(name)
        file.seek(0)
        values = np.lib.format.read_array(file, allow_pickle=False)
    if not np.isfinite(values).all():
        raise ValueError(name)
    return values
