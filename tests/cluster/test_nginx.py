"""The shipped configuration, with TLS, at the root and under a sub-path."""

from io import BytesIO

import aiohttp
import pytest

from doubleface.game.record_file import MAX_RECORD_BYTES
from doubleface.server.network.invites import qr_svg
from tests.helpers.client import Client
from tests.helpers.party import play_out


@pytest.fixture(scope="module", params=["/", "/df/"])
def path(request):
    return request.param


async def test_the_page_and_its_files_are_served(cluster):
    for path, kind in [("", "text/html"), ("js/main.js", "text/javascript"), ("healthz", "application/json")]:
        response = await cluster.site.get(path)
        assert (response.status, response.content_type) == (200, kind)


async def test_an_address_as_people_type_it_leads_to_the_page(cluster):
    session, url = cluster.site.session, cluster.nginx.url
    assert str((await session.get(f"{url.rstrip('/')}?room=123456")).url) == f"{url}?room=123456"
    plain = await session.get(f"http://127.0.0.1:{cluster.nginx.plain_port}/x?y", allow_redirects=False)
    assert plain.headers["Location"] == "https://127.0.0.1/x?y"


async def test_invites_and_their_qr_codes_carry_the_public_address(cluster):
    host = await cluster.site.create(name="Aoi")
    room, invite = f"{cluster.nginx.url}?room={host.code}", host.invite["url"]
    assert invite.startswith(f"{room}#invite=")
    assert host.invite == {"type": "invite", "base": cluster.nginx.url, "url": invite, "can_open_lan": False}
    assert await (await cluster.site.get("api/qr.svg", params={"url": invite})).read() == qr_svg(invite)
    (link,) = (message for message in await host.send("transfer") if message["type"] == "transfer")
    assert link["url"].startswith(f"{room}#transfer=")


async def test_a_whole_game_is_played_and_its_record_downloaded(cluster):
    clients = await cluster.site.game()
    await play_out(clients)
    response = await cluster.site.get(f"api/replays/{clients[0].room['replay']}/record")
    assert len((await response.json())["moves"]) == clients[0].table["moves"]


async def test_rooms_are_spread_over_the_nodes(cluster):
    owners = {await cluster.owner_of((await cluster.site.create()).code) for _ in range(20)}
    assert owners == set(cluster.nodes)


async def test_only_the_sites_own_page_gets_a_socket(cluster):
    code = (await cluster.site.create()).code
    client = Client(cluster.site.session, cluster.nginx.url, code)
    await client.connect(headers={"Origin": f"https://127.0.0.1:{cluster.nginx.port}"})
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.connect(headers={"Origin": "https://elsewhere.example"})


@pytest.mark.parametrize("route", ["metrics", "route?room=123456", "_doubleface/owner", "_doubleface/any"])
async def test_what_is_for_the_operator_is_not_public(cluster, route):
    assert (await cluster.site.get(route)).status == 404


async def test_the_largest_record_reaches_the_server(cluster):
    response = await cluster.site.post("api/replays", data=BytesIO(b" " * MAX_RECORD_BYTES))
    assert (response.status, (await response.json())["type"]) == (400, "error")
