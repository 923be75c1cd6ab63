"""The page arrives, whole and of one release, whatever address or network it comes by."""

import re
from pathlib import Path

import pytest
from aiohttp import web
from playwright.async_api import expect

import doubleface
from doubleface.server.http import app, static
from doubleface.text.catalogue import catalogue
from tests.helpers.party import local_site

WEB = Path(doubleface.__file__).with_name("web")


async def test_the_first_load_and_a_game_take_under_150_kb_from_one_origin(arrive, web_server):
    aoi = await arrive("about:blank", language="ja")
    await aoi.page.goto(web_server.url)
    await aoi.quick_start("あおい")

    loads = await aoi.page.evaluate(
        """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
          .map(({ name, transferSize }) => [name, transferSize])"""
    )

    assert all(address.startswith(web_server.url) for address, _ in loads)
    assert 50_000 < sum(size for _, size in loads) < 150_000


async def test_a_returning_visitor_makes_five_requests_at_most(arrive, tmp_path, monkeypatch):
    requests, add_headers = [], app._add_headers

    async def count(request, response):
        requests.append(request.path)
        await add_headers(request, response)

    monkeypatch.setattr(app, "_add_headers", count)
    async with local_site(tmp_path) as site:
        first, second = [await site.create(name="Aoi") for _ in range(2)]
        ben = await arrive(f"{site.url}?room={first.code}")
        await ben.join("Ben")
        await ben.page.goto("about:blank")
        requests.clear()
        await ben.page.goto(f"{site.url}?room={second.code}")
        await ben.join("Ben")
        assert 2 <= len(requests) <= 5, requests


@pytest.mark.slow
@pytest.mark.parametrize(
    "file", ["js/main.js", "js/room/door.js", "css/all.css", "locales/en.json", "sprite.svg"]
)
async def test_a_file_that_fails_is_said_to_have_and_the_page_comes_back_by_itself(arrive, site, file):
    host = await site.create(name="Aoi")
    ben = await arrive("about:blank")
    network = []

    async def answer(route):
        is_down = not network and (route.request.url.endswith(file) or route.request.method == "HEAD")
        await (route.abort() if is_down else route.continue_())

    await ben.page.route(lambda url: url.endswith((file, host.code)), answer)
    await ben.page.goto(f"{site.url}?room={host.code}")
    await expect(ben.page.get_by_role("button", name="Try again")).to_be_visible()
    await expect(ben.find("#boot.failed")).to_be_visible()
    network.append("back")
    await ben.join("Ben")


@pytest.mark.slow
async def test_a_file_that_hangs_does_not_leave_a_dead_title_screen(arrive, web_server):
    aoi, held = await arrive("about:blank"), []
    await aoi.page.goto(web_server.url)
    await aoi.page.route("**/js/room/page.js", lambda route: held.append(route))
    await aoi.press("home.make_room")
    await expect(aoi.find("#boot")).to_be_visible()
    await held[0].continue_()
    await expect(aoi.find(".lobby")).to_be_visible()


async def test_a_failing_script_of_the_browsers_own_does_not_stop_the_page(arrive, web_server):
    aoi = await arrive("about:blank")
    await aoi.page.add_init_script(
        "addEventListener('DOMContentLoaded', () => { throw new Error('foreign') })"
    )
    await aoi.page.goto(web_server.url)
    await expect(aoi.find(".home")).to_be_visible()
    assert "foreign" in aoi.errors.pop()


@pytest.mark.slow
async def test_a_tab_left_open_across_an_upgrade_takes_the_whole_new_release(arrive, tmp_path, monkeypatch):
    async with local_site(tmp_path) as site:
        port = site.node.listeners.port
        in_room, at_title = await arrive(site.url), await arrive(site.url)
        await in_room.make_room("Aoi")
        await at_title.find(".home").wait_for()

    monkeypatch.setattr(static, "catalogue", lambda _: catalogue("en") | {"lobby.players": "Upgraded"})
    async with local_site(tmp_path, port=port):
        await at_title.make_room("Ben")
        for person in (in_room, at_title):
            await expect(person.find("#players-title")).to_contain_text("Upgraded")


@pytest.mark.slow
async def test_a_network_that_blocks_sockets_is_named_and_leaves_a_way_out(arrive, tmp_path, monkeypatch):
    async def refuse(*_):
        raise web.HTTPBadRequest

    async with local_site(tmp_path) as site:
        host = await site.create(name="Aoi")
        with monkeypatch.context() as patch:
            patch.setattr(web.WebSocketResponse, "prepare", refuse)
            ben = await arrive(f"{site.url}?room={host.code}")
            await expect(ben.find(".waiting")).to_contain_text(ben.word("error.socket_blocked"))
            await expect(ben.control("menu.home", "link")).to_be_visible()
        await ben.join("Ben")


async def test_a_code_or_an_invite_is_understood_as_people_type_and_paste_it(arrive, site):
    host = await site.create(name="Aoi")
    front, back = host.code[:3], host.code[3:]
    full_width = f"{front}ー{back}".translate(str.maketrans("0123456789", "０１２３４５６７８９"))
    ben = await arrive()
    for typed in (
        full_width,
        f"Game 2: room {front} {back}",
        f"8時に http://10.0.0.7:8642/?room={host.code}#invite=abc。",
    ):
        await ben.control("room.code", "textbox").fill(typed)
        await ben.press("home.join")
        await expect(ben.find(".door .room-code")).to_have_attribute("data-code", host.code)
        await ben.page.go_back()

    await ben.page.goto(f"{site.url}?room={host.code}")
    await ben.join("Ben")
    for address in (f"?room={host.code}）。", f"index.html?room={front}%20{back}", f"x/?room={host.code}"):
        await ben.page.goto(site.url + address)
        await expect(ben.find(".lobby")).to_be_visible()
    await ben.page.goto(f"{site.url}?room=")
    await expect(ben.find(".farewell")).to_contain_text(ben.word("error.no_such_room"))


async def test_damaged_browser_storage_does_not_stop_the_page(arrive, site):
    host = await site.create(name="Aoi")
    ben = await arrive()
    damage = {
        "preferences": '{"language":null,"name":7}',
        f"token.{host.code}": '"cut short"',
        "last-room": "{",
    }
    await ben.page.evaluate(
        "damage => { for (const key in damage) localStorage[`doubleface.${key}`] = damage[key] }", damage
    )
    await ben.page.goto(f"{site.url}?room={host.code}")
    await ben.join("Ben")


def test_every_key_that_the_client_names_is_in_the_catalogue():
    source = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    keys = set(re.findall(r'\b(?:t|rich|openSheet|confirmFirst)\(\s*"([\w.]+)"', source))
    assert len(keys) > 100
    assert keys <= catalogue("en").keys()
