from functools import partial

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.helpers.company import gather, start_with
from tests.helpers.person import DESKTOP, PHONE, SIDEWAYS
from tests.web.displays import SCROLLING, layout_faults, slow
from tests.web.tour import Tour, all_names

# A phone's browser widens its viewport to fit what sticks out, so the screen's size is passed in.
STICKING_OUT = """({ width, height }) => [
  Math.max(document.documentElement.scrollWidth - width, ...[...document.querySelectorAll(".sheet-body")]
    .map((sheet) => sheet.scrollWidth - sheet.clientWidth), 0),
  Math.max(document.documentElement.scrollHeight - height, 0)]"""

AXE_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]))"""


async def faults_of(person, names=None):
    """What axe objects to, and what cannot be read or reached."""
    # Loading axe takes as long as running it.
    if not await person.page.evaluate("'axe' in window"):
        await person.page.evaluate(AXE_SCRIPT)
    return await person.page.evaluate(AXE_FAULTS) + await layout_faults(person, names)


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "language"), [(PHONE, "ja"), (DESKTOP, "en")], ids=["phone", "desktop"])
async def test_every_screen_passes_axe_and_can_be_read_and_reached(arrive, site, screen, language):
    tour = Tour(partial(arrive, screen=screen, language=language), site)
    everyone = all_names(language, tour.names)
    faults = {name: await faults_of(person, everyone) async for person, name in tour.screens()}
    assert len(faults) > 40
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_a_newcomers_title_screen_fits_a_small_phone(arrive, language):
    aoi = await arrive(language=language)
    await aoi.control("guide.offer").wait_for()
    assert await aoi.page.evaluate(STICKING_OUT, PHONE["viewport"]) == [0, 0]


@pytest.mark.parametrize(
    ("players", "language", "screen"),
    [
        *((3, "en", PHONE), slow(4, "ja", PHONE), slow(5, "en", PHONE)),
        *(slow(6, "en", PHONE), (6, "ja", PHONE), slow(4, "ja", SIDEWAYS), (6, "ja", SIDEWAYS)),
    ],
)
async def test_the_whole_table_and_my_next_action_fit_a_small_phone(arrive, site, players, language, screen):
    aoi = await arrive(language=language, screen=screen)
    others = await gather(aoi, site, players)
    if players == 3:
        await aoi.press("ruleset.edit")
        await aoi.page.get_by_label("PC cards each (3 players)").select_option(label="6")
        await aoi.press("ruleset.save")
    await aoi.start()
    for client in others:
        await client.sync()
        await client.say("claim", deletes=3, leak=True)
    await aoi.choose()

    assert await aoi.page.evaluate(STICKING_OUT, screen["viewport"]) == [0, 0]
    assert await aoi.page.evaluate(SCROLLING) == []
    assert await layout_faults(aoi) == []


async def test_nothing_moves_for_someone_who_asked_for_less_motion(arrive, site):
    running = {}
    for motion in ("reduce", "no-preference"):
        aoi = await arrive(motion=motion)
        await start_with(aoi, site)
        await aoi.find(".dossier.choosing").wait_for()
        running[motion] = await aoi.page.evaluate("document.getAnimations().length")
    assert running["reduce"] == 0 < running["no-preference"]
