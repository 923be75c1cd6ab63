"""From a room's code to a socket's place in that room."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from aiohttp import WSMsgType, web

from doubleface.server.http.responses import json_response
from doubleface.server.http.static import CLIENT
from doubleface.server.limits import HELLO_SECONDS
from doubleface.server.live.connection import Connection
from doubleface.server.live.door import check_entry, is_invited
from doubleface.server.live.live_room import LiveRoom
from doubleface.server.node import NODE, Node
from doubleface.server.protocol.bodies import RoomSummary
from doubleface.server.protocol.commands import Hello
from doubleface.server.protocol.encoding import decoded
from doubleface.server.protocol.messages import Welcome
from doubleface.server.room.founding import checked_code
from doubleface.server.room.tokens import hash_of, new_token
from doubleface.server.storage.store import NotOwnerError
from doubleface.values.errors import DoubleFaceError

FINAL_REFUSALS = ("no_such_room", "room_locked", "room_damaged")

_hello = msgspec.json.Decoder(Hello)


async def find_room(request: web.Request) -> web.Response:
    node = request.app[NODE]
    with _guess(node, node.clients.address(request)) as may_guess:
        if not may_guess:
            raise DoubleFaceError("too_many_wrong_codes")
        room = await node.rooms.peek(checked_code(request.match_info["code"]))
    return json_response(RoomSummary(room.code, room.stage, room.roster.locked))


async def greet(request: web.Request, connection: Connection) -> LiveRoom:
    """The token goes out before it holds a seat, so no dropped connection can leave a seat without one."""
    node, hello = request.app[NODE], await _read_hello(connection)
    token = hello.token or new_token()
    connection.device, connection.page, connection.key = hash_of(token), hello.page, hello.key
    connection.escort = hello.escort and hash_of(hello.escort)
    with _guess(node, connection.address) as may_guess:
        room = await node.rooms.claim(checked_code(request.match_info["code"]))
        # Players and invites still get in from an address at which someone else has been guessing.
        if not may_guess and not is_invited(room.state.roster, connection):
            raise DoubleFaceError("too_many_wrong_codes")
    async with node.long_step():
        if room.is_closed:
            raise NotOwnerError
        check_entry(room.state.roster, room.presence, connection)
        connection.send(Welcome(token, request.app[CLIENT].release))
        node.send_invite(connection, room.state)
        room.enter(connection)
    return room


async def _read_hello(connection: Connection) -> Hello:
    try:
        kind, data, _ = await connection.socket.receive(HELLO_SECONDS)
    except TimeoutError:
        raise DoubleFaceError("malformed", reason="no hello") from None
    return decoded(_hello, data if kind is WSMsgType.TEXT else b"")


@contextmanager
def _guess(node: Node, address: str) -> Iterator[bool]:
    """Gives whether the address may try a code. If it may not, every refusal looks the same.

    A try is paid for first and refunded if it was right, or many at once would all pass unpaid.
    """
    may_guess, is_wrong = node.wrong_codes.take(address), False
    try:
        yield may_guess
    except DoubleFaceError as error:
        is_wrong = error.code == "no_such_room"
        if may_guess:
            raise
        raise DoubleFaceError("too_many_wrong_codes") from None
    finally:
        if may_guess and not is_wrong:
            node.wrong_codes.give_back(address)
