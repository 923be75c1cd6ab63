"""Which rooms are this node's. One lease covers them all, so keeping it costs one write a second."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from doubleface.server.monitoring import log
from doubleface.server.storage.postgres.address import Address
from doubleface.server.storage.postgres.link import Link
from doubleface.server.storage.postgres.schema import IS_ALIVE, NOW
from doubleface.server.storage.store import NotOwnerError, StoreUnavailableError

LEASE_SECONDS = 4
_RENEW_SECONDS = 1

# True of a row of `rooms`. Not `EXISTS`: that is planned as a join, which an update that had to wait for
# the row would not work out anew, and both claims would win.
IS_ELSEWHERE = f"""coalesce((
    SELECT true FROM doubleface.nodes WHERE id = rooms.owner AND id <> %(node)s AND {IS_ALIVE}
), false)"""
_RENEW = f"""
INSERT INTO doubleface.nodes VALUES (%(node)s, pg_backend_pid(), now() + interval '{LEASE_SECONDS} seconds')
ON CONFLICT (id) DO UPDATE SET backend = excluded.backend, expires = excluded.expires
RETURNING ARRAY(SELECT code FROM doubleface.rooms WHERE owner = %(node)s)
"""
_TAKE = f"""
WITH taken AS (
    UPDATE doubleface.rooms SET owner = %(node)s, used = {NOW} WHERE code = %(room)s AND NOT {IS_ELSEWHERE}
    RETURNING code
)
SELECT EXISTS (SELECT FROM taken) FROM doubleface.rooms WHERE code = %(room)s
"""
_GIVE_UP = f"UPDATE doubleface.rooms SET owner = NULL, used = {NOW} WHERE owner = %(node)s"
_FORGET_NODES = "DELETE FROM doubleface.nodes WHERE id = %(node)s OR expires < now() - interval '1 hour'"


class Lease:
    def __init__(self, address: Address, on_room_lost: Callable[[str], None]) -> None:
        self.node = secrets.randbits(63)
        self.rooms: set[str] = set()
        self._on_room_lost = on_room_lost
        # No need to wait for the disk: the first move that is stored flushes its room's claim too.
        self._link = Link(address, durable=False)
        self._renewed = monotonic()

    async def begin(self) -> None:
        await self._renew()
        self._keeping = asyncio.create_task(self._keep())

    async def end(self) -> None:
        self._keeping.cancel()
        with suppress(StoreUnavailableError):
            await self._link.query(_GIVE_UP, node=self.node)
            await self._link.query(_FORGET_NODES, node=self.node)
        await self._link.close()

    async def take(self, room: str) -> None:
        """Does nothing if there is no such room."""
        found = await self._link.query(_TAKE, node=self.node, room=room)
        if found == [(False,)]:
            raise NotOwnerError
        if found:
            self.rooms.add(room)

    async def give_up(self, room: str) -> None:
        self.rooms.discard(room)
        await self._link.query(f"{_GIVE_UP} AND code = %(room)s", node=self.node, room=room)

    async def _keep(self) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            await self._renew()

    async def _renew(self) -> None:
        began, held = monotonic(), self.rooms.copy()
        try:
            ((owned,),) = await self._link.query(_RENEW, node=self.node)
        except StoreUnavailableError:
            # Perhaps only this node is cut off: its players must be free to go to another.
            if monotonic() - self._renewed > LEASE_SECONDS:
                self._lose(self.rooms.copy())
        else:
            self._renewed = began
            self._lose(held.difference(owned) & self.rooms)

    def _lose(self, rooms: set[str]) -> None:
        if rooms:
            log.warning("rooms lost", extra={"rooms": len(rooms)})
        self.rooms -= rooms
        for room in rooms:
            self._on_room_lost(room)
