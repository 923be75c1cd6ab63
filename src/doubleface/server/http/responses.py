"""Reading a request's body, and making a response's."""

import asyncio
import gzip
import zlib
from collections.abc import AsyncIterator, Iterator
from time import monotonic

import msgspec
from aiohttp import web

from doubleface.server.limits import DOWNLOAD_SECONDS, UPLOAD_SECONDS
from doubleface.server.node import NODE
from doubleface.server.spool import PIECE_BYTES, Spool
from doubleface.values.errors import DoubleFaceError
from doubleface.values.files import check_size

JSON = "application/json"
_GZIP_WINDOW = 16 + zlib.MAX_WBITS  # how zlib is told to expect a gzip header


async def read_body(request: web.Request, limit: int) -> bytes:
    return b"".join([piece async for piece in body_pieces(request, limit)])


async def body_pieces(request: web.Request, limit: int) -> AsyncIterator[bytes]:
    check_size(request.content_length or 0, limit, DoubleFaceError)
    size, waited = 0, 0.0  # for the client; the server's own delays do not count against it
    while True:
        asked = monotonic()
        try:
            async with asyncio.timeout(UPLOAD_SECONDS - waited):
                piece = await request.content.read(PIECE_BYTES)
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise DoubleFaceError("upload_failed") from None
        if not piece:
            return
        size, waited = size + len(piece), waited + monotonic() - asked
        check_size(size, limit, DoubleFaceError)
        yield piece


def json_response(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type=JSON)


def gzipped_response(request: web.Request, gzipped: bytes, content_type: str) -> web.Response:
    headers = {"Content-Type": content_type, "Vary": "Accept-Encoding"}
    if _takes_gzip(request):
        return web.Response(body=gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(gzipped), headers=headers)


async def send_gzipped(request: web.Request, gzipped: Spool, headers: dict[str, str]) -> web.StreamResponse:
    """JSON of any length, a piece at a time and only as fast as the client takes it."""
    response = web.StreamResponse(headers=headers | {"Content-Type": JSON, "Vary": "Accept-Encoding"})
    pieces, move = gzipped.pieces(), request.app[NODE].reviews.move_piece
    if _takes_gzip(request):
        response.headers["Content-Encoding"], response.content_length = "gzip", gzipped.size
    else:
        pieces = _unzipped(pieces)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            await response.prepare(request)
            while request.method != "HEAD" and (piece := await move(lambda: next(pieces, None))) is not None:
                await response.write(piece)
    except (TimeoutError, ConnectionError, DoubleFaceError):
        # It is too late for a refusal, and half an answer must not pass for a whole one.
        if request.transport is not None:
            request.transport.abort()
    return response


def _takes_gzip(request: web.Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


def _unzipped(pieces: Iterator[bytes]) -> Iterator[bytes]:
    unzipper = zlib.decompressobj(_GZIP_WINDOW)
    for piece in pieces:
        while piece:
            yield unzipper.decompress(piece, PIECE_BYTES)
            piece = unzipper.unconsumed_tail
    yield unzipper.flush()
