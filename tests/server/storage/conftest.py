import pytest

from doubleface.server.settings import Settings
from doubleface.server.storage.choice import store_for
from tests.cluster.postgres import database_url, postgres  # noqa: F401


@pytest.fixture(params=["sqlite", "postgresql"])
def new_store(request, tmp_path):
    """Makes stores, not yet open, on one empty database."""
    is_file = request.param == "sqlite"
    database = str(tmp_path / "doubleface.db") if is_file else request.getfixturevalue("database_url")
    return lambda: store_for(Settings(database=database))


@pytest.fixture
async def store(new_store):
    store = new_store()
    store.on_room_lost = lambda room: None
    await store.open()
    yield store
    await store.close()
