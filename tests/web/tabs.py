"""Browser tabs for tests. Starting one costs more than most tests do, so an unaltered one is used again."""

import json
from pathlib import Path

import doubleface
from tests.helpers.person import PHONE, Person

SCRIPTS = Path(doubleface.__file__).with_name("web") / "js"
# These wait for a person's eye or finger: the shield after a tap, a move's stills, the guided game's bots.
HURRIED = ["ui/shield.js", "play/director.js", "guide/course.js"]
# This shuffles a covered hand, and so decides which card a test plays.
SEEDED = ["play/choice.js"]
TIME_AND_CHANCE = Path(__file__).with_name("time_and_chance.js").read_text("utf-8").rstrip(";\n")
assert all((SCRIPTS / name).is_file() for name in HURRIED + SEEDED)

# What these leave behind goes with the page, its storage or its history. Any other use may alter the tab.
HARMLESS = {
    *("locator", "get_by_role", "get_by_label", "evaluate", "viewport_size", "wait_for_timeout"),
    *("url", "goto", "reload", "go_back", "go_forward", "wait_for_url"),
}
MOST_SPARE = 8


class _WatchedPage:
    def __init__(self, page):
        self.real, self.is_altered = page, False

    def __getattr__(self, name):
        self.is_altered |= name not in HARMLESS
        return getattr(self.real, name)


class Tabs:
    """Each is in a profile of its own. A spare one has kept its cache of the site's files, and no more."""

    def __init__(self, browser, site_url, seed):
        self._browser, self._site_url = browser, site_url
        settings = json.dumps({"hurried": HURRIED, "seeded": SEEDED, "seed": seed})
        self._script = f"({TIME_AND_CHANCE})({settings})"
        self._spare = []

    async def open(self, url, *, screen=PHONE, language="en", **options):
        """A tab with `options` of its own, or at another site, is always new."""
        kind = (screen, language) if url.startswith(self._site_url) and not options else None
        if person := next((each for each in self._spare if each.kind == kind), None):
            self._spare.remove(person)
            person.language = language
            await person.page.goto(url)
            return person
        person = await Person.arrive(
            self._browser, url, screen=screen, language=language, script=self._script, **options
        )
        person.page, person.kind = _WatchedPage(person.page), kind
        return person

    async def put_away(self, person):
        page = person.page.real
        is_like_new = not (person.page.is_altered or person.errors) and page.url.startswith(self._site_url)
        if person.kind is None or not is_like_new:
            await page.context.close()
            return
        await page.goto(f"{self._site_url}healthz")  # of the same origin, and with no script
        await page.evaluate("localStorage.clear(), sessionStorage.clear()")
        await page.mouse.move(0, 0)
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Page.resetNavigationHistory")
        await devtools.detach()
        self._spare.append(person)
        if len(self._spare) > MOST_SPARE:
            await self._spare.pop(0).page.context.close()
