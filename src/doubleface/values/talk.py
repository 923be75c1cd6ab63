"""Table talk: typed remarks that bots can read and each client words in its own language."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from doubleface.values.cards import DELETES, Role

MAX_CHAT_LENGTH = 300
MAX_REMARKS_A_SEAT = 1000

DeleteCount: TypeAlias = Annotated[int, Meta(ge=0, le=DELETES)]
AccuseReason: TypeAlias = Literal["overclaimed", "underclaimed", "too_many", "hid_leak", "changed", "swapped"]


class _Remark(Struct, frozen=True, tag_field="type", omit_defaults=True, forbid_unknown_fields=True):
    pass


class Ask(_Remark, frozen=True, tag="ask"):
    """Ask the table who has a Delete, or the Leak."""

    about: Literal["delete", "leak"]


class Claim(_Remark, frozen=True, tag="claim"):
    """What the speaker says it was dealt this phase, opened since or not."""

    deletes: DeleteCount
    leak: bool


class RoleClaim(_Remark, frozen=True, tag="role_claim"):
    """The faction that the speaker says it is in now."""

    role: Role


class Accuse(_Remark, frozen=True, tag="accuse"):
    """Say that `seat` owns a `role` card. The first two reasons quote the `deletes` that it claimed."""

    seat: int
    role: Literal["spy", "undercover"]
    reason: AccuseReason | None = None
    deletes: DeleteCount | None = None

    def __post_init__(self) -> None:
        if self.reason in ("overclaimed", "underclaimed") and self.deletes is None:
            raise ValueError(f"the reason {self.reason} needs `deletes`")


class Defend(_Remark, frozen=True, tag="defend"):
    """Answer an accusation by `seat`."""

    seat: int
    reason: Literal["truthful", "swapped_since", "counter"]


class Suggest(_Remark, frozen=True, tag="suggest"):
    """Propose a face-down PC card to open."""

    row: int
    slot: int
    reason: Literal["mine", "claimed", "locked"] | None = None


class React(_Remark, frozen=True, tag="react"):
    """A word on a Delete or an Empty just opened, or on a seat that is out of role cards."""

    about: Literal["delete", "empty", "stall"]


class Chat(_Remark, frozen=True, tag="chat"):
    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT_LENGTH)]


Remark: TypeAlias = Ask | Claim | RoleClaim | Accuse | Defend | Suggest | React | Chat
