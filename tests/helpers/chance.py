"""Deals, voices and bots' choices that repeat. Only test code can do this: the server has no such option."""

import os
import random
from pathlib import Path

from doubleface.game.shuffle_secret import SECRET_BYTES
from doubleface.server.live import bot_thread
from doubleface.server.room import play, seating


def present_seed():
    """That of the test now running. It is in a file, since a server process may serve many tests."""
    return Path(os.environ["TEST_SEED_FILE"]).read_text("utf-8")


class _Draws:
    """A generator that starts afresh with each test."""

    def __init__(self, purpose):
        self._purpose, self._seed = purpose, None

    def __getattr__(self, method):
        if (seed := present_seed()) != self._seed:
            self._seed, self._generator = seed, random.Random(f"{seed} {self._purpose}")
        return getattr(self._generator, method)


class _SeededBot:
    """It is seeded anew for each decision, since timing decides how often a bot is asked."""

    def __init__(self, bot):
        self._bot = bot

    def choose(self, view):
        return self._bot_for(view).choose(view)

    def speak(self, view):
        return self._bot_for(view).speak(view)

    def _bot_for(self, view):
        seed = random.Random(f"{present_seed()} {view.seat} {view.table.moves}").getrandbits(64)
        return type(self._bot)(self._bot.level, self._bot.voice, seed)


def seed_the_server():
    """Takes over every source of chance that decides how a game in this process goes."""
    deals, real_bot = _Draws("deals"), bot_thread._bot
    play.new_secret = lambda: deals.randbytes(SECRET_BYTES)
    seating.random = _Draws("voices")
    bot_thread._bot = lambda level, voice: _SeededBot(real_bot(level, voice))
