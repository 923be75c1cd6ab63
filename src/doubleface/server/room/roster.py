"""Who is in a room, and how it is set up: all of a room but its game."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.protocol.options import Options


class Player(Struct, frozen=True, omit_defaults=True):
    """A person has a `device`, which is the hash of a token. A bot has a `level` and a `voice`."""

    id: int
    name: str = ""
    device: str | None = None
    level: str | None = None
    voice: str | None = None
    stand_in: bool = False
    gone: bool = False
    waiting: bool = False
    wins: int = 0
    games: int = 0

    @property
    def is_bot(self) -> bool:
        return self.device is None

    def is_held_by(self, device: str) -> bool:
        return self.device == device and not self.gone


class Transfer(Struct, frozen=True):
    """An unused transfer link."""

    key_hash: str
    device: str
    expires: float


class Roster(Struct, frozen=True, omit_defaults=True):
    seats: tuple[Player, ...] = ()
    bench: tuple[Player, ...] = ()
    next_id: int = 0
    host: int | None = None
    options: Options = Options()
    games: int = 0
    paused: bool = False
    locked: bool = False
    admitted: tuple[str, ...] = ()  # the spectators' devices when the room was locked
    transfers: tuple[Transfer, ...] = ()

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seats + self.bench

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.device is not None and not player.gone]

    def player(self, id: int) -> Player:
        for player in self.players:
            if player.id == id and not player.gone:
                return player
        raise DoubleFaceError("no_such_player")

    def held_by(self, device: str) -> list[Player]:
        return [player for player in self.seats + self.bench if player.device == device and not player.gone]

    def seats_of(self, device: str) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player.is_held_by(device)]

    def with_player(self, player: Player, **changes: Any) -> "Roster":
        changed = replace(player, **changes)
        return replace(
            self,
            seats=tuple(changed if each.id == player.id else each for each in self.seats),
            bench=tuple(changed if each.id == player.id else each for each in self.bench),
        )
