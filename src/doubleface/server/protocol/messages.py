"""What the server sends on a socket."""

from typing import Literal, TypeAlias

from msgspec import Struct

from doubleface.game.secrets import Secrets
from doubleface.game.table import Table
from doubleface.game.truth import Layout
from doubleface.values.cards import Faction, Role
from doubleface.values.events import Event
from doubleface.values.moves import Move, Proxy
from doubleface.values.ruleset import Ruleset

Stage: TypeAlias = Literal["lobby", "playing", "over"]


class _Message(Struct, tag_field="type", gc=False):
    pass


class Welcome(_Message, tag="welcome"):
    """The device's token for this room: store it, and send it in every later `hello`."""

    token: str
    release: str  # names the browser client's files, so that a page can tell when it is out of date


class Refusal(_Message, tag="error"):
    """Worded by the catalogue under `error.<code>`. After a `final` one, reconnecting will not help."""

    code: str
    values: dict[str, str | int]
    id: str | None = None
    final: bool = False


class Invite(_Message, tag="invite"):
    """`base` and `url` are None while no other device could reach the server."""

    base: str | None
    url: str | None
    can_open_lan: bool


class PlayerInfo(Struct, gc=False):
    id: int
    name: str  # empty for a bot, which is named after its voice
    seat: int | None
    level: str | None  # None for a person
    voice: str | None
    online: bool
    shared: bool  # on a phone that is passed around
    stand_in: bool
    gone: bool  # left or removed during this game
    waiting: bool  # for the next free seat
    plays_next: bool  # would have a seat if a game began now
    newcomer: bool  # has no power over the others yet
    wins: int
    games: int


class Options(Struct, frozen=True):
    """What the host sets in the lobby. A room's log stores it too."""

    rules: Ruleset = Ruleset()
    first_player: int | None = None  # a player's id; None draws one
    timer: int | None = None  # seconds a turn


class RoomInfo(_Message, tag="room"):
    code: str
    stage: Stage
    game: int  # how many games have been started
    players: list[PlayerInfo]  # those seated first, in seat order
    host: int | None
    true_host: int | None  # differs from `host` while someone else has the powers
    host_is_idle: bool  # between games, for so long that the others at the table may go on
    obstacle: Refusal | None  # why no game could start now
    table_sizes: tuple[int, ...]  # the numbers of players that the ruleset suits
    options: Options
    preset: str | None
    locked: bool
    full: bool
    paused: bool
    spectators: int
    tvs: int  # the room's own, among the spectators
    hints: bool
    commitment: str | None
    # These two differ from socket to socket.
    replay: str | None
    you: list[int]


class Reveal(Struct, gc=False):
    """Every card, once the game is over: the last deal as it lay, and each seat's secrets."""

    cards: Layout
    secrets: list[Secrets]
    last_roles: list[Role]  # on the PC card whose opening ended the game, in the order they were placed


class Update(_Message, tag="update"):
    """The game as `seat` knows it now, and the `events` since the last message."""

    game: int
    seat: int | None
    table: Table
    secrets: Secrets | None
    past_factions: list[tuple[Faction, ...]]  # the seat's factions before each of its swaps so far
    legal: tuple[Move, ...]
    events: list[Event]
    reveal: Reveal | None
    proxies: dict[int, Proxy]  # every move so far that a bot made for a person, by its number from 1


class Snapshot(Update, tag="snapshot"):
    """Holds every event so far, and the seconds that the seat to move has been `waited` for."""

    waited: float


class Timer(_Message, tag="timer"):
    """The seconds `left` for this turn. It is not `running` in a pause, or behind a shared phone's cover."""

    left: float
    running: bool


class Hint(_Message, tag="hint"):
    moves: int
    move: Move
    reason: str
    values: dict[str, int]


class TransferLink(_Message, tag="transfer"):
    url: str
    qr: str | None  # an SVG image as a data URL; None if no other device could reach `url`
    seconds: int


class Ack(_Message, tag="ack"):
    id: str


Message: TypeAlias = (
    Welcome | Invite | RoomInfo | Snapshot | Update | Timer | Hint | TransferLink | Ack | Refusal
)
