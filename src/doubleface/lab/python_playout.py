"""Whole games in which some seat is a Python class, which is handed its view and nothing more."""

import inspect
import pkgutil
from collections.abc import Callable
from traceback import extract_tb, format_exception_only
from typing import Any

import numpy as np

from doubleface.bots.bot import Bot, CompiledBot
from doubleface.bots.rollout.bot_games import address_of, game_seed
from doubleface.bots.rollout.decisions import claims_due, deciding_seat, table_at
from doubleface.game.game import Game
from doubleface.game.record import GameRecord, Player, record_of
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import GAME
from doubleface.kernel.record_types import Records
from doubleface.lab.setup import SeatedBot, Setup, compiled_policies, is_compiled, name_of
from doubleface.lab.tally import TALLY, count_game
from doubleface.values.errors import DoubleFaceError, TalkError
from doubleface.values.talk import Claim


class PythonPlayout:
    """For one thread. Each seat has its own instance of its class, which lasts the whole run."""

    def __init__(self, setup: Setup, stream: np.uint64, players: tuple[Player, ...] | None) -> None:
        self._rules, self._stream, self._players = setup.ruleset, stream, players
        seats = [bot for bot in setup.seats if bot is not None]
        self._names = [name_of(bot) for bot in seats]
        self._bots = [_seated(bot, int(stream) + seat) for seat, bot in enumerate(seats)]
        _count_games(np.zeros(1, TALLY), np.zeros(0, GAME))  # these compile, before any clock starts
        _game_seed(stream, 0)

    def play(self, numbers: range) -> tuple[Records, list[GameRecord]]:
        """The tally and the records of the run's games with these numbers."""
        tally, records = np.zeros(1, TALLY), []
        for number in numbers:
            game = Game(len(self._bots), int(_game_seed(self._stream, number)), self._rules)
            self._play_out(game)
            _count_games(tally, np.frombuffer(game.kernel_record(), GAME))
            if self._players:
                records.append(record_of(game, self._players))
        return tally, records

    def _play_out(self, game: Game) -> None:
        claim_turns = 0
        while game.outcome is None:
            table = table_at(game.turn, game.phase - 1, game.players)
            seat = deciding_seat(table, claim_turns)
            is_claim = claims_due(table, claim_turns) > 0
            claim_turns += is_claim
            self._obey(game, seat, self._ask(game, seat, is_claim), is_claim)

    def _ask(self, game: Game, seat: int, is_claim: bool) -> Any:
        bot, view = self._bots[seat], game.view(seat)
        try:
            if not is_claim:
                return bot.choose(view)
            return bot.claim(view) if hasattr(bot, "claim") else None
        except Exception as error:
            raise DoubleFaceError(
                "bot_failed", **self._where(game, seat), reason=_summary_of(error)
            ) from error

    def _obey(self, game: Game, seat: int, answer: Any, is_claim: bool) -> None:
        try:
            if not is_claim:
                game.play(answer)
            elif isinstance(answer, Claim):
                game.say(seat, answer)
            elif answer is not None:
                raise TalkError("bot_claim_wanted")
        except DoubleFaceError as error:
            raise DoubleFaceError(
                "bot_refused", **self._where(game, seat), answer=repr(answer)[:100], reason=str(error)
            ) from None

    def _where(self, game: Game, seat: int) -> dict[str, str | int]:
        return {"name": self._names[seat], "seat": seat + 1, "seed": str(game.seed)}


def _seated(bot: SeatedBot, seed: int) -> Bot:
    if is_compiled(bot):
        policies = compiled_policies(bot)
        for policy in policies:
            address_of(policy)  # compiles it now
        return CompiledBot(*policies, seed)
    assert not isinstance(bot, tuple)
    return _own_bot(bot, name_of(bot))


def _own_bot(source: str | Callable[[], Bot], name: str) -> Bot:
    """An instance of the class, or of `module:Class`. Whatever its code raises is the error's cause."""
    try:
        bot_class = pkgutil.resolve_name(source) if isinstance(source, str) else source
        inspect.signature(bot_class).bind()
    except Exception as error:
        if _is_misnamed(error):
            raise DoubleFaceError("bot_not_loaded", name=name, reason=str(error)) from None
        raise DoubleFaceError("bot_not_started", name=name, reason=_summary_of(error)) from error
    try:
        bot: Bot = bot_class()
    except Exception as error:
        raise DoubleFaceError("bot_not_started", name=name, reason=_summary_of(error)) from error
    if not callable(getattr(bot, "choose", None)):
        raise DoubleFaceError("bot_cannot_choose", name=name)
    return bot


def _summary_of(error: Exception) -> str:
    return format_exception_only(error)[-1].strip()[:200]


def _is_misnamed(error: Exception) -> bool:
    """Whether it failed before any of the module's own code ran."""
    ran = any(frame.name == "<module>" for frame in extract_tb(error.__traceback__))
    return not ran and not isinstance(error, SyntaxError)


@compiled
def _game_seed(stream: np.uint64, number: int) -> np.uint64:
    return game_seed(stream, number)


@compiled
def _count_games(tallies: Records, games: Records) -> None:
    for index in range(len(games)):
        count_game(tallies[0], games[index])
