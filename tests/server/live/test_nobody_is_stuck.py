"""People sleep, leave and go quiet, and the game goes on."""

import asyncio

import pytest

from tests.helpers.client import RefusedError
from tests.helpers.party import play_one, play_out, play_with_bots, sync


async def test_a_phone_that_sleeps_through_its_swap_wakes_to_all_it_missed(site):
    while True:
        first, second, _ = await site.game()
        await first.play({"role": "security", "row": 2, "slot": 0})
        awake = await site.connect(first.code, first.token)
        await first.close()
        await second.sync()
        await second.play({"role": "security", "row": 2, "slot": 0})
        if second.table["outcome"] is None:
            break
    await first.connect()
    await awake.sync()
    assert first.events[-1]["type"] == "swapped"
    assert first.events[-1]["gave"] == ["security"]
    assert (first.events, first.game["secrets"]) == (awake.events, awake.game["secrets"])


async def test_a_seat_stays_online_while_one_of_its_tabs_is(site):
    first, second, _ = await site.game()
    tab = await site.connect(first.code, first.token)
    await first.close()
    await tab.play()
    await second.sync()
    assert second.player(tab.id)["online"]
    await tab.close()
    await second.until(lambda: not second.player(tab.id)["online"])


async def test_typing_a_name_never_takes_its_seat(site):
    first, *_ = await site.game()
    await first.close()
    stranger = await site.connect(first.code)
    assert await stranger.refusal("join", name="Aoi") == "name_taken"
    assert await stranger.refusal("look", seat=0) == "not_your_seat"
    assert (stranger.room["you"], stranger.game["secrets"]) == ([], None)


async def test_a_sleeping_hosts_powers_pass_on_and_come_back(serve):
    host, deputy, _ = await (await serve(host_grace=0.1)).lobby()
    await host.close()
    await deputy.until(lambda: deputy.room["host"] == deputy.id)
    assert await deputy.refusal("hand_over", player=deputy.id) == "host_only"
    await deputy.start()
    await deputy.send("stand_in", player=host.id, active=True)
    await host.connect()
    await host.send("stand_in", player=host.id, active=False)
    assert host.room["host"] == host.id


async def test_a_host_who_steps_out_for_a_moment_stays_host(site):
    host, guest, _ = await site.lobby()
    await host.close()
    await guest.until(lambda: not guest.player(host.id)["online"])
    assert await guest.refusal("start", game=0) == "host_only"


async def test_a_stranger_gets_no_power_over_a_sleeping_table(serve):
    site = await serve(host_grace=0, overdue=0)
    clients = await site.game()
    for client in clients:
        await client.close()
    stranger = await site.join(clients[0].code, "Stranger")
    assert await stranger.refusal("to_lobby", game=1) == "host_only"
    assert await stranger.refusal("stand_in", player=clients[0].id, active=True) == "host_only"
    assert await stranger.refusal("pause", paused=True) == "players_only"


async def test_a_host_who_leaves_or_hands_over_is_followed(site):
    host, second, third = await site.lobby()
    await host.send("hand_over", player=third.id)
    await third.send("remove", player=third.id)
    assert third.room["host"] == host.id
    await host.send("remove", player=host.id)
    assert host.room["host"] == second.id


async def test_a_stand_in_plays_in_silence_and_the_player_takes_the_seat_back(site):
    host, quiet, third = await site.game(first=1)
    assert await third.refusal("stand_in", player=quiet.id, active=True) == "host_only"
    await host.send("stand_in", player=quiet.id, active=True)
    await host.until(lambda: host.table["moves"] == 1)
    assert await host.refusal("stand_in", player=quiet.id, active=False) == "not_your_seat"
    assert await host.refusal("look", seat=1) == "not_your_seat"
    await quiet.send("stand_in", player=quiet.id, active=False)
    assert "role" in quiet.events[-1]
    assert host.remarks_of(1) == []
    await sync([host, third])
    await play_out([host, quiet, third])


async def test_moving_takes_the_seat_back(serve):
    host, quiet, _ = await (await serve(pace=100)).game(first=1)
    await host.send("stand_in", player=quiet.id, active=True)
    await quiet.play()
    assert not quiet.player(quiet.id)["stand_in"]


async def test_the_table_gets_past_a_host_who_is_there_but_idle(serve):
    host, guest, third = await (await serve(overdue=0)).game()
    assert await guest.refusal("stand_in", player=third.id, active=True) == "host_only"
    await guest.send("stand_in", player=host.id, active=True)
    await guest.until(lambda: guest.table["moves"] == 1)
    assert guest.room["host"] == guest.id


async def test_a_host_who_comes_back_after_the_end_can_start_the_rematch(site):
    host, guest = await site.game(2, bots=1)
    await host.send("stand_in", player=host.id, active=True)
    await play_with_bots(guest)
    assert guest.room["host"] == guest.id
    await host.send("stand_in", player=host.id, active=False)
    await host.start()


