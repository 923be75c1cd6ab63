"""A game among people."""

import asyncio
import json

import msgspec
import pytest

from doubleface import Game, Move
from doubleface.game.record_file import parse_record
from doubleface.server.protocol.messages import Message
from tests.helpers.party import play_one, play_out, sync


@pytest.mark.parametrize("people", [3, 6])
async def test_each_socket_sees_the_game_that_the_record_holds(site, people):
    clients = await site.game(people)
    commitment = clients[0].room["commitment"]
    clients.append(await site.connect(clients[0].code))
    await play_out(clients)

    record = parse_record(await (await site.get(f"api/replays/{clients[0].room['replay']}/record")).read())
    game = Game(people, first_player=0, secret=bytes.fromhex(record.secret))
    for move in record.moves:
        game.play(Move(move.role, move.row, move.slot))
    assert game.commitment == commitment
    for client, seat in zip(clients, [*range(people), None], strict=True):
        view = game.view(seat)
        seen = [client.table, client.game["secrets"], client.events]
        assert seen == json.loads(msgspec.json.encode([view.table, view.secrets, view.events]))
        assert client.room["stage"] == "over"
        for frame in client.frames:
            msgspec.json.decode(frame, type=Message)


async def test_the_end_reveals_every_card_and_nothing_does_before(site):
    clients = await site.game()
    while clients[0].table["outcome"] is None or clients[0].table["outcome"]["ending"] == "stalled":
        if clients[0].table["outcome"] is not None:
            await clients[0].start()
            await sync(clients)
        assert clients[0].game["reveal"] is None
        assert clients[0].room["replay"] is None
        await play_one(clients, lambda client: client.game["legal"][-1])
    reveal, opened = clients[0].game["reveal"], clients[0].events[-2]
    assert reveal["secrets"] == [client.game["secrets"] for client in clients]
    assert reveal["cards"][opened["row"]][opened["slot"]] == opened["card"]
    placed = [
        next(seen["role"] for seen in (client.events[index] for client in clients) if "role" in seen)
        for index, event in enumerate(clients[0].events)
        if event["type"] == "placed" and (event["row"], event["slot"]) == (opened["row"], opened["slot"])
    ]
    assert reveal["last_roles"] == placed[-2:]


async def test_a_wrong_move_gets_a_code_and_the_room_carries_on(site):
    first, second, _ = clients = await site.game()
    spectator = await site.connect(first.code)
    legal = first.move_command()
    lacking = next(role for role in ("spy", "undercover") if role not in first.game["secrets"]["hand"])
    wrong = {
        "own_row": {"move": {"role": "security", "row": 0, "slot": 0}},
        "role_not_in_hand": {"move": {"role": lacking, "row": 1, "slot": 0}},
        "move_malformed": {"move": {"role": "security", "row": 10**18, "slot": -1}},
        "malformed": {"move": {"role": "king", "row": 1, "slot": 0}},
        "stale": {"moves": 1},
    }
    for code, change in wrong.items():
        assert await first.refusal("play", **legal | change) == code
    assert await first.refusal("play", **legal | {"game": 0}) == "stale"
    assert (
        await second.refusal("play", **legal) == await spectator.refusal("play", **legal) == "not_your_turn"
    )
    await play_one(clients)
    assert second.table["moves"] == 1


async def test_a_double_tap_places_one_card(site):
    first, *_ = await site.game()
    tap, other_tab = first.move_command(), await site.connect(first.code, first.token)
    results = await asyncio.gather(
        first.send("play", **tap), other_tab.send("play", **tap), return_exceptions=True
    )
    assert [result.code for result in results if isinstance(result, Exception)] == ["stale"]
    await first.sync()
    assert first.table["moves"] == 1


async def test_a_double_tap_places_one_card_where_the_next_seat_is_on_the_same_phone(site):
    phone = await site.create(name="Aoi")
    for name in ("Ben", "Chiyo"):
        await phone.send("join", name=name)
    await phone.send("configure", first_player=phone.id)
    await phone.start()
    tap = phone.move_command({"role": "security", "row": 2, "slot": 0})
    await phone.send("play", **tap)
    assert await phone.refusal("play", **tap) == "stale"
    await phone.send("play", **tap | {"moves": 1})


