"""How long bots hold their move for people to claim. It depends on public things alone."""

from collections import Counter
from time import monotonic

from doubleface.game.game import Game
from doubleface.rules.talk import Ask
from doubleface.server.live.presence import RoomPresence
from doubleface.server.room.roster import Roster

_SECONDS_AFTER_DEAL = 12  # for each player who shares the slowest phone
_SECONDS_TO_READ_ROLE = 8
_SECONDS_AFTER_QUESTION = 5
_SECONDS_AT_MOST = 90


class ClaimWait:
    def __init__(self, presence: RoomPresence, pace: float) -> None:
        self._presence, self._pace = presence, pace
        self._deal: tuple[int, int] | None = None
        self._dealt_at = self._asked_at = 0.0
        self._remarks_heard = 0
        self._ready: set[str] = set()

    def follow(self, game: Game, roster: Roster) -> None:
        """Notice a new deal, or a bot's question."""
        deal = roster.games, game.phase
        if deal != self._deal:
            self._deal, self._dealt_at, self._ready = deal, monotonic(), set()
        elif any(
            isinstance(said.remark, Ask) and roster.seats[said.seat].is_bot
            for said in game.talk[self._remarks_heard :]
        ):
            self._asked_at = monotonic()
        self._remarks_heard = len(game.talk)

    def excuse(self, device: str) -> None:
        self._ready.add(device)

    def seconds_left(self, game: Game, roster: Roster) -> float:
        table = game.view(None).table
        silent = Counter(
            player.device
            for player, row in zip(roster.seats, table.rows, strict=True)
            if row.claim is None and player.device in self._presence.sockets
            if not player.stand_in and player.device not in self._ready
        )
        if not silent:
            return 0
        phone_load = max(sum(player.device == device for player in roster.seats) for device in silent)
        each = _SECONDS_AFTER_DEAL + (_SECONDS_TO_READ_ROLE if table.phase == 1 else 0)
        until = max(
            self._dealt_at + min(each * phone_load, _SECONDS_AT_MOST) * self._pace,
            self._asked_at + _SECONDS_AFTER_QUESTION * self._pace,
        )
        return until - monotonic()
