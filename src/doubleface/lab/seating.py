"""Deal numbered games, and let compiled bots decide for their seats."""

import numpy as np

from doubleface.kernel.chance import mix
from doubleface.kernel.deal import start_game
from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import GAME, NONE, Record
from doubleface.lab.decisions import FIRST_CLAIM, claims_due, deciding_seat
from doubleface.lab.policy_calls import call_policy
from doubleface.rules.cards import MAX_PLAYERS

# The addresses of each seat's policies; 0 where no compiled bot sits.
SEATING = np.dtype(
    [("blank", GAME), ("action", "i8", (MAX_PLAYERS,)), ("claim", "i8", (MAX_PLAYERS,))], align=True
)

# A seed of 53 bits survives JSON readers that hold numbers as doubles.
_SPARE_SEED_BITS = np.uint64(64 - 53)


@inlined
def game_seed(stream: np.uint64, number: int) -> np.uint64:
    return mix(stream + np.uint64(number)) >> _SPARE_SEED_BITS


@inlined
def deal_game(game: Record, generator: Record, stream: np.uint64, number: int) -> None:
    """Start the run's game of that `number` on a blank `game`, and seed its bots' `generator`."""
    game["hidden"]["chance"]["generator"]["state"] = game_seed(stream, number)
    generator["state"] = mix(~stream - np.uint64(number))
    start_game(game, np.int64(NONE))  # type: ignore[arg-type]


@inlined
def bot_decision(seating: Record, game: Record, claim_turns: int, generator: Record) -> int:
    """The bot gets the table and its own seat's secrets. NONE where the deciding seat has no bot."""
    table = game["table"]
    seat = deciding_seat(table, claim_turns)
    if not seating["action"][seat]:
        return NONE
    if claims_due(table, claim_turns):
        return FIRST_CLAIM + int(call_policy(seating["claim"][seat], table, game["secrets"][seat], generator))
    return int(call_policy(seating["action"][seat], table, game["secrets"][seat], generator))
