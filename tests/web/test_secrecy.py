import re

from playwright.async_api import expect

from tests.helpers.company import code_of, lock_a_safe_card, place, start_with
from tests.helpers.person import DESKTOP

ANY_ROLE = re.compile("security|spy|undercover", re.IGNORECASE)


async def test_covered_secrets_look_the_same_for_all_three_roles(arrive, site):
    host = await site.create(name="Host")
    people = [await arrive(f"{site.url}?room={host.code}", screen=DESKTOP) for _ in range(3)]
    for person, name in zip(people, ("Aoi", "Ben", "Chiyo"), strict=True):
        await person.join(name)
        await person.flip_setting("settings.peek")
    await host.sync()
    await host.send("arrange", seats=[player["id"] for player in host.room["players"][1:]])
    await host.start()
    await host.send("pause", paused=True)

    docks, briefs = set(), set()
    for person in people:
        await person.find(".paused").wait_for()
        assert not ANY_ROLE.search(await person.find("#app").inner_html())
        docks.add(await person.find(".dock").inner_html())
        await person.find(".cover").hover()
        await person.page.mouse.down()
        briefs.add(await person.find(".faction").text_content())
        await person.page.mouse.up()
        await expect(person.find(".faction")).to_have_count(0)

    assert len(docks) == 1
    assert briefs == {"You are Security", "You are Spy", "You are Undercover"}


async def test_a_covered_player_moves_and_swaps_without_showing_a_role(arrive, site):
    aoi = await arrive(screen=DESKTOP)
    others = await start_with(aoi, site, players=4)
    await aoi.flip_setting("settings.peek")
    await aoi.choose()
    assert not ANY_ROLE.search(await aoi.find("body > div").first.inner_html())
    await place(others[0], *await lock_a_safe_card(aoi, others))
    await expect(aoi.find(".cover")).to_have_text(aoi.word("dossier.peek_swap"))
    assert not ANY_ROLE.search(
        "".join([await part.inner_html() for part in await aoi.find("body > div").all()])
    )

    # A peek too short to read leaves the report for the next.
    await aoi.find(".cover").press("Space")
    await expect(aoi.find(".cover")).to_have_text(aoi.word("dossier.peek_swap"))
    await aoi.page.keyboard.down("Space")
    await expect(aoi.find(".swap-report")).to_contain_text(ANY_ROLE)
    await aoi.page.wait_for_timeout(2100)
    await aoi.page.keyboard.up("Space")
    await expect(aoi.find(".cover")).to_have_text(aoi.word("dossier.peek"))
    await aoi.page.reload()
    await expect(aoi.find(".cover")).to_have_text(aoi.word("dossier.peek"))


async def test_the_tv_view_opens_in_a_locked_room_and_shows_no_secrets_even_in_a_players_browser(
    arrive, site
):
    aoi = await arrive(screen=DESKTOP)
    await start_with(aoi, site)
    await aoi.press("menu.title")
    await aoi.press("menu.lock", "switch")
    await expect(aoi.control("menu.lock", "switch")).to_be_checked()
    async with aoi.page.context.expect_page() as opened:
        await aoi.press("menu.tv", "link")
    tv = await opened.value

    await expect(tv.locator(".seat")).to_have_count(3)
    assert not ANY_ROLE.search(await tv.locator("#app").inner_html())
    assert code_of(tv.url) == code_of(aoi.page.url)


async def test_a_cover_held_while_its_game_ends_is_down_again_in_the_next(arrive, site):
    host, _ = await site.lobby(people=2)
    emi = await arrive(f"{site.url}?room={host.code}", screen=DESKTOP)
    await emi.join("Emi")
    await emi.press("settings.peek", "switch")
    await host.start()
    await emi.find(".cover").hover()
    await emi.page.mouse.down()
    await expect(emi.find(".faction")).to_be_visible()

    await host.send("to_lobby", game=1)
    await emi.find(".lobby").wait_for()
    await emi.page.mouse.up()
    await host.start()

    await expect(emi.find(".cover")).to_have_attribute("aria-pressed", "false")
    await expect(emi.find(".faction")).to_have_count(0)
