"""Who is in a room, and how it is set up: all of a room but its game."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from doubleface.server.protocol.messages import Options
from doubleface.values.errors import DoubleFaceError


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
    newcomer: bool = False  # has no power over the others until dealt into a game with them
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
    admitted: tuple[str, ...] = ()  # the spectators' devices that a lock lets in
    transfers: tuple[Transfer, ...] = ()
    tv: str | None = None  # the device that made the room without taking a seat
    invite_key: str | None = None  # shows that a code came from an invite, and was not guessed
    attended: float = 0  # a Unix time at which one of its own devices was here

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

    def is_own(self, device: str | None) -> bool:
        return device is not None and (device == self.tv or bool(self.held_by(device)))

    def is_regular(self, device: str | None) -> bool:
        """One of the room's own, and not only a newcomer's."""
        if device is None:
            return False
        return device == self.tv or any(not player.newcomer for player in self.held_by(device))

    def shared_seats(self) -> frozenset[int]:
        """Those on a phone that is passed around, also if its other person only watches."""
        devices = [person.device for person in self.people]
        return frozenset(seat for seat, player in enumerate(self.seats) if devices.count(player.device) > 1)

    def seats_of(self, device: str) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player.is_held_by(device)]

    def with_player(self, player: Player, **changes: Any) -> "Roster":
        changed = replace(player, **changes)
        return replace(
            self,
            seats=tuple(changed if each.id == player.id else each for each in self.seats),
            bench=tuple(changed if each.id == player.id else each for each in self.bench),
        )
