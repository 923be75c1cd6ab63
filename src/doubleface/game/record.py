"""A finished game with every card face up: the versioned format that replays and exports share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from doubleface.game.game import Game
from doubleface.game.truth import Layout, RecordedMove, truth_of
from doubleface.values.cards import MAX_PLAYERS, Faction, Role
from doubleface.values.errors import RecordError
from doubleface.values.events import Said
from doubleface.values.outcome import Ending
from doubleface.values.ruleset import Ruleset

FORMAT = "doubleface-record"
VERSION = 1
MAX_NAME_LENGTH = 100


class Player(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    bot: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] | None = None  # the kind of bot
    voice: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] | None = None  # how that bot speaks


class GameRecord(Struct, frozen=True, kw_only=True):
    format: Literal["doubleface-record"] = "doubleface-record"
    version: int = VERSION
    players: Annotated[tuple[Player, ...], Meta(max_length=MAX_PLAYERS)]
    rules: Ruleset
    seed: int | None
    secret: Annotated[str, Meta(pattern="^[0-9a-fA-F]{64}$", max_length=64)] | None
    commitment: str | None
    first_player: int
    first_player_chosen: bool
    roles: tuple[Role, ...]  # each seat's first role card
    deals: tuple[Layout, ...]  # the face-down cards as each phase began, locked ones included
    moves: tuple[RecordedMove, ...]
    talk: tuple[Said, ...]
    ending: Ending
    factions: tuple[Faction, ...]
    winners: tuple[int, ...]


def record_of(game: Game, players: tuple[Player, ...] | None = None) -> GameRecord:
    """Refused until the game is over, since a record shows every secret."""
    if game.outcome is None:
        raise RecordError("game_not_over")
    truth = truth_of(game)
    return GameRecord(
        players=players or (Player(""),) * game.players,
        rules=game.rules,
        seed=game.seed,
        secret=None if game.secret is None else game.secret.hex(),
        commitment=game.commitment,
        first_player=truth.first_player,
        first_player_chosen=game.first_player is not None,
        roles=truth.roles,
        deals=truth.deals,
        moves=truth.moves,
        talk=game.talk,
        ending=game.outcome.ending,
        factions=game.outcome.factions,
        winners=game.outcome.winners,
    )
