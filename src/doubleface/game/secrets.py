"""What one seat knows now that the table does not."""

from msgspec import Struct

from doubleface.values.cards import Deal, Faction, Role
from doubleface.values.moves import Move


class Secrets(Struct, frozen=True):
    hand: tuple[Role, ...]
    placed: tuple[Move, ...]  # the seat's role cards on face-down PC cards
    factions: tuple[Faction, ...]
    deal: Deal  # this phase's, opened since or not
    first_role: Role
    spies_seen: tuple[int, ...]  # who was first dealt a Spy card; only the first Undercover knows