async def test_the_timer_makes_one_move_and_waits_while_paused(site):
    first, second, _ = clients = await site.game(timer=60)
    assert first.timer["running"]
    await second.send("pause", paused=True)
    await first.sync()
    assert not first.timer["running"]
    await first.send("configure", timer=1)
    await asyncio.sleep(1.2)
    assert await first.refusal("play", **first.move_command()) == "paused"
    await first.say("chat", text="still talking")
    assert first.table["moves"] == 0
    await first.send("pause", paused=False)
    await first.until(lambda: first.table["moves"] == 1)
    await first.send("configure", timer=None)
    assert not first.player(first.id)["stand_in"]
    await sync(clients)
    await play_one(clients)


async def test_a_removed_player_is_out_and_the_game_ends_without_them(site):
    host, *others = await site.game(4)
    for other in others:
        await host.send("remove", player=other.id)
    assert await others[0].closing() == "removed"
    back = await site.connect(host.code, others[0].token)
    assert (back.room["you"], back.game["secrets"]) == ([], None)
    assert await back.refusal("look", seat=1) == "not_your_seat"
    await play_with_bots(host)
    assert all(host.remarks_of(seat) == [] for seat in range(4))
    await host.send("to_lobby", game=1)
    assert len(host.room["players"]) == 1


async def test_a_locked_room_keeps_its_players_and_its_tv(site):
    host, guest, troll = await site.lobby()
    tv = await site.connect(host.code)
    await host.send("lock", locked=True)
    await host.send("remove", player=troll.id)
    for token in (None, troll.token):
        with pytest.raises(RefusedError, match="room_locked"):
            await site.connect(host.code, token)
    await guest.connect()
    await tv.connect()
    assert await tv.refusal("join", name="TV") == "room_locked"
    await host.send("lock", locked=False)
    await site.join(host.code, "New")


@pytest.mark.parametrize("overdue", [0, 1000])
async def test_those_who_played_start_the_rematch_that_an_idle_host_does_not(serve, overdue):
    site = await serve(overdue=overdue)
    _, guest, _ = clients = await site.game()
    latecomer = await site.join(guest.code, "Late")
    await play_out(clients)
    assert await latecomer.refusal("start", game=1) == "host_only"
    if overdue:
        assert await guest.refusal("start", game=1) == "host_only"
    else:
        await guest.send("start", game=1)
        assert (guest.room["stage"], guest.room["game"]) == ("playing", 2)


async def test_the_table_fills_and_starts_a_lobby_that_the_host_lets_lie(serve):
    host, guest = await (await serve(overdue=0.2)).lobby(2)
    await guest.until(lambda: guest.room["host_is_idle"])
    assert await guest.refusal("remove", player=host.id) == "host_only"
    await guest.send("add_bot")
    await guest.start()


async def test_a_host_who_is_setting_up_is_not_idle(site):
    host, guest, _ = await site.lobby()
    (room,) = site.node.rooms
    room.presence._wait_began -= 61
    await guest.send("rename", player=guest.id, name="Ben")
    assert guest.room["host_is_idle"]
    await host.send("configure", rules="clock")
    assert await guest.refusal("start", game=0) == "host_only"


async def test_an_acting_host_removes_a_host_who_is_gone_but_not_one_who_is_there(serve):
    host, deputy, _ = await (await serve(host_grace=0, pace=100)).game()
    await host.send("stand_in", player=host.id, active=True)
    assert await deputy.refusal("remove", player=host.id) == "host_stays"
    await host.close()
    await deputy.until(lambda: not deputy.player(host.id)["online"])
    await deputy.send("remove", player=host.id)
    assert deputy.room["true_host"] == deputy.id


async def test_a_waiting_friend_gets_the_seat_of_someone_who_is_away(serve):
    site = await serve(host_grace=0)
    host, deputy, *_ = clients = await site.game(6)
    sleeper, friend = await site.join(host.code, "Sleeper"), await site.join(host.code, "Friend")
    await play_out(clients)
    await sleeper.close()
    await host.close()
    await deputy.until(lambda: deputy.room["host"] == deputy.id and deputy.player(friend.id)["plays_next"])
    await deputy.start()
    assert [deputy.player(each.id)["seat"] for each in (friend, host, sleeper)] == [0, None, None]
    assert deputy.player(host.id)["waiting"]


async def test_moves_that_a_bot_made_for_people_are_marked_for_good(serve):
    first, second, third = await (await serve()).game()
    await first.send("stand_in", player=first.id, active=True)
    await first.until(lambda: first.table["moves"] == 1)
    await first.send("stand_in", player=first.id, active=False)
    await second.sync()
    await second.play({"role": "security", "row": 0, "slot": 0})
    await first.send("configure", timer=1)
    await third.until(lambda: third.table["moves"] == 3)
    assert third.game["proxies"] == {"1": "stand_in", "3": "timer"}
    after_restart = await (await serve()).connect(first.code)
    assert after_restart.game["proxies"].items() >= third.game["proxies"].items()
