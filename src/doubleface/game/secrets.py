"""What one seat knows now that the table does not."""

from functools import cache
from typing import Any

from msgspec import Struct

from doubleface.game.reading import PrivateFacts, PublicFacts
from doubleface.game.table import roles_in, seats_in
from doubleface.kernel.knowledge import factions, row_and_slot
from doubleface.kernel.layout import ROLES
from doubleface.values.cards import ROLE_CARDS_EACH, Deal, Faction, Role
from doubleface.values.moves import Move


class Secrets(Struct, frozen=True, gc=False):
    hand: tuple[Role, ...]
    placed: tuple[Move, ...]  # the seat's role cards on face-down PC cards
    factions: tuple[Faction, ...]
    deal: Deal  # this phase's, opened since or not
    first_role: Role
    spies_seen: tuple[int, ...]  # who was first dealt a Spy card; only the first Undercover knows


def secrets_of(public: PublicFacts, own: PrivateFacts) -> Secrets:
    placed = []
    if public.hand_sizes[own.seat] < ROLE_CARDS_EACH:
        for spot, move in enumerate(public.lock_moves):
            if public.locked >> spot & 1 and public.placers[move] == own.seat:
                placed.append(Move(ROLES[own.gave[move]], *row_and_slot(spot, public.cards_each)))
    return Secrets(
        _cards(own.hand),
        tuple(placed),
        _factions(own.owned),
        own_deal(public, own, public.phase),
        ROLES[own.first_role],
        seats_in(own.spies_seen),
    )


def own_deal(public: PublicFacts, own: PrivateFacts, phase: int) -> Deal:
    deletes, leaks = own.deletes_dealt[phase], own.leaks_dealt[phase]
    size, _ = public.deal(phase, own.seat)
    return Deal(deletes, leaks, size - deletes - leaks)


@cache
def _cards(counts: bytes) -> tuple[Role, ...]:
    return tuple(role for role, count in zip(ROLES, counts, strict=True) for _ in range(count))


@cache
def _factions(owned: bytes) -> tuple[Faction, ...]:
    secrets: Any = {"owned": owned}
    return roles_in(factions(secrets))
