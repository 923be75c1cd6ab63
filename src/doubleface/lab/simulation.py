"""Play many games between bots, and count what happens."""

import operator
import os
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

import numpy as np

from doubleface.bots.bot import stream_of
from doubleface.game.record import MAX_NAME_LENGTH, GameRecord, Player
from doubleface.kernel.record_types import Records
from doubleface.lab.playout import CompiledPlayout
from doubleface.lab.python_playout import PythonPlayout
from doubleface.lab.result import Result, result_of
from doubleface.lab.setup import Setup, is_compiled, name_of
from doubleface.lab.tally import TALLY, add_tally
from doubleface.values.errors import DoubleFaceError

MAX_GAMES = 10**12
MAX_THREADS = 1024

# Games are played in chunks that take about this long: short enough for Ctrl-C and the progress bar.
_CHUNK_SECONDS = 0.05

Chunk = tuple[Records, list[GameRecord]]


def simulate(
    setup: Setup,
    games: int,
    *,
    seed: int | None = None,
    threads: int | None = None,
    on_record: Callable[[GameRecord], object] | None = None,
    on_progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> Result:
    """The same `seed` gives the same games at any number of `threads`, which defaults to one a core.

    `on_record` gets each game's record in order, and `on_progress` the count of games so far. Once `stop`
    is set, the result is that of a shorter run.
    """
    if not 1 <= operator.index(games) <= MAX_GAMES:
        raise DoubleFaceError("games_count", games=games, most=f"{MAX_GAMES:,}")
    threads = _cores() if threads is None else operator.index(threads)
    if not 1 <= threads <= MAX_THREADS:
        raise DoubleFaceError("threads_count", threads=threads, most=MAX_THREADS)
    rules, bots = setup.ruleset, [bot for bot in setup.seats if bot is not None]
    if len(bots) < setup.players:
        raise DoubleFaceError("bots_count", bots=len(bots), players=setup.players)
    seed = secrets.randbits(32) if seed is None else operator.index(seed)
    names = tuple(map(name_of, bots))
    players = tuple(Player("", name[-MAX_NAME_LENGTH:]) for name in names) if on_record else None
    if all(map(is_compiled, bots)):
        play = CompiledPlayout(setup, stream_of(seed), players).play
    else:
        play, threads = PythonPlayout(setup, stream_of(seed), players).play, 1

    tally, start = np.zeros(1, TALLY), time.perf_counter()
    for part, records in _chunks(play, games, threads, stop or Event()):
        add_tally(tally, part)
        if on_record:
            for record in records:
                on_record(record)
        if on_progress:
            on_progress(int(tally["endings"].sum()))
    return result_of(tally[0], rules, names, seed, time.perf_counter() - start)


def _chunks(play: Callable[[range], Chunk], games: int, threads: int, stop: Event) -> Iterator[Chunk]:
    """In the order of their games, with none left out, and at least one."""
    size = 1

    def timed(numbers: range) -> Chunk:
        nonlocal size
        start = time.perf_counter()
        chunk = play(numbers)
        fitting = len(numbers) * _CHUNK_SECONDS / max(time.perf_counter() - start, 1e-6)
        size = max(min(int(fitting), 16 * len(numbers)), 1)
        return chunk

    def shares() -> Iterator[range]:
        first = 0
        while first < games and not (first and stop.is_set()):
            # Smaller towards the end, so that the threads finish together.
            numbers = range(first, first + max(min(size, (games - first) // (2 * threads - 1)), 1))
            yield numbers
            first = numbers.stop

    if threads == 1:
        yield from map(timed, shares())
        return
    with ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[Chunk]] = deque()
        for numbers in shares():
            waiting.append(pool.submit(timed, numbers))
            if len(waiting) >= 2 * threads:
                yield waiting.popleft().result()
        yield from map(Future.result, waiting)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
