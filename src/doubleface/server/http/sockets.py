"""A room's WebSocket: the greeting, and then one command after another."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from doubleface.server import limits
from doubleface.server.http.budget import execute_within_budget
from doubleface.server.http.greeting import FINAL_REFUSALS, greet
from doubleface.server.http.requests import HEAVY_REQUESTS, answer
from doubleface.server.live.connection import Connection
from doubleface.server.live.live_room import LiveRoom
from doubleface.server.monitoring import SOCKETS, log
from doubleface.server.node import NODE, Node
from doubleface.server.protocol.commands import Command, Play
from doubleface.server.protocol.encoding import decoded, id_in
from doubleface.server.protocol.messages import Ack
from doubleface.server.room.decide import DECIDERS
from doubleface.server.room.play import play
from doubleface.server.throttle import Bucket
from doubleface.values.errors import DoubleFaceError

_commands: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)
_FLOOD_PAUSE_SECONDS = 0.05


async def room_socket(request: web.Request) -> web.StreamResponse:
    node = request.app[NODE]
    address = node.clients.address(request)
    # Pings are answered here, where they are counted; `Connection` bounds what is waiting to be sent.
    socket = web.WebSocketResponse(
        heartbeat=limits.HEARTBEAT_SECONDS,
        autoping=False,
        compress=False,
        decode_text=False,
        max_msg_size=limits.MAX_MESSAGE_BYTES,
    )
    with _counted(node, address):
        if (transport := request.transport) is None:
            raise web.HTTPBadRequest
        await socket.prepare(request)
        connection = Connection(socket, transport, node.outbox, address, node.clients.is_owner(request))
        try:
            room = await greet(request, connection)
        except DoubleFaceError as error:
            connection.refuse(error, final=error.code in FINAL_REFUSALS)
        else:
            try:
                await room.store_presence()
                # As a task, it is woken without passing through every layer of the web framework.
                await asyncio.create_task(_listen(node, room, connection))
            finally:
                room.leave(connection)
            await room.store_presence()
        await connection.close(WSCloseCode.TRY_AGAIN_LATER)
    return socket


async def _listen(node: Node, room: LiveRoom, connection: Connection) -> None:
    allowance = Bucket(limits.MESSAGES, node.settings.rate_factor)
    while True:
        kind, data, _ = await connection.socket.receive()
        is_command = kind is WSMsgType.TEXT or kind is WSMsgType.BINARY
        if not connection.is_open or not (is_command or kind is WSMsgType.PING or kind is WSMsgType.PONG):
            return
        if not allowance.take():
            if is_command:
                connection.refuse(DoubleFaceError("too_fast"), id_in(data))
            await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
        elif is_command:
            await _obey(node, room, connection, data, allowance)
        elif kind is WSMsgType.PING:
            await connection.socket.pong(data)


async def _obey(node: Node, room: LiveRoom, connection: Connection, data: bytes, allowance: Bucket) -> None:
    try:
        command = decoded(_commands, data)
        if isinstance(command, Play):
            await room.execute(connection.device, command, play)
        elif (decider := DECIDERS.get(type(command))) is not None:
            await execute_within_budget(node, room, connection, command, decider)
        else:
            if isinstance(command, HEAVY_REQUESTS):
                allowance.take(limits.HEAVY_MESSAGE - 1)
            await answer(node, room, connection, command)
    except DoubleFaceError as error:
        connection.refuse(error, id_in(data))
    except Exception:
        log.exception("a command failed", extra={"room": room.state.code})
        connection.refuse(DoubleFaceError("server_fault"), id_in(data))
    else:
        if command.id is not None:
            connection.send(Ack(command.id))


@contextmanager
def _counted(node: Node, address: str) -> Iterator[None]:
    if node.socket_count >= node.settings.max_sockets:
        raise DoubleFaceError("server_full")
    if node.sockets[address] >= node.settings.max_sockets_per_address:
        raise DoubleFaceError("too_many_sockets")
    node.sockets[address] += 1
    node.socket_count += 1
    try:
        with SOCKETS.track_inprogress():
            yield
    finally:
        node.socket_count -= 1
        node.sockets[address] -= 1
        if not node.sockets[address]:
            del node.sockets[address]
