"""A live game's chance comes from a 256-bit secret, whose hash can be published before play."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from doubleface.kernel.layout import MAX_DRAWS

SECRET_BYTES = 32

# The two prefixes differ, or publishing the commitment would publish the deal.
_TAPE_PREFIX = b"doubleface chance v1\0"
_COMMITMENT_PREFIX = b"doubleface commitment v1\0"


def tape_of(secret: bytes) -> NDArray[np.uint32]:
    return np.frombuffer(hashlib.shake_256(_TAPE_PREFIX + secret).digest(4 * MAX_DRAWS), "<u4")


def commitment_of(secret: bytes) -> str:
    return hashlib.sha256(_COMMITMENT_PREFIX + secret).hexdigest()
