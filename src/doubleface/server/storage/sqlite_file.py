"""Opening the SQLite file: private, used by one server, and of a known version."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from doubleface.server.storage.sqlite_schema import APPLICATION_ID, SCHEMA_VERSION, upgrade
from doubleface.values.errors import DoubleFaceError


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
