import pytest
from playwright.async_api import expect

from tests.helpers.company import code_of, gather, lock_a_safe_card, place, start_with
from tests.helpers.person import Person

pytestmark = pytest.mark.slow


class Radio:
    """Stands between a page and the server. A phone asleep neither hears nor closes its socket."""

    def __init__(self):
        self.live, self.is_jammed = [], False

    def connect(self, page_side):
        server_side = page_side.connect_to_server()
        if not self.is_jammed:
            self.live.append(page_side)
        server_side.on_message(lambda text: page_side.send(text) if page_side in self.live else None)


async def test_a_phone_that_slept_through_its_swap_is_shown_it_on_waking(arrive, site):
    aoi, radio = await arrive(), Radio()
    await aoi.page.route_web_socket("**/socket", radio.connect)
    await aoi.page.reload()
    others = await start_with(aoi, site, players=4)
    spot = await lock_a_safe_card(aoi, others)

    radio.live.clear()
    await place(others[0], *spot)
    assert await aoi.moves() == 1
    await aoi.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    await expect(aoi.find(".swap-report")).to_contain_text(aoi.word("dossier.got"))
    assert await aoi.moves() == 2


async def test_a_seat_open_in_two_tabs_carries_on_when_one_closes(arrive, site):
    aoi = await arrive()
    ben, _ = await start_with(aoi, site)
    twin = await aoi.in_new_tab()
    assert await twin.secrets() == await aoi.secrets()

    await aoi.page.close()
    await twin.move()

    await ben.sync()
    assert ben.table["moves"] == 1
    assert ben.room["players"][0]["online"]


async def test_a_private_link_moves_the_seat_to_another_browser_once(arrive, site):
    aoi = await arrive()
    await start_with(aoi, site)
    secrets = await aoi.secrets()
    await aoi.press("menu.title")
    await aoi.press("menu.lock", "switch")
    await aoi.press("menu.transfer")
    link = await aoi.control("transfer.link", "textbox").input_value()

    scanner = await arrive(link)
    await scanner.control("transfer.accept").wait_for()
    elsewhere = await arrive(link)
    await elsewhere.control("transfer.accept").wait_for()
    await elsewhere.page.context.set_offline(True)
    await elsewhere.press("transfer.accept")
    await elsewhere.page.goto("about:blank")
    await elsewhere.page.context.set_offline(False)
    await elsewhere.page.go_back()
    await elsewhere.press("transfer.accept")
    assert await elsewhere.secrets() == secrets
    assert "transfer" not in elsewhere.page.url
    await expect(aoi.find(".farewell")).to_contain_text(aoi.word("error.moved"))

    await scanner.press("transfer.accept")
    await expect(scanner.find(".farewell")).to_contain_text(aoi.word("error.room_locked"))
    await elsewhere.move()


async def test_typing_a_name_or_its_look_alike_takes_no_seat(arrive, site):
    aoi = await arrive()
    await start_with(aoi, site)
    impostor = await arrive(aoi.page.url)
    await impostor.type_name("\N{CYRILLIC CAPITAL LETTER A}oi")
    await impostor.press("home.join")

    await expect(impostor.find(".toast")).to_be_visible()
    await expect(impostor.find(".door")).to_be_visible()
    await aoi.move()


async def test_the_table_lets_a_bot_stand_in_for_a_quiet_host_who_then_returns(arrive):
    aoi = await arrive()
    room = await aoi.make_room("Aoi")
    ben = await arrive(room)
    await ben.join("Ben")
    await expect(aoi.find(".member")).to_have_count(2)
    await aoi.add_bots(1)
    await aoi.choose_first_player("Aoi")
    await aoi.start()
    context = aoi.page.context
    await aoi.page.close()

    await expect(ben.find(".prompt")).to_contain_text(ben.word("turn.away", seat="Aoi"))
    await ben.press("turn.stand_in")
    await ben.sees_moves(1)

    aoi = Person(await context.new_page(), "en")
    await aoi.page.goto(room)
    await expect(aoi.find(".placed-card")).to_have_count(1)
    await aoi.press("turn.take_back")
    await expect(ben.find(".status.stand_in")).to_have_count(0)


