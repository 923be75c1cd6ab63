"""Records as JSON: writing one, and reading one from a file that may hold many."""

from io import BytesIO
from os import PathLike

import msgspec

from doubleface.game.record import GameRecord
from doubleface.game.record_check import verify_record
from doubleface.game.record_search import MAX_RECORD_BYTES as MAX_RECORD_BYTES
from doubleface.game.record_search import RecordSearch
from doubleface.values.errors import RecordError
from doubleface.values.files import check_size, opened


def encode_record(record: GameRecord) -> bytes:
    """One line of JSON."""
    return msgspec.json.encode(record)


def parse_record(data: bytes) -> GameRecord:
    """The only record in `data`, verified. Raises `RecordError`, which names the cause."""
    check_size(len(data), MAX_RECORD_BYTES, RecordError)
    search = RecordSearch(BytesIO(data))
    if not search.has_next():
        raise RecordError("record_foreign")
    record = search.take()
    if search.has_next():
        search.skip()
        raise RecordError("record_several")
    verify_record(record)
    return record


def load_record(path: str | PathLike[str], game: int = 1) -> GameRecord:
    """The `game`-th record in a file, verified."""
    with opened(path, RecordError) as file:
        search = RecordSearch(file)
        while search.has_next():
            if search.count + 1 == game:
                verify_record(record := search.take())
                return record
            search.skip()
    raise RecordError("record_no_such_game", game=game, count=search.count)
