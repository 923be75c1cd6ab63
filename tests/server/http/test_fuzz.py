"""Any messages in any order: no crash, no change without an ack, and no secret to the wrong socket."""

import asyncio
import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from doubleface.server.room.log import restore
from tests.helpers.client import RefusedError
from tests.helpers.party import local_site

pytestmark = pytest.mark.slow

NOT_JSON = (float("inf"), float("nan"), "\ud83d")
small = st.integers(-1, 4)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)
roles = st.sampled_from(["security", "spy", "undercover"])


def typed(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type)} | fields)


remarks = st.one_of(
    typed("claim", deletes=small, leak=st.booleans()),
    typed("accuse", seat=small, role=roles),
    typed("suggest", row=small, slot=small),
    typed("chat", text=st.text(max_size=5)),
)
# A command's `game` and `moves` are filled in as it is sent.
sensible = st.one_of(
    *[typed("play")] * 4,
    typed("play", move=st.fixed_dictionaries({"role": roles, "row": small, "slot": small})),
    typed("say", seat=small, remark=remarks),
    typed("join", name=st.text(max_size=4)),
    typed("rename", player=small, name=st.text(max_size=4)),
    typed("arrange", seats=st.lists(small, max_size=4)),
    typed("configure", rules=st.sampled_from(["clock", {"spies": 2}]), first_player=st.none() | small),
    typed("stand_in", player=small, active=st.booleans()),
    typed("set_level", player=small, level=st.just("easy")),
    typed("seat", player=small, seat=st.none() | small),
    typed("lock", locked=st.booleans()),
    typed("pause", paused=st.booleans()),
    typed("look", seat=st.none() | small),
    typed("redeem", key=st.text(max_size=4)),
    *(typed(type, player=small) for type in ("remove", "hand_over")),
    *(typed(type) for type in ("start", "to_lobby", "add_bot", "ready", "transfer", "eject")),
)
spoilt = sensible.flatmap(
    lambda command: st.builds(lambda key, value: command | {key: value}, keys(command), junk)
)
steps = st.tuples(
    st.sampled_from([0, 0, 1, 2, 3]), st.one_of(sensible, sensible, spoilt, st.binary(max_size=20))
)


def keys(command):
    return st.sampled_from([*command, "game", "moves", "extra"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its bots pause for so long that only the fuzzer's commands change a room."""
    with asyncio.Runner() as runner:
        context = local_site(tmp_path_factory.mktemp("fuzz"), pace=10**6)
        yield runner, runner.run(context.__aenter__())
        runner.run(context.__aexit__(None, None, None))


def filled_in(client, command):
    fields = {"game": client.room["game"]} if command["type"] in ("play", "say", "start", "to_lobby") else {}
    if command["type"] == "play" and client.game is not None:
        fields |= {"moves": client.table["moves"], "move": next(iter(client.game["legal"]), None)}
    return fields | command


async def refusal_of(client, command):
    try:
        if isinstance(command, bytes):
            await client.socket.send_bytes(command)
            await client.answer_to(None)
        else:
            await client.send(**filled_in(client, command))
    except RefusedError as error:
        return error.code
    return None


def summary(state):
    views = state.game and [state.game.view(seat) for seat in range(state.game.players)]
    return state.next_seq, state.roster, views


async def run(site, in_game, script):
    clients = await (site.game() if in_game else site.lobby())
    clients.append(await site.connect(clients[0].code))
    state = await site.node.rooms.peek(clients[0].code)
    for index, command in script:
        client, before = clients[index % len(clients)], summary(state)
        if (code := await refusal_of(client, command)) is not None:
            assert code != "server_fault"
            assert summary(state) == before
        for each in list(clients):
            try:
                await each.sync()
            except (RefusedError, ConnectionError):
                clients.remove(each)
                continue
            if each.room["stage"] != "lobby" and each.game["seat"] is not None:
                assert each.room["players"][each.game["seat"]]["id"] in each.room["you"]
    assert summary(restore(await site.node.store.read(state.code))) == summary(state)
    await asyncio.gather(*(client.close() for client in clients))


@settings(max_examples=60)
@example(False, [(0, {"type": "lock", "locked": value}) for value in NOT_JSON])
@given(st.booleans(), st.lists(steps, min_size=10, max_size=40))
def test_commands(server, in_game, script):
    runner, site = server
    runner.run(run(site, in_game, script))


@settings(max_examples=60)
@given(st.sampled_from(["rooms", "rulesets", "replays"]), st.binary(max_size=30) | junk.map(json.dumps))
def test_request_bodies(server, route, body):
    async def status():
        return (await site.post(f"api/{route}", data=body)).status

    runner, site = server
    assert runner.run(status()) in (200, 400)


@settings(max_examples=60)
@given(
    st.fixed_dictionaries(
        {},
        optional=dict.fromkeys(["token", "page", "key", "escort"], junk | st.text().map("http://{}".format)),
    )
)
def test_hellos(server, hello):
    async def outcome():
        host = await site.create(name="Aoi")
        try:
            return (await site.connect(host.code, **hello)).room["you"]
        except RefusedError as error:
            return error.code

    runner, site = server
    assert runner.run(outcome()) in ([], "malformed")
