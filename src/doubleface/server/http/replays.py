"""Finished games. A replay is read from the log by an id that is sent only once the game is over."""

import hashlib
from collections.abc import Callable
from typing import TypeVar

from aiohttp import web
from msgspec.structs import replace

from doubleface.game.record import GameRecord, Player, record_of
from doubleface.game.record_file import MAX_RECORD_BYTES, encode_record, parse_record
from doubleface.server.http.responses import body_pieces, send_gzipped
from doubleface.server.node import NODE, Node
from doubleface.server.reviews import gzipped
from doubleface.server.room.log import restore
from doubleface.server.storage.store import Row
from doubleface.values.errors import DoubleFaceError

Result = TypeVar("Result")


async def review_stored(request: web.Request) -> web.StreamResponse:
    node, id = request.app[NODE], request.match_info["id"]
    with node.reviews.serving(address := node.clients.address(request)):
        if not node.reviews.has(id):
            node.new_reviews.spend(address)
        review = await node.reviews.review(id, address, lambda: _from_log(node, address, id, _record_in))
        return await send_gzipped(request, review, {})


async def review_upload(request: web.Request) -> web.StreamResponse:
    node = request.app[NODE]
    reviews, digest = node.reviews, hashlib.sha256()
    with reviews.serving(address := node.clients.address(request)):
        node.new_reviews.spend(address)
        with reviews.new_upload() as upload:
            async for piece in body_pieces(request, MAX_RECORD_BYTES):
                digest.update(piece)
                await reviews.add_to(upload, piece)
            key = f"upload {digest.hexdigest()}"  # no id has a space
            review = await reviews.review(
                key, address, lambda: reviews.analysis.run(lambda: parse_record(upload.read()))
            )
        return await send_gzipped(request, review, {})


async def download_record(request: web.Request) -> web.StreamResponse:
    node, id = request.app[NODE], request.match_info["id"]
    with node.reviews.serving(address := node.clients.address(request)):
        node.small_jobs.spend(address)
        record = await _from_log(node, address, id, lambda rows: gzipped(encode_record(_record_in(rows))))
        headers = {"Content-Disposition": f'attachment; filename="doubleface-{id}.json"'}
        return await send_gzipped(request, record, headers)


async def _from_log(node: Node, address: str, id: str, make: Callable[[list[Row]], Result]) -> Result:
    """A game's log can be megabytes long, so it is read only once its turn has come."""
    async with node.reviews.errands.turn(address):
        return await node.reviews.errands.run(make, await node.store.read_marked(id))


def _record_in(rows: list[Row]) -> GameRecord:
    room = restore(rows) if rows else None
    if room is None or room.game is None or room.game.outcome is None:
        raise DoubleFaceError("no_such_replay")
    players = tuple(Player(each.name, each.level, each.voice) for each in room.roster.seats)
    record = record_of(room.game, players)
    moves = (replace(move, proxy=room.proxies.get(number)) for number, move in enumerate(record.moves, 1))
    return replace(record, moves=tuple(moves))
