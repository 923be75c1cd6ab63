"""A double tap does one thing, whatever comes under the finger."""

from playwright.async_api import expect

from tests.helpers.company import gather, start_with
from tests.helpers.party import play_out, sync


async def settled(person, client):
    """Whatever the page has sent has arrived, and `client` knows of it."""
    await person.page.wait_for_timeout(300)
    await client.sync()


async def test_bots_come_and_go_one_at_a_time(arrive, site):
    aoi = await arrive(clock=True)
    ben, _ = await gather(aoi, site)
    await aoi.add_bots(2)
    first_cross = aoi.find(".member:has(.select) .icon-button:last-child").first
    await aoi.double_tap(first_cross, expect(aoi.find(".member")).to_have_count(4))
    await settled(aoi, ben)
    assert len(ben.room["players"]) == 4


async def test_the_suggested_bot_comes_once_and_stays(arrive, site):
    aoi = await arrive(clock=True)
    ben, _ = await gather(aoi, site)
    await aoi.double_tap(aoi.control("lobby.suggest.add"), expect(aoi.find(".member")).to_have_count(4))
    await settled(aoi, ben)
    assert len(ben.room["players"]) == 4


async def test_saving_house_rules_starts_no_game(arrive, site):
    aoi = await arrive(clock=True)
    ben, _ = await gather(aoi, site)
    await aoi.press("ruleset.edit")
    await aoi.double_tap(aoi.control("ruleset.save"), aoi.find(".sheet").wait_for(state="detached"))
    await settled(aoi, ben)
    assert ben.room["stage"] == "lobby"


async def test_abandoning_a_game_starts_no_other(arrive, site):
    aoi = await arrive(clock=True)
    ben, _ = await start_with(aoi, site)
    await aoi.press("menu.title")
    await aoi.press("menu.abandon")
    await aoi.double_tap(aoi.control("menu.abandon"), aoi.find(".lobby").wait_for())
    await settled(aoi, ben)
    assert (ben.room["stage"], ben.room["game"]) == ("lobby", 1)


async def test_an_impatient_tap_on_a_slow_network_does_not_hit_what_has_just_arrived(arrive, site):
    aoi, held = await arrive(clock=True), None

    def connect(page_side):
        server_side = page_side.connect_to_server()
        server_side.on_message(lambda text: page_side.send(text) if held is None else held.append(text))
        sockets.append(page_side)

    sockets = []
    await aoi.page.route_web_socket("**/socket", connect)
    await aoi.page.reload()
    others = await gather(aoi, site, players=4)
    host = await site.connect(others[0].code, await aoi.token())
    await host.start()
    await sync(others)
    await play_out([host, *others])

    async def slow_answer():
        nonlocal held
        await host.until(lambda: host.room["stage"] == "lobby")
        await aoi.page.clock.run_for(1000)
        late, held = held, None
        for text in late:
            sockets[-1].send(text)
        await aoi.find(".lobby").wait_for()

    await aoi.control("result.lobby").wait_for()
    held = []
    await aoi.double_tap(aoi.control("result.lobby"), slow_answer())
    await settled(aoi, host)
    assert host.room["stage"] == "lobby"


async def test_a_claim_asks_no_question(arrive, site):
    aoi = await arrive(clock=True)
    ben, _ = await start_with(aoi, site)
    await aoi.double_tap(aoi.control("claim.send", deletes=2))
    await settled(aoi, ben)
    assert ben.remarks_of(0) == [{"type": "claim", "deletes": 2, "leak": False}]


async def test_someone_else_opens_nobodys_file(arrive):
    phone = await arrive(clock=True)
    await phone.start_on_one_phone("Aoi", "Ben", "Chiyo")
    await phone.double_tap(phone.control("pass.other"), phone.find(".sheet").wait_for())
    await phone.page.wait_for_timeout(300)
    assert [await phone.find(part).count() for part in (".sheet", ".holder", ".dossier")] == [1, 0, 0]


async def test_a_finger_that_drums_and_strays_opens_nobodys_file(arrive):
    phone = await arrive(clock=True)
    await phone.start_on_one_phone("Aoi", "Ben", "Chiyo")
    await phone.double_tap(phone.control("pass.other"), taps=5, stray=-40)
    assert [await phone.find(part).count() for part in (".sheet", ".holder")] == [1, 0]


async def test_going_to_the_title_screen_presses_nothing_there(arrive, site):
    aoi = await arrive(clock=True)
    ben, _ = await start_with(aoi, site)
    await aoi.press("menu.title")
    await aoi.double_tap(aoi.control("menu.home", "link"), aoi.find(".home").wait_for())
    await aoi.page.wait_for_timeout(300)
    await expect(aoi.control("home.resume", code=ben.code)).to_be_visible()
