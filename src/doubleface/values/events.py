"""What happened, as one seat or an onlooker saw it. A private field is empty for everyone else."""

from typing import TypeAlias

from msgspec import Struct

from doubleface.values.cards import Deal, PcCard, Role
from doubleface.values.outcome import Outcome
from doubleface.values.talk import Remark


class _Event(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Started(_Event, frozen=True, tag="started"):
    """Private: the seat's first `role` card, and the `spies` that the first Undercover was shown."""

    first_player: int
    role: Role | None = None
    spies: tuple[int, ...] = ()


class Dealt(_Event, frozen=True, tag="dealt"):
    """A phase begins, with new cards in these `slots` of each row. Private: the seat's own `deal`."""

    phase: int
    slots: tuple[tuple[int, ...], ...]
    deal: Deal | None = None


class Placed(_Event, frozen=True, tag="placed"):
    """Private to the placer: the `role` card."""

    seat: int
    row: int
    slot: int
    role: Role | None = None


class Opened(_Event, frozen=True, tag="opened"):
    row: int
    slot: int
    card: PcCard


class Swapped(_Event, frozen=True, tag="swapped"):
    """Private to each placer: what it `gave` and `got`; two cards each where one seat placed both."""

    first: int
    second: int
    gave: tuple[Role, ...] = ()
    got: tuple[Role, ...] = ()


class Said(_Event, frozen=True, tag="said"):
    """A remark, made when `moves` moves had been played."""

    moves: int
    seat: int
    remark: Remark


class Ended(_Event, frozen=True, tag="ended"):
    outcome: Outcome


Event: TypeAlias = Started | Dealt | Placed | Opened | Swapped | Said | Ended
