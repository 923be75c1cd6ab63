"""The files of compiled code. One that is missing, damaged or cannot be written only costs a compile."""

import hashlib
import os
import re
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

_SOURCE_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(rb"^from (doubleface[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def is_watched(module: str) -> bool:
    """Only the package's own modules can be cached: an edit to any other would go unnoticed."""
    return bool(_source(module))


@cache
def folder_of(module: str, compiler: str) -> Path:
    """Its name changes with the compiler, and with each source that the module imports, directly or not."""
    digest = hashlib.sha256(compiler.encode())
    for name in sorted(_dependencies(module, set())):
        digest.update(_source(name))
    root = os.environ.get("DOUBLEFACE_CACHE") or platformdirs.user_cache_dir("doubleface")
    return Path(root, f"{module}-{digest.hexdigest()[:16]}")


def read(path: Path) -> bytes | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    checksum, saved = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    return saved if checksum == _checksum(path, saved) else None


def write(path: Path, saved: bytes) -> None:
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
