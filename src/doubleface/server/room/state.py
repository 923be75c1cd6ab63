"""A room's state, and the one place where it changes."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from doubleface.game.game import Game
from doubleface.server.protocol.messages import Stage
from doubleface.server.room.changes import Change, GameStarted, LobbyOpened, Moved, RosterChanged, Spoke
from doubleface.server.room.repeats import DoneCommands
from doubleface.server.room.roster import Roster
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.moves import Proxy
from doubleface.values.outcome import Outcome
from doubleface.values.talk import Chat


class Arrival(NamedTuple):
    """When someone came in on a game. The default is for those who were there at the deal."""

    remarks: int = 0  # made by then; the chat among them is not theirs to read
    is_too_late: bool = False  # for the replay, which holds all the chat


class RoomState:
    def __init__(self, code: str) -> None:
        self.code = code
        self.next_seq = 0
        self.roster = Roster()
        self.game: Game | None = None
        self.replay: str | None = None
        self.chat_bytes = [0] * MAX_PLAYERS
        self.roster_changes = 0  # in this game
        self.commands_done = DoneCommands()
        # Fixed at the deal: a phone that one of its two players leaves must not show the other's secrets.
        self.shared_seats: frozenset[int] = frozenset()
        self.proxies: dict[int, Proxy] = {}  # by the number of the move, from 1
        self.arrivals: dict[int, Arrival] = {}  # of the players who joined during this game, by id

    @property
    def stage(self) -> Stage:
        return "lobby" if self.game is None else "playing" if self.game.outcome is None else "over"

    @property
    def allows_hints(self) -> bool:
        return self.stage == "playing" and sum(not player.is_bot for player in self.roster.seats) == 1

    def arrival_now(self) -> Arrival:
        if self.game is None:
            return Arrival()
        return Arrival(len(self.game.talk), any(self.chat_bytes) or self.game.outcome is not None)

    def apply(self, change: Change) -> None:
        """Called only for a change that is stored, so the state never has to be rolled back."""
        if isinstance(change, Moved):
            self._play(change)
        elif isinstance(change, Spoke):
            self._say(change)
        elif isinstance(change, RosterChanged):
            self._change_roster(change.roster)
        elif isinstance(change, GameStarted):
            self._start(change)
        elif isinstance(change, LobbyOpened):
            self.roster, self.game, self.replay = change.roster, None, None
        self.next_seq += 1
        if change.earlier_commands:
            self.commands_done.of_roster = change.earlier_commands
        if change.command is not None:
            self.commands_done.add(change.command, changed_roster=isinstance(change, RosterChanged))

    def _change_roster(self, roster: Roster) -> None:
        if self.game is not None:
            self.arrivals |= dict.fromkeys(range(self.roster.next_id, roster.next_id), self.arrival_now())
        self.roster = roster
        self.roster_changes += 1

    def _start(self, change: GameStarted) -> None:
        self.roster, self.replay, self.chat_bytes = change.roster, change.replay, [0] * MAX_PLAYERS
        self.roster_changes, self.proxies, self.arrivals = 0, {}, {}
        self.shared_seats = change.roster.shared_seats()
        players, rules = len(change.roster.seats), change.roster.options.rules
        self.game = Game(players, rules=rules, first_player=change.first_player, secret=change.secret)

    def _play(self, change: Moved) -> None:
        assert self.game is not None
        mover = self.roster.seats[self.game.turn]
        self.game.play(change.move)
        if change.by_bot and not mover.is_bot:
            self.proxies[self.game.moves_played] = "stand_in" if mover.stand_in else "timer"
        if mover.stand_in and not change.by_bot:
            self.roster = self.roster.with_player(mover, stand_in=False)
        if self.game.outcome is not None:
            self._score(self.game.outcome)

    def _say(self, change: Spoke) -> None:
        assert self.game is not None
        self.game.say(change.seat, change.remark)
        if isinstance(change.remark, Chat):
            self.chat_bytes[change.seat] += len(msgspec.json.encode(change.remark.text))

    def _score(self, outcome: Outcome) -> None:
        seats = tuple(
            replace(player, games=player.games + 1, wins=player.wins + (seat in outcome.winners))
            for seat, player in enumerate(self.roster.seats)
        )
        self.roster = replace(self.roster, seats=seats)
