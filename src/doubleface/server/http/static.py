"""The browser client: its page, its files and the message catalogue.

The page names each file under `v/RELEASE/`, where RELEASE is a hash of them all. So a browser keeps them for
good, and can never mix those of two releases.
"""

import gzip
import hashlib
import re
from base64 import b64encode
from functools import cache
from pathlib import Path, PurePosixPath

import msgspec
from aiohttp import web

from doubleface.bots.registry import DEFAULT_LEVEL, LEVELS
from doubleface.server.http.responses import JSON, gzipped_response, json_response
from doubleface.server.limits import MAX_NAME_LENGTH
from doubleface.server.protocol.bodies import Config
from doubleface.server.settings import Settings
from doubleface.text.catalogue import LANGUAGES, catalogue
from doubleface.values.ruleset import PRESETS
from doubleface.values.talk import MAX_CHAT_LENGTH

_WEB = Path(__file__).parents[2] / "web"
_PAGE = "index.html"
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
_IMPORT = re.compile(rb'@import "(?P<name>.+)" ?(?P<media>.*);')
_FOR_GOOD = "public, max-age=31536000, immutable"


class BrowserClient:
    """All is read at the start, so that an upgrade on disk cannot change a release that is being served."""

    def __init__(self, settings: Settings) -> None:
        self.config = Config(
            PRESETS, tuple(LEVELS), DEFAULT_LEVEL, MAX_NAME_LENGTH, MAX_CHAT_LENGTH, settings.overdue
        )
        # A request picks from these, and so can name no other file.
        self.files = {
            path.relative_to(_WEB).as_posix(): path.read_bytes()
            for path in sorted(_WEB.rglob("*"))
            if path.suffix in _CONTENT_TYPES
        } | {f"locales/{language}.json": msgspec.json.encode(catalogue(language)) for language in LANGUAGES}
        self.files["css/all.css"] = _IMPORT.sub(self._imported, self.files["css/all.css"])
        self.release = _digest(msgspec.msgpack.encode(self.files))
        # Browsers read CRLF as LF before they compare an inline script with its hash.
        page = self.files[_PAGE].decode().replace("\r\n", "\n").replace("{{release}}", self.release)
        self.files[_PAGE] = page.replace("{{config}}", msgspec.json.encode(self.config).decode()).encode()
        self.content_security_policy = (
            f"default-src 'none'; script-src 'self' {_inline(page, 'script')}; "
            f"style-src 'self' {_inline(page, 'style')}; connect-src 'self'; img-src 'self' data:; "
            "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )

    def _imported(self, line: re.Match[bytes]) -> bytes:
        return b"@media %b {\n%b}" % (line["media"] or b"all", self.files[f"css/{line['name'].decode()}"])


CLIENT = web.AppKey("client", BrowserClient)


async def config(request: web.Request) -> web.Response:
    return json_response(request.app[CLIENT].config)


async def released_file(request: web.Request) -> web.Response:
    if request.match_info["release"] != request.app[CLIENT].release:
        raise web.HTTPNotFound
    return _respond(request, request.match_info["path"], _FOR_GOOD)


async def current_file(request: web.Request) -> web.Response:
    path = request.match_info["path"] or _PAGE
    if path not in request.app[CLIENT].files and "text/html" in request.headers.get("Accept", ""):
        # Someone has mistyped the address. The way back is relative, since a proxy may have cut off a folder.
        up = "../" * (request.rel_url.raw_path.count("/") - 1)
        raise web.HTTPFound(f"./{up}?{request.rel_url.raw_query_string}".removesuffix("?"))
    return _respond(request, path, "no-cache")


def _respond(request: web.Request, path: str, caching: str) -> web.Response:
    if (data := request.app[CLIENT].files.get(path)) is None:
        raise web.HTTPNotFound
    gzipped, etag = _packed(data)
    if any(tag.value == etag for tag in request.if_none_match or ()):
        response = web.Response(status=304)
    else:
        response = gzipped_response(request, gzipped, _CONTENT_TYPES[PurePosixPath(path).suffix])
    response.headers.update({"ETag": f'W/"{etag}"', "Cache-Control": caching})
    return response


@cache
def _packed(data: bytes) -> tuple[bytes, str]:
    return gzip.compress(data, mtime=0), _digest(data)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _inline(page: str, tag: str) -> str:
    """What allows the page's one inline element of that kind."""
    (source,) = re.findall(f"<{tag}>(.*?)</{tag}>", page, re.DOTALL)
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
