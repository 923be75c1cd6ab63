"""What the host sets in the lobby."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from doubleface.values.ruleset import Ruleset

TimerSeconds: TypeAlias = Annotated[int, Meta(ge=1, le=3600)]


class Options(Struct, frozen=True):
    rules: Ruleset = Ruleset()
    first_player: int | None = None  # a player's id; None draws one
    timer: int | None = None  # seconds a turn
