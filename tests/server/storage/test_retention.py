"""Which rooms go when space is short or they are old, and which never do."""

import asyncio
import shutil
from types import SimpleNamespace

import pytest

from doubleface.server.settings import Settings
from doubleface.server.storage.retention import Retention
from doubleface.server.storage.store import HOUR, Kind, Row, StoreUnavailableError
from tests.helpers.party import play_one, play_out, sync

MINUTE, DAY = 60, 24 * HOUR


async def finished(site):
    clients = await site.game()
    await play_out(clients)
    return clients


async def in_play(site):
    clients = await site.game()
    await play_one(clients)
    return clients


async def rematched(site):
    clients = await finished(site)
    await clients[0].start()
    await sync(clients)
    return clients


async def status_of_new_room(site, **wish):
    return (await site.post("api/rooms", json=wish)).status


async def add(store, stage, codes):
    for code in codes:
        assert await store.create([Row(str(code), 0, f"mark {code}", b"", stage)])


async def retention_of(store, **settings):
    retention = Retention(store, Settings(**settings))
    await retention.tidy()
    return retention


async def new_room(retention, code):
    return await retention.add_room(lambda _: Row(code, 0, code, b"", "lobby"))


async def test_by_default_no_room_is_deleted_for_its_age(start, database):
    site = await start()
    host, *_ = await finished(site)
    await site.lobby()
    await start()
    database.age(3650 * DAY)
    site = await start()
    assert len(database.codes()) == 2
    assert (await site.get(f"api/replays/{host.room['replay']}/record")).ok


async def test_age_takes_no_game_in_play_and_no_room_in_use(start, database):
    site = await start()
    over, lobby, watched = await finished(site), await site.lobby(), await finished(site)
    games = await in_play(site), await rematched(site), [await site.create(name="Aoi", bots=2, start=True)]
    site = await start(retention_days=30)
    database.age(29 * DAY)
    await site.node.rooms.retention.tidy()
    assert {over[0].code, lobby[0].code} < database.codes()
    await site.connect(watched[0].code, watched[0].token)
    database.age(31 * DAY)
    await site.node.rooms.retention.tidy()
    kept = {clients[0].code for clients in (watched, *games)}
    assert database.codes() == kept
    # The room was in use up to the restart, however long ago it was opened.
    await start(retention_days=30)
    assert database.codes() == kept


@pytest.mark.parametrize("leaps", [[91 * DAY], [3650 * DAY, -3650 * DAY], [-3650 * DAY, 3650 * DAY]])
async def test_a_wrong_clock_deletes_nothing(store, database, leaps):
    for number, leap in enumerate(leaps):
        await add(store, "over", [f"before {number}"])
        database.leap(leap)
        await add(store, "over", [f"after {number}"])
        await retention_of(store, retention_days=30)
    assert await store.count_rooms() == 2 * len(leaps)


async def test_days_pass_for_a_server_that_is_off_at_night(store, database):
    await add(store, "over", ["1"])
    counts = []
    for _ in range(16):
        database.leap(2 * DAY)
        await retention_of(store, retention_days=31)
        counts.append(await store.count_rooms())
    assert counts == [1] * 15 + [0]


@pytest.mark.parametrize("wish", [{}, {"name": "Aoi", "bots": 2, "start": True}])
async def test_a_flood_of_empty_rooms_displaces_only_its_own_kind(start, database, wish):
    site = await start()
    games = {(await make(site))[0].code for make in (finished, in_play, rematched)}
    site = await start(max_rooms=5)
    database.age(365 * DAY)
    for _ in range(3):
        assert [await status_of_new_room(site, **wish) for _ in range(3)] == [200, 200, 503]
        assert games < database.codes()
        assert len(database.codes()) == 5
        database.age(MINUTE)
    await finished(site)


async def test_a_server_full_of_replays_gives_up_the_oldest_and_only_a_hundredth_to_a_flood(store, database):
    await add(store, "over", ["oldest", "old"])
    database.age(DAY)
    await add(store, "over", range(198))
    retention = await retention_of(store, max_rooms=200)
    for number in range(8):
        database.age(MINUTE)
        await new_room(retention, f"empty {number}")
    assert database.codes() == {*map(str, range(198)), "empty 6", "empty 7"}


async def test_abandoned_games_give_way_before_replays_but_not_during_a_break(store, database):
    await add(store, "over", ["replay"])
    database.age(DAY)
    await add(store, "playing", ["abandoned"])
    retention = await retention_of(store, max_rooms=2)
    database.age(HOUR - MINUTE)
    with pytest.raises(ValueError, match="full"):
        await new_room(retention, "new")
    database.age(2 * MINUTE)
    await new_room(retention, "new")
    assert database.codes() == {"replay", "new"}


async def test_a_mistyped_limit_does_not_empty_the_database(store, database):
    await add(store, "over", range(20))
    database.age(DAY)
    await new_room(await retention_of(store, max_rooms=2), "new")
    assert await store.count_rooms(Kind.FINISHED) == 19


async def test_rooms_made_together_keep_to_the_limit(start, database):
    site = await start(max_rooms=3)
    statuses = await asyncio.gather(*(status_of_new_room(site) for _ in range(10)))
    assert statuses.count(200) == len(database.codes()) == 3


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_short_disk_stops_the_growth_and_failed_attempts_cost_nothing(store, database, monkeypatch):
    await add(store, "lobby", ["stale"])
    await add(store, "over", range(150))
    database.age(DAY)
    retention = await retention_of(store)
    assert await store.count_rooms() == 151
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    await retention.tidy()
    assert database.codes() == set(map(str, range(150)))
    await new_room(retention, "new")
    assert database.codes() == {*map(str, range(1, 150)), "new"}

    database.age(DAY)
    database.run("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT zeroblob(2e9); END")
    with pytest.raises(StoreUnavailableError):
        await new_room(retention, "refused")
    assert await store.count_rooms() == 150
