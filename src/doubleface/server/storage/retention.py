"""Which rooms are deleted, and when: one for each new room once space is short, and by age if asked."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from doubleface.server.monitoring import DELETED_ROOMS, STORED_ROOMS, log
from doubleface.server.settings import Settings
from doubleface.server.storage.store import HOUR, Kind, Row, Store, StoreUnavailableError
from doubleface.values.errors import DoubleFaceError

_DAY = 24 * HOUR
_MOMENT = 10  # seconds in which a new room's maker connects to it
# A full server needs somewhere to gather players and to play. So games give way to empty rooms until those
# have this share of the space, and finished games to unfinished ones until they are down to theirs.
_EMPTY_SHARE, _FINISHED_SHARE = 0.01, 0.9
_DELETED_AT_ONCE = 20  # so that moves are committed in between


class Retention:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings
        self._stored = 0  # counted anew now and then, as other nodes make rooms too
        self._one_at_a_time = asyncio.Lock()
        STORED_ROOMS.set_function(lambda: self._stored)

    async def add_room(self, first_row: Callable[[int], Row]) -> str:
        """`first_row` draws a code, given the number of rooms stored. Returns the code that was free.

        A new room displaces one other at most, so neither a mistyped limit nor a disk that another
        program has filled can empty the database.
        """
        async with self._one_at_a_time:
            was_full = self._stored >= self._settings.max_rooms
            if was_full and not await self._displace_one():
                raise DoubleFaceError("server_full")
            while not await self._store.create([row := first_row(self._stored)]):
                pass
            self._stored += 1
            # Only afterwards: on a disk that is quite full, each failed attempt would cost a room.
            with suppress(StoreUnavailableError):
                if not was_full and await self._store.is_short_of_disk():
                    await self._displace_one()
            return row.room

    async def tidy(self) -> None:
        """Call every few minutes."""
        self._stored = await self._store.count_rooms()
        age = self._settings.retention_days * _DAY
        # A wrong clock looks like a long pause. It can bring a deletion forward by no more than this.
        await self._store.keep_time(longest_pause=max(HOUR, age / 10))
        while age and await self._delete(Kind.NOT_IN_PLAY, age, _DELETED_AT_ONCE):
            pass
        while await self._store.is_short_of_disk():
            if not await self._delete(Kind.EMPTY, HOUR, _DELETED_AT_ONCE):
                log.warning("disk nearly full")
                break

    async def _displace_one(self) -> bool:
        if await self._delete(Kind.EMPTY, HOUR):
            return True
        if (empty := await self._share_of(Kind.EMPTY)) < _EMPTY_SHARE:
            # The finished ones are the rest, which would take far longer to count.
            if 1 - empty - await self._share_of(Kind.UNFINISHED) > _FINISHED_SHARE:
                if await self._delete(Kind.FINISHED, _MOMENT):
                    return True
            elif await self._delete(Kind.UNFINISHED, HOUR):
                return True
        return await self._delete(Kind.EMPTY, _MOMENT)

    async def _share_of(self, kind: Kind) -> float:
        return await self._store.count_rooms(kind) / max(self._stored, 1)

    async def _delete(self, kind: Kind, unused_for: float, most: int = 1) -> bool:
        codes = await self._store.delete_unused(kind, unused_for, most)
        self._stored -= len(codes)
        for code in codes:
            DELETED_ROOMS.labels(kind.name.lower()).inc()
            # A game that goes for want of space is something that the operator did not ask for.
            report = log.warning if kind in (Kind.FINISHED, Kind.UNFINISHED) else log.info
            report("room deleted", extra={"room": code, "kind": kind.name.lower()})
        return bool(codes)
