"""Analysing finished games for the replay page, on a thread of its own and one at a time."""

import asyncio
import gzip
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import msgspec

from doubleface.game.game import Game
from doubleface.game.record import GameRecord
from doubleface.rules.errors import DoubleFaceError
from doubleface.server.limits import MAX_WAITING_REVIEWS

_REVIEWS_KEPT = 64


class Reviews:
    """A review comes as gzipped JSON. The whole table opens the same one at once, so it is made once."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "reviews")
        self._kept: dict[str, asyncio.Future[bytes]] = {}
        self._waiting = 0

    def warm_up(self) -> None:
        self._thread.submit(_warm_up)

    def kept(self, key: str) -> asyncio.Future[bytes] | None:
        return self._kept.get(key)

    def make(self, read_record: Callable[[], GameRecord], key: str | None = None) -> asyncio.Future[bytes]:
        if key in self._kept:
            return self._kept[key]
        if self._waiting >= MAX_WAITING_REVIEWS:
            raise DoubleFaceError("server_full")
        self._waiting += 1
        review = asyncio.get_running_loop().run_in_executor(self._thread, _review, read_record)
        review.add_done_callback(self._count_done)
        if key is not None:
            self._kept[key] = review
            if len(self._kept) > _REVIEWS_KEPT:
                del self._kept[next(iter(self._kept))]
        return review

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _count_done(self, _: object) -> None:
        self._waiting -= 1


def _warm_up() -> None:
    from doubleface.bots.win_chances import win_chances

    win_chances(Game(seed=0))


def _review(read_record: Callable[[], GameRecord]) -> bytes:
    record = read_record()
    # It loads the bots, which must not delay the start.
    from doubleface.bots.review import review

    return gzip.compress(msgspec.json.encode(review(record)), 6)
