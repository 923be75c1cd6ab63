"""What the operator sees: a log of one JSON object a line on standard error, and `/metrics`."""

import logging

from prometheus_client import Counter, Gauge, Histogram
from pythonjsonlogger.msgspec import MsgspecFormatter

log = logging.getLogger("doubleface")

ROOMS = Gauge("doubleface_rooms", "Rooms in memory")
STORED_ROOMS = Gauge("doubleface_rooms_stored", "Rooms in the database")
DELETED_ROOMS = Counter("doubleface_rooms_deleted", "Rooms deleted for space or by age", ["kind"])
SOCKETS = Gauge("doubleface_sockets", "Open sockets")
GAMES = Counter("doubleface_games_finished", "Games played to their end")
ENTRIES = Counter("doubleface_entries_committed", "Moves, remarks and other changes stored")
REFUSALS = Counter("doubleface_refusals", "Commands and requests refused", ["code"])
COMMIT_SECONDS = Histogram(
    "doubleface_commit_seconds",
    "Time to store one group of changes",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    names = {"levelname": "level", "message": "event", "name": "logger"}
    handler.setFormatter(
        MsgspecFormatter("{levelname}{name}{message}", style="{", rename_fields=names, timestamp=True)
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    log.setLevel(level.upper())
