"""Deal numbered games, and let compiled bots decide for their seats."""

from typing import NewType

import numpy as np

from doubleface.bots.rollout.decisions import FIRST_CLAIM, carry_out, claims_due, deciding_seat
from doubleface.kernel.chance import mix
from doubleface.kernel.deal import start_game
from doubleface.kernel.jit import calls_by_address, inlined
from doubleface.kernel.knowledge import is_over
from doubleface.kernel.layout import GAME, GENERATOR, NONE, SECRETS, TABLE
from doubleface.kernel.record_types import GeneratorRecord, WholeGame
from doubleface.values.cards import MAX_PLAYERS

# Policies are called by their addresses, so that one cached loop serves every mix of bots.
address_of, _call_policy = calls_by_address(TABLE, SECRETS, GENERATOR)

# The game to start from, and the address of each seat's policies, or 0 where no compiled bot sits.
LINEUP = np.dtype(
    [("start", GAME), ("action", "i8", (MAX_PLAYERS,)), ("claim", "i8", (MAX_PLAYERS,))], align=True
)
Lineup = NewType("Lineup", np.void)

# A seed of 53 bits survives JSON readers that hold numbers as doubles.
_SPARE_SEED_BITS = np.uint64(64 - 53)


@inlined
def game_seed(stream: np.uint64, number: int) -> np.uint64:
    return mix(stream + np.uint64(number)) >> _SPARE_SEED_BITS


@inlined
def seed_game(game: WholeGame, generator: GeneratorRecord, stream: np.uint64, number: int) -> None:
    """Seed `game` as the run's game of that `number`. Its bots' `generator` gets a different seed."""
    game["hidden"]["chance"]["generator"]["state"] = game_seed(stream, number)
    generator["state"] = mix(~stream - np.uint64(number))


@inlined
def deal_game(blank: WholeGame, generator: GeneratorRecord, stream: np.uint64, number: int) -> None:
    seed_game(blank, generator, stream, number)
    start_game(blank, NONE)


@inlined
def play_to_end(lineup: Lineup, game: WholeGame, claim_turns: int, generator: GeneratorRecord) -> None:
    """Every seat must have a bot."""
    while not is_over(game["table"]):
        claim_turns = carry_out(game, claim_turns, bot_decision(lineup, game, claim_turns, generator))


@inlined
def bot_decision(lineup: Lineup, game: WholeGame, claim_turns: int, generator: GeneratorRecord) -> int:
    """NONE where the deciding seat has no bot."""
    seat = deciding_seat(game["table"], claim_turns)
    if not lineup["action"][seat]:
        return NONE
    return policy_decision(lineup["action"][seat], lineup["claim"][seat], game, claim_turns, generator)


@inlined
def policy_decision(
    action: int, claim: int, game: WholeGame, claim_turns: int, generator: GeneratorRecord
) -> int:
    """The policies at these addresses get the table and the deciding seat's secrets, never the game."""
    table = game["table"]
    secrets = game["secrets"][deciding_seat(table, claim_turns)]
    if claims_due(table, claim_turns):
        return FIRST_CLAIM + _call_policy(claim, (table, secrets, generator))
    return _call_policy(action, (table, secrets, generator))
