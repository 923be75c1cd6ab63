"""The commands that concern one socket, and not the table."""

from base64 import b64encode
from functools import partial

from doubleface.server.http.budget import execute_within_budget
from doubleface.server.limits import TRANSFER_SECONDS
from doubleface.server.live.connection import Connection
from doubleface.server.live.live_room import LiveRoom
from doubleface.server.network.invites import qr_svg, room_url, shared_base
from doubleface.server.node import Node
from doubleface.server.protocol.commands import AskHint, AskTransfer, Command, Look, OpenLan, Ready
from doubleface.server.protocol.messages import TransferLink
from doubleface.server.room import transfers
from doubleface.server.room.play import game_in_play
from doubleface.server.room.sender import Sender
from doubleface.server.room.tokens import new_token
from doubleface.values.errors import DoubleFaceError

HEAVY_REQUESTS = (Look, AskHint, AskTransfer)


async def answer(node: Node, room: LiveRoom, connection: Connection, request: Command) -> None:
    sender = Sender(connection.device, room.presence)
    match request:
        case Look(seat=seat):
            async with node.long_step():
                if room.state.game is None:
                    raise DoubleFaceError("no_game")
                if seat is not None:
                    sender.must_hold_seat(room.state, seat)
                room.look(connection, seat)
        case Ready() if room.state.roster.seats_of(connection.device):
            room.autoplay.excuse(connection.device)
        case AskHint():
            await _hint(node, room, connection)
        case AskTransfer():
            await _transfer(node, room, connection)
        case OpenLan():
            if not connection.is_owner:
                raise DoubleFaceError("owner_only")
            await node.open_lan()


async def _hint(node: Node, room: LiveRoom, connection: Connection) -> None:
    game = game_in_play(room.state)
    if not room.state.allows_hints:
        raise DoubleFaceError("no_hints")
    if game.turn not in room.state.roster.seats_of(connection.device):
        raise DoubleFaceError("not_your_turn")
    connection.send(await node.bots.hint(game.view(game.turn)))


async def _transfer(node: Node, room: LiveRoom, connection: Connection) -> None:
    key = new_token()
    # Without the request's id: a repeat must make a new link, since the first may never have arrived.
    await execute_within_budget(node, room, connection, AskTransfer(), partial(transfers.offer, key=key))
    shared = shared_base(connection.page, node.listeners, node.settings)
    url = room_url(shared or node.listeners.own_url, room.state.code, transfer=key)
    qr = None
    if shared is not None:
        image = await node.reviews.errands.run_in_turn(connection.address, qr_svg, url)
        qr = f"data:image/svg+xml;base64,{b64encode(image).decode()}"
    connection.send(TransferLink(url, qr, TRANSFER_SECONDS))
