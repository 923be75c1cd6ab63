"""What a client sends on its socket."""

from typing import Annotated, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from doubleface.bots.registry import DEFAULT_LEVEL
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.moves import Move
from doubleface.values.ruleset import Ruleset
from doubleface.values.talk import Remark

Token: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{43}\Z")]
Word: TypeAlias = Annotated[str, Meta(max_length=64)]
TimerSeconds: TypeAlias = Annotated[int, Meta(ge=1, le=3600)]


class Hello(Struct, frozen=True, tag="hello", tag_field="type", forbid_unknown_fields=True):
    """The first message. `page` is the address of the page's folder, as the browser sees it.

    `key` is that of an invite, or of a transfer link, which lets its holder into a locked room to `redeem`
    it. `escort` is a player's token, which lets a TV view in wherever that player may go.
    """

    token: Token | None = None
    page: Annotated[str, Meta(max_length=300)] | None = None
    key: Word | None = None
    escort: Token | None = None


class BaseCommand(Struct, frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    """A command with an `id` is acknowledged, and takes effect once however often it is sent."""

    id: Word | None = None


class Join(BaseCommand, frozen=True, tag="join"):
    """Add a player on this device. A second one makes it a phone that is passed around."""

    name: str


class Rename(BaseCommand, frozen=True, tag="rename"):
    player: int
    name: str


class Remove(BaseCommand, frozen=True, tag="remove"):
    """Leave, or as the host remove a person or a bot."""

    player: int


class AddBot(BaseCommand, frozen=True, tag="add_bot"):
    level: Word = DEFAULT_LEVEL


class SetLevel(BaseCommand, frozen=True, tag="set_level"):
    player: int
    level: Word


class Arrange(BaseCommand, frozen=True, tag="arrange"):
    """The ids of the players who sit, clockwise. People left out watch."""

    seats: Annotated[tuple[int, ...], Meta(max_length=MAX_PLAYERS)]


class Seat(BaseCommand, frozen=True, tag="seat"):
    """Move one player to that seat, or with None to the audience. Whoever has joined meanwhile stays."""

    player: int
    seat: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] | None


class Configure(BaseCommand, frozen=True, tag="configure"):
    """Fields left out stay as they are."""

    rules: Word | Ruleset | UnsetType = UNSET
    first_player: int | UnsetType | None = UNSET
    timer: TimerSeconds | UnsetType | None = UNSET


class Lock(BaseCommand, frozen=True, tag="lock"):
    locked: bool


class Eject(BaseCommand, frozen=True, tag="eject"):
    """Send the spectators away, and lock the room. Its own TVs stay."""


class HandOver(BaseCommand, frozen=True, tag="hand_over"):
    player: int


class Start(BaseCommand, frozen=True, tag="start"):
    """Start from the lobby, or a rematch. `game` is the room's present game number."""

    game: int


class ToLobby(BaseCommand, frozen=True, tag="to_lobby"):
    """Abandons the game if it is not over."""

    game: int


class Play(BaseCommand, frozen=True, tag="play"):
    """`moves` is the count of moves that the player saw when choosing."""

    game: int
    moves: int
    move: Move


class Say(BaseCommand, frozen=True, tag="say"):
    """`phase` keeps a late claim from being taken for a claim about the next deal."""

    game: int
    seat: int
    remark: Remark
    phase: int | None = None


class Pause(BaseCommand, frozen=True, tag="pause"):
    paused: bool
    game: int | None = None


class StandIn(BaseCommand, frozen=True, tag="stand_in"):
    """Let a bot move for a player, or take the seat back."""

    player: int
    active: bool
    game: int | None = None


class Redeem(BaseCommand, frozen=True, tag="redeem"):
    """Bring another device's players to this one, with the key from its transfer link."""

    key: Word


class Look(BaseCommand, frozen=True, tag="look"):
    """Show this socket one of its device's seats, or with None only the table."""

    seat: int | None


class Ready(BaseCommand, frozen=True, tag="ready"):
    """The bots need not wait for this device's claims about this deal."""


class AskHint(BaseCommand, frozen=True, tag="hint"):
    pass


class AskTransfer(BaseCommand, frozen=True, tag="transfer"):
    pass


class OpenLan(BaseCommand, frozen=True, tag="open_lan"):
    pass


class Ping(BaseCommand, frozen=True, tag="ping"):
    """Does nothing. With an `id` it tells a browser whether its socket is still alive."""


LobbyCommand: TypeAlias = AddBot | SetLevel | Arrange | Seat | Configure
PeopleCommand: TypeAlias = Join | Rename | Remove | Lock | Eject | HandOver | Redeem
GameCommand: TypeAlias = Play | Say | Start | ToLobby | Pause | StandIn
# These concern one socket, and change nothing that the others see.
Request: TypeAlias = Look | Ready | AskHint | AskTransfer | OpenLan | Ping
Command: TypeAlias = LobbyCommand | PeopleCommand | GameCommand | Request
