"""A finished game with every card face up: the versioned format that replays and exports share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from doubleface.game.game import Game
from doubleface.kernel.bitsets import members
from doubleface.kernel.layout import NONE, PC_CARDS, ROLES, STALLED, Record
from doubleface.kernel.turn import pc_card_at, role_card_of
from doubleface.rules.cards import MAX_PLAYERS, Faction, PcCard, Role
from doubleface.rules.errors import RecordError
from doubleface.rules.events import Said
from doubleface.rules.outcome import Ending
from doubleface.rules.ruleset import Ruleset

FORMAT = "doubleface-record"
VERSION = 1
MAX_NAME_LENGTH = 100

# Each row's slots; None where the row has no card.
Layout = tuple[tuple[PcCard | None, ...], ...]


class Player(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    bot: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] | None = None  # the kind of bot
    voice: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] | None = None  # how that bot speaks


class RecordedMove(Struct, frozen=True, omit_defaults=True):
    seat: int
    role: Role
    row: int
    slot: int
    crossed: bool | None = None  # None unless two seats swapped after it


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
    state = game.kernel_record()
    return GameRecord(
        players=players or (Player(""),) * game.players,
        rules=game.rules,
        seed=game.seed,
        secret=None if game.secret is None else game.secret.hex(),
        commitment=game.commitment,
        first_player=int(state["table"]["first_player"]),
        first_player_chosen=game.first_player is not None,
        roles=first_roles(state),
        deals=tuple(layout_of(state, phase) for phase in range(state["table"]["phase"] + 1)),
        moves=tuple(recorded_move(state, move) for move in range(game.moves_played)),
        talk=game.talk,
        ending=game.outcome.ending,
        factions=game.outcome.factions,
        winners=game.outcome.winners,
    )


def first_roles(state: Record) -> tuple[Role, ...]:
    return tuple(ROLES[role] for role in state["secrets"]["first_role"][: state["table"]["rules"]["players"]])


def layout_of(state: Record, phase: int) -> Layout:
    """`phase` counts from 0."""
    table = state["table"]
    players, cards_each = int(table["rules"]["players"]), int(table["rules"]["cards_each"])
    locked: set[int] = set()
    for _, spot, placed_in, _, _ in table["history"][: table["moves"]].tolist():
        if placed_in < phase:
            locked ^= {spot}
    cards: list[PcCard | None] = [None] * (players * cards_each)
    for spot in (*locked, *members(int(table["dealt_spots"][phase]))):
        cards[spot] = PC_CARDS[pc_card_at(state, phase, spot)]
    return tuple(tuple(cards[seat * cards_each : (seat + 1) * cards_each]) for seat in range(players))


def recorded_move(state: Record, move: int) -> RecordedMove:
    table = state["table"]
    seat, spot, _, lock_move, _ = table["history"][move].item()
    ended_game = move + 1 == table["moves"] and table["ending"] not in (NONE, STALLED)
    swapped = lock_move != NONE and not ended_game and table["history"][lock_move]["seat"] != seat
    crossed = bool(state["hidden"]["crossed"][move]) if swapped else None
    row, slot = divmod(spot, int(table["rules"]["cards_each"]))
    return RecordedMove(seat, ROLES[role_card_of(state, move)], row, slot, crossed)
