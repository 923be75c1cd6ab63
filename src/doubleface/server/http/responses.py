"""Reading a request's body, and making a response's."""

import asyncio
import gzip

import msgspec
from aiohttp import web

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.limits import UPLOAD_SECONDS

JSON = "application/json"


async def read_body(request: web.Request, limit: int) -> bytes:
    try:
        if (request.content_length or 0) <= limit:
            async with asyncio.timeout(UPLOAD_SECONDS):
                return await request.clone(client_max_size=limit).read()
    except web.HTTPRequestEntityTooLarge:
        pass
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise DoubleFaceError("upload_failed") from None
    raise DoubleFaceError("file_too_large", limit=limit // 1024)


def json_response(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type=JSON)


def gzipped_response(request: web.Request, gzipped: bytes, content_type: str) -> web.Response:
    headers = {"Content-Type": content_type, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(gzipped), headers=headers)
