"""The tables, in a schema of their own and of a known version."""

import psycopg

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.storage.postgres.address import Address
from doubleface.server.storage.postgres.link import Connection, connect, reason_of

SCHEMA_VERSION = 1
_SCHEMA_LOCK = int.from_bytes(b"DBLF")
_SCHEMA = f"""
CREATE SCHEMA IF NOT EXISTS doubleface;
CREATE TABLE doubleface.version (version integer NOT NULL);
INSERT INTO doubleface.version VALUES ({SCHEMA_VERSION});
CREATE TABLE doubleface.nodes (id bigint PRIMARY KEY, backend integer NOT NULL, expires timestamptz NOT NULL);
CREATE TABLE doubleface.rooms (code text COLLATE "C" PRIMARY KEY, used timestamptz NOT NULL, owner bigint);
CREATE INDEX rooms_by_use ON doubleface.rooms (used);
CREATE INDEX rooms_by_owner ON doubleface.rooms (owner) WHERE owner IS NOT NULL;
CREATE TABLE doubleface.log (
    room text COLLATE "C", seq bigint, mark text COLLATE "C", body bytea NOT NULL, PRIMARY KEY (room, seq)
);
CREATE UNIQUE INDEX marks ON doubleface.log (mark) WHERE mark IS NOT NULL;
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
        connection.execute(_SCHEMA)
    elif ("version",) not in tables:
        raise DoubleFaceError("database_foreign", database=name)
    for (version,) in connection.execute("SELECT version FROM doubleface.version"):
        if version > SCHEMA_VERSION:
            raise DoubleFaceError("database_newer", database=name, version=version, known=SCHEMA_VERSION)
