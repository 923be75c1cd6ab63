import pytest

from doubleface.server.storage.sqlite import SqliteStore


@pytest.fixture(params=["sqlite"])
def new_store(tmp_path):
    """Makes stores, not yet open, on one empty database."""
    return lambda: SqliteStore(tmp_path / "doubleface.db")


@pytest.fixture
async def store(new_store):
    store = new_store()
    store.on_room_lost = lambda room: None
    await store.open()
    yield store
    await store.close()
