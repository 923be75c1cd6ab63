"""The JSON bodies of HTTP requests and responses."""

from typing import Annotated

from msgspec import Meta, Struct

from doubleface.bots.registry import DEFAULT_LEVEL
from doubleface.server.protocol.commands import Word
from doubleface.server.protocol.messages import Stage
from doubleface.values import cards
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.ruleset import Ruleset


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    """With no `name` the room is empty, as a TV makes it, and whoever joins first is the host."""

    name: str | None = None
    bots: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] = 0
    level: Word = DEFAULT_LEVEL
    start: bool = False


class RoomCreated(Struct, frozen=True):
    code: str
    token: str


class RoomSummary(Struct, frozen=True):
    code: str
    stage: Stage
    locked: bool


class LinkBase(Struct, frozen=True):
    """The page's folder as other devices reach it, if they can."""

    base: str | None


class Config(Struct, frozen=True):
    presets: dict[str, Ruleset]
    levels: tuple[str, ...]
    default_level: str
    max_name_length: int
    max_chat_length: int
    overdue_seconds: float
    # The game's own lists and numbers, so that a client need copy none.
    roles: tuple[cards.Role, ...] = tuple(cards.Role)
    deletes: int = cards.DELETES
    role_cards_each: int = cards.ROLE_CARDS_EACH
    min_players: int = cards.MIN_PLAYERS
    max_players: int = MAX_PLAYERS
    best_table_size: int = cards.BEST_TABLE_SIZE
    max_spies: int = cards.SPIES_IN_BOX
    max_leaks: int = cards.LEAKS_IN_BOX
    max_cards_each: int = (cards.DELETES + cards.LEAKS_IN_BOX + cards.EMPTIES_IN_BOX) // cards.MIN_PLAYERS
