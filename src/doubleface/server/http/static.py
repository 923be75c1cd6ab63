"""The browser client's files, and the message catalogue."""

import gzip
import hashlib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from aiohttp import web

from doubleface.server.http.responses import JSON, gzipped_response
from doubleface.text.catalogue import LANGUAGES, Language, catalogue

_WEB = Path(__file__).parents[2] / "web"
# Named here, because the system's own table can be wrong: on Windows it may call a script plain text.
_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": JSON,
    ".webmanifest": "application/manifest+json",
}


class _Asset(NamedTuple):
    gzipped: bytes
    etag: str
    content_type: str


async def client_file(request: web.Request) -> web.Response:
    path = _files().get(request.match_info["path"] or "index.html")
    if path is None:
        raise web.HTTPNotFound
    return _respond(request, _file(path, path.stat().st_mtime_ns))


async def locale(request: web.Request) -> web.Response:
    for language in LANGUAGES:
        if language == request.match_info["language"]:
            return _respond(request, _catalogue(language))
    raise web.HTTPNotFound


@cache
def _files() -> dict[str, Path]:
    """A request picks from this list, and so can name no other file."""
    found = (path for path in _WEB.rglob("*") if path.suffix in _CONTENT_TYPES)
    return {path.relative_to(_WEB).as_posix(): path for path in found}


@lru_cache(maxsize=512)
def _file(path: Path, modified: int) -> _Asset:
    return _asset(path.read_bytes(), _CONTENT_TYPES[path.suffix])


@cache
def _catalogue(language: Language) -> _Asset:
    return _asset(msgspec.json.encode(catalogue(language)), JSON)


def _asset(data: bytes, content_type: str) -> _Asset:
    return _Asset(gzip.compress(data, mtime=0), hashlib.sha256(data).hexdigest()[:20], content_type)


def _respond(request: web.Request, asset: _Asset) -> web.Response:
    if any(tag.value == asset.etag for tag in request.if_none_match or ()):
        response = web.Response(status=304)
    else:
        response = gzipped_response(request, asset.gzipped, asset.content_type)
    response.headers.update({"ETag": f'W/"{asset.etag}"', "Cache-Control": "no-cache"})
    return response
