"""How long bots hold back: for people to see what happened, and to claim. Only public things count."""

from collections import Counter
from time import monotonic

from doubleface.game.game import Game
from doubleface.server.live.presence import RoomPresence
from doubleface.server.room.roster import Roster
from doubleface.values.events import Dealt, Opened
from doubleface.values.talk import Ask, Claim, React, Remark

# Seconds after a move until a bot may speak, and until it may move: the table is still showing that move.
_AFTER_PLACING = (1.0, 2.0)
_AFTER_OPENING = (3.0, 4.2)
_AFTER_REDEAL = (5.6, 6.5)

# Seconds to read a bot's remark before the next pushes it up a phone's few lines. A claim stays by its row.
_TO_READ: dict[type[Remark], float] = {Ask: 1.2, Claim: 1.2, React: 1.0}
_TO_READ_OPINION = 2.4

# Seconds for people to claim.
_AFTER_DEAL = 12  # for each player on the most crowded phone
_TO_READ_ROLE = 8
_AFTER_QUESTION = 5
_AT_MOST = 90

# A bot hears out what is said before it moves, but nobody can talk its turn away.
_PATIENCE = 20
_THINKING = 1  # no pace shortens this


class Pacing:
    """Moments are on the `monotonic` clock."""

    def __init__(self, presence: RoomPresence, pace: float) -> None:
        self._presence, self._pace = presence, pace
        self._deal = self._move = (-1, -1)
        self._dealt_at = self._asked_at = self._remarks_from = self._moves_from = self._read_at = 0.0
        self._remarks_heard = 0
        self._ready: set[str] = set()

    def follow(self, game: Game, roster: Roster) -> None:
        """Notice a move, a new deal, or a bot's question."""
        now = monotonic()
        if self._move != (roster.games, game.moves_played):
            self._move = roster.games, game.moves_played
            self._remarks_from, self._moves_from = (now + each * self._pace for each in _showing_time(game))
        new_talk = game.talk[self._remarks_heard :]
        if self._deal != (roster.games, game.phase):
            self._deal, self._dealt_at, self._ready = (roster.games, game.phase), self._remarks_from, set()
        elif any(isinstance(said.remark, Ask) and roster.seats[said.seat].is_bot for said in new_talk):
            self._asked_at = now
        self._remarks_heard = len(game.talk)

    def excuse(self, device: str) -> None:
        self._ready.add(device)

    def let_read(self, remark: Remark) -> None:
        self._read_at = monotonic() + _TO_READ.get(type(remark), _TO_READ_OPINION) * self._pace

    def remark_due(self, began: float, pause: float) -> float:
        return max(began + pause * self._pace, self._remarks_from, self._read_at)

    def move_due(self, began: float, pause: float) -> float:
        return max(began + pause * self._pace, self._moves_from, self._read_at)

    def is_patient(self) -> bool:
        return self._presence.waited() < _PATIENCE * self._pace + _THINKING

    def seconds_for_claims(self, game: Game, roster: Roster) -> float:
        silent = {
            player.device
            for player, row in zip(roster.seats, game.view(None).table.rows, strict=True)
            if row.claim is None and player.device in self._presence.sockets and not player.stand_in
        } - self._ready
        if not silent:
            return 0
        crowd = max(Counter(player.device for player in roster.seats if player.device in silent).values())
        each = _AFTER_DEAL + (_TO_READ_ROLE if game.phase == 1 else 0)
        after_deal = self._dealt_at + min(each * crowd, _AT_MOST) * self._pace
        return max(after_deal, self._asked_at + _AFTER_QUESTION * self._pace) - monotonic()


def _showing_time(game: Game) -> tuple[float, float]:
    last_move = game.view(None).events_since(max(0, game.moves_played - 1), len(game.talk))
    kinds = {type(event) for event in last_move}
    return _AFTER_REDEAL if Dealt in kinds else _AFTER_OPENING if Opened in kinds else _AFTER_PLACING
