"""One connection, on a thread of its own, that reconnects by itself and never waits for long."""

import asyncio
import socket
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import Any, TypeAlias

import psycopg

from doubleface.server.monitoring import log
from doubleface.server.storage.postgres.address import Address
from doubleface.server.storage.store import StoreDamagedError, StoreUnavailableError

Connection: TypeAlias = psycopg.Connection[tuple[Any, ...]]

_ANSWER_SECONDS = 3
_WATCH_SECONDS = 0.5
# Without a connection, calls are refused for this long: else each in the queue would wait its own timeout.
_REST_SECONDS = 0.25
_DEFAULTS: dict[str, Any] = {"application_name": "doubleface", "connect_timeout": _ANSWER_SECONDS}


class UnansweredError(StoreUnavailableError):
    """The connection broke after the statement was sent, so it may have been committed."""


def connect(address: Address) -> Connection:
    return psycopg.connect(**_DEFAULTS | address.parameters, autocommit=True)


def reason_of(error: psycopg.Error) -> str:
    """Without the details, which can quote a row."""
    return error.diag.message_primary or str(error).partition("\n")[0]


class Link:
    """Each statement commits by itself, so a node that freezes holds no lock. They run in the order given."""

    def __init__(self, address: Address, *, durable: bool = True) -> None:
        self._address, self._durable = address, durable
        self._thread = ThreadPoolExecutor(1, "postgres")
        self._connection: Connection | None = None
        self._waiting: tuple[float, socket.socket] | None = None  # since when, and on what
        self._resting_until = 0.0
        self._last_failure: str | None = None
        self._watchdog = asyncio.create_task(self._watch())

    async def query(self, statement: str, **values: object) -> list[Any]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._query, statement, values)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
        self._watchdog.cancel()
        self._thread.shutdown()

    async def _watch(self) -> None:
        """libpq would wait for ever on a database that has frozen. Shutting its socket ends the wait."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            if (waiting := self._waiting) is not None and monotonic() - waiting[0] > _ANSWER_SECONDS:
                with suppress(OSError):
                    waiting[1].shutdown(socket.SHUT_RDWR)

    def _query(self, statement: str, values: Mapping[str, object]) -> list[Any]:
        if monotonic() < self._resting_until:
            raise StoreUnavailableError
        connection = None
        try:
            connection = self._live_connection()
            rows = self._execute(connection, statement, values)
        except psycopg.Error as error:
            self._note_failure(reason_of(error))
            if isinstance(error, psycopg.errors.DataCorrupted | psycopg.errors.IndexCorrupted):
                raise StoreDamagedError from None
            # Only a plain ERROR is the database's word that nothing was done.
            if error.diag.severity_nonlocalized == "ERROR":
                raise StoreUnavailableError from None
            self._resting_until = monotonic() + _REST_SECONDS
            raise StoreUnavailableError if connection is None else UnansweredError from None
        self._last_failure = None
        return rows

    def _execute(self, connection: Connection, statement: str, values: Mapping[str, object]) -> list[Any]:
        self._waiting = monotonic(), self._socket
        try:
            cursor = connection.execute(statement, values, binary=True)
        finally:
            self._waiting = None
        return cursor.fetchall() if cursor.rownumber is not None else []

    def _live_connection(self) -> Connection:
        if self._connection is not None:
            with suppress(psycopg.OperationalError):
                # A database that has stopped left its farewell here, and after that the end of the stream.
                self._connection.pgconn.consume_input()
                self._connection.pgconn.consume_input()
                return self._connection
            self._disconnect()
        self._connection = connect(self._address)
        self._socket = socket.socket(fileno=socket.dup(self._connection.fileno()))
        self._execute(self._connection, f"SET synchronous_commit = {'on' if self._durable else 'off'}", {})
        return self._connection

    def _note_failure(self, reason: str) -> None:
        # A new connection also finds the new primary, if this one has become a read-only standby.
        self._disconnect()
        if reason != self._last_failure:
            log.error("database failed", extra={"reason": reason})
        self._last_failure = reason

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._socket.close()
            self._connection = None
