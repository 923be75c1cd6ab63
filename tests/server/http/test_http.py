"""The page's files, and the small routes."""

import re
from pathlib import Path

import pytest
from yarl import URL

from doubleface import server
from doubleface.text.catalogue import catalogue


async def test_the_page_is_compressed_guarded_and_revalidated(site):
    page = await site.get("")
    assert (page.status, page.content_type, page.headers["Content-Encoding"]) == (200, "text/html", "gzip")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert (await site.get("", headers={"If-None-Match": page.headers["ETag"]})).status == 304
    plain = await site.get("", headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in plain.headers
    assert await plain.read() == await page.read()


async def test_a_releases_files_are_kept_for_good_and_no_other_releases_are_served(site):
    page = await (await site.get("")).text()
    paths = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(paths) > 2
    for path in paths:
        assert "immutable" in (await site.get(path)).headers["Cache-Control"]
    assert (await site.get("v/0123456789ab/js/main.js")).status == 404


@pytest.mark.parametrize("path", ["room", "a/b/", "/example.org/"])
async def test_a_mistyped_address_leads_a_browser_to_the_page(site, path):
    page = await site.get(f"{path}?room=123456", headers={"Accept": "text/html"})
    assert (page.status, str(page.url)) == (200, f"{site.url}?room=123456")


@pytest.mark.parametrize(
    "path", ["../text/locales/en/errors.json", "%2e%2e/api.py", "js", "locales/fr.json", "%00"]
)
async def test_no_other_file_is_served(site, path):
    assert (await site.session.get(URL(site.url + path, encoded=True))).status == 404


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_catalogue_keeps_its_order_and_words_every_error_of_the_server(site, language):
    served = await (await site.get(f"locales/{language}.json")).json()
    assert list(served) == [key for key in catalogue(language) if key in served]
    sources = "".join(path.read_text() for path in Path(server.__file__).parent.rglob("*.py"))
    codes = set(re.findall(r'(?:DoubleFaceError|__init__)\(\s*"(\w+)"', sources))
    assert len(codes) > 40
    assert {code for code in codes if f"error.{code}" not in catalogue(language)} == set()
    assert {"error.stale", "error.own_row", "role.spy"} <= served.keys()


async def test_a_code_is_found_as_people_type_it(site):
    host = await site.create(name="Aoi")
    full_width = host.code.translate(str.maketrans("0123456789", "０１２３４５６７８９"))
    for typed in (f"{host.code[:3]} {host.code[3:]}", f"{full_width[:3]}ー{full_width[3:]}", full_width):
        assert await (await site.get(f"api/rooms/{typed}")).json() == {
            "code": host.code,
            "stage": "lobby",
            "locked": False,
        }


async def test_a_bad_wish_makes_no_room(site):
    for wish, code in (
        ({"name": " "}, "name_empty"),
        ({"start": True}, "player_count"),
        ({"bots": 9}, "malformed"),
    ):
        assert (await (await site.post("api/rooms", json=wish)).json())["code"] == code
    assert await site.node.store.count_rooms() == 0


async def test_a_ruleset_file_is_read_for_the_lobby(site):
    rules = await (await site.post("api/rulesets", data="\ufeffLeaks = 2\r\n".encode())).json()
    presets = (await (await site.get("api/config")).json())["presets"]
    assert rules == presets["standard"] | {"leaks": 2}
    assert (await (await site.post("api/rulesets", data=b"leaks = 3")).json())["code"] == "ruleset_leaks"


async def test_a_qr_code_is_drawn_for_an_address_only(site):
    image = await site.get("api/qr.svg", params={"url": "https://example.org/df/?room=123456"})
    assert image.content_type == "image/svg+xml"
    assert (await image.text()).startswith("<svg xmlns")
    for url in ("javascript:alert(1)", "http://[", "https://example.org/" + "x" * 5000):
        assert (await site.get("api/qr.svg", params={"url": url})).status == 400


async def test_health_follows_the_database(site):
    assert (await site.get("healthz")).status == 200
    await site.node.store._run(site.node.store._database.close)
    assert (await site.get("healthz")).status == 503


async def test_metrics_are_for_this_machine_or_a_token(serve):
    site = await serve(metrics_token="sesame")
    assert "doubleface_sockets" in await (await site.get("metrics")).text()
    outside = {"X-Forwarded-For": "203.0.113.5"}
    for token, status in (("", 404), ("wrong", 404), ("sesame", 200)):
        assert (
            await site.get("metrics", headers=outside | {"Authorization": f"Bearer {token}"})
        ).status == status
    behind_a_tunnel = await serve(public_url="https://example.org/")
    assert (await behind_a_tunnel.get("metrics", headers={"Authorization": "Bearer None"})).status == 404
