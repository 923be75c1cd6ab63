"""Every screen of the client, one after another."""

from tests.browser.company import gather, lock_a_safe_card, place
from tests.server.party import sync


async def sheets(person, *paths):
    """Each path is the buttons that lead to one sheet."""
    for path in paths:
        for key in path.split():
            await person.press(key)
        await person.page.get_by_role("dialog").wait_for()
        yield person, path
        await person.close_sheet()


async def screens(arrive, site, **device):
    """Yields a person, and the name of the screen that they are looking at."""
    aoi = await arrive(**device)
    await aoi.find(".home").wait_for()
    yield aoi, "home"
    async for stop in sheets(aoi, "help.rules"):
        yield stop

    others = await gather(aoi, site, players=5)
    await aoi.add_bots(1)
    yield aoi, "lobby"
    async for stop in sheets(aoi, "ruleset.edit"):
        yield stop
    await aoi.press("lobby.manage", name="Aoi")
    yield aoi, "player"
    await aoi.close_sheet()
    guest = await arrive(aoi.page.url, **device)
    await guest.find(".door").wait_for()
    yield guest, "door"
    await guest.page.goto(f"{aoi.page.url}&tv")
    await guest.find(".lobby").wait_for()
    yield guest, "TV lobby"

    await aoi.start()
    await sync(others)
    for client in others:
        await client.say("claim", deletes=client.game["seat"] % 3, leak=client.game["seat"] == 4)
    await aoi.find(".banner").wait_for(state="detached")
    yield aoi, "first turn"
    await aoi.press("claim.send", deletes=1)
    await aoi.choose()
    yield aoi, "confirm"
    await aoi.page.reload()
    async for stop in sheets(aoi, "say.title", "menu.title", "menu.title menu.transfer", "why.side.title"):
        yield stop
    if await aoi.find(".feed").count():
        async for stop in sheets(aoi, "log.title"):
            yield stop
    await aoi.flip_setting("settings.peek")
    yield aoi, "covered"
    spot = await lock_a_safe_card(aoi, others)
    await aoi.flip_setting("settings.peek")
    await place(others[0], *spot)
    await aoi.find(".swap-report").wait_for()
    yield aoi, "swap"
    yield guest, "TV table"

    for client in others:
        await client.send("stand_in", player=client.id, active=True)
    await aoi.play_to_the_end()
    yield aoi, "result"

    await guest.page.goto(f"{site.url}?room=000000")
    await guest.find(".farewell").wait_for()
    yield guest, "no such room"
    await guest.page.goto(site.url)
    await guest.start_on_one_phone("Aoi", "Ben", "Chiyo")
    await guest.find(".pass-cover .primary").wait_for()
    yield guest, "pass the phone"
