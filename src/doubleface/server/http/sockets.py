"""A room's WebSocket, from top to bottom: the room's code, the greeting, and one command after another."""

import asyncio
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from doubleface.server import limits
from doubleface.server.http.responses import json_response
from doubleface.server.http.static import CLIENT
from doubleface.server.live.connection import Connection
from doubleface.server.live.live_room import Decider, LiveRoom
from doubleface.server.monitoring import SOCKETS, log
from doubleface.server.network.invites import qr_svg, room_url, shared_base
from doubleface.server.node import NODE, Node
from doubleface.server.protocol import commands
from doubleface.server.protocol.bodies import RoomSummary
from doubleface.server.protocol.commands import BaseCommand, Command, Hello
from doubleface.server.protocol.encoding import decoded, id_in
from doubleface.server.protocol.messages import Ack, TransferLink, Welcome
from doubleface.server.room import lobby, people, play, transfers
from doubleface.server.room.founding import checked_code
from doubleface.server.room.sender import Sender
from doubleface.server.room.tokens import hash_of, new_token
from doubleface.server.storage.store import NotOwnerError
from doubleface.server.throttle import Bucket
from doubleface.values.errors import DoubleFaceError

# The commands that change the room, apart from a move.
_DECIDERS: dict[type, Decider] = {
    commands.Say: play.say,
    commands.Start: play.start,
    commands.ToLobby: play.to_lobby,
    commands.Pause: play.pause,
    commands.StandIn: play.stand_in,
    commands.AddBot: lobby.add_bot,
    commands.SetLevel: lobby.set_level,
    commands.Arrange: lobby.arrange,
    commands.Seat: lobby.seat,
    commands.Configure: lobby.configure,
    commands.Join: people.join,
    commands.Rename: people.rename,
    commands.Remove: people.remove,
    commands.Lock: people.lock,
    commands.Eject: people.eject,
    commands.HandOver: people.hand_over,
    commands.Redeem: transfers.redeem,
}
_HEAVY_REQUESTS = (commands.Look, commands.AskHint, commands.AskTransfer)
_FINAL_REFUSALS = ("no_such_room", "room_locked", "room_damaged")
_COMMAND_FRAMES = (WSMsgType.TEXT, WSMsgType.BINARY)
_EXPECTED_FRAMES = (*_COMMAND_FRAMES, WSMsgType.PING, WSMsgType.PONG)
_FLOOD_PAUSE_SECONDS = 0.05

_hello = msgspec.json.Decoder(Hello)
_commands: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)


async def find_room(request: web.Request) -> web.Response:
    node = request.app[NODE]
    with _guess(node, node.clients.address(request)) as may_guess:
        if not may_guess:
            raise DoubleFaceError("too_many_wrong_codes")
        room = await node.rooms.peek(checked_code(request.match_info["code"]))
    return json_response(RoomSummary(room.code, room.stage, room.roster.locked))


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
            room = await _greet(request, connection)
        except DoubleFaceError as error:
            connection.refuse(error, final=error.code in _FINAL_REFUSALS)
        else:
            try:
                await room.store_presence()
                # As a task, it is woken without passing through every layer of the web framework.
                await asyncio.create_task(_Listener(node, room, connection).listen())
            finally:
                room.leave(connection)
            await room.store_presence()
        await connection.close(WSCloseCode.TRY_AGAIN_LATER)
    return socket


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


async def _greet(request: web.Request, connection: Connection) -> LiveRoom:
    """The token goes out before it holds a seat, so no dropped connection can leave a seat without one."""
    node, hello = request.app[NODE], await _read_hello(connection)
    token = hello.token or new_token()
    connection.device, connection.page, connection.key = hash_of(token), hello.page, hello.key
    connection.escort = hello.escort and hash_of(hello.escort)
    with _guess(node, connection.address) as may_guess:
        room = await node.rooms.claim(checked_code(request.match_info["code"]))
        # Players and invites still get in from an address at which someone else has been guessing.
        if not may_guess and not connection.is_invited(room.state.roster):
            raise DoubleFaceError("too_many_wrong_codes")
    async with node.long_step():
        if room.is_closed:
            raise NotOwnerError
        _check_entry(room, connection)
        connection.send(Welcome(token, request.app[CLIENT].release))
        node.send_invite(connection, room.state)
        room.enter(connection)
    return room


async def _read_hello(connection: Connection) -> Hello:
    try:
        kind, data, _ = await connection.socket.receive(limits.HELLO_SECONDS)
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


