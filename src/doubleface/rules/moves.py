"""The one kind of move."""

from msgspec import Struct

from doubleface.rules.cards import Role


class Move(Struct, frozen=True, cache_hash=True):
    """Place a `role` card on the PC card in `slot` of the row in front of seat `row`."""

    role: Role
    row: int
    slot: int
