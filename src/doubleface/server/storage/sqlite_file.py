"""Opening the SQLite file: private, used by one server, and brought up to the present schema.

A new file goes through every version of the schema, as an old one goes through the rest.
"""

import sqlite3
import time
from contextlib import ExitStack, closing
from pathlib import Path

from doubleface.server.monitoring import log
from doubleface.server.storage.integrity import checksum_of
from doubleface.server.storage.store import Kind, Row
from doubleface.server.storage.upgrade import standing_of
from doubleface.values.errors import DoubleFaceError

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


def open_database(path: Path) -> tuple[sqlite3.Connection, ExitStack]:
    """The connection, and what closes it and lets another server have the file."""
    try:
        path = path.resolve()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with ExitStack() as resources:
            resources.enter_context(closing(_lock(path)))
            database = resources.enter_context(closing(_connect(path)))
            _prepare(database, path)
            return database, resources.pop_all()
    except (OSError, sqlite3.Error) as error:
        raise DoubleFaceError("database_unusable", database=str(path), reason=str(error)) from None


def open_reader(path: Path) -> sqlite3.Connection:
    """A second connection to a database that is open."""
    reader = _connect(path)
    reader.execute("PRAGMA query_only = ON")
    return reader


def _connect(path: Path, timeout: float = 2) -> sqlite3.Connection:
    if not path.exists():
        path.touch(0o600)
    connection = sqlite3.connect(path, timeout, isolation_level=None, cached_statements=256)
    # A damaged byte in a text then fails its row's checksum, and is not taken for a failure of the database.
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _lock(path: Path) -> sqlite3.Connection:
    """A lock on a second file leaves the first open to backups, and ends with the process on any system."""
    lock = _connect(path.with_name(f"{path.name}.lock"), timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise DoubleFaceError("database_in_use", database=str(path)) from None
        raise
    return lock


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise DoubleFaceError("database_foreign", database=str(path))
    if version > SCHEMA_VERSION:
        raise DoubleFaceError("database_newer", database=str(path), version=version, known=SCHEMA_VERSION)
    # A restored backup comes with the permissions of whatever copied it.
    for each in (path, path.with_name(f"{path.name}-wal"), path.with_name(f"{path.name}-shm")):
        if each.exists() and each.stat().st_mode & 0o077:
            each.chmod(0o600)
    # macOS flushes the disk's own cache only with `fullfsync`.
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    upgrade(database, version if tables else 0)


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
