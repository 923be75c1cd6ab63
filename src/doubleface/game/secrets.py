"""What one seat knows now that the table does not."""

from functools import cache

from msgspec import Struct

from doubleface.game.reading import reader
from doubleface.game.table import read_placement
from doubleface.kernel.bitsets import members
from doubleface.kernel.knowledge import factions
from doubleface.kernel.layout import DEAL, PLACEMENT, ROLES, SECRETS, TABLE
from doubleface.rules.cards import MAX_PLAYERS, Deal, Faction, Role
from doubleface.rules.moves import Move


class Secrets(Struct, frozen=True):
    hand: tuple[Role, ...]
    placed: tuple[Move, ...]  # the seat's role cards on face-down PC cards
    factions: tuple[Faction, ...]
    deal: Deal  # this phase's, opened since or not
    first_role: Role
    spies_seen: tuple[int, ...]  # who was first dealt a Spy card; only the first Undercover knows


_now = reader(SECRETS, "seat", "first_role", "spies_seen", "hand", "owned", "gave")
_locks = reader(TABLE, "locked", "phase", "rules.cards_each", "lock_moves", "history")
_deals_known = reader(SECRETS, "seat", "deletes_dealt", "leaks_dealt")
_deals = reader(TABLE, "deals")
_deal_size = reader(DEAL, "size")


def read_secrets(table: bytes, secrets: bytes) -> Secrets:
    seat, first_role, spies_seen, hand, owned, gave = _now(secrets)
    locked, phase, cards_each, lock_moves, history = _locks(table)
    placed = []
    if hand != owned:
        for spot in members(locked):
            if read_placement(history, lock_moves[spot] * PLACEMENT.itemsize)[0] == seat:
                placed.append(Move(ROLES[gave[lock_moves[spot]]], *divmod(spot, cards_each)))
    deal = read_deal(table, secrets, phase)
    return Secrets(_cards(hand), tuple(placed), _factions(owned), deal, ROLES[first_role], _seats(spies_seen))


def read_deal(table: bytes, secrets: bytes, phase: int) -> Deal:
    seat, deletes, leaks = _deals_known(secrets)
    (size,) = _deal_size(_deals(table)[0], (phase * MAX_PLAYERS + seat) * DEAL.itemsize)
    return Deal(deletes[phase], leaks[phase], size - deletes[phase] - leaks[phase])


@cache
def _cards(counts: bytes) -> tuple[Role, ...]:
    return tuple(role for role, count in zip(ROLES, counts, strict=True) for _ in range(count))


@cache
def _factions(owned: bytes) -> tuple[Faction, ...]:
    return tuple(ROLES[role] for role in members(factions({"owned": owned})))


@cache
def _seats(bits: int) -> tuple[int, ...]:
    return tuple(members(bits))
