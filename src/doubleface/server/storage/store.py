"""What the server needs of a database: for each room, an append-only log of opaque entries."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import NamedTuple

from doubleface.rules.errors import DoubleFaceError


class Row(NamedTuple):
    """`(room, seq)` is unique. A row with a `mark`, which is unique too, needs none of the rows before it."""

    room: str
    seq: int
    mark: str | None
    body: bytes


class StoreUnavailableError(DoubleFaceError):
    """The database is full or out of reach. Trying again later may work."""

    def __init__(self) -> None:
        super().__init__("store_unavailable")


class NotOwnerError(DoubleFaceError):
    """Another node has the room, or has written to its log: what this one holds in memory is void."""

    def __init__(self) -> None:
        super().__init__("room_elsewhere")


class Store(ABC):
    """Any call may raise `StoreUnavailableError`. What a call wrote is durable when it returns."""

    # The server sets this. A store that shares its database calls it with a claimed room that it has lost.
    on_room_lost: Callable[[str], None]

    @abstractmethod
    async def open(self) -> None:
        """Create the schema if need be. Raises `DoubleFaceError`, changing nothing, if it is unusable."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the appends that are under way first."""

    @abstractmethod
    async def check(self) -> None:
        """Raise unless the database answers."""

    @abstractmethod
    async def create(self, rows: Sequence[Row]) -> bool:
        """Store a new room's first rows, without claiming it. False if its code is taken."""

    @abstractmethod
    async def claim(self, room: str) -> list[Row]:
        """Become the room's one writer, or raise `NotOwnerError`; note it as used now; and `read` it."""

    @abstractmethod
    async def release(self, room: str) -> None:
        """Give up a claim, and note the room as used now."""

    async def is_elsewhere(self, room: str) -> bool:
        """Whether another node has a claim on the room."""
        return False

    @abstractmethod
    def append(self, row: Row) -> Awaitable[None]:
        """Add to a claimed room. Raises `NotOwnerError` if the row's `seq` is taken."""

    @abstractmethod
    async def read(self, room: str) -> list[Row]:
        """The room's last marked row and all after it. Empty if there is no such room."""

    @abstractmethod
    async def read_marked(self, mark: str) -> list[Row]:
        """The row with this mark and those after it, up to its room's next mark. Empty if there is none."""

    @abstractmethod
    async def count_rooms(self) -> int: ...

    @abstractmethod
    async def purge(self, unused_since: float, keep: Collection[str]) -> int:
        """Delete the rooms last used before that Unix time, but for those to `keep`. Returns how many."""
