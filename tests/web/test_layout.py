"""Everything can be read and reached, at any size and with the browser's own display settings."""

from collections import defaultdict
from functools import partial

import pytest
from playwright.async_api import expect

from tests.helpers.company import start_with
from tests.helpers.party import play_out, sync
from tests.web.displays import SCROLLING, Display, layout_faults
from tests.web.tour import JAPANESE, LATIN, WALKS, Tour, all_names

pytestmark = pytest.mark.slow

PHONE, TV, DESKTOP = Display(360, 640), Display(960, 540), Display(1280, 800)
SIZES = (
    *(Display(320, 568), PHONE, Display(375, 553)),
    *(Display(640, 360), Display(740, 310)),
    *(TV, Display(768, 1024), DESKTOP),
)
SETTINGS = (
    *(Display(360, 640, font=21), Display(1280, 800, font=21)),
    *(Display(320, 568, font=24), Display(740, 310, font=24), Display(1280, 800, font=24)),
    *(Display(360, 640, zoom=1.25), Display(1280, 800, zoom=1.25), Display(1280, 800, zoom=2)),
    Display(360, 640, forced_colours=True),
)


@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize(
    ("language", "names", "switches", "displays"),
    [
        ("en", LATIN, (), SIZES + SETTINGS),
        ("ja", JAPANESE, (), SIZES + SETTINGS),
        ("ja", LATIN[1:], ("--blink-settings=minimumFontSize=16",), (PHONE, Display(640, 360), DESKTOP)),
    ],
    ids=["English", "Japanese", "minimum font size"],
)
async def test_every_screen_can_be_read_and_reached(arrive, site, language, names, displays, walk):
    """test_accessibility.py has the shorter walk, on one display at a time."""
    arrive = partial(arrive, language=language)
    faults, screens = defaultdict(list), []
    async for person, screen in Tour(arrive, site, names).screens([walk]):
        screens.append(screen)
        for display in displays:
            await display.show(person)
            for fault in await layout_faults(person, all_names(language, names)):
                faults[f"{screen}: {fault}"].append(str(display))
        await PHONE.show(person)

    assert screens
    assert not faults, "\n".join(f"{fault} at {', '.join(where)}" for fault, where in faults.items())


async def table_of(site, names):
    """Clients in a game with two Spies."""
    host = await site.create(name=names[0])
    clients = [host, *[await site.join(host.code, name) for name in names[1:]]]
    await host.send("configure", rules=host.room["options"]["rules"] | {"spies": 2})
    await host.start()
    await sync(clients)
    return clients


async def take_over(person, site, client):
    await person.page.evaluate(
        "([key, token]) => localStorage.setItem(key, JSON.stringify(token))",
        [f"doubleface.token.{client.code}", client.token],
    )
    await person.page.goto(f"{site.url}?room={client.code}")
    await person.find(".table").wait_for()


@pytest.mark.parametrize(("language", "names"), [("en", LATIN), ("ja", (*JAPANESE, "長谷川たかし"))])
async def test_every_roles_file_is_whole_and_of_one_size(arrive, site, language, names):
    clients = await table_of(site, names)
    person = await arrive(language=language)
    heights = defaultdict(set)
    for client in clients:
        await take_over(person, site, client)
        spies = [names[seat] for seat in client.game["secrets"]["spies_seen"]]
        await expect(person.find(".intel .name")).to_have_text(spies)
        for display in (Display(320, 568), PHONE, Display(360, 640, font=24), Display(640, 360), DESKTOP):
            await display.show(person)
            assert await layout_faults(person) == []
            heights[display].add(await person.find(".dossier").evaluate("(file) => file.offsetHeight"))
        await sync(clients)
    assert {display: each for display, each in heights.items() if len(each) > 1} == {}


async def test_a_small_tv_shows_the_whole_table_and_its_history(arrive, site):
    clients = await table_of(site, (*LATIN, "Aoi"))
    for client in clients:
        await client.say("claim", deletes=3, leak=True)
    tv = await arrive(f"{site.url}?room={clients[0].code}&tv", screen={"viewport": TV.size})
    await expect(tv.find(".sidebar")).to_be_in_viewport(ratio=1)
    await expect(tv.find(".room-code")).to_be_in_viewport(ratio=1)
    assert await tv.page.evaluate(SCROLLING) == []


async def test_the_scripts_and_the_styles_agree_on_what_is_wide(arrive, site):
    aoi = await arrive()
    await start_with(aoi, site)
    for font in (16, 24):
        for width, height, is_wide in ((56, 33, True), (55.9, 33, False), (56, 32.9, False)):
            await Display(round(width * font), round(height * font), font).show(aoi)
            await expect(aoi.find(".sidebar")).to_have_count(int(is_wide))
            await expect(aoi.find(".top-bar")).to_have_css("position", "static" if is_wide else "absolute")


@pytest.mark.parametrize("display", [PHONE, Display(768, 1024), DESKTOP], ids=str)
async def test_a_larger_font_or_a_zoom_makes_the_words_larger(arrive, site, display):
    aoi = await arrive()
    await start_with(aoi, site)

    async def size_with(**settings):
        changed = display._replace(**settings)
        await changed.show(aoi)
        size = await aoi.find(".prompt strong").evaluate("(words) => getComputedStyle(words).fontSize")
        return float(size.removesuffix("px")) * changed.zoom

    usual = await size_with()
    assert await size_with(font=21) > 1.1 * usual
    assert await size_with(zoom=1.25) > 1.1 * usual


async def test_forced_colours_still_show_what_is_chosen_and_whose_turn_it_is(arrive, site):
    aoi = await arrive(forced_colors="active")
    await start_with(aoi, site)
    await aoi.choose()
    await aoi.press("menu.title")
    look = """(element) => {
      const { outline, border, backgroundColor } = getComputedStyle(element);
      return [outline.includes("none") || outline, border, backgroundColor];
    }"""
    for kind, state in (
        (".seat", "[aria-current]"),
        (".spot:enabled", '[aria-pressed="true"]'),
        (".held-card", '[aria-pressed="true"]'),
        (".segments button", '[aria-pressed="true"]'),
    ):
        on, off = (aoi.find(kind + each).first for each in (state, f":not({state})"))
        assert await on.evaluate(look) != await off.evaluate(look), kind
    pip, seat = [await aoi.find(each).first.evaluate(look) for each in (".pip.held", ".seat")]
    assert pip[-1] != seat[-1]


async def test_a_score_stands_nearer_its_own_player_than_the_next(arrive, site):
    clients = await site.game(people=6)
    await play_out(clients)
    aoi = await arrive()
    await take_over(aoi, site, clients[0])
    gaps = await aoi.find(".score li").evaluate_all(
        """(scores) => scores.map((score) => {
          const [wins, own, next] = [score.lastChild, score.firstChild, score.nextSibling?.firstChild]
            .map((part) => part?.getBoundingClientRect());
          return [wins.left - own.right, next && next.left > wins.left ? next.left - wins.right : innerWidth];
        })"""
    )
    assert len(gaps) == 6
    assert all(2 * to_own < to_next for to_own, to_next in gaps), gaps
