from playwright.async_api import expect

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
