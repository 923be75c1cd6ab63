"""A game's `update` and `snapshot` messages. In a list, a seat indexes its own, and -1 the onlookers'."""

from msgspec.structs import replace

from doubleface.game.game import Game
from doubleface.game.truth import truth_of
from doubleface.game.wire.events import SETUP
from doubleface.server.live.connection import encode
from doubleface.server.protocol.messages import Reveal
from doubleface.values.moves import Proxy
from doubleface.values.outcome import Ending
from doubleface.values.talk import Chat


class GameFeed:
    """`proxies` is read afresh for each message."""

    def __init__(self, game: Game, number: int, proxies: dict[int, Proxy]) -> None:
        self._game, self._proxies = game, proxies
        self._update_head = b'{"type":"update","game":%d,' % number
        self._snapshot_head = b'{"type":"snapshot","game":%d,' % number

    def last_move(self) -> list[bytes]:
        return self._game.views_json(self._game.moves_played - 1, self._update_head, self._tail() + b"}")

    def last_remark(self) -> list[bytes]:
        tail = b"%b%b}" % (encode(self._game.talk[-1]), self._tail())
        return self._game.views_json(self._game.moves_played, self._update_head, tail)

    def start(self) -> list[bytes]:
        """The snapshots of a game that has just been dealt."""
        return self._game.views_json(SETUP, self._snapshot_head, self._snapshot_tail(0))

    def snapshot(self, seat: int | None, waited: float, missed: int = 0) -> bytes:
        """The chat among the first `missed` remarks is left out."""
        game, view = self._game, self._game.view(seat)
        heard = tuple(said for said in view.talk[:missed] if not isinstance(said.remark, Chat))
        view = replace(view, talk=heard + view.talk[missed:])
        fields = game.views_json(game.moves_played, self._snapshot_head, b"")[-1 if seat is None else seat]
        return fields + encode(view.events)[1:-1] + self._snapshot_tail(waited)

    def _snapshot_tail(self, waited: float) -> bytes:
        return b'%b,"waited":%.1f}' % (self._tail(), waited)

    def _tail(self) -> bytes:
        reveal = b"null" if self._game.outcome is None else encode(reveal_of(self._game))
        return b'],"reveal":%b,"proxies":%b' % (reveal, encode(self._proxies))


def reveal_of(game: Game) -> Reveal:
    assert game.outcome is not None
    truth = truth_of(game)
    last = truth.moves[-1]
    on_last_spot = [move.role for move in truth.moves if move.row == last.row and move.slot == last.slot]
    last_roles = [] if game.outcome.ending is Ending.STALLED else on_last_spot[-2:]
    return Reveal(truth.deals[-1], [game.view(seat).secrets for seat in range(game.players)], last_roles)
