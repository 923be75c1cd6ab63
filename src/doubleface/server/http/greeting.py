"""From a new socket's `hello` to its place in a room."""

import msgspec
from aiohttp import WSMsgType

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.limits import HELLO_SECONDS
from doubleface.server.live.connection import Connection
from doubleface.server.live.door import check_entry, is_expected
from doubleface.server.live.room import LiveRoom
from doubleface.server.node import Node
from doubleface.server.protocol.commands import Hello
from doubleface.server.protocol.messages import Welcome
from doubleface.server.protocol.reading import decoded
from doubleface.server.room.founding import checked_code
from doubleface.server.room.tokens import hash_of, new_token

FINAL_REFUSALS = ("no_such_room", "room_locked", "room_damaged")

_hello = msgspec.json.Decoder(Hello)


async def greet(node: Node, connection: Connection, code: str) -> LiveRoom:
    """The token goes out before it holds a seat, so no dropped connection can leave a seat without one."""
    hello = await _read_hello(connection)
    token = hello.token or new_token()
    connection.device, connection.page = hash_of(token), hello.page
    room = await _find(node, code, connection.address, connection.device, hello.key)
    check_entry(room.state.roster, room.presence, connection.device, hello.key)
    connection.send(Welcome(token))
    node.send_invite(connection, room.state.code)
    room.enter(connection)
    return room


async def _read_hello(connection: Connection) -> Hello:
    try:
        kind, data, _ = await connection.socket.receive(HELLO_SECONDS)
    except TimeoutError:
        raise DoubleFaceError("malformed", reason="no hello") from None
    return decoded(_hello, data if kind is WSMsgType.TEXT else b"")


async def _find(node: Node, code: str, address: str, device: str, key: str | None) -> LiveRoom:
    """An address that guesses codes learns nothing more, but the players behind it still get back in."""
    is_guessing = node.wrong_codes.is_spent(address)
    try:
        room = await node.rooms.claim(checked_code(code))
        if not is_guessing or is_expected(room.state.roster, device, key):
            return room
    except DoubleFaceError as error:
        if error.code == "no_such_room":
            node.wrong_codes.take(address)
        if not is_guessing:
            raise
    raise DoubleFaceError("too_many_wrong_codes")
