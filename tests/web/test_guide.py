import pytest
from playwright.async_api import expect

from doubleface.server.guide.script import LESSONS
from tests.helpers.person import DESKTOP, PHONE
from tests.web.displays import SCROLLING, Display
from tests.web.learner import SOLUTIONS, lesson_of, lessons, skip_to
from tests.web.test_accessibility import STICKING_OUT, faults_of

# Whether the coach's words fit, and all that it points at is on the screen and clear of it.
IS_IN_SIGHT = """() => {
  const coach = document.querySelector(".coach");
  const { top, bottom } = coach.getBoundingClientRect();
  return coach.scrollHeight <= coach.clientHeight && [...document.querySelectorAll("[data-pointed]")]
    .map((element) => element.getBoundingClientRect())
    .every((box) => box.width > 0 && box.bottom <= innerHeight && (box.bottom <= top || box.top >= bottom));
}"""
UNPOINTED = {"hunt", "won"}


@pytest.fixture
def learn(arrive, web_server):
    async def learn(lesson, **options):
        learner = await arrive(f"{web_server.url}healthz", **options)
        await skip_to(learner, lesson)
        return learner

    return learn


async def advice(learner):
    return await learner.find(".advice").inner_text()


async def test_a_newcomer_is_led_from_the_home_page_to_a_win_and_into_a_real_game(arrive):
    aoi = await arrive(language="ja")
    await aoi.press("guide.offer")
    taught = []
    async for lesson in lessons(aoi):
        taught.append(lesson)
        assert await aoi.page.evaluate(STICKING_OUT, PHONE["viewport"]) == [0, 0], lesson
        assert await aoi.page.evaluate(SCROLLING) == [], lesson
        assert await aoi.page.evaluate(IS_IN_SIGHT), lesson
        assert lesson in UNPOINTED or await aoi.find("[data-pointed]").count(), lesson

    assert list(dict.fromkeys(taught)) == [lesson.name for lesson in LESSONS]
    await expect(aoi.find(".verdict .tag")).to_have_text(aoi.word("result.you_win"))
    await aoi.press("guide.play")
    await expect(aoi.find(".game:not(.guide) .seat")).to_have_count(5)


async def test_it_can_be_played_by_keyboard_alone(learn):
    aoi = await learn("goal", screen=DESKTOP)
    keys = {
        "hunt": ["ArrowRight", "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter", "Enter"],
    }
    while (lesson := await lesson_of(aoi)) != "won":
        for key in keys.pop(lesson, ["Enter"]):
            await aoi.page.keyboard.press(key)
        assert lesson != "hunt" or await lesson_of(aoi) == "won"
    await expect(aoi.control("guide.play")).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "language"), [(PHONE, "en"), (DESKTOP, "ja")], ids=["phone", "desktop"])
async def test_each_kind_of_lesson_passes_axe(learn, screen, language):
    aoi = await learn("goal", screen=screen, language=language)
    for lesson in ("claim", "turned", "hunt", "won"):
        await skip_to(aoi, lesson)
        assert await faults_of(aoi) == [], lesson


async def test_a_reload_or_a_break_loses_nothing_even_in_the_middle_of_a_move(learn):
    aoi = await learn("hand")
    await aoi.real_time()
    await aoi.press("guide.next")
    await aoi.page.reload()
    assert (await lesson_of(aoi), await aoi.moves()) == ("swap", 2)

    await aoi.press("guide.leave", "link")
    await aoi.press("guide.resume")
    assert await lesson_of(aoi) == "swap"


async def test_someone_who_has_finished_can_begin_again(learn):
    aoi = await learn("won")
    await aoi.press("menu.home", "link")
    await aoi.press("guide.title")
    assert (await lesson_of(aoi), await aoi.moves()) == ("goal", 0)


async def test_it_can_be_started_again_even_while_the_bots_are_moving(learn):
    aoi = await learn("hand")
    await aoi.press("guide.restart")
    await aoi.press("ui.cancel")
    assert await lesson_of(aoi) == "hand"

    await aoi.real_time()
    await aoi.page.clock.install()
    await aoi.press("guide.next")
    await aoi.press("guide.restart")
    await aoi.press("guide.restart")
    await aoi.page.clock.run_for(10_000)
    assert (await lesson_of(aoi), await aoi.moves()) == ("goal", 0)
    await aoi.page.reload()
    assert await lesson_of(aoi) == "goal"


@pytest.mark.slow
@pytest.mark.parametrize("display", [Display(375, 553), Display(360, 640, font=21)], ids=str)
async def test_a_screen_that_must_scroll_shows_what_the_coach_points_at(learn, display):
    aoi = await learn("goal")
    await display.show(aoi)
    for lesson in ("claim", "hand", "place", "lock", "new_goal", "believed"):
        await skip_to(aoi, lesson)
        await expect(aoi.find("[data-pointed]")).to_be_in_viewport(ratio=0.9)
        await expect(aoi.find(".advice")).to_be_in_viewport(ratio=1)


async def test_a_double_tap_skips_no_lesson(learn):
    aoi = await learn("goal")
    await aoi.real_time()
    await aoi.control("guide.next").dblclick()
    assert await lesson_of(aoi) == "danger"


async def test_no_other_remark_strands_the_learner(learn):
    aoi = await learn("claim")
    await aoi.press("claim.decline")
    await aoi.press("claim.send", deletes=4)
    await aoi.press("claim.leak")
    await aoi.press("claim.send.leak", deletes=2)
    assert await advice(aoi) == aoi.word("guide.claim.miss")
    await aoi.press("claim.send", deletes=2)

    assert await lesson_of(aoi) == "liar"
    await aoi.find(".coach-actions button:has(.seat-2)").click()
    assert await advice(aoi) == aoi.word("guide.liar.miss")
    await aoi.find(SOLUTIONS["liar"][0]).click()
    assert await lesson_of(aoi) == "place"


@pytest.mark.parametrize(
    ("role", "spot", "fault"),
    [
        ("undercover", "2-0", "wrong_row"),
        ("undercover", "1-0", "wrong_slot"),
        ("security", "1-3", "wrong_role"),
    ],
)
async def test_a_wrong_last_move_gets_a_clue_and_a_second_gets_the_answer(learn, role, spot, fault):
    aoi = await learn("hunt")
    moves = await aoi.moves()
    await aoi.find(f"button.held-card:has(.role-{role})").first.click()
    await aoi.find(f'[data-spot="{spot}"]').click()
    await aoi.find(".confirm").click()
    assert await advice(aoi) == aoi.word(f"guide.hunt.{fault}")

    await aoi.find(".confirm").click()
    assert await aoi.moves() == moves
    await aoi.find("button[data-pointed]:not(.confirm)").click()
    await aoi.find(".confirm[data-pointed]").click()
    assert await lesson_of(aoi) == "won"