async def test_a_command_sent_again_takes_effect_once_even_across_a_restart(serve):
    first, *_ = await (await serve()).game()
    chat = {"id": "again", "game": 1, "seat": 0, "remark": {"type": "chat", "text": "<b>こんにちは</b>"}}
    move = first.move_command() | {"id": "move"}
    for _ in range(2):
        await first.send("say", **chat)
        await first.send("play", **move)
    back = await (await serve()).connect(first.code, first.token)
    await back.send("say", **chat)
    await back.send("play", **move)
    assert back.remarks_of(0) == [chat["remark"]]
    assert back.table["moves"] == 1


async def test_a_lobby_command_sent_again_after_a_game_and_a_restart_does_nothing(serve):
    host, *_ = await (await serve()).lobby()
    await host.send("add_bot", id="unanswered")
    await host.start()
    await host.send("to_lobby", game=1)
    back = await (await serve()).connect(host.code, host.token)
    await back.send("add_bot", id="unanswered")
    assert len(back.room["players"]) == 4


async def test_other_peoples_commands_do_not_make_the_room_forget_a_sleepers(serve):
    host, sleeper, _ = await (await serve()).game()
    await sleeper.send("pause", paused=True, id="unanswered")
    await host.send("to_lobby", game=1)
    for seconds in range(100, 140):
        await host.send("configure", timer=seconds)
    await host.start()
    back = await (await serve()).connect(sleeper.code, sleeper.token)
    await back.send("pause", paused=True, id="unanswered")
    assert (back.room["game"], back.room["paused"]) == (2, False)


async def test_a_pause_or_a_stand_in_meant_for_the_last_game_is_stale(site):
    host, guest, _ = await site.game()
    await host.send("to_lobby", game=1)
    await host.start()
    assert await guest.refusal("pause", paused=True, game=1) == "stale"
    assert await host.refusal("stand_in", player=guest.id, active=True, game=1) == "stale"
    await guest.send("pause", paused=True, game=2)
    assert guest.room["paused"]


async def test_two_devices_may_use_the_same_id(site):
    first, second, _ = await site.game()
    for seat, client in enumerate((first, second)):
        await client.send("say", id="1", game=1, seat=seat, remark={"type": "ask", "about": "delete"})
    assert [event["seat"] for event in second.events if event["type"] == "said"] == [0, 1]


async def test_talk_does_not_void_a_move(site):
    first, second, _ = await site.game()
    chosen = first.move_command()
    await second.say("claim", deletes=2, leak=True)
    await first.send("play", **chosen)
    assert first.table["rows"][1]["claim"] == {"type": "claim", "deletes": 2, "leak": True}


async def test_one_speaks_only_for_ones_own_seat_and_this_deal(site):
    first, *_ = await site.game()
    claim = {"game": 1, "remark": {"type": "claim", "deletes": 1, "leak": False}}
    assert await first.refusal("say", seat=1, **claim) == "not_your_seat"
    assert await first.refusal("say", seat=-3, **claim) == "not_your_seat"
    assert await first.refusal("say", seat=0, phase=2, **claim) == "stale"
    accuse_self = {"type": "accuse", "seat": 0, "role": "spy"}
    assert await first.refusal("say", game=1, seat=0, remark=accuse_self) == "accuse_another_seat"
    assert first.remarks_of(0) == []


async def test_one_phone_shows_one_seat_at_a_time(site):
    phone = await site.create(name="Aoi")
    for name in ("Ben", "Chiyo"):
        await phone.send("join", name=name)
    await phone.start()
    assert all(player["shared"] for player in phone.room["players"])
    while phone.table["outcome"] is None:
        assert phone.game["seat"] is phone.game["secrets"] is None
        await phone.send("look", seat=phone.table["turn"])
        await phone.play()
        reloaded = await site.connect(phone.code, phone.token)
        assert reloaded.game["secrets"] is None
        await reloaded.close()
        await phone.send("look", seat=None)
    assert phone.room["stage"] == "over"


async def test_the_last_seat_on_a_shared_phone_stays_covered(site):
    phone, _ = await site.lobby(2)
    await phone.send("join", name="Chiyo")
    await phone.start()
    await phone.send("pause", paused=True)
    await phone.send("look", seat=2)
    await phone.send("remove", player=phone.room["you"][1])
    assert phone.game["secrets"] is None
    assert (await site.connect(phone.code, phone.token)).game["secrets"] is None
    assert await phone.refusal("look", seat=2) == await phone.refusal("look", seat=1) == "not_your_seat"
