from playwright.async_api import expect

from tests.helpers.company import gather
from tests.helpers.party import sync

NAMES = ("Aoi", "Ben", "Chiyo")


async def pick_up(phone):
    """The name on the cover, or None once the game is over."""
    await phone.find(".pass-cover .primary, .result").wait_for()
    if await phone.find(".result").count():
        return None
    await expect(phone.find(".dossier, .secret")).to_have_count(0)
    name = await phone.find(".pass-cover h2 .name").text_content()
    await phone.press("pass.i_am", seat=name)
    await phone.find(".dossier").wait_for()
    return name


async def test_everyone_sees_the_deal_before_the_first_player_moves(arrive):
    phone = await arrive()
    await phone.start_on_one_phone(*NAMES)
    visits = {}
    for _ in NAMES:
        name = await pick_up(phone)
        visits[name] = await phone.find(".faction strong").text_content()
        await phone.press("claim.send", deletes=NAMES.index(name))
        if name != NAMES[0]:
            await phone.press("pass.done")

    assert list(visits) == ["Ben", "Chiyo", "Aoi"]
    assert set(visits.values()) == {"Security", "Spy", "Undercover"}
    for seat in range(3):
        await expect(phone.find(f'[data-seat="{seat}"] .claimed')).to_contain_text(f"×{seat}")
    assert await phone.has_turn()


async def test_both_placers_get_the_phone_after_every_swap_of_a_whole_game(arrive):
    phone = await arrive()
    await phone.start_on_one_phone(*NAMES)
    owed = set()
    while holder := await pick_up(phone):
        if holder in owed:
            await expect(phone.find(".swap-report")).to_be_visible()
            owed.remove(holder)
        while True:
            await phone.find("button.held-card, .passing, .pass-cover, .result").first.wait_for()
            if not await phone.find("button.held-card").count():
                break
            assert not owed
            await phone.choose()
            markers = await phone.find('.spot[aria-pressed="true"] .marker').all()
            owed = {NAMES[int((await each.get_attribute("class"))[-1])] for each in markers} - {holder}
            await phone.confirm()
        if await phone.find(".passing").count():
            await phone.press("pass.done")

    await expect(phone.find(".verdict")).to_be_visible()


async def share_with_others(arrive, site):
    """Aoi in seat 0, who moves first, and Ben in seat 3 share the phone. Returns it and a client of it."""
    phone = await arrive()
    others = await gather(phone, site)
    twin = await site.connect(others[0].code, await phone.token())
    await twin.send("join", name="Ben")
    await phone.start()
    await sync([twin, *others])
    return phone, twin, others


async def test_an_open_file_names_its_owner_and_hides_in_one_tap_whatever_is_going_on(arrive, site):
    phone, _, (other, _) = await share_with_others(arrive, site)

    async def hide(name):
        await expect(phone.find(".holder .name")).to_have_text(name)
        await phone.press("pass.hide")
        await expect(phone.find(".dossier, .secret, .sheet")).to_have_count(0)

    await hide(await pick_up(phone))
    await pick_up(phone)
    assert await phone.has_turn()
    await hide("Aoi")
    await pick_up(phone)
    await phone.press("log.title")
    await hide("Aoi")
    await pick_up(phone)
    await other.send("pause", paused=True)
    await phone.control("turn.resume").wait_for()
    await hide("Aoi")

    await pick_up(phone)
    await phone.page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    await expect(phone.find(".dossier")).to_have_count(0)


async def test_nothing_half_done_is_left_for_the_next_person(arrive, site):
    phone, _, (other, _) = await share_with_others(arrive, site)
    await pick_up(phone)
    await phone.press("claim.leak")
    await phone.press("log.title")
    await phone.control("say.chat", "textbox").fill("I have the Leak")
    await phone.press("pass.hide")

    await pick_up(phone)
    await phone.find(".count").first.click()
    await phone.press("log.title")
    await expect(phone.control("say.chat", "textbox")).to_have_value("")
    await other.until(lambda: other.remarks_of(0))
    assert other.remarks_of(0) == [{"type": "claim", "deletes": 0, "leak": False}]


async def test_a_reload_does_not_repeat_the_round_of_looking(arrive, site):
    phone, *_ = await share_with_others(arrive, site)
    assert await pick_up(phone) == "Ben"
    await phone.press("pass.done")
    await phone.page.reload()
    assert await pick_up(phone) == "Aoi"
    assert await phone.has_turn()


async def test_nobody_waits_for_a_player_whom_a_bot_stands_in_for(arrive, site):
    phone, twin, _ = await share_with_others(arrive, site)
    await twin.send("stand_in", player=twin.room["you"][1], active=True)
    await phone.find(".status.stand_in").wait_for()
    assert await pick_up(phone) == "Aoi"
    await phone.move()


async def test_when_one_of_two_leaves_the_other_still_gets_a_file_but_only_by_asking(arrive, site):
    phone, twin, _ = await share_with_others(arrive, site)
    assert await pick_up(phone) == "Ben"
    await twin.send("remove", player=twin.room["you"][1])
    assert await pick_up(phone) == "Aoi"
    await phone.page.reload()
    assert await pick_up(phone) == "Aoi"
    await phone.move()
    await expect(phone.find(".dossier")).to_be_visible()
