"""What the server needs of a database: for each room, an append-only log of opaque entries."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from doubleface.server.monitoring import log
from doubleface.values.errors import DoubleFaceError

HOUR = 60 * 60

# "dealt" is a room that was made with its game already dealt, and has had no move.
StoredStage: TypeAlias = Literal["lobby", "dealt", "playing", "over"]


class Kind(StrEnum):
    """The kinds of room that are kept for different times, as SQL conditions. The schema indexes each."""

    EMPTY = "NOT has_replay AND stage IN ('lobby', 'dealt')"
    UNFINISHED = "NOT has_replay AND stage = 'playing'"
    FINISHED = "has_replay"
    NOT_IN_PLAY = "stage IN ('lobby', 'over')"


class Row(NamedTuple):
    """`(room, seq)` is unique. A row with a `mark`, which is unique too, needs none of the rows before it."""

    room: str
    seq: int
    mark: str | None
    body: bytes
    stage: StoredStage | None = None  # where the room is from this row on, if that changes


class StoreUnavailableError(DoubleFaceError):
    """The database is full or out of reach. Trying again later may work."""

    def __init__(self, code: str = "store_unavailable") -> None:
        super().__init__(code)


class StoreDamagedError(StoreUnavailableError):
    """The database has found damage in its own files. Trying again will not work."""

    def __init__(self) -> None:
        super().__init__("store_damaged")


class RoomDamagedError(DoubleFaceError):
    """A room's log is not as it was stored. Players are told that much, and the server's log says how."""

    def __init__(self, room: str | None, reason: str) -> None:
        super().__init__("room_damaged")
        log.error("room damaged", extra={"room": room, "reason": reason})


class NotOwnerError(DoubleFaceError):
    """Another node has the room, or has written to its log: what this one holds in memory is void."""

    def __init__(self) -> None:
        super().__init__("room_elsewhere")


class Store(ABC):
    """Any call may raise `StoreUnavailableError`. What a call wrote is durable when it returns.

    Rows are read back as they were stored, or `RoomDamagedError` is raised. A room's use is noted by a
    clock of the store's own, which follows the machine's but never leaps or goes back with it.
    """

    # The server sets this. A store that shares its database calls it with a claimed room that it has lost.
    on_room_lost: Callable[[str], None]

    @abstractmethod
    async def open(self) -> None:
        """Create or upgrade the schema. Raises `DoubleFaceError`, changing nothing, if it is unusable."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the appends that are under way first."""

    @abstractmethod
    async def check(self) -> None:
        """Raise unless the database can be written to."""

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
    async def count_rooms(self, kind: Kind | None = None) -> int: ...

    @abstractmethod
    async def keep_time(self, longest_pause: float) -> None:
        """Move the store's clock on by the seconds since the last call, but by no more than given.

        The rooms that this node has claimed are noted as used. Between calls the clock runs for an `HOUR`.
        """

    @abstractmethod
    async def delete_unused(self, kind: Kind, seconds: float, most: int) -> list[str]:
        """Delete unclaimed rooms that are unused for that long, the longest first. Returns their codes."""

    async def is_short_of_disk(self) -> bool:
        """False where the disk is out of sight."""
        return False
