from playwright.async_api import expect

from doubleface import Ruleset, load_ruleset
from doubleface.bots.voices import VOICES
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
    await aoi.setup_cell("leaks", 3).select_option(label="2")
    await aoi.control("ending.timeout", "group").get_by_text("Security").click()
    await aoi.press("ruleset.interception", "switch")
    await aoi.press("ruleset.save")
    await expect(aoi.control("ruleset.custom")).to_be_visible()

    await ben.sync()
    rules = ben.room["options"]["rules"]
    assert (rules["cards_each"][0], rules["phases"][0], rules["leaks"]) == (6, 5, [2, 1, 1, 1])
    assert (rules["interception"], rules["winners"]["timeout"]) == (False, ["security", "spy"])


async def test_a_ruleset_file_fills_the_form(arrive, site, tmp_path):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    (tmp_path / "box.toml").write_text("\ufeffleaks = 2\r\n", encoding="utf-8")
    await aoi.press("ruleset.edit")
    await aoi.find("[type=file]").set_input_files(tmp_path / "box.toml")
    await expect(aoi.setup_cell("leaks", 6).locator(":checked")).to_have_text("2")
    await aoi.press("ruleset.save")

    await ben.until(lambda: ben.room["options"]["rules"]["leaks"] == 2)


async def test_exported_house_rules_load_again_and_replace_every_value(arrive, site, tmp_path):
    aoi = await arrive(language="ja")
    ben, _ = await gather(aoi, site)
    await aoi.press("ruleset.edit")

    async def export(name):
        async with aoi.page.expect_download() as started:
            await aoi.press("ruleset.download", "link")
        await (await started.value).save_as(tmp_path / name)
        return load_ruleset(tmp_path / name)

    assert await export("standard.toml") == Ruleset()
    await aoi.setup_cell("undercover", 3).select_option(label="0")
    await aoi.setup_cell("spies", 6).select_option(label="2")
    assert await export("house.toml") == Ruleset(spies=(1, 1, 1, 2), undercover=(False, True, True, True))

    for name, undercovers in (("standard.toml", "1"), ("house.toml", "0")):
        await aoi.find("[type=file]").set_input_files(tmp_path / name)
        await expect(aoi.setup_cell("undercover", 3).locator(":checked")).to_have_text(undercovers)
    await aoi.press("ruleset.save")
    await ben.until(lambda: ben.room["options"]["rules"].get("undercover") == [False, True, True, True])


async def test_a_small_table_is_offered_a_bot_unless_that_would_break_the_rules(arrive, site):
    aoi = await arrive()
    ben, _ = await gather(aoi, site)
    host, suggestion = await site.connect(ben.code, await aoi.token()), aoi.find(".suggestion")
    await expect(suggestion).to_contain_text(aoi.word("lobby.suggest.smallest", players=3, best=5))
    await expect(aoi.control("lobby.start")).to_be_enabled()

    clock = {"winners": {"timeout": ["undercover"]}}
    await host.send("configure", rules=clock | {"undercover": [True, False, True, True]})
    await expect(suggestion).to_have_count(0)
    await host.send("configure", rules=clock)
    await expect(suggestion).to_contain_text(aoi.word("lobby.suggest.house", best=5))

    await host.send("configure", rules="standard")
    await aoi.press("lobby.suggest.add")
    await expect(suggestion).to_contain_text(aoi.word("lobby.suggest.fairest", best=5))
    await aoi.press("lobby.suggest.add")
    await expect(aoi.find(".member")).to_have_count(5)
    await expect(suggestion).to_have_count(0)


async def test_each_bot_shows_its_temper_unless_it_is_easy(arrive, site):
    host = await site.create(name="Aoi", bots=len(VOICES))
    tv = await arrive(f"{site.url}?room={host.code}&tv")
    bots = host.room["players"][1:]
    tempers = [tv.word(f"temper.{bot['voice']}") for bot in bots]
    await expect(tv.find(".temper")).to_have_text(tempers)
    await host.send("set_level", player=bots[0]["id"], level="easy")
    await expect(tv.find(".temper")).to_have_text(tempers[1:])


async def test_a_solo_player_chooses_the_tables_size_once(arrive):
    aoi = await arrive()
    size = aoi.control("home.table_size", "combobox")
    await expect(size.locator(":checked")).to_have_text("5 players")
    await expect(aoi.control("level.normal")).to_have_attribute("aria-pressed", "true")
    await size.select_option(label="3 players")
    await aoi.page.reload()
    await aoi.quick_start("Aoi")
    await expect(aoi.find(".seat")).to_have_count(3)


async def test_a_wrong_room_code_gets_its_reason(arrive):
    aoi = await arrive()
    await aoi.control("room.code", "textbox").fill("12")
    await aoi.press("home.join")
    await expect(aoi.find(".toast")).to_have_text(aoi.word("error.no_such_room", code="12"))
