"""What is played in the lab, and by whom."""

import operator
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from doubleface.bots.bot import Bot, Policy
from doubleface.bots.registry import is_built_in, policies_of
from doubleface.bots.rollout.bot_games import LINEUP, address_of
from doubleface.kernel.blank import blank_game
from doubleface.kernel.layout import GAME
from doubleface.kernel.record_types import Records
from doubleface.values.errors import DoubleFaceError
from doubleface.values.ruleset import Ruleset, resolve_ruleset

# A built-in bot's name or "module:Class"; compiled policies for moves and for claims; or a class of `Bot`.
SeatedBot: TypeAlias = str | tuple[Policy, Policy] | Callable[[], Bot]


class Setup(Struct, frozen=True):
    """`bots` is one bot for all seats, or a list with one a seat. None leaves a seat to the caller."""

    players: int = 4
    rules: str | Ruleset = "standard"
    bots: SeatedBot | Sequence[SeatedBot | None] | None = None

    @property
    def ruleset(self) -> Ruleset:
        """Checked for this many players."""
        ruleset = resolve_ruleset(self.rules)
        ruleset.check(operator.index(self.players))
        return ruleset

    @property
    def seats(self) -> tuple[SeatedBot | None, ...]:
        bots = self.bots
        # A game has three seats or more, so a pair of functions is one bot's policies.
        is_policies = isinstance(bots, tuple) and len(bots) == 2 and all(map(callable, bots))
        seats = tuple(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else (bots,)
        if is_policies or len(seats) == 1:
            return (bots if is_policies else seats[0],) * self.players  # type: ignore[return-value]
        if len(seats) != self.players:
            raise DoubleFaceError("bots_count", bots=len(seats), players=self.players)
        return seats  # type: ignore[return-value]


def is_compiled(bot: SeatedBot) -> bool:
    return is_built_in(bot) or ":" not in bot if isinstance(bot, str) else isinstance(bot, tuple)


def compiled_policies(bot: SeatedBot) -> tuple[Policy, Policy]:
    if isinstance(bot, tuple):
        return bot
    if not isinstance(bot, str) or not is_compiled(bot):
        raise DoubleFaceError("bot_not_compiled", name=name_of(bot))
    return policies_of(bot)


def name_of(bot: SeatedBot) -> str:
    if isinstance(bot, str):
        return bot
    named = bot[0] if isinstance(bot, tuple) else bot
    return getattr(named, "__name__", type(named).__name__)


def lineups_of(setups: Sequence[Setup]) -> Records:
    """One `LINEUP` record a setup."""
    lineups = np.zeros(len(setups), LINEUP)
    for lineup, setup in zip(lineups, setups, strict=True):
        lineup["start"] = np.frombuffer(blank_game(setup.ruleset, setup.players), GAME)[0]
        for seat, bot in enumerate(setup.seats):
            if bot is not None:
                lineup["action"][seat], lineup["claim"][seat] = map(address_of, compiled_policies(bot))
    return lineups
