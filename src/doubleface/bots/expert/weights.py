"""The expert's weights on disk: a NumPy `.npz` of plain float arrays, which cannot run code."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, NewType

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.expert.first_weights import FIRST_WEIGHTS, upgraded
from doubleface.bots.expert.network import NETWORK
from doubleface.bots.inference.belief import HABITS
from doubleface.kernel.record_types import Records
from doubleface.values.errors import DoubleFaceError
from doubleface.values.files import opened

# One network for each kind of decision.
WEIGHTS = np.dtype([("habits", HABITS), ("networks", NETWORK, (2,))], align=True)
Weights = NewType("Weights", np.void)

SHIPPED = Path(__file__).with_name("weights.npz")
MAX_WEIGHTS_BYTES = 2 * 1024 * 1024

# It changes whenever an array, a feature or a habit is added. Every earlier version must still open.
_VERSION = 2
# Within these bounds no sum overflows and no story's weight falls to zero.
_LARGEST_WEIGHT = 1e3
_RAREST_HABIT = 1e-5


@cache
def shipped_weights() -> Records:
    return load_weights(SHIPPED)


def load_weights(path: str | PathLike[str]) -> Records:
    """A one-element `WEIGHTS` array."""
    with opened(path, DoubleFaceError) as file:
        data = file.read(MAX_WEIGHTS_BYTES + 1)
    if len(data) > MAX_WEIGHTS_BYTES:
        raise DoubleFaceError("weights_too_large", path=str(path), limit=MAX_WEIGHTS_BYTES // 1024)
    with _refusing("weights_invalid", path=str(path)):
        archive = zipfile.ZipFile(io.BytesIO(data))
        version = int(_read(archive, "version", ()))
    if version not in (1, _VERSION):
        raise DoubleFaceError("weights_version", path=str(path), version=str(version), known=_VERSION)
    weights = np.zeros(1, WEIGHTS if version == _VERSION else FIRST_WEIGHTS)
    for name, part in _parts(weights):
        with _refusing("weights_part", path=str(path), name=name):
            part[...] = _read(archive, name, part.shape)
        least, most = (_RAREST_HABIT, 1) if name.startswith("habits") else (-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
        if not ((least <= part) & (part <= most)).all():
            raise DoubleFaceError("weights_range", path=str(path), name=name)
    return weights if version == _VERSION else upgraded(weights, np.zeros(1, WEIGHTS))


def encode_weights(weights: Records) -> bytes:
    file = io.BytesIO()
    np.savez_compressed(file, version=np.float32(_VERSION), **dict(_parts(weights)))
    return file.getvalue()


def _parts(weights: Records) -> Iterator[tuple[str, Any]]:
    for group in weights.dtype.names or ():
        for name in weights[group].dtype.names or ():
            yield f"{group}.{name}", weights[group][name][0]


@contextmanager
def _refusing(code: str, **values: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # zipfile and NumPy's header parser meet damage with a dozen kinds of error
        raise DoubleFaceError(code, **values) from None


def _read(archive: zipfile.ZipFile, name: str, shape: tuple[int, ...]) -> NDArray[np.float32]:
    """The headers are checked first, so that a small file cannot ask for a huge array."""
    member = archive.getinfo(f"{name}.npy")
    # NumPy writes only these two, and zipfile unpacks the others with no bound.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(name)
    with archive.open(member) as file:
        # A later version's header may be gigabytes long.
        if np.lib.format.read_magic(file) != (1, 0):
            raise ValueError(name)
        found_shape, _, dtype = np.lib.format.read_array_header_1_0(file)
        if found_shape != shape or dtype != "<f4":
            raise ValueError(name)
        file.seek(0)
        return np.lib.format.read_array(file, allow_pickle=False)
