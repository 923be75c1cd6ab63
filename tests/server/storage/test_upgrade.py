"""Rooms that were stored in schema 1 get what schema 2 knows of a room, and its checksums."""

import shutil
from itertools import pairwise

import pytest

from doubleface import DoubleFaceError
from doubleface.server.storage import upgrade
from doubleface.server.storage.store import RoomDamagedError
from tests.server.storage.postgres.test_schema import load_sample
from tests.server.storage.test_samples import SAMPLES


@pytest.fixture
def old(database):
    """The sample's room, which has a game in play, and where its finished game starts and ends."""
    if database.name.startswith("postgres"):
        load_sample(database.name, 1)
    else:
        shutil.copy(SAMPLES / "schema_1.db", database.name)
    marked = database.query("SELECT room, seq, body FROM log WHERE mark IS NOT NULL ORDER BY seq")
    return next(
        (room, seq, end) for (room, seq, body), (_, end, _) in pairwise(marked) if b'"started"' in body
    )


async def test_every_old_room_is_classed_by_what_happened_in_it(new_store, database, old):
    code, first, last = old
    parts = {
        "lobby": (0, first),
        "dealt": (first, first + 1),
        "playing": (0, first + 4),
        "over": (0, last),
        "damaged": (0, first + 4),
    }
    for name, (start, end) in parts.items():
        database.run(
            f"""INSERT INTO rooms SELECT '{name}', used FROM rooms WHERE code = '{code}';
            INSERT INTO log SELECT '{name}', seq - {start}, mark || '{name}', body FROM log
            WHERE room = '{code}' AND seq >= {start} AND seq < {end}"""
        )
    database.run(f"DELETE FROM log WHERE room = 'damaged' AND seq = {first + 1}")
    store = new_store()
    await store.open()
    assert set(database.query("SELECT code, stage, has_replay FROM rooms")) == {
        ("lobby", "lobby", False),
        ("dealt", "dealt", False),
        ("playing", "playing", False),
        ("over", "over", True),
        (code, "playing", True),
        ("damaged", "playing", True),
    }
    for name in ("lobby", "dealt", "playing", "over", code):
        assert await store.read(name)
    database.run(f"UPDATE log SET body = (SELECT body FROM log WHERE room = 'over' AND seq = {first})")
    for name in ("damaged", code):
        with pytest.raises(RoomDamagedError):
            await store.read(name)
    await store.close()


@pytest.mark.parametrize("days_wrong", [3650, -3650])
async def test_an_upgrade_under_a_wrong_clock_deletes_nothing(start, database, old, days_wrong):
    database.run(f"DELETE FROM log WHERE seq >= {old[2]}")
    database.age(days_wrong * 86400)
    await start(retention_days=30)
    assert database.codes() == {old[0]}
    database.age(31 * 86400)
    await start(retention_days=30)
    assert database.codes() == set()


async def test_an_upgrade_that_fails_changes_nothing_and_can_be_repeated(
    new_store, database, old, monkeypatch
):
    def fail(rows):
        raise DoubleFaceError("store_unavailable")

    def contents():
        return [database.query(f"SELECT * FROM {table}") for table in ("rooms", "log")]

    before = contents()
    with monkeypatch.context() as patch:
        patch.setattr(upgrade, "restore", fail)
        with pytest.raises(DoubleFaceError):
            await new_store().open()
    assert contents() == before
    store = new_store()
    await store.open()
    assert await store.read(old[0])
    await store.close()
