"""Damage is noticed and named, stops one room alone, and never loads as another game."""

import asyncio
from pathlib import Path

import pytest

from doubleface.server.storage.group_commit import GroupCommit
from doubleface.server.storage.store import RoomDamagedError, Row, StoreDamagedError
from tests.helpers.client import RefusedError
from tests.helpers.party import play_one, play_out

pytestmark = pytest.mark.slow

ROWS = [
    Row("1", seq, mark, b"entry %d" % seq, "playing" if mark else None)
    for seq, mark in enumerate(["a", None, None, "b", None, None])
]


async def stored(store, rows):
    await store.create(rows[:1])
    await store.claim(rows[0].room)
    for row in rows[1:]:
        await store.append(row)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET body = (SELECT body FROM log WHERE seq = 1) WHERE seq = 4",
        "UPDATE log SET body = 'entry 5' || body WHERE seq = 5",
        "UPDATE log SET mark = NULL WHERE seq = 3",
        "UPDATE log SET mark = NULL",
        "UPDATE log SET mark = 'c' WHERE seq = 3",
        "UPDATE log SET mark = 'c' WHERE seq = 5",
        "UPDATE log SET stage = 'over' WHERE seq = 3",
        "UPDATE log SET checksum = checksum + 1 WHERE seq = 4",
        "UPDATE log SET room = '2' WHERE seq = 5",
        "UPDATE log SET seq = 19 - seq WHERE seq > 3; UPDATE log SET seq = seq - 10 WHERE seq > 3",
        "DELETE FROM log WHERE seq = 3",
        "DELETE FROM log WHERE seq = 4",
        "DELETE FROM log WHERE seq = 5",
        "DELETE FROM log WHERE seq >= 3",
        "DELETE FROM log",
        "DELETE FROM rooms",
        "UPDATE rooms SET entries = 5",
    ],
)
async def test_an_entry_that_is_changed_moved_or_missing_is_noticed(store, database, damage):
    await stored(store, ROWS)
    database.run(damage)
    for read in (store.read, store.claim):
        with pytest.raises(RoomDamagedError):
            await read("1")


@pytest.mark.parametrize(("seq", "broken", "sound"), [(1, "a", "b"), (2, "a", "b"), (5, "b", "a")])
async def test_a_game_that_has_lost_an_entry_leaves_the_other_whole(
    store, database, caplog, seq, broken, sound
):
    await stored(store, ROWS)
    database.run(f"DELETE FROM log WHERE seq = {seq}")
    with pytest.raises(RoomDamagedError):
        await store.read_marked(broken)
    assert [(each.message, each.room) for each in caplog.records] == [("room damaged", "1")]
    assert await store.read_marked(sound) == (ROWS[:3] if sound == "a" else ROWS[3:])


async def test_a_changed_secret_stops_its_room_and_its_replay_alone(start, database):
    site = await start()
    over, dealt, sound = await site.game(), await site.game(), await site.game()
    await play_out(over)
    await play_one(sound)
    await start()
    for host, *_ in (over, dealt):
        where = f"WHERE room = '{host.code}' AND stage = 'playing' AND mark IS NOT NULL"
        ((body,),) = database.query(f"SELECT body FROM log {where}")
        before, key, secret = body.partition(b'"secret":"')
        changed = before + key + (b"B" if secret.startswith(b"A") else b"A") + secret[1:]
        database.run(f"UPDATE log SET body = {database.blob(changed)} {where}")
    site = await start()
    with pytest.raises(RefusedError, match="room_damaged"):
        await site.connect(dealt[0].code, dealt[0].token)
    for path in (f"api/rooms/{dealt[0].code}", f"api/replays/{over[0].room['replay']}/record"):
        assert (await (await site.get(path)).json())["code"] == "room_damaged"
    await play_out([await site.connect(client.code, client.token) for client in sound])


async def test_an_entry_of_a_newer_release_is_not_misread(start):
    site = await start()
    await site.node.store.create([Row("1", 0, "a", b'{"type":"lobby","version":3,"roster":{}}', "lobby")])
    with pytest.raises(RefusedError, match="room_damaged"):
        await site.connect("1")


def each_byte_changed(database, size=4096):
    """Flips a bit in one byte after another, of the pages that hold the log and its indexes."""
    path = Path(database.name)
    sound = path.read_bytes()
    pages = database.query("SELECT rootpage FROM sqlite_master WHERE type != 'trigger' AND tbl_name = 'log'")
    for (page,) in pages:
        for at in range((page - 1) * size, page * size):
            if sound[at] or at % size < 8:
                path.write_bytes(sound[:at] + bytes([sound[at] ^ (1 << at % 8)]) + sound[at + 1 :])
                yield


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_no_changed_byte_of_the_file_gives_other_rows(new_store, database):
    store = new_store()
    await store.open()
    await stored(store, ROWS)
    await store.close()
    noticed = 0
    for _ in each_byte_changed(database):
        store = new_store()
        await store.open()
        try:
            assert await store.read("1") in (ROWS[3:], ROWS)
            assert await store.read_marked("a") in (ROWS[:3], [])  # its id may be what has changed
        except RoomDamagedError:
            noticed += 1
        finally:
            await store.close()
    assert noticed > 100


def overwrite_page(path, number, size):
    with path.open("r+b") as file:
        file.seek(number * size)
        file.write(b"\xff" * size)


async def test_a_damaged_page_is_called_damage(request, new_store, database):
    store = new_store()
    await store.open()
    await stored(store, ROWS)
    await store.close()
    if database.name.startswith("postgres"):
        ((path,),) = database.query(
            "SELECT current_setting('data_directory') || '/' || pg_relation_filepath('log_pkey')"
        )
        with request.getfixturevalue("postgres").stopped():
            overwrite_page(Path(path), 0, 8192)
            overwrite_page(Path(path), 1, 8192)
    else:
        ((page,),) = database.query("SELECT rootpage FROM sqlite_master WHERE name = 'log'")
        overwrite_page(Path(database.name), page - 1, 4096)
    store = new_store()
    await store.open()
    with pytest.raises(RoomDamagedError):
        await store.read("1")
    with pytest.raises(RoomDamagedError):
        await store.read_marked("a")
    with pytest.raises(StoreDamagedError, match="damaged"):
        await store.create([Row("2", 0, "c", b"")])
    await store.close()


async def test_a_row_that_meets_damage_does_not_fail_its_group():
    async def write(rows):
        if ROWS[1] in rows:
            raise StoreDamagedError
        return []

    commits = GroupCommit(write, probe=None)
    results = await asyncio.gather(*map(commits.append, ROWS[:3]), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), StoreDamagedError, type(None)]
