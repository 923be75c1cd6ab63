"""One person against bots, at the prompt."""

import time
from collections.abc import Callable

from rich.console import Console
from rich.text import Text

from doubleface.bots.hint import hint
from doubleface.bots.player import BotPlayer, pause_before
from doubleface.bots.voices import VOICES
from doubleface.cli.output import printable
from doubleface.cli.terminal.commands import Command, Request, read_at_deal, read_command, read_line
from doubleface.cli.terminal.drawing import draw_side, draw_table
from doubleface.cli.terminal.narrator import Narrator, card_label
from doubleface.cli.terminal.rulebook import key_at_table, print_rules
from doubleface.game.game import Game
from doubleface.game.record import GameRecord, Player, record_of
from doubleface.game.secrets import Secrets
from doubleface.text.catalogue import Language, word
from doubleface.values.cards import Role
from doubleface.values.errors import DoubleFaceError, IllegalMoveError, MalformedMoveError
from doubleface.values.events import Said
from doubleface.values.moves import Move
from doubleface.values.talk import Claim

ME = 0


class SoloGame:
    def __init__(self, game: Game, level: str, name: str, language: Language, pace: float) -> None:
        self._game, self._pace, self._console = game, pace, Console(highlight=False)
        self._bots = {
            seat: BotPlayer(level, voice, None if game.seed is None else game.seed + seat)
            for seat, voice in enumerate(VOICES[: game.players - 1], 1)
        }
        bots = (Player("", level, bot.voice) for bot in self._bots.values())
        self._players = (Player(name or word(language, "terminal.you")), *bots)
        self._narrator = Narrator(language, self._players)
        self._events_told = self._phase_claimed = 0
        self._factions = self._secrets.factions

    def run(self) -> GameRecord | None:
        """The finished game's record, or None if the player left."""
        game = self._game
        self._print("terminal.welcome", "dim")
        if game.commitment:
            self._print("terminal.hash", "dim", commitment=game.commitment)
        try:
            while game.outcome is None:
                self._let_bots_talk()
                if self._phase_claimed < game.phase:
                    self._ask_for_claim()
                elif game.turn == ME:
                    self._ask_for_move()
                else:
                    time.sleep(pause_before(None) * self._pace)
                    game.play(self._bots[game.turn].choose(game.view(game.turn)))
        except (EOFError, KeyboardInterrupt):
            self._print("terminal.left")
            return None
        record = record_of(game, self._players)
        self._tell_news()
        seats = [secrets for seat in range(game.players) if (secrets := game.view(seat).secrets)]
        self._console.print(draw_table(self._narrator, game.view(ME).table, record.deals[-1], seats))
        self._print("terminal.you_won" if ME in record.winners else "terminal.you_lost", "bold")
        return record

    @property
    def _secrets(self) -> Secrets:
        secrets = self._game.view(ME).secrets
        assert secrets is not None
        return secrets

    def _let_bots_talk(self) -> None:
        """One remark at a time, each by the first bot that has one, until none has."""
        game = self._game
        clockwise = sorted(self._bots, key=lambda seat: (seat - game.turn) % game.players)
        while True:
            self._tell_news()
            for seat in clockwise:
                if remark := self._bots[seat].speak(game.view(seat)):
                    time.sleep(pause_before(remark) * self._pace)
                    game.say(seat, remark)
                    break
            else:
                return

    def _tell_news(self) -> None:
        events = self._game.view(ME).events
        remarks = sum(isinstance(event, Said) for event in events[: self._events_told])
        for event in events[self._events_told :]:
            if isinstance(event, Said):
                self._console.print(self._narrator.remark(event.seat, event.remark, remarks))
                remarks += 1
            else:
                self._console.print(*self._narrator.lines(event), sep="\n")
        self._events_told = len(events)
        if self._factions != self._secrets.factions:
            self._factions = self._secrets.factions
            self._print(
                "terminal.side_changed", "bold reverse", factions=self._narrator.roles(self._factions)
            )

    def _ask_for_claim(self) -> None:
        deal = self._secrets.deal
        self._console.print("", draw_side(self._narrator, self._secrets, self._game.rules))
        while self._game.view(ME).table.rows[ME].claim is None:
            text = self._input("terminal.prompt.claim")
            if text in ("-", "ー", "－"):
                break
            if text:
                self._obey(text, read_at_deal)
            else:
                self._game.say(ME, Claim(deal.deletes, deal.leaks > 0))
            self._tell_news()
        self._phase_claimed = self._game.phase

    def _ask_for_move(self) -> None:
        game, moves = self._game, self._game.moves_played
        self._answer("table")
        example = card_label(game.legal_moves()[0].row, game.legal_moves()[0].slot)
        while True:
            if text := self._input("terminal.prompt.move", example=example):
                self._obey(text, read_command)
            if game.moves_played > moves:
                return
            self._let_bots_talk()

    def _obey(self, text: str, read: Callable[[str, tuple[Role, ...]], Command]) -> None:
        try:
            match read(text, self._secrets.hand):
                case Move() as move:
                    self._game.play(move)
                case str() as request:
                    self._answer(request)
                case remark:
                    self._game.say(ME, remark)
        except MalformedMoveError:
            self._complain(IllegalMoveError("no_card_there"))
        except DoubleFaceError as error:
            self._complain(error)

    def _answer(self, request: Request) -> None:
        view, narrator = self._game.view(ME), self._narrator
        match request:
            case "help":
                self._print(key_at_table("terminal.help", view.rules, view.players))
            case "table":
                self._console.print(
                    draw_table(narrator, view.table), draw_side(narrator, self._secrets, view.rules)
                )
            case "history":
                self._events_told = 0  # so all is told again
            case "rules":
                print_rules(self._console, narrator.language, view.rules, view.players)
            case "hint":
                advice = hint(view)
                move, reason = advice.move, narrator.word(f"hint.{advice.reason}", **advice.values)
                card = card_label(move.row, move.slot)
                self._print("terminal.hint", role=narrator.roles([move.role]), card=card, reason=reason)
            case "quit":
                raise EOFError

    def _input(self, key: str, **values: object) -> str:
        self._print(key, "bold", **values)
        return read_line("> ")

    def _complain(self, error: DoubleFaceError) -> None:
        self._console.print(Text(printable(error.worded(self._narrator.language)), "red"))

    def _print(self, key: str, style: str = "", **values: object) -> None:
        self._console.print(Text(self._narrator.word(key, **values), style))
