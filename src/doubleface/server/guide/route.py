"""The whole guided game in one answer. It is the same for everyone, so the server keeps nothing of it."""

import asyncio
import gzip
from functools import cache

import msgspec
from aiohttp import web
from msgspec import Struct

from doubleface.game.game import Game
from doubleface.server.guide.script import LEARNER, LESSONS, SEED, VOICES, Act
from doubleface.server.http.responses import JSON, gzipped_response
from doubleface.server.live.game_feed import GameFeed
from doubleface.server.protocol.messages import Snapshot, Update
from doubleface.values.moves import Move
from doubleface.values.ruleset import Ruleset


class PlayedLesson(Struct, frozen=True):
    """`news` holds the messages since the last lesson, beginning with what its task caused."""

    name: str
    news: list[Snapshot | Update]
    task: Act | None


class Guide(Struct, frozen=True):
    voices: tuple[str | None, ...]
    rules: Ruleset
    lessons: list[PlayedLesson]


async def guided_game(request: web.Request) -> web.Response:
    # On a thread, since on the first start the rules may still be compiling.
    return gzipped_response(request, await asyncio.to_thread(_gzipped_guide), JSON)


@cache
def _gzipped_guide() -> bytes:
    return gzip.compress(msgspec.json.encode(play_script()))


def play_script() -> Guide:
    game = Game(len(VOICES), SEED, first_player=LEARNER)
    feed = GameFeed(game, 1, {})

    def perform(seat: int, act: Act) -> Update:
        if isinstance(act, Move):
            game.play(act)
            feed.note_move()
        else:
            game.say(seat, act)
            feed.note_remark()
        return msgspec.json.decode(feed.update(LEARNER), type=Update)

    lessons = []
    news: list[Snapshot | Update] = [msgspec.json.decode(feed.snapshot(LEARNER), type=Snapshot)]
    for name, bots, task in LESSONS:
        news += [perform(seat, act) for seat, act in bots]
        lessons.append(PlayedLesson(name, news, task))
        news = [] if task is None else [perform(LEARNER, task)]
    return Guide(VOICES, game.rules, lessons)
