"""What someone gets who has nothing but a room's code."""

import asyncio
import time
from collections import Counter

import pytest

from doubleface.server import limits
from tests.helpers.client import RefusedError
from tests.helpers.party import eventually, play_out, sync
from tests.server.room.test_transfer import key_from


def chat_of(client):
    said = (event["remark"] for event in client.events if event["type"] == "said")
    return [remark["text"] for remark in said if remark["type"] == "chat"]


async def leave(site, clients):
    for client in clients:
        await client.close()
    await eventually(lambda: site.node.socket_count == 0)


@pytest.fixture
def travel(monkeypatch):
    """Sets the wall clock that many seconds from the true time."""
    now = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: now() + seconds)


async def test_a_newcomer_reads_only_the_chat_since_they_came_and_gets_no_replay_of_the_rest(serve):
    site = await serve()
    host, *_ = clients = await site.game()
    await host.say("chat", text="private")
    await host.say("claim", deletes=1, leak=False)
    watcher, joiner = await site.connect(host.code), await site.join(host.code, "Late")
    await host.say("chat", text="hello")
    await play_out(clients)

    for client in (watcher, joiner):
        await client.sync()
        await client.connect()
        assert (chat_of(client), len(client.remarks_of(0)), client.room["replay"]) == (["hello"], 2, None)
        assert "private" not in "".join(client.frames)
    site = await serve()
    assert chat_of(await site.connect(host.code, joiner.token)) == ["hello"]
    back = await site.connect(host.code, host.token)
    assert (chat_of(back), back.room["replay"]) == (["private", "hello"], host.room["replay"])


async def test_the_replay_is_for_those_who_saw_the_game_end(site):
    clients = await site.game()
    watcher = await site.connect(clients[0].code)
    await play_out(clients)
    await watcher.sync()
    stranger = await site.join(watcher.code, "Stranger")
    assert watcher.room["replay"] == clients[0].room["replay"] is not None
    assert watcher.room["replay"] not in "".join(stranger.frames)


async def test_a_players_other_browser_and_tv_view_are_no_newcomers(site):
    host, *_ = clients = await site.game()
    await host.say("chat", text="private")
    await play_out(clients)
    tv, browser = await site.connect(host.code, escort=host.token), await site.connect(host.code)
    await browser.send("redeem", key=await key_from(host))
    for client in (tv, browser):
        assert (chat_of(client), client.room["replay"]) == (["private"], host.room["replay"])


@pytest.mark.parametrize("stage", ["lobby", "playing", "over"])
async def test_a_newcomer_has_no_power_over_an_empty_room(serve, stage):
    site = await serve()
    host, guest, _ = clients = await (site.lobby() if stage == "lobby" else site.game())
    if stage == "over":
        await play_out(clients)
    await leave(site, clients)
    # A restart gives the host time to come back, which must not count as being there.
    site = await serve(host_grace=0.3, overdue=0)
    stranger, second = [await site.join(host.code, name) for name in ("Stranger", "Second")]
    await asyncio.sleep(0.3)
    game = stranger.room["game"]
    commands = {
        "remove": {"player": guest.id},
        "lock": {"locked": True},
        "eject": {},
        "seat": {"player": guest.id, "seat": None},
        "start": {"game": game},
        "to_lobby": {"game": game},
        "add_bot": {},
    }
    for client in (stranger, second):
        assert {await client.refusal(name, **fields) for name, fields in commands.items()} == {"host_only"}

    await stranger.close()
    await second.close()
    await eventually(lambda: site.node.socket_count == 0)
    host = await site.connect(host.code, host.token)
    await host.send("remove", player=host.id)
    assert host.room["true_host"] == guest.id


async def test_a_stranger_does_not_set_an_empty_rooms_game_going(site):
    clients = await site.game()
    await clients[0].send("configure", timer=1)
    await leave(site, clients)
    stranger = await site.join(clients[0].code, "Stranger")
    moves = stranger.table["moves"]
    await asyncio.sleep(1.2)
    await stranger.sync()
    assert (stranger.table["moves"], stranger.timer["running"]) == (moves, False)


async def test_friends_who_came_while_the_host_sent_the_invite_belong_once_the_host_is_back(serve):
    site = await serve(overdue=0)
    host = await site.create(name="Aoi")
    await leave(site, [host])
    friend = await site.join(host.code, "Ben")
    assert await friend.refusal("add_bot") == "host_only"
    await host.connect()
    await friend.send("add_bot")
    await friend.start()


