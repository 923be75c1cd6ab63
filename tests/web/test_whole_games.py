import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.helpers.chromium import PLAIN_HTTP_HOST
from tests.helpers.company import code_of
from tests.helpers.person import DESKTOP, play_together
from tests.helpers.process import ServerProcess


async def test_a_name_and_one_tap_start_a_game_that_ends_with_every_card_shown(arrive):
    aoi = await arrive(language="ja")
    await aoi.quick_start("あおい")
    await expect(aoi.find(".seat")).to_have_count(5)
    await expect(aoi.find(".status.bot")).to_have_count(4)

    ending = await aoi.play_to_the_end()

    await expect(aoi.find(".verdict")).to_contain_text(aoi.word(f"ending.{ending}.why"))
    assert await aoi.find(".spot .laptop .caption").count() == await aoi.find(".spot").count()
    await expect(aoi.find(".seat .portrait:not(.first-role *)")).to_have_count(5 * 3)


@pytest.mark.slow
async def test_three_people_and_a_bot_play_through_a_killed_server(arrive, tmp_path):
    with ServerProcess(tmp_path, rate_factor=100) as server:
        aoi = await arrive(server.url, screen=DESKTOP)
        room = await aoi.make_room("Aoi")
        people = [aoi, await arrive(room, language="ja"), await arrive(room)]
        await people[1].join("ベン")
        await people[2].join("Chiyo")
        await expect(aoi.find(".member")).to_have_count(3)
        await aoi.add_bots(1)
        await aoi.choose_first_player("Aoi")
        await aoi.start()
        await aoi.move("2-0")
        await people[1].choose("0-1")
        secrets = [await person.secrets() for person in people]

        server.kill()
        for person in people:
            await expect(person.find(".offline")).to_be_visible()
        await people[1].find(".confirm").click()
        await asyncio.to_thread(server.start)
        await people[2].page.reload()

        for person in people:
            await person.sees_moves(2)
        assert [await aoi.secrets(), await people[2].secrets()] == [secrets[0], secrets[2]]
        await expect(people[1].find(".placed-card")).to_have_count(1)
        assert len(set(await play_together(people))) == 1


async def test_invites_and_a_whole_game_work_on_a_plain_http_address(arrive, web_server):
    address = f"http://{PLAIN_HTTP_HOST}:{web_server.port}/"
    aoi = await arrive(address)
    assert not await aoi.page.evaluate("isSecureContext")
    room = await aoi.make_room("Aoi")
    link = aoi.control("invite.link", "textbox")
    await expect(link).to_have_value(re.compile(re.escape(room) + r"#invite=[\w-]+$"))
    await expect(aoi.find(".qr")).not_to_have_js_property("naturalWidth", 0)
    await aoi.press("ui.copy")
    await expect(aoi.find(".toast")).to_have_text(aoi.word("ui.copied"))

    ben = await arrive(address)
    full_width = code_of(room).translate({ord("0") + digit: ord("０") + digit for digit in range(10)})
    await ben.control("room.code", "textbox").fill(full_width)
    await ben.press("home.join")
    await ben.find(".door").wait_for()
    await ben.join("Ben")
    await expect(aoi.find(".member")).to_have_count(2)
    await aoi.add_bots(1)
    await aoi.start()

    assert len(set(await play_together([aoi, ben]))) == 1


async def tab_to(person, selector):
    for _ in range(60):
        if await person.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        await person.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


async def test_a_whole_game_by_keyboard_alone(arrive):
    aoi = await arrive(screen=DESKTOP)
    keyboard = aoi.page.keyboard
    await aoi.find(".home").wait_for()
    await tab_to(aoi, "[name=name]")
    await keyboard.type("Aoi\n")
    await aoi.find(".table").wait_for()
    await tab_to(aoi, ".sidebar .input")
    await keyboard.type("good luck\n")
    await expect(aoi.find("#announcements")).to_contain_text("good luck")

    while await aoi.has_turn():
        moves = await aoi.moves()
        for control in ("button.held-card", ".spot:enabled", ".confirm"):
            await tab_to(aoi, control)
            await keyboard.press("Enter")
        await aoi.find(f'.table:not([data-moves="{moves}"])').wait_for()

    await expect(aoi.find("#announcements")).to_contain_text("Game over")
    await tab_to(aoi, ".result .primary")
    await keyboard.press("Enter")
    await expect(aoi.find(".dossier")).to_be_visible()


async def test_a_late_arrival_watches_and_is_seated_at_the_rematch(arrive):
    aoi = await arrive()
    await aoi.quick_start("Aoi")
    ben = await arrive(aoi.page.url)
    await ben.join("Ben")
    await expect(ben.find(".seat")).to_have_count(5)
    await expect(ben.find(".dossier")).to_have_count(0)

    await aoi.play_to_the_end()
    winners = await aoi.find(".seat.won").count()
    await expect(
        aoi.find(
            ".score b",
        ).filter(has_text=re.compile("^1$"))
    ).to_have_count(winners)
    await aoi.press("result.rematch")

    await expect(ben.find(".dossier")).to_be_visible()
    await expect(ben.find(".seat.mine")).to_contain_text("Ben")
