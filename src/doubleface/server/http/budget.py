"""No address may fill the disk."""

from doubleface.server.live.connection import Connection
from doubleface.server.live.live_room import LiveRoom
from doubleface.server.node import Node
from doubleface.server.protocol.commands import BaseCommand
from doubleface.server.room.decide import Decider
from doubleface.values.errors import DoubleFaceError


async def execute_within_budget(
    node: Node, room: LiveRoom, connection: Connection, command: BaseCommand, decider: Decider
) -> None:
    if node.stored_bytes.is_spent(connection.address):
        raise DoubleFaceError("too_fast")
    node.stored_bytes.take(connection.address, await room.execute(connection.device, command, decider))
