"""For whoever runs the server."""

from hmac import compare_digest

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from doubleface.server.http.responses import json_response
from doubleface.server.node import NODE


async def health(request: web.Request) -> web.Response:
    await request.app[NODE].store.check()
    return json_response({"status": "ok"})


async def metrics(request: web.Request) -> web.Response:
    node = request.app[NODE]
    token, given = node.settings.metrics_token, request.headers.get("Authorization", "")
    has_token = bool(token) and compare_digest(given.encode(errors="replace"), f"Bearer {token}".encode())
    if not has_token and not node.clients.is_owner(request):
        raise web.HTTPNotFound
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
