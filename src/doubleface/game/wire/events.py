"""The events that one seat has seen, as JSON. An onlooker's secrets have the seat `NONE`."""

from typing import Any

from doubleface.game.wire.secrets import put_deal, put_spot
from doubleface.game.wire.table import put_outcome
from doubleface.game.wire.text import (
    PC_CARD,
    ROLE,
    next_item,
    put,
    put_name,
    put_number,
    put_numbers,
    writer,
)
from doubleface.kernel.bitsets import only
from doubleface.kernel.knowledge import is_over
from doubleface.kernel.layout import NONE, STALLED

# As the number of a move: what happened before the first.
SETUP = -1


@writer
def put_events(text: Any, table: Any, secrets: Any, start: int, stop: int) -> None:
    for move in range(max(start, SETUP), min(stop, table["moves"])):
        if move == SETUP:
            _put_setup_events(text, table, secrets)
        else:
            _put_move_events(text, table, secrets, move)


@writer
def _put_setup_events(text: Any, table: Any, secrets: Any) -> None:
    put_number(text, b'{"type":"started","first_player":', table["first_player"])
    if secrets["seat"] != NONE:
        put_name(text, b',"role":', ROLE, secrets["first_role"])
        if secrets["spies_seen"]:
            put_numbers(text, b',"spies":', secrets["spies_seen"])
    put(text, b"}")
    _put_dealt(text, table, secrets, 0)


@writer
def _put_move_events(text: Any, table: Any, secrets: Any, move: int) -> None:
    """The placing, and all that followed from it."""
    placement, is_last = table["history"][move], move + 1 == table["moves"]
    ends_game = is_last and is_over(table)
    next_item(text)
    put_number(text, b'{"type":"placed","seat":', placement["seat"])
    put_spot(text, table, placement["spot"])
    if placement["seat"] == secrets["seat"]:
        put_name(text, b',"role":', ROLE, secrets["gave"][move])
    put(text, b"}")
    if placement["card"] != NONE:
        put(text, b',{"type":"opened"')
        put_spot(text, table, placement["spot"])
        put_name(text, b',"card":', PC_CARD, placement["card"])
        put(text, b"}")
        # Every ending but a stall comes with the opening, and leaves no swap.
        if not ends_game or table["ending"] == STALLED:
            _put_swapped(text, table, secrets, placement["lock_move"], move)
            next_phase = table["phase"] if is_last else table["history"][move + 1]["phase"]
            if next_phase != placement["phase"]:
                _put_dealt(text, table, secrets, next_phase)
    if ends_game:
        put(text, b',{"type":"ended","outcome":')
        put_outcome(text, table)
        put(text, b"}")


@writer
def _put_swapped(text: Any, table: Any, secrets: Any, first_move: int, second_move: int) -> None:
    first, second = table["history"][first_move]["seat"], table["history"][second_move]["seat"]
    put_number(text, b',{"type":"swapped","first":', first)
    put_number(text, b',"second":', second)
    if secrets["seat"] == first or secrets["seat"] == second:
        for key, roles in ((b',"gave":[', secrets["gave"]), (b',"got":[', secrets["got"])):
            put(text, key)
            for placer, move in ((first, first_move), (second, second_move)):
                if placer == secrets["seat"]:
                    next_item(text)
                    put_name(text, b"", ROLE, roles[move])
            put(text, b"]")
    put(text, b"}")


@writer
def _put_dealt(text: Any, table: Any, secrets: Any, phase: int) -> None:
    cards_each = table["rules"]["cards_each"]
    put_number(text, b',{"type":"dealt","phase":', phase + 1)
    put(text, b',"slots":[')
    for seat in range(table["rules"]["players"]):
        next_item(text)
        put_numbers(text, b"", table["dealt_spots"][phase] >> seat * cards_each & only(cards_each) - 1)
    put(text, b"]")
    if secrets["seat"] != NONE:
        put_deal(text, table, secrets, phase)
    put(text, b"}")
