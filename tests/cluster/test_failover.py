"""A node fails, and its games go on at the other."""

import aiohttp
import pytest

from tests.cluster.nodes import frozen
from tests.helpers.client import Client, RefusedError
from tests.helpers.party import play_one, play_out, play_with_bots, sync
from tests.helpers.returning import all_returned, is_sent_away, mover_of, returned, seen


async def game_under_way(cluster):
    clients = await cluster.site.game()
    await play_one(clients)
    return clients, await cluster.owner_of(clients[0].code)


@pytest.mark.parametrize("end", ["kill", "stop"])
async def test_a_game_goes_on_at_the_first_try_when_its_node_ends(cluster, end):
    clients, owner = await game_under_way(cluster)
    before = seen(clients)
    getattr(owner, end)()
    clients = [await cluster.site.connect(each.code, each.token) for each in clients]
    assert seen(clients) == before
    await play_out(clients)
    assert (await cluster.site.get(f"api/replays/{clients[0].room['replay']}/record")).ok


async def test_a_room_stays_where_it_went_when_its_old_node_is_back(cluster):
    clients, old = await game_under_way(cluster)
    old.kill()
    clients = await all_returned(clients)
    old.start()
    # nginx asks the old node first again. A player who reloads must find the others, and disturb nobody.
    for _ in range(3):
        await clients[0].close()
        clients[0] = await cluster.site.connect(clients[0].code, clients[0].token)
    assert await cluster.owner_of(clients[0].code) is not old
    await play_out(clients)


async def test_a_frozen_node_loses_its_games_and_cannot_write_when_it_wakes(cluster):
    stranded, old = await game_under_way(cluster)
    before = seen(stranded)
    with frozen(old):
        # These wait at the frozen node. The chat would even be valid in any later position.
        late = mover_of(stranded)
        await late.socket.send_json(
            {"type": "play", "id": "late", **late.move_command(late.game["legal"][-1])}
        )
        chat = {"type": "say", "id": "late", "game": 1, "remark": {"type": "chat", "text": "late"}}
        for client in stranded:
            await client.socket.send_json(chat | {"seat": client.game["seat"]})
        clients = await all_returned(stranded)
        assert seen(clients) == before
        assert (await cluster.site.get("")).ok
    for client in stranded:
        assert await is_sent_away(client)
        assert not any('"id":"late"' in frame for frame in client.frames)
    # The new owner has written nothing, so the next sequence number was free.
    rejoined = [await cluster.site.connect(each.code, each.token) for each in clients]
    assert seen(rejoined) == before
    await sync(clients)
    await play_out(clients)


async def test_a_woken_node_sends_away_players_who_have_only_been_waiting(cluster):
    stranded, old = await game_under_way(cluster)
    with frozen(old):
        await returned(stranded[0])
    assert await is_sent_away(stranded[1])


async def test_bots_go_on_at_the_other_node(cluster):
    (person,) = await cluster.site.game(people=1, bots=3)
    owner = await cluster.owner_of(person.code)
    await person.play()
    owner.kill()
    person = await returned(person)
    await play_with_bots(person)
    assert person.table["moves"] > 1


async def test_the_other_node_refuses_a_room_that_is_held(cluster):
    clients, owner = await game_under_way(cluster)
    (other,) = (node for node in cluster.nodes if node is not owner)
    with pytest.raises(RefusedError, match="room_elsewhere"):
        await Client(cluster.site.session, other.url, clients[0].code).connect()


async def test_with_the_database_down_the_page_loads_and_says_so(cluster, postgres):
    clients, _ = await game_under_way(cluster)
    before = seen(clients)
    with postgres.stopped():
        assert (await cluster.site.get("")).ok
        assert (await cluster.site.get("healthz")).status == 503
        assert await is_sent_away(clients[0])
        for _ in range(5):
            with pytest.raises(RefusedError, match="store_unavailable"):
                await cluster.site.connect(clients[0].code)
    assert seen(await all_returned(clients)) == before


async def test_with_every_node_down_nginx_answers_with_an_error(cluster):
    for node in cluster.nodes:
        node.kill()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="50"):
        await cluster.site.connect("123456")
