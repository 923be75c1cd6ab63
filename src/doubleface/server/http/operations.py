"""For whoever runs the server."""

from hmac import compare_digest

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from doubleface.server.http.responses import json_response
from doubleface.server.node import NODE
from doubleface.server.room.founding import checked_code
from doubleface.server.storage.store import StoreUnavailableError
from doubleface.values.errors import DoubleFaceError


async def health(request: web.Request) -> web.Response:
    await request.app[NODE].store.check()
    return json_response({"status": "ok"})


async def route(request: web.Request) -> web.Response:
    """A proxy asks whether to send a room's socket here. Its own clients may not: it tells of room codes."""
    if "X-Forwarded-For" in request.headers:
        raise web.HTTPNotFound
    try:
        is_refused = await request.app[NODE].store.is_elsewhere(checked_code(request.query.get("room", "")))
    except DoubleFaceError as error:
        # Not 503: nginx would count that as a failure, and in an outage be left with no node to ask.
        is_refused = isinstance(error, StoreUnavailableError)
    return web.Response(status=403 if is_refused else 204)


async def metrics(request: web.Request) -> web.Response:
    node = request.app[NODE]
    token, given = node.settings.metrics_token, request.headers.get("Authorization", "")
    has_token = bool(token) and compare_digest(given.encode(errors="replace"), f"Bearer {token}".encode())
    if not has_token and not node.clients.is_owner(request):
        raise web.HTTPNotFound
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
