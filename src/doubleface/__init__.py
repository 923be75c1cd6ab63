"""Double Face (ダブルフェイス), a hidden-role card game for 3 to 6 players."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from doubleface.api import *  # noqa: F403


def __getattr__(name: str) -> Any:
    # Everything is loaded on first use, so that `doubleface --help` does not wait for Numba.
    if name.isidentifier() and find_spec(f"{__name__}.{name}"):
        return import_module(f"{__name__}.{name}")
    if name == "__all__" or not name.startswith("_"):
        globals()[name] = value = getattr(import_module(f"{__name__}.api"), name)
        return value
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__getattr__("__all__")})
