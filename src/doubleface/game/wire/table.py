"""`Table` as JSON."""

from typing import Any

from doubleface.game.wire.text import (
    ENDING,
    PC_CARD,
    next_item,
    put,
    put_name,
    put_number,
    put_numbers,
    put_roles,
    writer,
)
from doubleface.kernel.bitsets import contains
from doubleface.kernel.knowledge import is_over
from doubleface.kernel.layout import NONE


@writer
def put_table(text: Any, table: Any) -> None:
    put_number(text, b'{"moves":', table["moves"])
    if is_over(table):
        put(text, b',"turn":null')
    else:
        put_number(text, b',"turn":', table["turn"])
    put_number(text, b',"phase":', table["phase"] + 1)
    put_number(text, b',"phases":', table["rules"]["phases"])
    put_number(text, b',"openings_left":', table["rules"]["players"] - table["openings"])
    put_number(text, b',"deletes_found":', table["deletes_found"])
    put(text, b',"rows":[')
    for seat in range(table["rules"]["players"]):
        _put_row(text, table, seat)
    put(text, b'],"outcome":')
    put_outcome(text, table)
    put(text, b"}")


@writer
def put_outcome(text: Any, table: Any) -> None:
    if not is_over(table):
        put(text, b"null")
        return
    put_name(text, b'{"ending":', ENDING, table["ending"])
    put_roles(text, b',"factions":', table["rules"]["winning_factions"][table["ending"]])
    put_numbers(text, b',"winners":', table["winners"])
    put(text, b"}")


@writer
def _put_row(text: Any, table: Any, seat: int) -> None:
    next_item(text)
    put(text, b'{"cards":[')
    for slot in range(table["rules"]["cards_each"]):
        _put_card(text, table, seat, slot)
    deal = table["deals"][table["phase"], seat]
    put_number(text, b'],"hand_size":', table["hand_sizes"][seat])
    put_number(text, b',"dealt":', deal["size"])
    _put_claim(text, deal)
    put(text, b"}")


@writer
def _put_card(text: Any, table: Any, seat: int, slot: int) -> None:
    spot, history = seat * table["rules"]["cards_each"] + slot, table["history"]
    opening = NONE if contains(table["face_down"], spot) else _opening_in_this_phase(table, spot)
    if opening == NONE and not contains(table["face_down"], spot):
        return
    next_item(text)
    put_number(text, b'{"slot":', slot)
    if opening != NONE:
        put_number(text, b',"placed_by":[', history[history[opening]["lock_move"]]["seat"])
        put_number(text, b",", history[opening]["seat"])
        put_name(text, b'],"face":', PC_CARD, history[opening]["card"])
    elif contains(table["locked"], spot):
        put_number(text, b',"placed_by":[', history[table["lock_moves"][spot]]["seat"])
        put(text, b"]")
        if table["dealt_in"][spot] != table["phase"]:
            put_number(text, b',"kept_from":', table["dealt_in"][spot] + 1)
            if table["deals"][table["dealt_in"][spot], seat]["has_claimed"]:
                _put_claim(text, table["deals"][table["dealt_in"][spot], seat])
    put(text, b"}")


@writer
def _opening_in_this_phase(table: Any, spot: int) -> int:
    for move in range(table["moves"]):
        placement = table["history"][move]
        if placement["spot"] == spot and placement["phase"] == table["phase"] and placement["card"] != NONE:
            return move
    return NONE


@writer
def _put_claim(text: Any, deal: Any) -> None:
    if deal["has_claimed"]:
        put_number(text, b',"claim":{"type":"claim","deletes":', deal["claimed_deletes"])
        put(text, b',"leak":true}' if deal["claimed_leak"] else b',"leak":false}')
    else:
        put(text, b',"claim":null')
