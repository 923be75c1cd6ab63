"""A game's messages. Each is made from one seat's `View`, so it cannot hold what that seat does not know."""

from doubleface.game.game import Game
from doubleface.game.truth import truth_of
from doubleface.server.live.connection import encode
from doubleface.server.protocol.messages import Reveal
from doubleface.server.wire.view import SETUP, view_fields

# `Update` and `Snapshot`, around the fields that come from the view.
_UPDATE = b'{"type":"update","game":%d,%b%b],"reveal":%b}'
_SNAPSHOT = b'{"type":"snapshot","game":%d,%b%b],"reveal":%b,"waited":%.1f}'


class GameFeed:
    def __init__(self, game: Game, number: int) -> None:
        self._game, self._number = game, number
        self._reveal: bytes | None = None

    def snapshot(self, seat: int | None, waited: float) -> bytes:
        view = self._game.view(seat)
        if view.talk:
            since, events = self._game.moves_played, encode(view.events)[1:-1]
        else:
            since, events = SETUP, b""
        return _SNAPSHOT % (self._number, view_fields(view, since), events, self._revealed(), waited)

    def last_move(self, seat: int | None) -> bytes:
        game = self._game
        return _UPDATE % (
            self._number,
            view_fields(game.view(seat), game.moves_played - 1),
            b"",
            self._revealed(),
        )

    def last_remark(self, seat: int | None) -> bytes:
        game = self._game
        fields = view_fields(game.view(seat), game.moves_played)
        return _UPDATE % (self._number, fields, encode(game.talk[-1]), self._revealed())

    def _revealed(self) -> bytes:
        game = self._game
        if game.outcome is None:
            return b"null"
        if self._reveal is None:
            secrets = [game.view(seat).secrets for seat in range(game.players)]
            self._reveal = encode(Reveal(truth_of(game).deals[-1], secrets))
        return self._reveal
