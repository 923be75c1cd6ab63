from playwright.async_api import expect

from tests.helpers.company import open_safely, place, safe_rows, start_with
from tests.helpers.party import sync


async def test_the_opening_that_ends_a_phase_is_shown_before_the_redeal(arrive, site):
    clients = await site.game(people=3)
    tv = await arrive(f"{site.url}?room={clients[0].code}&tv", motion="no-preference")
    await tv.find(".table").wait_for()
    await tv.real_time()
    await tv.page.evaluate(
        """() => {
          window.stills = [];
          const text = (selector) => document.querySelector(selector).textContent;
          const table = document.querySelector(".table");
          const note = () => stills.push([text(".phase dd"), table.querySelectorAll(".opened").length]);
          new MutationObserver(note).observe(table, { subtree: true, attributes: true });
        }"""
    )
    while clients[0].table["phase"] == 1:
        await open_safely(clients)

    await expect(tv.find(".phase dd")).to_have_text("2/4")
    await expect(tv.find(".spot.opened")).to_have_count(0)
    assert ["1/4", 3] in await tv.page.evaluate("stills")


async def test_a_locked_card_keeps_its_claim_through_the_redeal_and_says_why(arrive, site):
    clients = await site.game(people=4)
    watcher = await arrive(f"{site.url}?room={clients[0].code}&tv")
    # The Leak's row is left alone from here on, so a lock there outlasts the phase.
    (row,) = set(range(4)) - set(safe_rows(clients))
    await clients[row].say("claim", deletes=3, leak=True)
    if row == 0:
        await open_safely(clients)
    await place(next(client for client in clients if client.game["legal"]), row, 0)
    await sync(clients)
    while clients[0].table["phase"] == 1:
        await open_safely(clients)

    card = watcher.find(f'[data-spot="{row}-0"]')
    await expect(card).to_contain_text(watcher.word("table.kept", phase=1))
    await expect(card.locator(".kept")).to_have_text("3")
    await expect(watcher.find(f'[data-seat="{row}"] .claim')).to_have_text(watcher.word("table.no_claim"))
    await watcher.press("why")
    await expect(watcher.find(".sheet")).to_contain_text(watcher.word("why.lock"))


async def test_everyone_is_warned_as_a_seat_runs_out_of_role_cards(arrive, site):
    aoi = await arrive()
    ben, chiyo = await start_with(aoi, site)
    for slot in range(2):
        await aoi.move(f"1-{slot}")
        await place(ben, 2, slot)
        await place(chiyo, 0, slot)

    await expect(aoi.find(".warning")).to_have_text(aoi.word("surprise.last_card", seat="Aoi"))
    await aoi.move("1-2")
    await expect(aoi.find(".warning")).to_have_text(aoi.word("surprise.no_cards", seats="Aoi"))
    await aoi.press("why")
    await expect(aoi.find(".sheet")).to_contain_text(aoi.word("why.stall"))


async def test_a_hint_chooses_a_move_and_gives_a_reason(arrive):
    aoi = await arrive()
    await aoi.make_room("Aoi")
    await aoi.add_bots(2)
    await aoi.choose_first_player("Aoi")
    await aoi.start()
    await aoi.press("turn.hint")

    await expect(aoi.find(".hint")).not_to_be_empty()
    await expect(aoi.find('.spot[aria-pressed="true"], .held-card[aria-pressed="true"]')).to_have_count(2)
    hint, talk = [await aoi.find(part).bounding_box() for part in (".hint", ".talk-bar")]
    assert hint["y"] < talk["y"] - hint["height"] / 2
    assert await aoi.moves() == 0
    await aoi.confirm()


async def test_each_player_switches_language_in_the_middle_of_a_game(arrive, site):
    aoi = await arrive()
    await start_with(aoi, site)
    await aoi.press("menu.title")
    await aoi.page.get_by_role("button", name="日本語").click()
    aoi.language = "ja"
    await aoi.close_sheet()
    await expect(aoi.find(".feed")).to_contain_text(aoi.word("event.started", seat="Aoi"))

    await aoi.page.reload()
    await expect(aoi.find(".prompt")).to_contain_text(aoi.word("turn.choose_card"))


async def test_the_screen_stays_on_while_the_game_runs(arrive, site):
    aoi = await arrive()
    await aoi.page.evaluate(
        """() => {
          window.locks = 0;
          navigator.wakeLock.request = async () => (++locks, { release: () => --locks });
        }"""
    )
    ben, _ = await start_with(aoi, site)
    assert await aoi.page.evaluate("locks") == 1
    await ben.send("pause", paused=True)
    await aoi.control("turn.resume").wait_for()
    assert await aoi.page.evaluate("locks") == 0
