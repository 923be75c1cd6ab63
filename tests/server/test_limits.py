"""Whoever goes past a limit is told so, and hurts nobody else."""

import asyncio
import socket

import aiohttp
import pytest

from doubleface.server import limits
from doubleface.server.room.founding import new_code
from tests.helpers.client import Client, RefusedError
from tests.helpers.party import eventually, play_one, play_out, sync


async def test_an_oversized_message_closes_its_own_socket(site):
    clients = await site.game()
    rude = await site.connect(clients[0].code)
    await rude.socket.send_str("x" * (limits.MAX_MESSAGE_BYTES + 1))
    await rude.closing()
    assert rude.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    await play_out(clients)


async def test_the_longest_chat_line_fits_however_it_is_escaped(site):
    first, *_ = await site.game()
    await first.say("chat", text="🦊" * 300)
    assert (
        await first.refusal("say", game=1, seat=0, remark={"type": "chat", "text": "x" * 301}) == "malformed"
    )


@pytest.mark.parametrize("line", ["🦊" * 300, "\x01" * 200], ids=["emoji", "escaped"])
async def test_one_seats_chat_is_bounded_and_it_can_still_claim(site, line):
    first, second, _ = await site.game()
    for _ in range(limits.MAX_CHAT_BYTES_A_SEAT // 1200 + 1):
        await first.say("chat", text=line)
    assert await first.refusal("say", game=1, seat=0, remark={"type": "chat", "text": "x"}) == "too_much_chat"
    await first.say("claim", deletes=0, leak=False)
    await second.say("chat", text="enough")
    assert (await second.connect()).remarks_of(1) == [{"type": "chat", "text": "enough"}]


async def test_an_address_cannot_fill_the_disk_and_can_still_move(serve, monkeypatch):
    monkeypatch.setattr(limits, "STORED_BYTES", limits.Rate(1e-9, 20_000))
    first, *_ = clients = await (await serve(rate_factor=1)).game()
    with pytest.raises(RefusedError, match="too_fast"):  # noqa: PT012
        for _ in range(20):
            await first.say("chat", text="🦊" * 300)
    await sync(clients)
    await play_one(clients)


async def test_a_games_log_is_bounded_and_the_host_can_remove_whoever_filled_it(site, monkeypatch):
    monkeypatch.setattr("doubleface.server.room.sender.MAX_ROSTER_CHANGES_A_GAME", 2)
    host, troll, _ = await site.game()
    for _ in range(2):
        await troll.send("pause", paused=True)
    assert await troll.refusal("pause", paused=True) == await troll.refusal("transfer") == "too_many_changes"
    await host.send("remove", player=troll.id)
    await host.send("pause", paused=False)
    assert await host.refusal("pause", paused=True) == "too_many_changes"
    await host.send("to_lobby", game=1)
    await host.send("add_bot")


async def test_a_busy_lobby_is_loaded_from_a_recent_entry(serve, monkeypatch):
    monkeypatch.setattr("doubleface.server.room.log._LOBBY_MARK_EVERY", 4)
    host, *_ = await (await serve()).lobby(6)
    site = await serve()
    assert len(await site.node.store.read(host.code)) == 2
    assert len((await site.connect(host.code, host.token)).room["players"]) == 6


async def test_deep_nesting_is_malformed(site):
    client = await site.create(name="Aoi")
    await client.socket.send_str('{"x":' + "[" * 8000)
    assert (await client.receive())["code"] == "malformed"
    await client.sync()


async def test_a_flood_is_refused_and_the_table_plays_on(serve):
    site = await serve(rate_factor=1)
    clients = await site.game()
    flooder = await site.connect(clients[0].code)
    for _ in range(3 * int(limits.MESSAGES.burst)):
        await flooder.socket.send_json({"type": "ping"})
    assert (await flooder.receive())["code"] == "too_fast"
    await play_out(clients)


@pytest.mark.parametrize("limit", ["MAX_UNSENT_BYTES", "MAX_UNSENT_BYTES_IN_ALL"])
async def test_a_client_that_stops_reading_is_dropped(site, monkeypatch, limit):
    monkeypatch.setattr(f"doubleface.server.live.connection.{limit}", 20_000)
    first, second, third = clients = await site.game()
    deaf = await site.connect(first.code)
    transport = deaf.socket._response.connection.transport
    transport.pause_reading()
    (room,) = site.node.rooms
    room.audience.connections[-1].socket.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_SNDBUF, 1
    )
    await first.until(lambda: first.room["spectators"] == 1)
    while first.room["spectators"]:
        await first.say("ask", about="leak")
    await asyncio.gather(second.sync(), third.sync())
    await play_out(clients)


