"""The one kind of move."""

from typing import Literal, TypeAlias

from msgspec import Struct

from doubleface.values.cards import Role

# Why a bot made a person's move.
Proxy: TypeAlias = Literal["timer", "stand_in"]


class Move(Struct, frozen=True, cache_hash=True):
    """Place a `role` card on the PC card in `slot` of the row in front of seat `row`."""

    role: Role
    row: int
    slot: int
