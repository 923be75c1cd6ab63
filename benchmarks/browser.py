"""From a tap on Confirm to the move painted on another player's screen: `python benchmarks/browser.py`.

A phone and a desktop play six-player games in Chromium against a real server on loopback, with animation on
and both pages' CPU slowed four times. The time ends after the first frame that shows the move.

Chromium slows a page by spinning on a core, so two slowed pages would starve the server on a small machine.
The move is therefore held at the mover's socket while the slowing changes pages, and the two legs are added.
"""

import argparse
import asyncio
import json
import statistics
import sys
import tempfile
from pathlib import Path

import aiohttp

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.helpers.chromium import launched
from tests.helpers.company import code_of
from tests.helpers.party import Site
from tests.helpers.person import DESKTOP, PHONE, Person
from tests.helpers.process import ServerProcess

SLOWDOWN = 4
CHAT_LINES = (30, 300)
THINKING_SECONDS = 0.6

WATCH_FOR_MOVE = """(moves) => {
  const table = document.querySelector(".table");
  window.painted = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (table.dataset.moves <= moves) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  }).observe(table, { attributes: true }));
}"""
CONFIRM_AND_HOLD = """(button) => new Promise((resolve) => {
  const { send } = WebSocket.prototype, tapped = performance.now();
  WebSocket.prototype.send = function (message) {
    if (!message.includes('"play"')) return send.call(this, message);
    WebSocket.prototype.send = send;
    window.release = () => { const now = Date.now(); send.call(this, message); return now; };
    resolve(performance.now() - tapped);
  };
  button.click();
})"""


class Screen:
    def __init__(self, person, devtools):
        self.person, self.devtools, self.delays = person, devtools, []

    @classmethod
    async def open(cls, browser, url, device):
        person = await Person.arrive(browser, url, screen=device, motion="no-preference")
        return cls(person, await person.page.context.new_cdp_session(person.page))

    async def slow_down(self, rate):
        await self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


async def play_timed(mover, watcher):
    while await mover.person.has_turn():
        await mover.person.choose()
        await asyncio.sleep(THINKING_SECONDS)
        moves = await mover.person.moves()
        await watcher.person.sees_moves(moves)
        await watcher.person.page.evaluate(WATCH_FOR_MOVE, moves)
        await mover.slow_down(SLOWDOWN)
        to_socket = await mover.person.find(".confirm").evaluate(CONFIRM_AND_HOLD)
        await mover.slow_down(1)
        await watcher.slow_down(SLOWDOWN)
        sent = await mover.person.page.evaluate("release()")
        watcher.delays.append(round(to_socket + await watcher.person.page.evaluate("painted") - sent))
        await watcher.slow_down(1)


async def measure(browser, site, chat_lines, moves):
    phone = await Screen.open(browser, site.url, PHONE)
    room = await phone.person.make_room("Aoi")
    desktop = await Screen.open(browser, room, DESKTOP)
    await desktop.person.join("Ben")
    talker = await site.join(code_of(room), "Chiyo")
    await phone.person.find(".member").nth(2).wait_for()
    await phone.person.add_bots(3)
    await phone.person.start()
    while True:
        await talker.sync()
        for _ in range(chat_lines):
            await talker.say("chat", text="デリート持っている人～！")
        await talker.send("stand_in", player=talker.id, active=True)
        await asyncio.gather(play_timed(phone, desktop), play_timed(desktop, phone))
        if min(len(phone.delays), len(desktop.delays)) >= moves:
            break
        await phone.person.press("result.rematch")
        for screen in (phone, desktop):
            await screen.person.find(".dossier").wait_for()
    for screen in (phone, desktop):
        await screen.person.page.context.close()
    return [
        {
            "screen": name,
            "chat_lines": chat_lines,
            "moves": len(screen.delays),
            "median_ms": statistics.median(screen.delays),
            "worst_ms": max(screen.delays),
        }
        for name, screen in (("phone", phone), ("desktop", desktop))
    ]


async def run(moves):
    with tempfile.TemporaryDirectory() as folder, ServerProcess(folder, pace=0.1, rate_factor=1000) as server:
        async with launched() as browser, aiohttp.ClientSession() as session:
            site = Site(session, server.url)
            return [row for lines in CHAT_LINES for row in await measure(browser, site, lines, moves)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=6, help="the fewest moves to time on each screen")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    rows = asyncio.run(run(options.moves))
    if options.json:
        print(json.dumps({"cpu_slowdown": SLOWDOWN, "results": rows}))
        return
    line = (
        "{screen:8}{chat_lines:4} chat lines{moves:4} moves  median {median_ms:.0f} ms, worst {worst_ms} ms"
    )
    print("\n".join(line.format_map(row) for row in rows))


if __name__ == "__main__":
    main()
