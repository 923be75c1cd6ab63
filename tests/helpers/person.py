"""Someone at a browser, who does what a player can and nothing else."""

import asyncio

from playwright.async_api import expect

from doubleface.text.catalogue import word
from tests.helpers.company import code_of

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 60_000  # the bots may have to be compiled first
# Gives a test the very module that the page is running.
LOAD = "window.load = (path) => import(new URL(path, document.querySelector('script[type=module]').src))"


class Person:
    def __init__(self, page, language):
        self.page, self.language = page, language
        self.errors = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(f"{error}\n{error.stack}"))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))

    @classmethod
    async def arrive(
        cls, browser, url, *, screen=PHONE, language="en", motion="reduce", clock=False, script="", **options
    ):
        """With `clock`, a test can stop and skip the page's time. The `script` runs first on every page."""
        context = await browser.new_context(locale=language, reduced_motion=motion, **screen, **options)
        if clock:
            await context.clock.install()
        await context.add_init_script(f"{LOAD};\n{script}")
        person = cls(await context.new_page(), language)
        await person.page.goto(url)
        return person

    async def in_new_tab(self):
        twin = Person(await self.page.context.new_page(), self.language)
        await twin.page.goto(self.page.url)
        return twin

    def word(self, key, **values):
        return word(self.language, key, **values)

    def find(self, selector):
        return self.page.locator(selector)

    def control(self, key, role="button", **values):
        """A sheet covers all else, so its controls come first."""
        return self.page.get_by_role(role, name=self.word(key, **values), exact=role == "button").last

    async def press(self, key, role="button", **values):
        await self.control(key, role, **values).click()

    async def real_time(self):
        """From now until it is reloaded, a page that the tests hurry pauses as it does for people."""
        await self.page.evaluate("stopHurrying()")

    async def double_tap(self, control, between=None, *, taps=2, stray=0):
        """On one spot, whatever has come there by then. The page's time passes only as this says."""
        await control.click(trial=True)
        await self.real_time()
        await self.find(".shield").wait_for(state="detached")
        box = await control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await self.page.clock.pause_at(await self.page.evaluate("Date.now()") / 1000 + 2)
        await self.page.touchscreen.tap(*spot)
        await (between or self.page.wait_for_timeout(100))
        for _ in range(taps - 1):
            await self.page.clock.run_for(300)
            await self.page.touchscreen.tap(spot[0] + stray, spot[1])
        await self.page.clock.resume()

    async def devtools(self):
        """A session of Chromium's own protocol."""
        return await self.page.context.new_cdp_session(self.page.main_frame)

    async def token(self):
        key = f"doubleface.token.{code_of(self.page.url)}"
        return await self.page.evaluate("key => JSON.parse(localStorage[key])", key)

    async def close_sheet(self):
        await self.press("ui.close")

    async def type_name(self, name):
        await self.control("home.name", "textbox").fill(name)

    async def quick_start(self, name):
        await self.type_name(name)
        await self.press("home.quick")
        await self.find(".table").wait_for()

    async def make_room(self, name):
        await self.type_name(name)
        await self.press("home.make_room")
        await self.find(".lobby").wait_for()
        return self.page.url

    async def join(self, name):
        await self.type_name(name)
        await self.press("home.join")
        await self.find(".lobby, .game").wait_for()

    async def add_bots(self, count):
        for _ in range(count):
            members = await self.find(".member").count()
            await self.press("lobby.add_bot")
            await expect(self.find(".member")).to_have_count(members + 1)

    def setup_cell(self, setting, players):
        """A value in the house rules' table."""
        size = self.word("ruleset.players", count=players)
        return self.page.get_by_label(f"{self.word(f'ruleset.{setting}')} ({size})", exact=True)

    async def choose_first_player(self, name):
        await self.control("lobby.first_player", "combobox").select_option(label=name)

    async def start(self):
        await self.press("lobby.start")
        await self.find(".table").wait_for()

    async def start_on_one_phone(self, first, *others):
        await self.make_room(first)
        for name in others:
            await self.press("lobby.share_phone")
            await self.control("lobby.their_name", "textbox").fill(name)
            await self.press("lobby.add")
            await self.page.get_by_role("dialog").wait_for(state="detached")
        await self.choose_first_player(first)
        await self.start()

    async def flip_setting(self, key):
        await self.press("menu.title")
        await self.press(key, "switch")
        await self.close_sheet()

    async def moves(self):
        return int(await self.find(".table").get_attribute("data-moves"))

    async def sees_moves(self, count):
        await self.find(f'.table[data-moves="{count}"]').wait_for()

    async def choose(self, spot=None):
        """A role card, and the `spot` named; else a locked card if there is one, so that games move on."""
        await self.find("button.held-card").last.click()
        targets = self.find(f'button[data-spot="{spot}"]' if spot else ".spot:enabled:has(.marker)")
        await (targets if spot or await targets.count() else self.find(".spot:enabled")).first.click()

    async def move(self, spot=None):
        await self.choose(spot)
        await self.confirm()

    async def confirm(self):
        moves = await self.moves()
        await self.find(".confirm").click()
        await self.find(f'.table:not([data-moves="{moves}"])').wait_for()

    async def has_turn(self):
        """Waits for this person's turn, or for the end."""
        await self.find("button.held-card, .result").first.wait_for()
        return not await self.find(".result").count()

    async def play_to_the_end(self):
        while await self.has_turn():
            await self.move()
        return await self.find(".result").get_attribute("data-ending")

    async def secrets(self):
        return await self.find(".dossier .hand").text_content()


async def play_together(people):
    """The ending that each of them saw."""
    return await asyncio.gather(*(person.play_to_the_end() for person in people))
