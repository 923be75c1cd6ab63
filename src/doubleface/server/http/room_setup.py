"""Requests that set a room up: making it, reading a ruleset file, and the invite's address and QR code."""

from functools import lru_cache

import msgspec
from aiohttp import web

from doubleface.server.http.responses import json_response, read_body
from doubleface.server.limits import MAX_MESSAGE_BYTES
from doubleface.server.network.clients import url_or_none
from doubleface.server.network.invites import qr_svg, shared_base
from doubleface.server.node import NODE
from doubleface.server.protocol.bodies import LinkBase, NewRoom, RoomCreated
from doubleface.server.protocol.encoding import decoded
from doubleface.server.room.founding import first_change
from doubleface.server.room.tokens import hash_of, new_token
from doubleface.values.errors import DoubleFaceError
from doubleface.values.ruleset_file import MAX_RULESET_BYTES, parse_ruleset

_MAX_QR_LENGTH = 400
_new_room = msgspec.json.Decoder(NewRoom)


async def create_room(request: web.Request) -> web.Response:
    node, token = request.app[NODE], new_token()
    wish = decoded(_new_room, await read_body(request, MAX_MESSAGE_BYTES) or b"{}")
    first = first_change(wish, hash_of(token))
    node.new_rooms.spend(node.clients.address(request))
    return json_response(RoomCreated(await node.rooms.create(first), token))


async def read_ruleset(request: web.Request) -> web.Response:
    node = request.app[NODE]
    node.small_jobs.spend(address := node.clients.address(request))
    data = await read_body(request, MAX_RULESET_BYTES)
    return json_response(await node.reviews.errands.run_in_turn(address, parse_ruleset, data))


async def base_for_links(request: web.Request) -> web.Response:
    node = request.app[NODE]
    return json_response(LinkBase(shared_base(request.query.get("page"), node.listeners, node.settings)))


async def qr_image(request: web.Request) -> web.Response:
    node, url = request.app[NODE], request.query.get("url", "")
    if (
        len(url.encode(errors="replace")) > _MAX_QR_LENGTH
        or not url.isprintable()
        or url_or_none(url) is None
    ):
        raise DoubleFaceError("malformed", reason="url")
    node.small_jobs.spend(address := node.clients.address(request))
    image = await node.reviews.errands.run_in_turn(address, _remembered_qr, url)
    headers = {"Cache-Control": "private, max-age=86400"}
    return web.Response(body=image, content_type="image/svg+xml", headers=headers)


_remembered_qr = lru_cache(maxsize=256)(qr_svg)
