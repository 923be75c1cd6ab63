from playwright.async_api import expect

from tests.helpers.company import code_of, gather
from tests.helpers.person import DESKTOP
from tests.helpers.process import ServerProcess


async def test_no_invite_shows_until_a_phone_could_reach_it(arrive, tmp_path):
    with ServerProcess(tmp_path) as server:
        tv = await arrive(server.url, screen=DESKTOP)
        await tv.press("home.tv")
        await expect(tv.find(".invite")).to_contain_text(tv.word("invite.local_only"))
        await expect(tv.find(".qr")).to_have_count(0)

        await tv.press("invite.open_lan")
        await expect(tv.find(".qr")).not_to_have_js_property("naturalWidth", 0)
        aoi = await arrive(f"{await tv.find('.address').text_content()}?room={code_of(tv.page.url)}")
        await aoi.join("Aoi")

        await expect(tv.find(".member")).to_contain_text(["Aoi"])
        await aoi.add_bots(2)
        await aoi.start()
        await expect(tv.find(".seat")).to_have_count(3)


async def test_the_host_orders_the_seats_and_sets_each_bots_level(arrive, site):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    await aoi.add_bots(1)
    await aoi.find(".member .select").select_option(label=aoi.word("level.easy"))
    await aoi.press("lobby.move_up", name="千代")
    await expect(aoi.find(".member .name").nth(1)).to_have_text("千代")

    await ben.sync()
    seats = [(player["name"], player["level"]) for player in ben.room["players"]]
    assert seats == [("Aoi", None), ("千代", None), ("ベン", None), ("", "easy")]


async def test_house_rules_are_refused_with_the_reason_until_they_can_be_played(arrive, site):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    await aoi.press("ruleset.edit")
    await aoi.page.get_by_label("PC cards each (3 players)").select_option(label="6")
    await aoi.page.get_by_label("Phases (3 players)").select_option(label="1")
    await aoi.press("ruleset.save")
    refusal = aoi.word("error.ruleset_too_few_phases", players=3, phases=1)
    await expect(aoi.find(".sheet .toast")).to_have_text(refusal)

    await aoi.page.get_by_label("Phases (3 players)").select_option(label="5")
    await aoi.control("ruleset.leaks", "group").get_by_text("2").click()
    await aoi.control("ending.timeout", "group").get_by_text("Security").click()
    await aoi.press("ruleset.interception", "switch")
    await aoi.press("ruleset.save")
    await expect(aoi.control("ruleset.custom")).to_be_visible()

    await ben.sync()
    rules = ben.room["options"]["rules"]
    assert (rules["cards_each"][0], rules["phases"][0], rules["leaks"]) == (6, 5, 2)
    assert (rules["interception"], rules["winners"]["timeout"]) == (False, ["security", "spy"])


async def test_a_ruleset_file_fills_the_form(arrive, site, tmp_path):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    (tmp_path / "box.toml").write_text("\ufeffleaks = 2\r\n", encoding="utf-8")
    await aoi.press("ruleset.edit")
    await aoi.find("[type=file]").set_input_files(tmp_path / "box.toml")
    await expect(aoi.control("ruleset.leaks", "group").get_by_text("2")).to_have_attribute(
        "aria-pressed", "true"
    )
    await aoi.press("ruleset.save")

    await ben.until(lambda: ben.room["options"]["rules"]["leaks"] == 2)


async def test_a_wrong_room_code_gets_its_reason(arrive):
    aoi = await arrive()
    await aoi.control("room.code", "textbox").fill("12")
    await aoi.press("home.join")
    await expect(aoi.find(".toast")).to_have_text(aoi.word("error.no_such_room", code="12"))
