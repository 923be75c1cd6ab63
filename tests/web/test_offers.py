"""No control is offered that the server would refuse."""

from playwright.async_api import expect

from tests.helpers.company import gather
from tests.helpers.party import play_out, sync


async def offers(person, *keys):
    """Those of the buttons that can be pressed."""
    controls = {key: person.control(key) for key in keys}
    return {key for key, control in controls.items() if await control.count() and await control.is_enabled()}


async def guest_of(arrive, site, host):
    guest = await arrive(f"{site.url}?room={host.code}")
    await guest.join("Emi")
    return guest


async def test_an_acting_host_can_remove_the_absent_host_but_not_hand_over(arrive, site):
    host = await site.create(name="Aoi")
    emi = await guest_of(arrive, site, host)
    await host.close()
    await emi.press("lobby.manage", name="Aoi")
    await emi.find(".sheet").wait_for()
    assert await offers(emi, "member.make_host", "member.remove") == {"member.remove"}
    await emi.press("member.remove")
    await emi.press("member.remove")
    await expect(emi.find(".member")).to_have_count(1)


async def test_a_guest_starts_a_lobby_that_the_host_lets_lie(arrive, site):
    host, _ = await site.lobby(2)
    emi = await guest_of(arrive, site, host)
    await emi.press("lobby.start_for_host")
    await expect(emi.find(".table")).to_be_visible()


async def test_a_locked_room_offers_nobody_but_the_host_another_seat(arrive, site):
    host = await site.create(name="Aoi")
    emi, caller = await guest_of(arrive, site, host), await arrive(f"{site.url}?room={host.code}")
    await caller.find(".door").wait_for()
    await host.send("lock", locked=True)
    await expect(emi.control("lobby.share_phone")).to_be_disabled()
    await expect(caller.find(".door")).to_contain_text(caller.word("error.room_locked"))
    assert await offers(caller, "home.join", "door.watch") == {"door.watch"}


async def test_rules_that_do_not_suit_the_table_stand_where_start_would(arrive, site):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    await (await site.connect(ben.code, await aoi.token())).send("configure", rules={"spies": 2})
    reason, remedy = (
        aoi.word("error.ruleset_second_spy", least=4),
        aoi.word("lobby.suits", sizes="4, 5, or 6"),
    )
    await expect(aoi.find(".launch")).to_have_text(f"{reason} {remedy}")
    await aoi.add_bots(1)
    await expect(aoi.control("lobby.start")).to_be_enabled()


async def test_a_table_without_an_undercover_offers_no_word_of_one(arrive, site):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    await (await site.connect(ben.code, await aoi.token())).send("configure", rules={"undercover": False})
    await aoi.start()
    for opener in ("say.title", "why.side.title"):
        await aoi.press(opener)
        await expect(aoi.find(".sheet")).to_contain_text("Spy")
        await expect(aoi.find("body")).not_to_contain_text("Undercover")
        await aoi.close_sheet()


async def test_after_the_end_only_what_still_works_is_offered(arrive, site):
    aoi = await arrive()
    others = await gather(aoi, site)
    await aoi.start()
    await aoi.press("say.title")
    clients = [await site.connect(others[0].code, await aoi.token()), *others]
    await sync(clients)
    await play_out(clients)
    await others[0].send("remove", player=others[0].id)
    await aoi.find(".result").wait_for()
    await expect(aoi.find(".sheet-body button")).to_have_count(1)
    await aoi.close_sheet()

    await expect(aoi.find(".result-actions button")).to_have_text([aoi.word("result.lobby")])
    await aoi.press("menu.title")
    await aoi.press("lobby.players")
    await aoi.press("lobby.manage", name="Aoi")
    assert await offers(aoi, "member.rename", "member.leave") == {"member.leave"}
