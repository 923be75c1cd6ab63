"""Bots think on a thread of their own, so that no decision stalls the event loop.

They are imported there too: loading them, and compiling them the first time, must not delay the start.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from doubleface.bots.registry import warm_up
from doubleface.bots.voices import PLAIN
from doubleface.game.game import Game
from doubleface.game.view import View
from doubleface.server.monitoring import log
from doubleface.server.protocol.messages import Hint
from doubleface.server.room.roster import Player
from doubleface.values.moves import Move
from doubleface.values.talk import Claim, Remark

if TYPE_CHECKING:
    from doubleface.bots.player import BotPlayer

Result = TypeVar("Result")

# Whoever moves for a person, as a stand-in or for the timer, must not throw their game away.
STAND_IN_LEVEL = "expert"


class Speech(NamedTuple):
    seat: int
    remark: Remark
    pause: float


class BotThread:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")
        self._one_hint = asyncio.Lock()
        self._rules_loaded = asyncio.Event()

    def warm_up(self) -> None:
        """The rules come first, since a table of people needs nothing else."""
        loading = asyncio.get_running_loop().run_in_executor(self._thread, _load_rules)
        loading.add_done_callback(lambda _: self._rules_loaded.set())
        self._thread.submit(_load_bots)

    async def wait_for_rules(self) -> None:
        """Call before a game comes onto the event loop, where compiling the rules would stall every room."""
        await self._rules_loaded.wait()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def choose(self, player: Player, view: View) -> tuple[Move, float]:
        """A move for `player`, and the seconds that it should seem to have taken."""
        return await self._run(_choose, player, view)

    async def next_speech(self, bots: list[tuple[Player, View]]) -> Speech | None:
        """What the first of `bots` with something to say would say."""
        return await self._run(_next_speech, bots)

    async def hint(self, view: View) -> Hint:
        async with self._one_hint:  # or a flood of them would keep every table's bots waiting
            return await self._run(_hint, view)

    async def _run(self, job: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job, *arguments)


@cache
def _bot(level: str | None, voice: str | None) -> "BotPlayer":
    from doubleface.bots.player import BotPlayer

    return BotPlayer(level or STAND_IN_LEVEL, voice or PLAIN)


def _load_rules() -> None:
    game = Game(seed=0)
    game.say(0, Claim(0, leak=False))
    game.play(game.legal_moves()[0])


def _load_bots() -> None:
    try:
        from doubleface.bots.deduction import estimate

        warm_up()
        estimate(Game(seed=0).view(0))
        _bot(None, None)
    except Exception:
        log.exception("the bots did not load")


def _choose(player: Player, view: View) -> tuple[Move, float]:
    from doubleface.bots.player import pause_before

    return _bot(player.level, player.voice).choose(view), pause_before(None)


def _next_speech(bots: list[tuple[Player, View]]) -> Speech | None:
    from doubleface.bots.player import pause_before

    for player, view in bots:
        if (remark := _bot(player.level, player.voice).speak(view)) is not None:
            assert view.seat is not None
            return Speech(view.seat, remark, pause_before(remark))
    return None


def _hint(view: View) -> Hint:
    from doubleface.bots.hint import hint

    advice = hint(view)
    return Hint(view.table.moves, advice.move, advice.reason, advice.values)
