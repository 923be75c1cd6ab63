"""Invites, the local network, and whom the server believes. The "LAN" here is a loopback address."""

import os
import time
from types import SimpleNamespace

import aiohttp
import ifaddr
import pytest
from aiohttp.test_utils import make_mocked_request

from doubleface.server.network import interfaces
from doubleface.server.network.clients import Clients
from doubleface.server.network.interfaces import lan_addresses
from doubleface.server.network.listeners import LanMemory
from doubleface.server.settings import Settings
from tests.helpers.client import Client
from tests.helpers.launcher import LAN_ADDRESS
from tests.helpers.party import Site
from tests.helpers.process import ServerProcess


def lan_url(site, address=LAN_ADDRESS):
    return f"http://{address}:{site.node.listeners.port}/"


async def test_there_is_no_invite_until_the_owner_opens_the_lan(site):
    owner = await site.create(name="Aoi")
    assert (owner.invite["url"], owner.invite["can_open_lan"]) == (None, True)
    with pytest.raises(aiohttp.ClientConnectorError):
        await site.session.get(lan_url(site))
    await owner.send("open_lan")
    assert (owner.invite["url"].partition("#")[0], owner.invite["can_open_lan"]) == (
        f"{lan_url(site)}?room={owner.code}",
        False,
    )
    assert (await site.session.get(lan_url(site))).status == 200
    (link,) = (message for message in await owner.send("transfer") if message["type"] == "transfer")
    assert link["url"].startswith(f"{lan_url(site)}?room={owner.code}#")
    assert link["qr"].startswith("data:image/svg+xml")


async def test_a_restart_reopens_the_lan_only_while_friends_are_playing(serve):
    owner, _ = await (await serve()).lobby(2)
    await owner.send("open_lan")
    site = await serve()
    assert (await site.session.get(lan_url(site))).status == 200
    assert await (await site.get("api/base", params={"page": site.url})).json() == {"base": lan_url(site)}
    await site.create(name="Alone")
    assert (await serve()).node.listeners.shared_url is None


async def test_a_lan_left_open_by_a_crash_is_reopened_soon_after_but_not_later(serve, session, tmp_path):
    with ServerProcess(tmp_path) as server:
        await (await Site(session, server.url).create(name="Aoi")).send("open_lan")
        server.kill()
        assert LAN_ADDRESS in server.start().process.stdout.readline()
    for seconds in (-3600, 3600):
        (tmp_path / "doubleface.db.lan").touch()
        os.utime(tmp_path / "doubleface.db.lan", (0, time.time() + seconds))
        assert not LanMemory(tmp_path / "doubleface.db").is_fresh()
    assert (await serve()).node.listeners.shared_url is None


async def test_invites_follow_a_laptop_to_another_network(serve, monkeypatch):
    site = await serve(lan=True)
    owner = await site.create(name="Aoi")
    for addresses, base in ((["127.0.0.3"], lan_url(site, "127.0.0.3")), ([], None)):
        monkeypatch.setattr(interfaces, "lan_addresses", lambda addresses=addresses: addresses)
        await site.node.follow_network()
        await owner.sync()
        assert owner.invite["base"] == base
    assert await owner.refusal("open_lan") == "no_lan"


def test_the_lan_option_prints_the_address_and_its_qr_code(tmp_path):
    with ServerProcess(tmp_path, lan=True) as server:
        assert f"http://{LAN_ADDRESS}:{server.port}/" in server.process.stdout.readline()
        assert "█" in server.process.stdout.readline()


@pytest.mark.parametrize(
    ("settings", "headers"),
    [
        ({}, {"X-Forwarded-For": "203.0.113.5"}),
        ({}, {"Forwarded": "for=203.0.113.5"}),
        ({}, {"Host": "rebound.test", "Origin": "http://rebound.test"}),
        ({}, {"Host": "localhost.rebound.test"}),
        ({"public_url": "https://example.org/df/"}, {}),
        ({"trusted_proxies": ("127.0.0.1",)}, {}),
    ],
)
async def test_a_tunnel_or_a_foreign_page_on_loopback_is_not_the_owner(serve, settings, headers):
    site = await serve(**settings)
    visitor = await site.connect((await site.create()).code, headers=headers)
    assert not visitor.invite["can_open_lan"]
    assert await visitor.refusal("open_lan") == "owner_only"


async def test_an_invite_carries_the_address_that_others_use(serve):
    site = await serve()
    code = (await site.create()).code
    for page, base in (
        ("http://game.test:81/df/", "http://game.test:81/df/"),
        ("http://0.0.0.0/", None),
        ("x", None),
    ):
        assert (await site.connect(code, page=page)).invite["base"] == base
    site = await serve(public_url="https://example.org/df/")
    assert (await site.connect(code)).invite["url"].startswith(f"https://example.org/df/?room={code}#")


@pytest.mark.parametrize(
    ("settings", "headers", "allowed"),
    [
        ({}, {"Origin": "http://game.test:81", "Host": "game.test:81"}, True),
        ({}, {"Origin": "https://game.test", "Host": "game.test"}, True),
        ({"public_url": "https://example.org/df/"}, {"Origin": "https://example.org"}, True),
        (
            {"trusted_proxies": ("127.0.0.0/8",)},
            {"Origin": "https://a.test", "X-Forwarded-Host": "a.test"},
            True,
        ),
        ({}, {"Origin": "https://a.test", "X-Forwarded-Host": "a.test"}, False),
        ({}, {"Origin": "http://127.0.0.1:1"}, False),
        ({}, {"Origin": "null"}, False),
    ],
)
async def test_only_the_servers_own_pages_get_in(serve, settings, headers, allowed):
    site = await serve(**settings)
    client = Client(site.session, site.url, (await site.create()).code)
    assert (await site.post("api/rooms", headers=headers)).status == (200 if allowed else 403)
    if allowed:
        await client.connect(headers)
    else:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.connect(headers)


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("198.51.100.1", "203.0.113.5", "198.51.100.1"),
        ("10.0.0.1", "192.0.2.9, 203.0.113.5, 10.0.0.2", "203.0.113.5"),
        ("::ffff:10.0.0.1", "2001:db8::1:2", "2001:db8::/64"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
    ],
)
def test_forwarded_addresses_are_believed_only_from_a_proxy(peer, forwarded, address):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert Clients(Settings(trusted_proxies=("10.0.0.0/8",))).address(request) == address


def test_the_lan_is_the_private_network_that_a_phone_could_be_on(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.1.2.3", "eth1": "203.0.113.5"}
    addresses |= {"eth2": "169.254.1.1", "eth3": ("fe80::1", 0, 0), "wlan0": "192.168.1.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["192.168.1.7", "10.1.2.3"]
