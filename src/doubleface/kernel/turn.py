"""A turn: placing, opening, swapping, and the end of a phase or of the game."""

from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.chance import draw
from doubleface.kernel.deal import redeal
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import factions, next_seat, role_and_spot, targets
from doubleface.kernel.layout import (
    DELETE,
    DELETED,
    EMPTY,
    INTERCEPTED,
    LEAK,
    LEAKED,
    NONE,
    STALLED,
    TIMEOUT,
    UNDERCOVER,
)
from doubleface.kernel.record_types import WholeGame
from doubleface.values.cards import DELETES

_EITHER_CARD = 0b11


@compiled
def take_turn(game: WholeGame, action: int) -> None:
    """Play a legal action for the seat to move, with all that follows from it."""
    table = game["table"]
    role, spot = role_and_spot(action)
    move = place_role_card(game, role, spot)
    if contains(table["locked"], spot):
        lock_move = int(table["lock_moves"][spot])
        card = open_pc_card(game, spot, lock_move, move)
        ending = ending_after_opening(game, card, lock_move, move)
        if ending != NONE:
            end_game(game, ending)
            return
        swap_role_cards(game, lock_move, move)
        table["turn"] = table["rules"]["row_of"][spot]
        if table["openings"] == table["rules"]["players"]:
            redeal(game)
    else:
        table["locked"] |= only(spot)
        table["lock_moves"][spot] = move
        table["turn"] = next_seat(table, table["turn"])
    if table["hand_sizes"][table["turn"]] == 0 or not targets(table, table["turn"]):
        end_game(game, STALLED)


@inlined
def place_role_card(game: WholeGame, role: int, spot: int) -> int:
    """Returns the number of the move."""
    table = game["table"]
    seat, move = table["turn"], int(table["moves"])
    game["secrets"][seat]["hand"][role] -= 1
    game["secrets"][seat]["gave"][move] = role
    table["hand_sizes"][seat] -= 1
    placement = table["history"][move]
    placement["seat"], placement["spot"], placement["phase"] = seat, spot, table["phase"]
    placement["lock_move"] = placement["card"] = NONE
    table["moves"] += 1
    return move


@inlined
def pc_card_at(game: WholeGame, phase: int, spot: int) -> int:
    if contains(game["hidden"]["deletes"][phase], spot):
        return DELETE
    return LEAK if contains(game["hidden"]["leaks"][phase], spot) else EMPTY


@inlined
def role_card_of(game: WholeGame, move: int) -> int:
    return int(game["secrets"][game["table"]["history"][move]["seat"]]["gave"][move])


@inlined
def open_pc_card(game: WholeGame, spot: int, lock_move: int, move: int) -> int:
    table = game["table"]
    card = pc_card_at(game, table["phase"], spot)
    table["history"][move]["lock_move"] = lock_move
    table["history"][move]["card"] = card
    table["face_down"] &= ~only(spot)
    table["locked"] &= ~only(spot)
    table["openings"] += 1
    table["deletes_found"] += card == DELETE
    if table["dealt_in"][spot] == table["phase"]:
        deal = table["deals"][table["phase"], table["rules"]["row_of"][spot]]
        deal["opened"] += 1
        deal["deletes_opened"] += card == DELETE
    return card


@inlined
def ending_after_opening(game: WholeGame, card: int, lock_move: int, move: int) -> int:
    table, rules = game["table"], game["table"]["rules"]
    if card == LEAK:
        reached_first = role_card_of(game, lock_move) == UNDERCOVER or role_card_of(game, move) == UNDERCOVER
        return INTERCEPTED if rules["interception"] and reached_first else LEAKED
    if table["deletes_found"] == DELETES:
        return DELETED
    if table["openings"] == rules["players"] and table["phase"] + 1 == rules["phases"]:
        return TIMEOUT
    return NONE


@inlined
def swap_role_cards(game: WholeGame, first_move: int, second_move: int) -> None:
    """The first placer draws one of the two cards blind, and the second placer keeps the other."""
    history, hidden = game["table"]["history"], game["hidden"]
    first, second = role_card_of(game, first_move), role_card_of(game, second_move)
    two_seats = history[first_move]["seat"] != history[second_move]["seat"]
    crossed = two_seats and draw(hidden["chance"], _EITHER_CARD) == 1
    game["table"]["swaps"] |= only(second_move)
    hidden["crossed"][second_move] = crossed
    hidden["exchanges"] += crossed & (first != second)
    take_back(game, first_move, second if crossed else first)
    take_back(game, second_move, first if crossed else second)


@inlined
def take_back(game: WholeGame, move: int, role: int) -> None:
    """The seat that made `move` gets a `role` card for the one it placed."""
    seat = game["table"]["history"][move]["seat"]
    secrets = game["secrets"][seat]
    secrets["got"][move] = role
    secrets["factions_before"][move] = factions(secrets)
    secrets["owned"][secrets["gave"][move]] -= 1
    secrets["owned"][role] += 1
    secrets["hand"][role] += 1
    game["table"]["hand_sizes"][seat] += 1


@inlined
def end_game(game: WholeGame, ending: int) -> None:
    table = game["table"]
    table["ending"] = ending
    winning_factions = table["rules"]["winning_factions"][ending]
    for seat in range(table["rules"]["players"]):
        table["winners"] |= int(factions(game["secrets"][seat]) & winning_factions != 0) << seat
