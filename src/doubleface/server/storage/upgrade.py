"""What schema 2 keeps about a room and schema 1 did not, worked out from the room's whole log."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from doubleface.server.room.log import restore
from doubleface.server.storage.store import RoomDamagedError, Row, StoredStage


class Standing(NamedTuple):
    entries: int
    stage: StoredStage
    has_replay: bool


def standing_of(rows: Sequence[Row]) -> Standing:
    marks = [index for index, row in enumerate(rows) if index == 0 or row.mark is not None]
    *earlier, last = (rows[start:end] for start, end in pairwise([*marks, len(rows)]))
    try:
        room = restore(last)
        has_replay = room.stage == "over" or any(restore(part).stage == "over" for part in earlier)
    except RoomDamagedError:
        # Nobody can tell what it holds, so it is kept for as long as any room.
        return Standing(len(rows), "playing", has_replay=True)
    is_only_dealt = not earlier and room.game is not None and room.game.moves_played == 0
    return Standing(room.next_seq, "dealt" if is_only_dealt else room.stage, has_replay)