async def test_a_pause_holds_the_turn_until_someone_resumes(arrive, site):
    aoi = await arrive()
    ben, _ = await start_with(aoi, site)
    await ben.send("pause", paused=True)
    await expect(aoi.find(".prompt")).to_have_text(aoi.word("turn.paused"))
    await expect(aoi.find(".spot:enabled")).to_have_count(0)

    await aoi.press("turn.resume")
    await aoi.move()


async def test_a_bot_makes_the_one_move_that_the_timer_ran_out_on(arrive, site):
    ben, chiyo = await site.lobby(people=2)
    aoi = await arrive(f"{site.url}?room={ben.code}")
    await aoi.join("Emi")
    await ben.sync()
    await ben.send("configure", first_player=ben.room["players"][2]["id"], timer=600)
    await ben.start()

    await expect(aoi.page.get_by_role("timer")).to_be_visible()
    await ben.send("configure", timer=1)
    await chiyo.until(lambda: chiyo.game and chiyo.table["moves"] == 1)
    await ben.send("configure", timer=None)
    await expect(aoi.find(".placed-card")).to_have_count(1)
    await expect(aoi.find(".status.stand_in")).to_have_count(0)
    await aoi.page.reload()
    await expect(aoi.find(".prompt")).to_contain_text(aoi.word("turn.proxy.timer", seat="Emi"))
    await expect(aoi.find(".line-placed").first).to_contain_text("Emi ran out of time")


async def test_a_move_that_comes_after_the_timers_is_said_to_be_too_late(arrive, site):
    aoi, radio = await arrive(), Radio()
    await aoi.page.route_web_socket("**/socket", radio.connect)
    await aoi.page.reload()
    ben, _ = await start_with(aoi, site)
    await aoi.choose()
    twin = await site.connect(ben.code, await aoi.token())
    radio.is_jammed = True
    radio.live.clear()
    await twin.send("configure", timer=1)
    await twin.until(lambda: twin.table["moves"] == 1)
    await twin.send("configure", timer=None)

    await aoi.find(".confirm").click()
    radio.is_jammed = False
    await expect(aoi.find(".toast")).to_have_text(aoi.word("late.play"))


async def test_the_host_sends_a_spectator_away(arrive, site):
    aoi = await arrive()
    lurker = await arrive(await aoi.make_room("Aoi"))
    await lurker.press("door.watch")
    await aoi.press("lobby.eject")
    await aoi.press("lobby.eject")
    await expect(lurker.find(".farewell")).to_contain_text(lurker.word("error.removed"))
    await expect(aoi.find(".spectators")).to_have_count(0)


async def test_the_host_removes_someone_and_locks_the_room(arrive, site):
    aoi = await arrive()
    await gather(aoi, site)
    pest = await arrive(aoi.page.url)
    await pest.join("Pest")
    await aoi.press("menu.title")
    await aoi.press("menu.lock", "switch")
    await aoi.close_sheet()
    await aoi.press("lobby.manage", name="Pest")
    await aoi.press("member.remove")
    await aoi.press("member.remove")

    await expect(pest.find(".farewell")).to_contain_text(pest.word("error.removed"))
    await expect(aoi.find(".member")).to_have_count(3)
    stranger = await arrive(f"{site.url}?room={code_of(aoi.page.url)}")
    await expect(stranger.find(".farewell")).to_contain_text(pest.word("error.room_locked"))


async def test_stray_taps_commit_nothing_and_a_double_tap_places_one_card(arrive, site):
    aoi = await arrive()
    others = await start_with(aoi, site)
    await aoi.real_time()
    await aoi.find(".spot:enabled").first.dblclick()
    await aoi.find("button.held-card").first.dblclick()
    await others[0].sync()
    assert others[0].table["moves"] == 0

    await aoi.find(".confirm").evaluate("button => { button.click(); button.click(); }")
    await aoi.sees_moves(1)
    await aoi.page.reload()
    await expect(aoi.find(".placed-card")).to_have_count(1)
    assert await aoi.moves() == 1
