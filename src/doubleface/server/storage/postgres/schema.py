"""The tables, in a schema of their own and of a known version."""

import psycopg

from doubleface.server.monitoring import log
from doubleface.server.storage.integrity import checksum_of
from doubleface.server.storage.postgres.address import Address
from doubleface.server.storage.postgres.link import Connection, connect, reason_of
from doubleface.server.storage.store import HOUR, Kind, Row
from doubleface.server.storage.upgrade import standing_of
from doubleface.values.errors import DoubleFaceError

SCHEMA_VERSION = 2
# The time by the store's own clock.
NOW = f"(SELECT time + least(greatest(now() - seen, '0'), '{HOUR} seconds') FROM doubleface.clock)"
# True of a row of `nodes`. Only the database's clock counts. A node that was killed has lost its
# connection, so nobody has to wait for its lease to run out.
IS_ALIVE = "expires > now() AND EXISTS (SELECT FROM pg_stat_get_activity(backend))"

_SCHEMA_LOCK = int.from_bytes(b"DBLF")
_VERSION_1 = """
CREATE SCHEMA IF NOT EXISTS doubleface;
CREATE TABLE doubleface.version (version integer NOT NULL);
INSERT INTO doubleface.version VALUES (1);
CREATE TABLE doubleface.nodes (id bigint PRIMARY KEY, backend integer NOT NULL, expires timestamptz NOT NULL);
CREATE TABLE doubleface.rooms (code text COLLATE "C" PRIMARY KEY, used timestamptz NOT NULL, owner bigint);
CREATE INDEX rooms_by_use ON doubleface.rooms (used);
CREATE INDEX rooms_by_owner ON doubleface.rooms (owner) WHERE owner IS NOT NULL;
CREATE TABLE doubleface.log (
    room text COLLATE "C", seq bigint, mark text COLLATE "C", body bytea NOT NULL, PRIMARY KEY (room, seq)
);
CREATE UNIQUE INDEX marks ON doubleface.log (mark) WHERE mark IS NOT NULL;
"""
_VERSION_2 = """
ALTER TABLE doubleface.log ADD stage text, ADD checksum bigint NOT NULL DEFAULT 0;
ALTER TABLE doubleface.log ALTER checksum DROP DEFAULT;
ALTER TABLE doubleface.rooms ADD entries bigint NOT NULL DEFAULT 0,
    ADD stage text NOT NULL DEFAULT 'lobby', ADD has_replay boolean NOT NULL DEFAULT false;
CREATE TABLE doubleface.clock (time timestamptz NOT NULL, seen timestamptz NOT NULL);
INSERT INTO doubleface.clock SELECT least(max(used), now()), now() FROM doubleface.rooms;
DROP INDEX doubleface.rooms_by_use;
UPDATE doubleface.rooms SET used = now() WHERE used > now();
CREATE FUNCTION doubleface.note_entry() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE doubleface.rooms SET entries = new.seq + 1, stage = coalesce(new.stage, stage),
        has_replay = has_replay OR new.stage IS NOT DISTINCT FROM 'over'
    WHERE code = new.room;
    RETURN NULL;
END $$;
CREATE TRIGGER note_entry AFTER INSERT ON doubleface.log
    FOR EACH ROW EXECUTE FUNCTION doubleface.note_entry();
UPDATE doubleface.version SET version = 2;
"""
_ROWS_OF_ROOM = "SELECT room, seq, mark, body FROM doubleface.log WHERE room = %s ORDER BY seq"
_FILL_IN_ROOM = """
WITH sealed AS (
    UPDATE doubleface.log SET checksum = new.checksum
    FROM unnest(%(seqs)b::bigint[], %(checksums)b::bigint[]) AS new (seq, checksum)
    WHERE room = %(room)s AND log.seq = new.seq
)
UPDATE doubleface.rooms SET entries = %(entries)s, stage = %(stage)s, has_replay = %(has_replay)s
WHERE code = %(room)s
"""


def prepare_schema(address: Address) -> None:
    try:
        with connect(address) as connection, connection.transaction():
            _prepare(connection, str(address))
    except psycopg.Error as error:
        raise DoubleFaceError("database_unusable", database=str(address), reason=reason_of(error)) from None


def _prepare(connection: Connection, name: str) -> None:
    # Nodes that start together take turns, and one that freezes meanwhile loses its turn.
    connection.execute("SET idle_in_transaction_session_timeout = '5s'")
    connection.execute("SELECT pg_advisory_xact_lock(%s)", (_SCHEMA_LOCK,))
    tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'doubleface'").fetchall()
    if not tables:
        connection.execute(_VERSION_1)
    elif ("version",) not in tables:
        raise DoubleFaceError("database_foreign", database=name)
    for (version,) in connection.execute("SELECT version FROM doubleface.version").fetchall():
        if version > SCHEMA_VERSION:
            raise DoubleFaceError("database_newer", database=name, version=version, known=SCHEMA_VERSION)
        if version == 1:
            _upgrade_to_2(connection, name)


def _upgrade_to_2(connection: Connection, name: str) -> None:
    if connection.execute(f"SELECT 1 FROM doubleface.nodes WHERE {IS_ALIVE}").fetchall():
        raise DoubleFaceError("database_older_node", database=name)
    # Playing the first stored game through may have to compile the rules.
    connection.execute("SET idle_in_transaction_session_timeout = '5min'")
    connection.execute(_VERSION_2)
    if rooms := connection.execute("SELECT DISTINCT room FROM doubleface.log").fetchall():
        log.warning("upgrading the database", extra={"rooms": len(rooms)})
    for (room,) in rooms:
        rows = [Row(*row) for row in connection.execute(_ROWS_OF_ROOM, (room,), binary=True)]
        values = {"room": room, "seqs": [row.seq for row in rows], "checksums": [*map(checksum_of, rows)]}
        connection.execute(_FILL_IN_ROOM, values | standing_of(rows)._asdict())
    for kind in Kind:
        connection.execute(f"CREATE INDEX {kind.name}_rooms ON doubleface.rooms (used) WHERE {kind}")
