"""Compiled code on disk. A file that is missing, damaged or cannot be written costs a compile, and no more.

Numba's own cache runs whatever it reads, raises on a full disk, and watches only a function's own source.
This one takes its place, through the private names in `with_cache` and `_CodeCache`.
"""

import hashlib
import os
import pickle
import re
import sys
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

_SOURCE_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(rb"^from (doubleface[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def with_cache(dispatcher: Any) -> Any:
    """Only the package's own functions are cached: no other source is watched."""
    if _source(dispatcher.py_func.__module__):
        dispatcher._cache = _CodeCache(dispatcher.py_func)
    return dispatcher


def is_cached(module: str) -> bool:
    """Whether any of the module's functions has been saved."""
    return any(_folder(module).glob("*.nbc"))


class _CodeCache(NullCache):  # type: ignore[misc]
    """One file for each signature of a function. There is no index for processes to race over."""

    def __init__(self, function: Any) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        if saved := _read(self._path(signature, context.codegen())):
            saved_signature, parts = pickle.loads(saved)
            # A file is named after the signature as it prints, which two types may share.
            if saved_signature == signature:
                return CompileResult._rebuild(context, *parts)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        # Code that holds an address is of no use to another process.
        if not result.library.has_dynamic_globals:
            _write(self._path(signature, result.codegen), dumps((signature, result._reduce())))

    def _path(self, signature: Any, codegen: Any) -> Path:
        function = self._function
        key = repr((function.__code__.co_firstlineno, signature, codegen.magic_tuple()))
        # A closure's values are compiled into it.
        frozen = dumps([cell.cell_contents for cell in function.__closure__ or ()])
        digest = hashlib.sha256(key.encode() + frozen).hexdigest()
        return _folder(function.__module__) / f"{function.__name__}-{digest[:16]}.nbc"


def _read(path: Path) -> bytes | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    checksum, saved = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    return saved if checksum == _checksum(path, saved) else None


def _write(path: Path, saved: bytes) -> None:
    draft = path.with_name(uuid.uuid4().hex)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_checksum(path, saved) + saved)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _checksum(path: Path, saved: bytes) -> bytes:
    """It covers the name too, so that one function's code never loads as another's."""
    return hashlib.sha256(f"{path.parent.name}/{path.name}".encode() + saved).digest()


@cache
def _folder(module: str) -> Path:
    """Its name stands for the compiler, and for every source that the module imports."""
    compiler = (sys.version, numba.__version__, np.__version__, numba.config.BOUNDSCHECK)
    digest = hashlib.sha256(repr(compiler).encode())
    for name in sorted(_dependencies(module, set())):
        digest.update(_source(name))
    root = os.environ.get("DOUBLEFACE_CACHE") or platformdirs.user_cache_dir("doubleface")
    return Path(root, f"{module}-{digest.hexdigest()[:16]}")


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
