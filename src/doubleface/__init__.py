"""Double Face (ダブルフェイス), a hidden-role card game for 3 to 6 players."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from doubleface.api import *  # noqa: F403


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `doubleface --help` does not wait for Numba.
    if name[0].isupper() or name in ("__all__", "load_record", "load_ruleset", "make_bot", "record_of"):
        return getattr(import_module("doubleface.api"), name)
    raise AttributeError(f"module 'doubleface' has no attribute {name!r}")
