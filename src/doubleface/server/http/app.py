"""The routes, and the guards and headers that they share."""

from aiohttp import web
from aiohttp.typedefs import Handler

from doubleface.server.guide.route import guided_game
from doubleface.server.http import operations, replays, room_setup, sockets, static
from doubleface.server.http.responses import json_response
from doubleface.server.monitoring import REFUSALS
from doubleface.server.node import NODE, Node
from doubleface.server.protocol.messages import Refusal
from doubleface.values.errors import DoubleFaceError

_HEADERS = {
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "doubleface",
}
_STATUS = {
    "foreign_origin": 403,
    "no_such_room": 404,
    "no_such_replay": 404,
    "file_too_large": 413,
    "too_fast": 429,
    "too_many_sockets": 429,
    "too_many_wrong_codes": 429,
    "room_damaged": 500,
    "store_damaged": 500,
    "room_elsewhere": 503,
    "server_full": 503,
    "store_unavailable": 503,
}


def make_app(node: Node) -> web.Application:
    app = web.Application(middlewares=[_guard])
    app[NODE], app[static.CLIENT] = node, static.BrowserClient(node.settings)
    app.on_response_prepare.append(_add_headers)
    app.add_routes(
        [
            web.get("/api/rooms/{code}/socket", sockets.room_socket),
            web.get("/api/rooms/{code}", sockets.find_room),
            web.post("/api/rooms", room_setup.create_room),
            web.get("/api/config", static.config),
            web.post("/api/rulesets", room_setup.read_ruleset),
            web.get("/api/base", room_setup.base_for_links),
            web.get("/api/qr.svg", room_setup.qr_image),
            web.get("/api/replays/{id:[A-Za-z0-9_-]+}", replays.review_stored),
            web.get("/api/replays/{id:[A-Za-z0-9_-]+}/record", replays.download_record),
            web.post("/api/replays", replays.review_upload),
            web.get("/api/guide", guided_game),
            web.get("/healthz", operations.health),
            web.get("/route", operations.route),
            web.get("/metrics", operations.metrics),
            web.get("/v/{release}/{path:.*}", static.released_file),
            web.get("/{path:.*}", static.current_file),
        ]
    )
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    node = request.app[NODE]
    try:
        if request.path.startswith("/api/"):
            if not node.clients.is_from_own_page(request):
                raise DoubleFaceError("foreign_origin")
            node.requests.spend(node.clients.address(request))
        return await handler(request)
    except DoubleFaceError as error:
        REFUSALS.labels(error.code).inc()
        return json_response(Refusal(error.code, error.values), _STATUS.get(error.code, 400))


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        response.headers.update(_HEADERS)
        response.headers["Content-Security-Policy"] = request.app[static.CLIENT].content_security_policy
        response.headers.setdefault("Cache-Control", "no-store")