async def test_a_newcomer_belongs_once_dealt_into_a_game(serve):
    site = await serve(host_grace=0)
    host, *_ = clients = await site.game()
    await host.send("to_lobby", game=1)
    late = await site.join(host.code, "Late")
    assert late.player(late.id)["newcomer"]
    await host.start()
    for client in clients:
        await client.close()
    await late.until(lambda: late.room["host"] == late.id)


@pytest.mark.parametrize("seconds", [3600, -3600])
async def test_a_room_that_has_long_been_empty_admits_only_its_own_people(serve, travel, seconds):
    site = await serve()
    host, guest, _ = clients = await site.lobby()
    await leave(site, clients)
    travel(seconds)
    for _ in range(2):
        with pytest.raises(RefusedError, match="room_asleep") as refused:
            await site.connect(host.code)
        assert not refused.value.message["final"]
        site = await serve()
    await site.connect(host.code, guest.token)
    await site.join(host.code, "Friend")


async def test_a_long_evening_counts_from_when_the_last_person_left_even_after_a_restart(serve, travel):
    site = await serve()
    clients = await site.lobby()
    travel(5000)
    await leave(site, clients)
    site = await serve()
    travel(6500)
    stranger = await site.connect(clients[0].code)
    travel(6900)
    with pytest.raises(RefusedError, match="room_asleep"):
        await site.connect(stranger.code)


async def test_a_rooms_own_tv_wakes_it(site, travel):
    tv = await site.create()
    await leave(site, [tv, await site.join(tv.code, "Aoi")])
    travel(10_000)
    await tv.connect()
    await site.join(tv.code, "Ben")


async def test_the_host_sends_spectators_away_for_good_and_keeps_the_tvs(site):
    tv = await site.create()
    host, guest = await site.join(tv.code, "Aoi"), await site.join(tv.code, "Ben")
    tv_view, lurker = await site.connect(tv.code, escort=guest.token), await site.connect(tv.code)
    await host.send("lock", locked=True)
    assert (host.room["spectators"], host.room["tvs"]) == (3, 2)

    await host.send("eject")
    assert await lurker.closing() == "removed"
    with pytest.raises(RefusedError, match="room_locked"):
        await lurker.connect()
    await sync([tv, tv_view])

    await host.send("lock", locked=True)
    await host.send("remove", player=guest.id)
    assert await tv_view.closing() == "removed"


async def test_a_lock_outlasts_its_people_and_lets_in_their_tv_views(site):
    host, guest = await site.lobby(2)
    await host.send("lock", locked=True)
    assert (await site.connect(host.code, escort=host.token)).room["you"] == []
    for client in (guest, host):
        await client.send("remove", player=client.id)
    for hello in ({}, {"escort": host.token}):
        with pytest.raises(RefusedError, match="room_locked"):
            await site.connect(host.code, **hello)
    await (await guest.connect()).send("join", name="Ben")


async def test_guesses_made_all_at_once_are_paid_for_one_by_one(serve, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(1e-9, 10))
    site = await serve(rate_factor=1)

    async def by_socket(code):
        with pytest.raises(RefusedError) as refused:
            await site.connect(code)
        return refused.value.code

    async def by_request(code):
        return (await (await site.get(f"api/rooms/{code}")).json())["code"]

    answers = await asyncio.gather(*(ask(code) for code in range(125) for ask in (by_socket, by_request)))
    assert Counter(answers) == {"no_such_room": 10, "too_many_wrong_codes": 240}


async def test_right_codes_cost_nothing_and_one_pupils_wrong_ones_shut_out_no_invite(serve, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(1e-9, 2))
    site = await serve(rate_factor=1, public_url="https://example.org/")
    host = await site.create(name="Aoi")
    for _ in range(3):
        await site.connect(host.code)
    assert [(await site.get(f"api/rooms/{code}")).status for code in range(3)] == [404, 404, 429]

    key = host.invite["url"].partition("#invite=")[2]
    await (await site.connect(host.code, key=key)).send("join", name="Ben")
    with pytest.raises(RefusedError, match="too_many_wrong_codes"):
        await site.connect(host.code, key=f"{key}x")