def _check_entry(room: LiveRoom, caller: Connection) -> None:
    roster, sockets = room.state.roster, room.presence.sockets
    if sockets[caller.device] >= limits.MAX_SOCKETS_A_DEVICE:
        raise DoubleFaceError("too_many_tabs", most=limits.MAX_SOCKETS_A_DEVICE)
    if roster.is_own(caller.device) or caller.has_transfer(roster):
        return
    if caller.is_locked_out(roster):
        raise DoubleFaceError("room_locked")
    if room.presence.is_asleep() and not caller.is_expected(roster):
        raise DoubleFaceError("room_asleep")
    playing = {person.device for person in roster.people}
    if sum(count for each, count in sockets.items() if each not in playing) >= limits.MAX_SPECTATORS_A_ROOM:
        raise DoubleFaceError("too_many_spectators", most=limits.MAX_SPECTATORS_A_ROOM)


class _Listener:
    """Obeys one socket that has been let into its room."""

    __slots__ = ("_allowance", "_connection", "_node", "_room")

    def __init__(self, node: Node, room: LiveRoom, connection: Connection) -> None:
        self._node, self._room, self._connection = node, room, connection
        self._allowance = Bucket(limits.MESSAGES, node.settings.rate_factor)

    async def listen(self) -> None:
        connection = self._connection
        while True:
            kind, data, _ = await connection.socket.receive()
            if not connection.is_open or kind not in _EXPECTED_FRAMES:
                return
            is_command = kind in _COMMAND_FRAMES
            if not self._allowance.take():
                if is_command:
                    connection.refuse(DoubleFaceError("too_fast"), id_in(data))
                await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
            elif is_command:
                await self._obey(data)
            elif kind is WSMsgType.PING:
                await connection.socket.pong(data)

    async def _obey(self, data: bytes) -> None:
        connection = self._connection
        try:
            command = decoded(_commands, data)
            if isinstance(command, commands.Play):
                await self._room.execute(connection.device, command, play.play)
            elif (decider := _DECIDERS.get(type(command))) is not None:
                if isinstance(command, commands.Start):
                    await self._node.bots.wait_for_rules()
                await self._execute_within_budget(command, decider)
            else:
                await self._answer(command)
        except DoubleFaceError as error:
            connection.refuse(error, id_in(data))
        except Exception:
            log.exception("a command failed", extra={"room": self._room.state.code})
            connection.refuse(DoubleFaceError("server_fault"), id_in(data))
        else:
            if command.id is not None:
                connection.send(Ack(command.id))

    async def _execute_within_budget(self, command: BaseCommand, decider: Decider) -> None:
        """No address may fill the disk."""
        budget, connection = self._node.stored_bytes, self._connection
        if budget.is_spent(connection.address):
            raise DoubleFaceError("too_fast")
        budget.take(connection.address, await self._room.execute(connection.device, command, decider))

    async def _answer(self, request: Command) -> None:
        """These concern this socket, and not the table."""
        room, connection = self._room, self._connection
        if isinstance(request, _HEAVY_REQUESTS):
            self._allowance.take(limits.HEAVY_MESSAGE - 1)
        match request:
            case commands.Look(seat=seat):
                await self._look(seat)
            case commands.Ready() if room.state.roster.seats_of(connection.device):
                room.autoplay.excuse(connection.device)
            case commands.AskHint():
                await self._send_hint()
            case commands.AskTransfer():
                await self._send_transfer_link()
            case commands.OpenLan():
                if not connection.is_owner:
                    raise DoubleFaceError("owner_only")
                await self._node.open_lan()

    async def _look(self, seat: int | None) -> None:
        room = self._room
        async with self._node.long_step():
            if room.state.game is None:
                raise DoubleFaceError("no_game")
            if seat is not None:
                Sender(self._connection.device, room.presence).must_hold_seat(room.state, seat)
            room.look(self._connection, seat)

    async def _send_hint(self) -> None:
        state = self._room.state
        game = play.game_in_play(state)
        if not state.allows_hints:
            raise DoubleFaceError("no_hints")
        if game.turn not in state.roster.seats_of(self._connection.device):
            raise DoubleFaceError("not_your_turn")
        self._connection.send(await self._node.bots.hint(game.view(game.turn)))

    async def _send_transfer_link(self) -> None:
        node, connection, key = self._node, self._connection, new_token()
        # Without the request's id: a repeat must make a new link, since the first may never have arrived.
        await self._execute_within_budget(commands.AskTransfer(), partial(transfers.offer, key=key))
        shared = shared_base(connection.page, node.listeners, node.settings)
        url = room_url(shared or node.listeners.own_url, self._room.state.code, transfer=key)
        qr = None
        if shared is not None:
            image = await node.reviews.errands.run_in_turn(connection.address, qr_svg, url)
            qr = f"data:image/svg+xml;base64,{b64encode(image).decode()}"
        connection.send(TransferLink(url, qr, limits.TRANSFER_SECONDS))
