"""What every store must do."""

import asyncio

import pytest

from doubleface.server.storage.store import Kind, NotOwnerError, Row


async def claimed(store, room):
    first = Row(room, 0, f"first of {room}", b"\x00\xff first", "lobby")
    assert await store.create([first])
    assert await store.claim(room) == [first]
    return first


async def test_rows_come_back_in_order(store):
    rows = [await claimed(store, "1"), *(Row("1", seq, None, b"%d" % seq) for seq in range(1, 12))]
    for row in rows[1:]:
        await store.append(row)
    assert await store.read("1") == rows


async def test_an_unknown_room_or_mark_is_empty(store):
    assert await store.read("1") == await store.claim("1") == await store.read_marked("x") == []
    assert await store.count_rooms() == 0


async def test_a_code_is_given_out_once(store):
    first = await claimed(store, "1")
    assert not await store.create([Row("1", 0, "other", b"other")])
    assert await store.read("1") == [first]
    assert await store.count_rooms() == 1


async def test_a_taken_sequence_number_fails_that_row_alone(store):
    for room in "123":
        await claimed(store, room)
    await store.append(Row("2", 1, None, b"earlier"))
    results = await asyncio.gather(
        *(store.append(Row(room, 1, None, b"later")) for room in "123"), return_exceptions=True
    )
    assert [type(result) for result in results] == [type(None), NotOwnerError, type(None)]
    assert [(await store.read(room))[-1].body for room in "123"] == [b"later", b"earlier", b"later"]


async def test_marks_divide_the_log(store):
    first = await claimed(store, "1")
    rows = [Row("1", seq, mark, b"") for seq, mark in enumerate([None, "a", None, None, "b", None], 1)]
    for row in rows:
        await store.append(row)
    assert await store.read("1") == rows[4:]
    assert await store.read_marked("a") == rows[1:4]
    assert await store.read_marked("b") == rows[4:]
    assert await store.read_marked(first.mark) == [first, rows[0]]


async def test_more_rooms_than_one_group_holds_append_at_once(store):
    rooms = [str(number) for number in range(250)]
    await asyncio.gather(*(claimed(store, room) for room in rooms))
    await asyncio.gather(*(store.append(Row(room, 1, None, room.encode())) for room in rooms))
    assert [(await store.read(room))[-1].body.decode() for room in rooms] == rooms


async def test_a_released_room_can_be_claimed_again(store):
    first = await claimed(store, "1")
    await store.release("1")
    assert await store.claim("1") == [first]
    await store.append(Row("1", 1, None, b""))


async def test_only_unclaimed_rooms_that_are_unused_for_long_enough_are_deleted(store):
    for room in "12":
        await claimed(store, room)
    await store.release("1")
    assert await store.delete_unused(Kind.EMPTY, 60, most=9) == []
    assert await store.delete_unused(Kind.EMPTY, 0, most=9) == ["1"]
    assert await store.read("1") == await store.read_marked("first of 1") == []
    assert len(await store.read("2")) == await store.count_rooms() == 1


@pytest.mark.parametrize(
    ("stages", "kinds"),
    [
        (["lobby", None], {Kind.EMPTY, Kind.NOT_IN_PLAY}),
        (["dealt", None], {Kind.EMPTY}),
        (["lobby", "playing", None], {Kind.UNFINISHED}),
        (["lobby", "playing", "lobby"], {Kind.EMPTY, Kind.NOT_IN_PLAY}),
        (["dealt", "playing", "over", None], {Kind.FINISHED, Kind.NOT_IN_PLAY}),
        (["lobby", "playing", "over", "lobby"], {Kind.FINISHED, Kind.NOT_IN_PLAY}),
        (["lobby", "playing", "over", "playing"], {Kind.FINISHED}),
    ],
)
async def test_a_room_is_of_the_kinds_that_its_rows_make_it(store, stages, kinds):
    await store.create([Row("1", 0, "mark", b"", stages[0])])
    await store.claim("1")
    for seq, stage in enumerate(stages[1:], 1):
        await store.append(Row("1", seq, None, b"", stage))
    assert {kind for kind in Kind if await store.count_rooms(kind)} == kinds


@pytest.mark.parametrize("waits", [True, False])
async def test_closing_keeps_every_append(new_store, waits):
    store = new_store()
    await store.open()
    rows = [await claimed(store, "1"), Row("1", 1, None, b"last")]
    appended = store.append(rows[1])
    if waits:
        await appended
    await store.close()
    store = new_store()
    await store.open()
    await store.check()
    assert await store.claim("1") == rows
    await store.close()
