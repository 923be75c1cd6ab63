import json
import re
from itertools import count

import pytest
from playwright.async_api import expect

from doubleface import Chat, Game, Move, Role, Ruleset, record_of
from doubleface.bots.review import review
from doubleface.game.record import Player
from doubleface.game.record_file import encode_record
from doubleface.server.guide.script import LEARNER, LESSONS, SEED, VOICES
from tests.helpers.chromium import PLAIN_HTTP_HOST
from tests.helpers.party import play_out
from tests.helpers.person import DESKTOP, PHONE, SIDEWAYS
from tests.helpers.tables import played_out
from tests.helpers.tables_of_bots import talked_out
from tests.web.records import open_record
from tests.web.test_accessibility import STICKING_OUT, faults_of

ANALYSIS_MS = 120_000  # the bots may have to be compiled first
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def story():
    """The guided game: Fox lies, Aoi draws Cat's Undercover card at move 4, and move 9 ends a phase."""
    game = Game(len(VOICES), SEED, first_player=LEARNER)
    game.say(LEARNER, Chat(MARKUP))
    for _, bots, task in LESSONS:
        for seat, act in (*bots, (LEARNER, task)):
            if isinstance(act, Move):
                game.play(act)
            elif act:
                game.say(seat, act)
    return record_of(game, tuple(Player("", "expert", voice) if voice else Player("Aoi") for voice in VOICES))


@pytest.fixture
def watch(arrive):
    async def watch(record, **options):
        person = await arrive(**options)
        await open_record(person, encode_record(record))
        await person.find(".replay").wait_for(timeout=ANALYSIS_MS)
        return person

    return watch


async def title_of(person):
    return await person.find(".scrubber strong").inner_text()


async def scrub_to(person, place):
    await person.control("replay.scrubber", "slider").fill(str(place))


async def test_buttons_keys_the_scrubber_the_story_and_the_plots_all_step_through_it(watch, story):
    aoi = await watch(story, screen=DESKTOP)
    await aoi.press("replay.next")
    await aoi.page.keyboard.press("ArrowRight")
    await aoi.page.keyboard.press("ArrowRight")
    await aoi.press("replay.previous")
    assert await aoi.moves() == 2
    await aoi.page.keyboard.press("End")
    await aoi.page.keyboard.press("ArrowRight")
    assert await aoi.moves() == len(story.moves)
    await aoi.press("replay.move", move=5)
    assert await aoi.moves() == 5
    await scrub_to(aoi, 7)
    assert await aoi.moves() == 7
    await aoi.find(".chances .field-of-play").click(position={"x": 1, "y": 20})
    assert await aoi.moves() == 0
    await aoi.find(".swing").click()
    assert await aoi.moves() == review(story).turning_point


async def test_the_opening_that_ends_a_phase_is_shown_before_the_new_deal(watch, story):
    aoi = await watch(story)
    await scrub_to(aoi, 9)
    assert (await title_of(aoi), await aoi.find(".spot.opened").count()) == ("Move 9", 4)
    assert await aoi.find(".spot").count() == 16
    await aoi.press("replay.next")
    assert (await title_of(aoi), await aoi.find(".spot.opened").count()) == ("Phase 2 deal", 0)
    assert await aoi.find(".spot").count() == 12


async def test_one_seats_eyes_show_only_what_that_seat_knew(watch, story):
    aoi = await watch(story)
    await scrub_to(aoi, 3)
    assert await aoi.find('[data-spot="1-3"] .face-leak').count() == 1
    await expect(aoi.find(".chapter[aria-current]")).to_contain_text("Cat placed Undercover on Owl’s card 1")

    await aoi.control("replay.eyes", "combobox").select_option(label="Fox’s eyes")
    await expect(aoi.find(".dossier .faction")).to_contain_text("Spy")
    assert await aoi.find(".table .face-leak, .table .portrait, .truth, [data-true]").count() == 0
    assert "Undercover" not in await aoi.find(".chapters").inner_text()


async def test_claims_are_marked_beside_the_rows_and_listed_with_the_truth(watch, story):
    aoi = await watch(story)
    marks = aoi.find(".seat .claim").evaluate_all("(claims) => claims.map((claim) => claim.dataset.true)")
    assert await marks == ["true", "false", "true", "true"]
    await expect(aoi.find(".chapters")).to_contain_text(MARKUP)
    await expect(aoi.find(".line:has-text('is a Spy') .truth")).to_have_text("Really Spy")
    assert await aoi.find(".chapters img").count() == 0

    await aoi.press("replay.tab.claims")
    lies = aoi.find(".entry:has(.is-false)")
    assert await lies.locator(".name").all_inner_texts() == ["Fox", "Aoi", "Fox"]
    await expect(lies.first).to_contain_text("Delete ×0, Leak ×1")
    await lies.last.click()
    assert await title_of(aoi) == "Phase 2 deal"


