"""Each faction's chance of winning from a game's true position, for the replay's chart."""

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.registry import LEVELS, policies_of
from doubleface.bots.rollout.bot_games import LINEUP, address_of, play_to_end, seed_game
from doubleface.game.game import Game
from doubleface.kernel.jit import compiled_with
from doubleface.kernel.layout import ENDINGS, GAME, GENERATOR, ROLES
from doubleface.kernel.record_types import Records, TableRecord
from doubleface.values.cards import Faction

ROLLOUTS = 100

# Every position is played out from the same seeds, so that luck adds no jitter to the chart.
_STREAM = np.uint64(0)


def win_chances(game: Game) -> dict[Faction, float]:
    """How often each faction wins when expert bots play on from here, with new luck for what is to come.

    This phase's claims stand. Only if the phase has had no claim and no move yet do the bots claim for it.
    """
    if game.outcome is not None:
        return {faction: float(faction in game.outcome.factions) for faction in ROLES}
    lineups, endings = np.zeros(1, LINEUP), np.zeros(len(ENDINGS), np.int64)
    lineups["start"] = state = game.kernel_record()
    lineups["start"]["hidden"]["chance"]["is_taped"] = False
    lineups["action"], lineups["claim"] = map(address_of, policies_of(LEVELS["expert"]))
    _roll_out(lineups, _claim_turns(state["table"]), np.zeros(1, GAME), np.zeros(1, GENERATOR), endings)
    wins = dict.fromkeys(ROLES, 0)
    for ending, factions in game.rules.winners_for(game.players).items():
        for faction in set(factions):
            wins[faction] += int(endings[ENDINGS.index(ending)])
    return {faction: round(count / ROLLOUTS, 2) for faction, count in wins.items()}


def _claim_turns(table: TableRecord) -> int:
    phase = int(table["phase"])
    has_moved = phase in table["history"]["phase"][: table["moves"]]
    is_under_way = has_moved or bool(table["deals"][phase]["has_claimed"].any())
    return (phase + is_under_way) * int(table["rules"]["players"])


@compiled_with(nogil=True)
def _roll_out(
    lineups: Records, claim_turns: int, games: Records, generators: Records, endings: NDArray[np.int64]
) -> None:
    for number in range(ROLLOUTS):
        games[0] = lineups[0]["start"]
        seed_game(games[0], generators[0], _STREAM, number)
        play_to_end(lineups[0], games[0], claim_turns, generators[0])
        endings[games[0]["table"]["ending"]] += 1
