"""State ends with the screen, game or seat that it belongs to, and no sooner."""

import pytest
from playwright.async_api import expect

from tests.helpers.company import gather, start_with
from tests.helpers.party import play_out, sync
from tests.helpers.person import DESKTOP, PHONE


async def test_a_sheet_ends_with_its_game(arrive, site):
    host, *others = await site.lobby()
    emi = await arrive(f"{site.url}?room={host.code}")
    await emi.join("Emi")
    await host.start()
    await emi.press("log.title")
    clients = [host, *others, await site.connect(host.code, await emi.token())]
    await sync(clients)
    await play_out(clients)
    await emi.find(".result").wait_for()
    await expect(emi.find(".sheet")).to_be_visible()

    await host.start()
    await expect(emi.find(".sheet")).to_have_count(0)


@pytest.mark.parametrize("is_confirming", [False, True])
async def test_a_players_sheet_ends_when_they_leave(arrive, site, is_confirming):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    await aoi.press("lobby.manage", name="ベン")
    if is_confirming:
        await aoi.press("member.remove")
    await aoi.find(".sheet").wait_for()
    await ben.send("remove", player=ben.id)
    await expect(aoi.find(".sheet")).to_have_count(0)


async def test_a_join_that_was_never_answered_does_not_block_the_next(arrive, site):
    host = await site.create(name="Aoi")
    ben, is_down = await arrive(), False

    def connect(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda text: is_down or server_side.send(text))

    await ben.page.route_web_socket("**/socket", connect)
    await ben.page.reload()
    await ben.control("room.code", "textbox").fill(host.code)
    await ben.press("home.join")
    await ben.find(".door").wait_for()
    is_down = True
    await ben.type_name("Ben")
    await ben.press("home.join")
    await ben.page.go_back()
    await ben.find(".home").wait_for()
    is_down = False
    await ben.page.go_forward()
    await ben.find(".door").wait_for()
    await ben.join("Ben")


async def test_back_closes_a_sheet_first_and_never_needs_a_second_press(arrive):
    aoi = await arrive()
    await aoi.make_room("Aoi")
    await aoi.press("menu.title")
    await aoi.page.go_back()
    await expect(aoi.find(".sheet")).to_have_count(0)
    await expect(aoi.find(".lobby")).to_be_visible()

    for _ in range(2):
        await aoi.press("menu.title")
        await aoi.close_sheet()
    await aoi.page.evaluate("history.back()")
    await expect(aoi.find(".home")).to_be_visible()


async def test_a_chat_draft_outlasts_a_resize_and_half_an_emoji_does_not_lose_it(arrive, site):
    aoi = await arrive(screen=DESKTOP)
    ben, _ = await start_with(aoi, site)
    line = aoi.control("say.chat", "textbox")
    await line.fill("I trust")
    await aoi.page.set_viewport_size(PHONE["viewport"])
    await aoi.press("say.title")
    await expect(line).to_have_value("I trust")

    await line.evaluate("line => { line.value += '\\ud83d'; }")
    await aoi.press("say.send")
    await ben.until(lambda: ben.remarks_of(0))
    assert ben.remarks_of(0) == [{"type": "chat", "text": "I trust"}]


async def test_house_rules_that_are_not_saved_are_kept_and_asked_about(arrive, site):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    cell = aoi.setup_cell("leaks", 3)
    for decision, leaks in (("ruleset.discard", 1), ("ruleset.save", [2, 1, 1, 1])):
        await aoi.press("ruleset.edit")
        await cell.select_option(label="2")
        await aoi.close_sheet()
        await aoi.page.reload()
        await expect(aoi.control("lobby.start")).to_have_count(0)
        await aoi.press("ruleset.unsaved")
        await expect(cell.locator(":checked")).to_have_text("2")
        await expect(aoi.control(decision)).to_be_in_viewport(ratio=1)
        await aoi.press(decision)
        await aoi.control("lobby.start").wait_for()
        await ben.sync()
        assert ben.room["options"]["rules"]["leaks"] == leaks


async def test_a_tv_finds_its_way_back_from_a_replay_that_keeps_its_seat_over_a_reload(arrive, site):
    clients = await site.game()
    tv = await arrive(f"{site.url}?room={clients[0].code}&tv")
    await tv.find(".table").wait_for()
    await play_out(clients)
    await tv.press("result.replay", "link")
    await tv.control("replay.eyes", "combobox").select_option(label=tv.word("replay.eyes_of", name="ベン"))
    await tv.page.reload()
    await expect(tv.find(".seat.mine .name")).to_have_text("ベン")

    await tv.press("home.resume", "link", code=clients[0].code)
    await expect(tv.find(".game.tv .result")).to_be_visible()


# As Chrome does it: each piece of text gives way to elements of the translator's own.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const font = document.createElement("font");
    font.append(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    text.replaceWith(font);
  }
  document.documentElement.lang = "fr";
}"""


async def test_a_translated_page_keeps_its_translation_only_while_it_is_true(arrive, site):
    aoi = await arrive()
    ben, _ = await start_with(aoi, site)
    await aoi.has_turn()
    await aoi.page.evaluate(TRANSLATE)
    await aoi.move()

    await expect(aoi.find(".prompt strong")).to_have_text(
        aoi.word("turn.waiting", seat=ben.player(ben.id)["name"])
    )
    await expect(aoi.find(".gauge.phase dt")).to_have_text("«Phase»")
    translated = await aoi.find(".dossier").text_content()
    await aoi.page.reload()
    await expect(aoi.find(".dossier")).to_have_text(translated.replace("«", "").replace("»", ""))
