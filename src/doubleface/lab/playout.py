"""Whole games between compiled bots, with no Python between the moves."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from doubleface.bots.rollout.bot_games import deal_game, game_seed, play_to_end
from doubleface.bots.rollout.decisions import deciding_seat, table_at
from doubleface.game.game import Game
from doubleface.game.move_table import move_table
from doubleface.game.record import GameRecord, Player, record_of
from doubleface.kernel.jit import compiled_with
from doubleface.kernel.knowledge import action_of
from doubleface.kernel.layout import GAME, GENERATOR
from doubleface.kernel.record_types import Records
from doubleface.lab.setup import Setup, lineups_of
from doubleface.lab.tally import TALLY, count_game
from doubleface.values.events import Said
from doubleface.values.talk import Claim

# Only the first is used. NumPy would put a smaller array beside another thread's, and sharing a cache line
# slows both.
_GENERATORS = 256


class CompiledPlayout:
    """Threads may share it. With `players` to name, it gives each game's record too."""

    def __init__(self, setup: Setup, stream: np.uint64, players: tuple[Player, ...] | None) -> None:
        self._lineups, self._rules = lineups_of([setup]), setup.ruleset
        self._stream, self._players = stream, players
        self.play(range(0))  # compiles, before any clock starts

    def play(self, numbers: range) -> tuple[Records, list[GameRecord]]:
        """The tally and the records of the run's games with these numbers."""
        games = np.zeros(len(numbers) if self._players else 1, GAME)
        seeds, tally = np.zeros(len(games), np.uint64), np.zeros(1, TALLY)
        generators = np.zeros(_GENERATORS, GENERATOR)
        _play(self._lineups, self._stream, numbers.start, len(numbers), games, seeds, generators, tally)
        return tally, list(map(self._record, games, seeds.tolist())) if self._players else []

    def _record(self, played: np.void, seed: int) -> GameRecord:
        table, gave = played["table"], played["secrets"]["gave"].tolist()
        players, history = int(table["rules"]["players"]), table["history"][: table["moves"]].tolist()
        game, moves = (
            Game(players, seed, self._rules),
            move_table(players, self._rules.cards_each_for(players)),
        )
        for number, (seat, spot, *_) in enumerate(history):
            game.play(moves.moves[action_of(gave[seat][number], spot)])
        talk = tuple(_claims(history, table["deals"].tolist(), players))
        return replace(record_of(game, self._players), talk=talk)


def _claims(
    history: list[tuple[int, ...]], deals: list[list[tuple[int, ...]]], players: int
) -> Iterator[Said]:
    claim_turns = 0
    for number, (turn, _, phase, *_) in enumerate(history):
        while claim_turns < (phase + 1) * players:
            seat = deciding_seat(table_at(turn, phase, players), claim_turns)
            *_, has_claimed, deletes, leak = deals[phase][seat]
            if has_claimed:
                yield Said(number, seat, Claim(deletes, bool(leak)))
            claim_turns += 1


@compiled_with(nogil=True)
def _play(
    lineups: Records,
    stream: np.uint64,
    first: int,
    count: int,
    games: Records,
    seeds: NDArray[np.uint64],
    generators: Records,
    tallies: Records,
) -> None:
    """`games` and `seeds` have room for each game, or for one at a time."""
    lineup, generator = lineups[0], generators[0]
    for number in range(first, first + count):
        place = min(number - first, len(games) - 1)
        games[place], seeds[place] = lineup["start"], game_seed(stream, number)
        game = games[place]
        deal_game(game, generator, stream, number)
        play_to_end(lineup, game, 0, generator)
        count_game(tallies[0], game)
