"""Every screen of the client, one after another."""

from playwright.async_api import expect

from doubleface import Game, Role, Ruleset, record_of
from doubleface.bots.voices import VOICES
from doubleface.game.record import Player
from doubleface.game.record_file import encode_record
from doubleface.text.catalogue import word
from tests.helpers.company import OTHERS, code_of, lock_a_safe_card, place
from tests.helpers.party import sync
from tests.helpers.tables_of_bots import talked_out
from tests.web.learner import lesson_of, skip_to
from tests.web.records import open_record

ANALYSIS_MS = 120_000  # the bots may have to be compiled first
WALKS = ("room", "against_bots", "one_phone", "guide", "replay")
PLAIN_NAMES = ("Aoi", *OTHERS[:4])
# As long as names may be, or alike up to the end.
LATIN = ("W" * 20, "W" * 19 + "M", "Wolfgang Amadeus Moz", "長谷川さくら", "長谷川たかし")
JAPANESE = (
    "寿限無寿限無五劫の擦り切れ海砂利水魚の一",
    "寿限無寿限無五劫の擦り切れ海砂利水魚の二",
    "長谷川さくら",
)


class Tour:
    """Each walk yields a person, and the name of the screen that they are looking at.

    The first of the `names` is the host's. With one bot they make a table, which has two Spies.
    """

    def __init__(self, arrive, site, names=PLAIN_NAMES):
        self.arrive, self.site, self.names = arrive, site, names
        self.others = []

    async def screens(self, walks=WALKS):
        for walk in walks:
            async for stop in getattr(self, walk)():
                yield stop
                await sync(self.others)  # a client that reads nothing is taken for gone

    async def room(self):
        host = await self.arrive()
        await host.find(".home").wait_for()
        yield host, "home"
        async for stop in sheets(host, "help.rules"):
            yield stop

        code = code_of(await host.make_room(self.names[0]))
        self.others = [await self.site.join(code, name) for name in self.names[1:]]
        await expect(host.find(".member")).to_have_count(len(self.names))
        await host.add_bots(1)
        await host.choose_first_player(self.names[0])
        await host.press("ruleset.edit")
        await host.setup_cell("spies", len(self.names) + 1).select_option(label="2")
        yield host, "house rules"
        await host.close_sheet()
        yield host, "lobby with unsaved rules"
        await host.press("ruleset.unsaved")
        await save_rules(host)
        guest = await self.arrive(host.page.url)
        await host.find(".spectators").wait_for()
        yield host, "lobby"
        await host.press("lobby.manage", name=self.names[0])
        yield host, "player"
        await host.press("member.leave")
        yield host, "are you sure"
        await host.close_sheet()
        await guest.find(".door").wait_for()
        yield guest, "door"
        await guest.page.goto(f"{host.page.url}&tv")
        await guest.find(".lobby").wait_for()
        yield guest, "TV lobby"

        async for stop in game(host, self.others, guest):
            yield stop
        await guest.page.goto(f"{self.site.url}?room=000000")
        await guest.find(".farewell").wait_for()
        yield guest, "no such room"
        await guest.page.goto(f"{self.site.url}?room={code}#transfer=key")
        await guest.find(".handover").wait_for()
        yield guest, "carry on here"

    async def against_bots(self):
        """The longest rows, a timer and a hint."""
        alone = await self.arrive()
        await alone.make_room(self.names[0])
        await alone.add_bots(2)
        yield alone, "lobby that suggests a bot"
        await alone.choose_first_player(self.names[0])
        await alone.press("ruleset.edit")
        rows = f"{alone.word('ruleset.cards_each')} ({alone.word('ruleset.players', count=3)})"
        await alone.page.get_by_label(rows).select_option(label="6")
        await save_rules(alone)
        await alone.control("lobby.timer", "combobox").select_option(
            label=alone.word("lobby.seconds", seconds=300)
        )
        await alone.start()
        await alone.press("turn.hint")
        await alone.find(".hint").wait_for()
        yield alone, "hint"

    async def one_phone(self):
        """Everyone's file, so every role's."""
        phone = await self.arrive()
        await phone.start_on_one_phone(*self.names[:3])
        await phone.find(".pass-cover .primary").wait_for()
        yield phone, "pass the phone"
        async for stop in sheets(phone, "pass.other"):
            yield stop
        for turn in range(3):
            if turn:
                await phone.press("pass.done")
            await phone.find(".pass-cover .primary").click()
            await phone.find(".dossier").wait_for()
            yield phone, f"shared phone's file {turn + 1}"
        async for stop in sheets(phone, "menu.title"):
            yield stop

    async def guide(self):
        learner = await self.arrive(f"{self.site.url}?guide")
        await lesson_of(learner)
        for lesson in ("goal", "claim", "liar", "turned", "hunt", "won"):
            await skip_to(learner, lesson)
            yield learner, f"guide: {lesson}"

    async def replay(self):
        players = (*map(Player, self.names), Player("", "easy", "tanuki"))
        table = Game(len(players), 1, Ruleset(spies=2))
        undercover = next(
            seat for seat in range(len(players)) if Role.UNDERCOVER in table.view(seat).secrets.factions
        )
        reader = await self.arrive()
        await open_record(reader, encode_record(record_of(talked_out(table), players)))
        await reader.find(".replay").wait_for(timeout=ANALYSIS_MS)
        await reader.press("replay.next")
        for panel in ("trail", "chances", "claims", "suspicions", "story"):
            if await reader.control(f"replay.tab.{panel}").count():
                await reader.press(f"replay.tab.{panel}")
                yield reader, f"replay: {panel}"
        await reader.control("replay.eyes", "combobox").select_option(index=undercover + 1)
        yield reader, "replay: the Undercover's eyes"
        async for stop in sheets(reader, "replay.share"):
            yield stop


def all_names(language, names):
    """Every name that a tour with these people may show."""
    voices = (word(language, f"voice.{voice}.name") for voice in VOICES)
    return [*names, word(language, "guide.learner"), *voices]


async def sheets(person, *paths):
    """Each path is the buttons that lead to one sheet."""
    for path in paths:
        for key in path.split():
            await person.press(key)
        await person.page.get_by_role("dialog", name=person.word(path.split()[-1])).wait_for()
        yield person, path
        await person.close_sheet()


async def save_rules(host):
    await host.press("ruleset.save")
    await host.page.get_by_role("dialog").wait_for(state="detached")


async def game(host, others, tv):
    await host.start()
    await sync(others)
    for client in others:
        await client.say("claim", deletes=client.game["seat"] % 3, leak=client.game["seat"] == 2)
    await host.find(".banner").wait_for(state="detached")
    yield host, "first turn"
    await host.press("claim.send", deletes=1)
    await host.choose("1-0")
    yield host, "confirm"
    await host.page.reload()
    in_menu = (f"menu.title {key}" for key in ("menu.transfer", "invite.title", "lobby.players"))
    async for stop in sheets(host, "say.title", "menu.title", *in_menu, "why.side.title"):
        yield stop
    if await host.find(".feed").count():
        async for stop in sheets(host, "log.title"):
            yield stop
    await host.flip_setting("settings.peek")
    yield host, "covered"
    spot = await lock_a_safe_card(host, others)
    await host.flip_setting("settings.peek")
    yield host, "waiting"
    await place(others[0], *spot)
    await host.find(".swap-report").wait_for()
    yield host, "swap"
    yield tv, "TV table"

    for client in others:
        await client.send("stand_in", player=client.id, active=True)
    await host.play_to_the_end()
    yield host, "result"
    await tv.find(".result").wait_for()
    yield tv, "TV result"