async def test_a_socket_that_never_says_hello_is_closed(site, monkeypatch):
    monkeypatch.setattr("doubleface.server.limits.HELLO_SECONDS", 0.05)
    silent = Client(site.session, site.url, "123456")
    silent.socket = await site.session.ws_connect(f"{site.url}api/rooms/123456/socket")
    assert await silent.closing() == "malformed"


async def test_a_socket_that_stops_answering_goes_offline(site, monkeypatch):
    host = await site.create(name="Aoi")
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.4)
    sleeper = await site.join(host.code, "Ben")
    await host.until(lambda: len(host.room["players"]) == 2 and not host.player(sleeper.id)["online"])


async def test_spectators_and_tabs_are_bounded_and_players_still_get_in(site):
    host, guest, _ = await site.lobby()
    spectators = [await site.connect(host.code) for _ in range(limits.MAX_SPECTATORS_A_ROOM)]
    with pytest.raises(RefusedError, match="too_many_spectators"):
        await site.connect(host.code)
    tabs = [await site.connect(host.code, guest.token) for _ in range(limits.MAX_SOCKETS_A_DEVICE - 1)]
    with pytest.raises(RefusedError, match="too_many_tabs"):
        await site.connect(host.code, guest.token)
    assert tabs[-1].room["spectators"] == len(spectators)


async def test_people_in_a_room_are_bounded(site):
    phone = await site.create()
    for number in range(limits.MAX_PEOPLE_A_ROOM):
        await phone.send("join", name=chr(ord("あ") + number))
    assert await phone.refusal("join", name="One more") == "room_full"


@pytest.mark.parametrize(("setting", "status"), [("max_sockets", 503), ("max_sockets_per_address", 429)])
async def test_sockets_are_bounded_until_one_closes(serve, setting, status):
    site = await serve(**{setting: 2})
    host, guest = await site.lobby(2)
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await site.connect(host.code)
    assert refused.value.status == status
    await guest.close()
    await eventually(lambda: site.node.socket_count == 1)
    await guest.connect()


@pytest.mark.parametrize(("settings", "status"), [({"max_rooms": 2}, 503), ({"rate_factor": 0.02}, 429)])
async def test_new_rooms_are_bounded(serve, settings, status):
    site = await serve(**settings)
    assert [(await site.post("api/rooms")).status for _ in range(3)] == [200, 200, status]


async def test_guessing_codes_soon_tells_nothing_but_players_get_back_in(serve):
    site = await serve(rate_factor=0.04)
    host = await site.create(name="Aoi")
    assert [(await site.get(f"api/rooms/{code}")).status for code in ("1", "x")] == [404, 404]
    for code in ("2", "3"):
        with pytest.raises(RefusedError, match="no_such_room"):
            await site.connect(code)
    for code in ("4", host.code):
        assert (await site.get(f"api/rooms/{code}")).status == 429
        with pytest.raises(RefusedError, match="too_many_wrong_codes"):
            await site.connect(code)
    await host.connect()


def test_codes_lengthen_as_rooms_grow():
    assert [len(new_code(rooms)) for rooms in (0, 999, 1000, 200_000)] == [6, 6, 7, 9]


@pytest.mark.parametrize("path", ["api/rooms", "api/rulesets"])
async def test_an_oversized_body_is_refused_with_or_without_a_length(site, path):
    async def chunks():
        yield b" " * 100_000

    for data in (b" " * 100_000, chunks()):
        response = await site.post(path, data=data)
        assert (response.status, (await response.json())["code"]) == (413, "file_too_large")
