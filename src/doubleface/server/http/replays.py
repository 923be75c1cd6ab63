"""Finished games. A replay is read from the log by an id that is sent only once the game is over."""

from aiohttp import web

from doubleface.game.record import GameRecord, Player, record_of
from doubleface.game.record_file import MAX_RECORD_BYTES, encode_record, parse_record
from doubleface.rules.errors import DoubleFaceError
from doubleface.server.http.responses import JSON, gzipped_response, read_body
from doubleface.server.node import NODE
from doubleface.server.room.log import restore


async def review_stored(request: web.Request) -> web.Response:
    node, id = request.app[NODE], request.match_info["id"]
    if (review := node.reviews.kept(id)) is None:
        record = await _stored_record(request)
        if node.reviews.kept(id) is None:
            node.new_reviews.spend(node.clients.address(request))
        review = node.reviews.make(lambda: record, id)
    return gzipped_response(request, await review, JSON)


async def review_upload(request: web.Request) -> web.Response:
    node = request.app[NODE]
    node.new_reviews.spend(node.clients.address(request))
    data = await read_body(request, MAX_RECORD_BYTES)
    return gzipped_response(request, await node.reviews.make(lambda: parse_record(data)), JSON)


async def download_record(request: web.Request) -> web.Response:
    record = await _stored_record(request)
    headers = {"Content-Disposition": f'attachment; filename="doubleface-{request.match_info["id"]}.json"'}
    return web.Response(body=encode_record(record), content_type=JSON, headers=headers)


async def _stored_record(request: web.Request) -> GameRecord:
    node = request.app[NODE]
    node.small_jobs.spend(node.clients.address(request))
    rows = await node.store.read_marked(request.match_info["id"])
    room = restore(rows) if rows else None
    if room is None or room.game is None or room.game.outcome is None:
        raise DoubleFaceError("no_such_replay")
    return record_of(
        room.game, tuple(Player(each.name, each.level, each.voice) for each in room.roster.seats)
    )
