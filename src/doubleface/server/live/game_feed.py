"""A game's `update` and `snapshot` messages.

Each part is encoded once, and again only after a move that concerns it.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from doubleface.game.events import all_events, move_events, past_factions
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
        self._public = public = game.public_facts()
        self._rows = [row_of(public, seat) for seat in range(game.players)]
        self._secrets: dict[int | None, Secrets] = {}
        self._past_factions: dict[int | None, list[tuple[Faction, ...]]] = {}
        for seat in range(game.players):
            own = game.private_facts(seat)
            self._secrets[seat] = encoded(secrets_of(public, own))
            self._past_factions[seat] = past_factions(public, own)
        self._public_events: list[Event] = []
        self._own_events: dict[int | None, list[Event]] = {}  # of the seats that saw more than an onlooker
        self._encode_shared_parts()

    def note_move(self) -> None:
        game, rows = self._game, self._rows
        self._public = public = game.public_facts()
        move = public.moves - 1
        mover, spot, phase, lock_move, _ = public.placement(move)
        self._public_events, self._own_events = move_events(public, ONLOOKER, move), {}
        changed_rows: Sequence[int]
        changed_seats: Sequence[int]
        if phase != public.phase:  # a redeal concerns every row and every seat
            changed_rows = changed_seats = range(public.players)
        else:
            changed_rows = (row_and_slot(spot, public.cards_each)[0],)
            changed_seats = (mover,) if lock_move == NONE else (mover, public.placers[lock_move])
        for seat in changed_rows:
            rows[seat] = row_of(public, seat)
        for seat in changed_seats:
            own = game.private_facts(seat)
            rows[seat] = replace(rows[seat], hand_size=public.hand_sizes[seat])
            self._own_events[seat] = move_events(public, own, move)
            self._secrets[seat] = encoded(secrets_of(public, own))
            if lock_move != NONE:
                self._past_factions[seat] = past_factions(public, own)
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
        return self._message(Update, seat, self._own_events.get(seat, self._public_events))

    def snapshot(self, seat: int | None, waited: float = 0.0, missed: int = 0) -> bytes:
        """The chat among the first `missed` remarks is left out."""
        talk, own = self._game.talk, ONLOOKER if seat is None else self._game.private_facts(seat)
        heard = [said for said in talk[:missed] if not isinstance(said.remark, Chat)] + [*talk[missed:]]
        return self._message(Snapshot, seat, all_events(self._public, own, heard), round(waited, 1))

    def _message(self, kind: type[Update], seat: int | None, events: list[Event], *more: float) -> bytes:
        secrets, past = self._secrets.get(seat), self._past_factions.get(seat, [])
        legal = self._legal if seat == self._public.turn else ()
        return encode(
            kind(
                self._number,
                seat,
                self._table,
                secrets,
                past,
                legal,
                events,
                self._reveal,
                self._proxies,
                *more,
            )
        )

    def _encode_shared_parts(self) -> None:
        game = self._game
        self._table, self._legal = encoded(table_of(self._public, tuple(self._rows))), game.legal_moves()
        self._reveal = None
        if game.outcome is not None:
            secrets = list(self._secrets.values())
            self._reveal = encoded(Reveal(last_deal(game), secrets, unswapped_roles(game)))
