"""Remake docs/images/ from real games against bots: `python scripts/screenshots.py [NAME ...]`."""

import asyncio
import io
import sys
import tempfile
from itertools import count
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from doubleface import Game, record_of  # noqa: E402
from doubleface.bots.voices import VOICES  # noqa: E402
from doubleface.game.record import Player  # noqa: E402
from doubleface.game.record_file import encode_record  # noqa: E402
from tests.helpers.chromium import launched  # noqa: E402
from tests.helpers.person import DESKTOP, PHONE, Person  # noqa: E402
from tests.helpers.process import ServerProcess  # noqa: E402
from tests.helpers.tables_of_bots import talked_out  # noqa: E402
from tests.web.records import open_record  # noqa: E402

IMAGES = ROOT / "docs" / "images"
SHARP_PHONE = PHONE | {"viewport": {"width": 390, "height": 740}, "device_scale_factor": 1.5}
NAMES = {"en": "Aoi", "ja": "あおい"}


async def is_lively(person):
    return all([await person.find(part).count() for part in (".spot.opened .face-delete", ".padlock")])


async def mid_game(person):
    """Play until the table has a Delete and a lock on it, and stop just before confirming a move."""
    await person.make_room(NAMES[person.language])
    await person.add_bots(4)
    await person.start()
    while True:
        if not await person.has_turn():
            await person.press("result.rematch")
            await person.find(".dossier").wait_for()
            continue
        if await person.find(".claim-form").count():
            await person.find(".count").nth(int(await person.find(".dealt-delete b").text_content())).click()
        await person.choose()
        if await is_lively(person):
            break
        await person.confirm()
    for passing in (".banner", ".swap-report"):
        await person.find(passing).wait_for(state="detached")


async def replay(person):
    """A game of bots that an Undercover wins after starting as Security, stopped at its turning point."""
    players = tuple(Player("", "expert", voice) for voice in VOICES[:4])
    records = (record_of(talked_out(Game(4, seed), "expert"), players) for seed in count())
    record = next(
        each for each in records if each.ending == "intercepted" and each.roles[each.winners[0]] == "security"
    )
    await open_record(person, encode_record(record))
    await person.find(".swing").click(timeout=60_000)


SHOTS = {
    "phone-en": (mid_game, SHARP_PHONE, "en"),
    "phone-ja": (mid_game, SHARP_PHONE, "ja"),
    "desktop-en": (mid_game, DESKTOP, "en"),
    "replay-en": (replay, DESKTOP, "en"),
}


def save_small(png, path):
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)


async def main(names):
    with tempfile.TemporaryDirectory() as folder, ServerProcess(folder, pace=0.1) as server:
        async with launched() as browser:
            for name in names:
                stage, screen, language = SHOTS[name]
                person = await Person.arrive(browser, server.url, screen=screen, language=language)
                await stage(person)
                save_small(await person.page.screenshot(), IMAGES / f"{name}.png")
                await person.page.context.close()
                print(IMAGES / f"{name}.png")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or SHOTS))
