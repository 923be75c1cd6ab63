"""The SQLite tables. A new file goes through every version, as an old one goes through the rest."""

import sqlite3
import time

from doubleface.server.monitoring import log
from doubleface.server.storage.integrity import checksum_of
from doubleface.server.storage.store import Kind, Row
from doubleface.server.storage.upgrade import standing_of

SCHEMA_VERSION = 2
APPLICATION_ID = int.from_bytes(b"DBLF")
_VERSION_1 = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY, used REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX rooms_by_use ON rooms (used);
CREATE TABLE log (
    room TEXT NOT NULL, seq INTEGER NOT NULL, mark TEXT, body BLOB NOT NULL, UNIQUE (room, seq)
);
CREATE UNIQUE INDEX marks ON log (mark) WHERE mark IS NOT NULL;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1;
COMMIT;
"""
# Triggers keep a commit to one statement. There are two, so that most rows touch no index of `rooms`.
_VERSION_2 = """
BEGIN;
ALTER TABLE log ADD stage TEXT;
ALTER TABLE log ADD checksum INTEGER;
ALTER TABLE rooms ADD entries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD stage TEXT NOT NULL DEFAULT 'lobby';
ALTER TABLE rooms ADD has_replay INTEGER NOT NULL DEFAULT 0;
CREATE TABLE clock (time REAL NOT NULL, seen REAL NOT NULL, probes INTEGER NOT NULL DEFAULT 0);
DROP INDEX rooms_by_use;
CREATE TRIGGER note_entry AFTER INSERT ON log BEGIN
    UPDATE rooms SET entries = new.seq + 1 WHERE code = new.room;
END;
CREATE TRIGGER note_stage AFTER INSERT ON log WHEN new.stage IS NOT NULL BEGIN
    UPDATE rooms SET stage = new.stage, has_replay = has_replay OR new.stage = 'over' WHERE code = new.room;
END;
PRAGMA user_version = 2;
"""
_ROWS_OF_ROOM = "SELECT room, seq, mark, CAST(body AS BLOB) FROM log WHERE room = ? ORDER BY seq"


def upgrade(database: sqlite3.Connection, version: int) -> None:
    """Each step is one transaction."""
    if version < 1:
        database.executescript(_VERSION_1)
    if version < 2:
        with database:
            _upgrade_to_2(database)
        # The write-ahead log has grown as large as the database.
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _upgrade_to_2(database: sqlite3.Connection) -> None:
    database.executescript(_VERSION_2)
    now = time.time()
    database.execute("UPDATE rooms SET used = ? WHERE used > ?", (now, now))
    database.execute("INSERT INTO clock (time, seen) SELECT coalesce(max(used), ?), ? FROM rooms", (now, now))
    if rooms := database.execute("SELECT DISTINCT room FROM log").fetchall():
        log.warning("upgrading the database", extra={"rooms": len(rooms)})
    for (room,) in rooms:
        rows = [Row(*row) for row in database.execute(_ROWS_OF_ROOM, (room,))]
        checksums = [(checksum_of(row), room, row.seq) for row in rows]
        database.executemany("UPDATE log SET checksum = ? WHERE room = ? AND seq = ?", checksums)
        database.execute(
            "UPDATE rooms SET entries = ?, stage = ?, has_replay = ? WHERE code = ?",
            (*standing_of(rows), room),
        )
    for kind in Kind:
        database.execute(f"CREATE INDEX {kind.name.lower()}_rooms ON rooms (used) WHERE {kind}")
