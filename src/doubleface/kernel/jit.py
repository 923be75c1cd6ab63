"""Compile functions with Numba, and cache the result until any source they depend on changes."""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.typing.templates import infer_global

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCE_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(rb"^from (doubleface[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
# Unless `_nrt` is given, a function takes it from whichever caller is compiled first.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": True}


def compiled(function: Function) -> Function:
    return compiled_with()(function)


def inlined(function: Function) -> Function:
    """Compiled as part of each compiled caller. A call from Python runs it as plain Python."""
    if numba.config.DISABLE_JIT:
        return function
    jit = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    # Numba holds a dispatcher only weakly.
    function.dispatcher = dispatcher = _widening(jit(function))  # type: ignore[attr-defined]
    infer_global(function, numba.typeof(dispatcher))
    return function


def compiled_with(**options: bool) -> Callable[[Function], Function]:
    """Pass Numba `options`, such as `nogil=True` for a loop that threads share."""

    def decorate(function: Function) -> Function:
        folder = _cache_folder(function.__module__)
        # Numba reads the folder while it decorates; other code in the process keeps its own setting.
        previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder or ""
        try:
            jit = numba.njit(cache=folder is not None, **_OPTIONS | options)
            return cast(Function, _widening(jit(function)))
        finally:
            numba.config.CACHE_DIR = previous

    return decorate


def entry_point(function: Function, *examples: object) -> Function:
    """`function` compiled for arguments like `examples`. Calls skip Numba's type dispatch and its checks."""
    if numba.config.DISABLE_JIT:
        return function
    return cast(Function, cast(Any, function).compile(tuple(numba.typeof(value) for value in examples)))


def _widening(dispatcher: Any) -> Any:
    """Compiled callers pass every signed integer as an int64, so that a function is compiled only once."""
    if numba.config.DISABLE_JIT:
        return dispatcher
    template_for = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else kind

    dispatcher.get_call_template = lambda args, named: template_for(tuple(map(widened, args)), named)
    return dispatcher


@cache
def _cache_folder(module: str) -> str | None:
    """Numba watches only a function's own file, so the folder's name stands for all that it imports."""
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for name in sorted(_dependencies(module, set())):
        digest.update(_source(name))
    root = os.environ.get("DOUBLEFACE_CACHE") or platformdirs.user_cache_dir("doubleface")
    folder = Path(root, f"{module}-{digest.hexdigest()[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)


def _dependencies(module: str, found: set[str]) -> set[str]:
    if module not in found and _source(module):
        found.add(module)
        for package, names in _IMPORT.findall(_source(module)):
            _dependencies(package.decode(), found)
            if not _source(package.decode()):
                for name in re.findall(r"\w+", names.decode()):
                    _dependencies(f"{package.decode()}.{name}", found)
    return found


@cache
def _source(module: str) -> bytes:
    path = _SOURCE_ROOT.joinpath(*module.split(".")).with_suffix(".py")
    return path.read_bytes() if path.is_file() else b""
