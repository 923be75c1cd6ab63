"""A game's `update` and `snapshot` messages.

Each part is encoded once, and again only after a move that concerns it.
"""

from msgspec.structs import replace

from doubleface.game.events import move_events, past_factions
from doubleface.game.game import Game
from doubleface.game.reading import ONLOOKER
from doubleface.game.secrets import Secrets, secrets_of
from doubleface.game.table import row_of, table_of
from doubleface.game.truth import last_deal, unswapped_roles
from doubleface.kernel.knowledge import row_and_slot
from doubleface.kernel.layout import NONE
from doubleface.server.protocol.encoding import encode, encoded
from doubleface.server.protocol.messages import Reveal, Snapshot, Update
from doubleface.values.cards import Faction
from doubleface.values.events import Event
from doubleface.values.moves import Proxy
from doubleface.values.talk import Chat, Claim


class GameFeed:
    """Call `note_move` or `note_remark` after each. The seat None is an onlooker's."""

    def __init__(self, game: Game, number: int, proxies: dict[int, Proxy]) -> None:
        self._game, self._number, self._proxies = game, number, proxies
        self._secrets: dict[int | None, Secrets | None] = {None: None}
        self._past_factions: dict[int | None, list[tuple[Faction, ...]]] = {None: []}
        self._public_events: list[Event] = []
        self._own_events: dict[int | None, list[Event]] = {}  # of the seats that saw more than an onlooker
        self._public = public = game.public_facts()
        self._rows = [row_of(public, seat) for seat in range(game.players)]
        for seat in range(game.players):
            own = game.private_facts(seat)
            self._secrets[seat] = encoded(secrets_of(public, own))
            self._past_factions[seat] = past_factions(public, own)
        self._encode_shared_parts()

    def note_move(self) -> None:
        game, rows = self._game, self._rows
        self._public = public = game.public_facts()
        move = public.moves - 1
        mover, spot, phase, lock_move, _ = public.placement(move)
        self._public_events, self._own_events = move_events(public, ONLOOKER, move), {}
        placers = {mover} if lock_move == NONE else {mover, public.placers[lock_move]}
        is_redealt = phase != public.phase
        for seat in range(public.players) if is_redealt else placers:
            own = game.private_facts(seat)
            self._own_events[seat] = move_events(public, own, move)
            self._secrets[seat] = encoded(secrets_of(public, own))
            if lock_move != NONE and seat in placers:
                self._past_factions[seat] = past_factions(public, own)
            rows[seat] = (
                row_of(public, seat) if is_redealt else replace(rows[seat], hand_size=public.hand_sizes[seat])
            )
        owner, _ = row_and_slot(spot, public.cards_each)
        rows[owner] = row_of(public, owner)
        self._encode_shared_parts()

    def note_remark(self) -> None:
        said = self._game.talk[-1]
        self._public_events, self._own_events = [said], {}
        if isinstance(said.remark, Claim):
            self._public = self._game.public_facts()
            self._rows[said.seat] = row_of(self._public, said.seat)
            self._encode_shared_parts()

    def update(self, seat: int | None) -> bytes:
        """Of what was noted last."""
        return encode(
            Update(
                self._number,
                seat,
                self._table,
                self._secrets[seat],
                self._past_factions[seat],
                self._legal if seat == self._public.turn else (),
                self._own_events.get(seat, self._public_events),
                self._reveal,
                self._proxies,
            )
        )

    def snapshot(self, seat: int | None, waited: float = 0.0, missed: int = 0) -> bytes:
        """The chat among the first `missed` remarks is left out."""
        view = self._game.view(seat)
        if missed:
            heard = tuple(said for said in view.talk[:missed] if not isinstance(said.remark, Chat))
            view = replace(view, talk=heard + view.talk[missed:])
        return encode(
            Snapshot(
                self._number,
                seat,
                self._table,
                self._secrets[seat],
                self._past_factions[seat],
                view.legal_moves,
                view.events,
                self._reveal,
                self._proxies,
                round(waited, 1),
            )
        )

    def _encode_shared_parts(self) -> None:
        game = self._game
        self._table, self._legal = encoded(table_of(self._public, tuple(self._rows))), game.legal_moves()
        self._reveal = None
        if game.outcome is not None:
            secrets = [self._secrets[seat] for seat in range(game.players)]
            self._reveal = encoded(Reveal(last_deal(game), secrets, unswapped_roles(game)))
