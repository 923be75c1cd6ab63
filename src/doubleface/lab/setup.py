"""What is played in the lab, and by whom."""

import operator
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from doubleface.bots.bot import Policy
from doubleface.bots.registry import make_bot
from doubleface.kernel.blank import blank_game
from doubleface.kernel.layout import GAME, Record
from doubleface.lab.policy_calls import address_of
from doubleface.lab.seating import SEATING
from doubleface.rules.errors import DoubleFaceError
from doubleface.rules.ruleset import Ruleset, resolve_ruleset

# A built-in bot's name, or compiled policies for moves and for claims.
SeatedBot: TypeAlias = str | tuple[Policy, Policy]


class Setup(Struct, frozen=True):
    """`bots` has one entry a seat, where None leaves the seat to the caller; empty leaves them all."""

    players: int = 4
    rules: str | Ruleset = "standard"
    bots: Sequence[SeatedBot | None] = ()


def seatings_of(setups: Sequence[Setup]) -> Record:
    """One `SEATING` record a setup."""
    seatings = np.zeros(len(setups), SEATING)
    for seating, setup in zip(seatings, setups, strict=True):
        blank = blank_game(resolve_ruleset(setup.rules), operator.index(setup.players))
        seating["blank"] = np.frombuffer(blank, GAME)[0]
        if setup.bots and len(setup.bots) != setup.players:
            raise DoubleFaceError("bots_count", bots=len(setup.bots), players=setup.players)
        for seat, bot in enumerate(setup.bots):
            if bot is not None:
                action, claim = policies_of(bot) if isinstance(bot, str) else bot
                seating["action"][seat], seating["claim"][seat] = address_of(action), address_of(claim)
    return seatings


def stream_of(seed: int | None) -> np.uint64:
    """Where a run's game seeds start. Neighbouring seeds share no games."""
    entropy = None if seed is None else operator.index(seed) % 2**64
    return np.uint64(np.random.SeedSequence(entropy).generate_state(1, np.uint64)[0])


def policies_of(name: str) -> tuple[Policy, Policy]:
    bot = make_bot(name)
    return bot._action, bot._claim  # type: ignore[attr-defined]
