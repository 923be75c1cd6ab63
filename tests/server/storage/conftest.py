import sqlite3
from contextlib import closing
from functools import partial

import pytest

from doubleface.server.settings import Settings
from doubleface.server.storage.choice import store_for


class SqliteDatabase:
    """A database as its operator reaches it, behind the server's back."""

    def __init__(self, path):
        self.name = str(path)

    def run(self, script):
        with closing(sqlite3.connect(self.name)) as connection:
            connection.executescript(script)

    def query(self, statement):
        with closing(sqlite3.connect(self.name)) as connection:
            return connection.execute(statement).fetchall()

    def blob(self, data):
        return f"x'{data.hex()}'"

    def seconds(self, count):
        return str(count)

    def leap(self, seconds):
        """As if the machine's clock had been set forward since the store last looked at it."""
        self.run(f"UPDATE clock SET seen = seen - {self.seconds(seconds)}")

    def age(self, seconds):
        """As if the server had run for that long with nobody in any room."""
        self.run(f"UPDATE rooms SET used = used - {self.seconds(seconds)}")

    def codes(self):
        return {code for (code,) in self.query("SELECT code FROM rooms")}


class PostgresDatabase(SqliteDatabase):
    def __init__(self, cluster, url):
        self.name = url
        self.run = self.query = partial(cluster.query, f"{url}?options=-csearch_path%3Ddoubleface")

    def blob(self, data):
        return f"'\\x{data.hex()}'"

    def seconds(self, count):
        return f"interval '{count} seconds'"


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return SqliteDatabase(tmp_path / "doubleface.db")
    return PostgresDatabase(request.getfixturevalue("postgres"), request.getfixturevalue("database_url"))


@pytest.fixture
def new_store(database):
    """Makes stores, not yet open, on one empty database."""
    return lambda: store_for(Settings(database=database.name))


@pytest.fixture
async def store(new_store):
    store = new_store()
    store.on_room_lost = lambda room: None
    await store.open()
    yield store
    await store.close()


@pytest.fixture
def start(serve, database):
    """Starts or restarts a server on the database, and waits for its first tidying."""

    async def start(**settings):
        site = await serve(database=database.name, **settings)
        await site.node.rooms.retention.tidy()
        return site

    return start
