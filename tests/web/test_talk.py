import msgspec
import pytest
from playwright.async_api import expect

from doubleface.bots.talk.wording import worded
from doubleface.bots.voices import VOICES
from doubleface.values.talk import Accuse, Ask, Claim, Defend, React, RoleClaim, Suggest
from tests.helpers.company import place, start_with
from tests.helpers.party import local_site
from tests.helpers.person import DESKTOP

MARKUP = '<img src=x onerror="alert(1)">'


async def remarks_heard(client, count):
    def remarks():
        return [event["remark"] for event in client.events if event["type"] == "said"]

    await client.until(lambda: len(remarks()) >= count)
    return remarks()


async def test_asking_takes_one_tap_and_claiming_two(arrive, site):
    aoi = await arrive(language="ja")
    ben, _ = await start_with(aoi, site)
    await aoi.press("talk.plain.ask.delete")
    await aoi.press("claim.leak")
    await aoi.press("claim.send.leak", deletes=2)

    assert await remarks_heard(ben, 2) == [
        {"type": "ask", "about": "delete"},
        {"type": "claim", "deletes": 2, "leak": True},
    ]
    await expect(aoi.find(".mine .claim")).to_contain_text(aoi.word("table.claim.leak", deletes=2))
    await expect(aoi.find(".claim-form")).to_have_count(0)


async def test_a_question_brings_back_the_claim_that_i_declined(arrive, site):
    aoi = await arrive()
    ben, _ = await start_with(aoi, site)
    await aoi.press("claim.decline")
    await expect(aoi.find(".claim-form")).to_have_count(0)

    await ben.say("ask", about="delete")

    await expect(aoi.find(".feed")).to_contain_text(aoi.word("talk.plain.ask.delete"))
    await expect(aoi.find(".claim-form")).to_be_visible()


async def test_roles_are_claimed_seats_accused_and_cards_suggested(arrive, site):
    aoi = await arrive()
    ben, _ = await start_with(aoi, site)
    for key, values in (
        ("role_claim.security", {}),
        ("accuse.spy", {"seat": "ベン"}),
        ("suggest", {"row": "千代", "slot": 3}),
    ):
        await aoi.press("say.title")
        await aoi.press(f"talk.plain.{key}", **values)

    assert await remarks_heard(ben, 3) == [
        {"type": "role_claim", "role": "security"},
        {"type": "accuse", "seat": 1, "role": "spy"},
        {"type": "suggest", "row": 2, "slot": 2},
    ]
    await expect(aoi.find('[data-spot="2-2"] .pointers .seat-0')).to_be_visible()


async def test_markup_in_a_name_or_a_chat_line_stays_text(arrive, site):
    aoi = await arrive(screen=DESKTOP)
    await aoi.quick_start("<b>{seat}</b>")
    await aoi.control("say.chat", "textbox").fill(MARKUP)
    await aoi.press("say.send")

    await expect(aoi.find(".log")).to_contain_text(MARKUP)
    await expect(aoi.find(".mine .name")).to_have_text("<b>{seat}</b>")
    await expect(aoi.find(".game img, .name b")).to_have_count(0)


async def test_the_enter_that_confirms_japanese_input_sends_nothing(arrive, site):
    aoi = await arrive(screen=DESKTOP, language="ja")
    ben, _ = await start_with(aoi, site)
    line = aoi.control("say.chat", "textbox")
    await line.fill("あやしい")
    devtools = await aoi.devtools()
    # As Safari reports it: an Enter after the composition has ended, known only by its key code.
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    await devtools.send("Input.dispatchKeyEvent", enter)
    await expect(line).to_have_value("あやしい")

    await aoi.page.keyboard.insert_text("！")
    await aoi.page.keyboard.press("Enter")
    assert await remarks_heard(ben, 1) == [{"type": "chat", "text": "あやしい！"}]


async def test_half_typed_text_and_the_focus_survive_other_players(arrive, site):
    aoi = await arrive(screen=DESKTOP)
    ben, chiyo = await start_with(aoi, site)
    await aoi.move("1-0")
    line = aoi.control("say.chat", "textbox")
    await line.fill("I think")

    await chiyo.say("claim", deletes=1, leak=False)
    await place(ben, 0, 0)
    await aoi.sees_moves(2)

    await expect(line).to_be_focused()
    await expect(line).to_have_value("I think")


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_browser_words_remarks_as_the_terminal_does(arrive, language):
    remarks = [
        *(Claim(deletes, leak) for deletes in range(3) for leak in (False, True)),
        *(Ask("leak"), RoleClaim("spy"), React("stall"), Defend(1, "counter")),
        *(Accuse(1, "spy", "overclaimed", 2), Accuse(1, "undercover", "swapped"), Suggest(1, 2, "claimed")),
    ]
    cases = [(remark, voice, index) for remark in remarks for voice in (None, *VOICES) for index in range(3)]
    person = await arrive(language=language)
    await person.find(".home").wait_for()

    in_browser = await person.page.evaluate(
        """async (cases) => {
          const { remarkText } = await load("text/remarks.js");
          const { plainText } = await load("ui/dom.js");
          return cases.map(([remark, voice, index]) => plainText(
            remarkText({ seat: 0, remark }, [{ seat: 0, name: "A", voice }, { seat: 1, name: "B" }], index)));
        }""",
        msgspec.json.decode(msgspec.json.encode(cases)),
    )

    assert in_browser == [worded(language, remark, voice, "AB", index) for remark, voice, index in cases]


async def test_only_a_claim_that_differs_from_the_last_is_marked_as_changed(arrive, site):
    aoi = await arrive(screen=DESKTOP)
    ben, chiyo = await start_with(aoi, site)
    for client, deletes in ((ben, 1), (chiyo, 2), (ben, 1), (ben, 0)):
        await client.say("claim", deletes=deletes, leak=False)
    await expect(aoi.find(".line-said")).to_have_count(4)
    await expect(aoi.find(".line-said .tag")).to_have_count(1)
    await expect(aoi.find(".line-said").last).to_contain_text(aoi.word("log.changed_claim"))


async def test_i_am_told_when_a_bot_holds_its_move_for_my_claim(arrive, tmp_path):
    async with local_site(tmp_path, pace=10) as site:
        aoi = await arrive(site.url)
        await aoi.make_room("Aoi")
        await aoi.add_bots(2)
        bot = await aoi.find(".member bdi").last.text_content()
        await aoi.choose_first_player(bot)
        await aoi.start()
        await expect(aoi.find(".prompt")).to_contain_text(aoi.word("turn.awaits_claim", seat=bot))
        await aoi.press("claim.decline")
        await expect(aoi.find(".prompt")).to_contain_text(aoi.word("turn.waiting", seat=bot))