async def test_the_timeline_and_the_suspicions_follow_the_cards(watch, story):
    aoi = await watch(story, screen=DESKTOP)
    await expect(aoi.find(".trail .plot")).to_have_accessible_name(
        "Spy card: Fox (Phase 1 deal). Undercover card: Cat (Phase 1 deal), Aoi (Move 4)."
    )
    await scrub_to(aoi, 4)
    await aoi.press("replay.tab.suspicions")
    of_cat = aoi.find(".suspects tr").last.locator("td")
    await expect(of_cat).to_have_text([re.compile(r"^Fox\d+%Right$"), "Aoi100%Right"])


async def test_two_spy_cards_are_traced_apart_at_a_table_of_unnamed_players(watch):
    def spies(game):
        return {seat for seat in range(6) if Role.SPY in game.view(seat).secrets.factions}

    games = (Game(6, seed, Ruleset(spies=2)) for seed in count())
    game = next(game for game in games if len(spies(game) ^ spies(played_out(game.copy()))) == 4)
    aoi = await watch(record_of(played_out(game)), screen=DESKTOP)
    trails = (await aoi.find(".trail .plot").get_attribute("aria-label")).split(". ")[:2]
    assert {int(trail.rsplit("Player ", 1)[1][0]) - 1 for trail in trails} == spies(game)


async def test_a_finished_game_is_shared_by_link_and_by_file_on_plain_http(arrive, site, web_server):
    host, *_ = clients = await site.game()
    await play_out(clients)
    link = f"http://{PLAIN_HTTP_HOST}:{web_server.port}/?replay={host.room['replay']}"
    aoi = await arrive(link)
    await aoi.find(".replay").wait_for(timeout=ANALYSIS_MS)
    await aoi.press("replay.next")
    await aoi.page.wait_for_url("**#1")
    await aoi.page.reload()
    assert await aoi.moves() == 1

    await aoi.press("replay.share")
    await expect(aoi.find(".hash")).to_have_text(host.room["commitment"])
    await aoi.press("ui.copy")
    await expect(aoi.find(".toast")).to_have_text(aoi.word("ui.copied"))
    assert await aoi.page.evaluate("[navigator.clipboard, String(getSelection())]") == [None, link]
    assert await faults_of(aoi) == []
    async with aoi.page.expect_download() as download:
        await aoi.press("replay.download", "link")
    record = (await (await download.value).path()).read_bytes()

    ben = await arrive()
    await open_record(ben, record)
    await ben.press("replay.last")
    assert await ben.moves() == host.table["moves"]


async def test_a_bad_file_or_link_is_told_why_and_another_can_be_tried(arrive, web_server, story, tmp_path):
    forged = json.loads(encode_record(story)) | {"winners": [1]}
    aoi = await arrive(f"{web_server.url}?replay=unknown")
    await expect(aoi.find(".failure")).to_have_text(aoi.word("error.no_such_replay"))
    for data, code in ((b"[]", "record_foreign"), (json.dumps(forged).encode(), "record_outcome")):
        await open_record(aoi, data)
        await expect(aoi.find(".failure")).to_have_text(aoi.word(f"error.{code}"))
    (tmp_path / "long.json").write_bytes(b" " * 13 * 2**20)
    await aoi.find("input[type=file]").set_input_files(tmp_path / "long.json")
    await expect(aoi.find(".failure")).to_contain_text("larger than")
    assert await faults_of(aoi) == []

    await aoi.page.reload()
    await open_record(aoi, encode_record(story))
    await aoi.find(".replay").wait_for(timeout=ANALYSIS_MS)


async def test_it_says_that_it_is_waiting_and_can_try_again_after_a_lost_connection(arrive, story):
    aoi = await arrive()
    held = []
    await aoi.page.route("**/api/replays", lambda route: held.append(route), times=1)
    async with aoi.page.expect_request("**/api/replays"):
        await open_record(aoi, encode_record(story))
    await expect(aoi.page.get_by_role("status")).to_have_text(aoi.word("replay.loading"))
    assert await faults_of(aoi) == []
    await held[0].abort()
    await aoi.press("page.retry")
    await aoi.find(".replay").wait_for(timeout=ANALYSIS_MS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "screen", "language"), [(6, PHONE, "ja"), (4, SIDEWAYS, "en"), (3, DESKTOP, "en")]
)
async def test_every_panel_passes_axe_and_fits_the_screen(watch, players, screen, language):
    aoi = await watch(record_of(talked_out(Game(players, seed=1))), screen=screen, language=language)
    await aoi.press("replay.next")
    for tab in await aoi.find(".analysis .segments button").all():
        await tab.click()
        assert await faults_of(aoi) == [], await tab.inner_text()
        assert await aoi.page.evaluate(STICKING_OUT, screen["viewport"]) == [0, 0]
    await aoi.press("replay.tab.story")
    await aoi.control("replay.eyes", "combobox").select_option(index=1)
    await aoi.press("replay.last")
    assert await faults_of(aoi) == []
