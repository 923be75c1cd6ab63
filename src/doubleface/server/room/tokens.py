"""A room's secrets: those of its shuffles, and tokens for devices and transfers, which are kept hashed."""

import hashlib
import secrets

from doubleface.game.shuffle_secret import SECRET_BYTES


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_of(token: str) -> str:
    """A token is 256 random bits, so a slow or salted hash would add nothing."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
