"""`Secrets` and the legal moves as JSON."""

from typing import Any

from doubleface.game.wire.text import (
    ROLE,
    next_item,
    put,
    put_name,
    put_number,
    put_numbers,
    put_roles,
    writer,
)
from doubleface.kernel.bitsets import contains
from doubleface.kernel.knowledge import action_of, factions, is_legal
from doubleface.kernel.layout import MAX_SPOTS, NONE, ROLE_KINDS


@writer
def put_secrets(text: Any, table: Any, secrets: Any) -> None:
    if secrets["seat"] == NONE:
        put(text, b"null")
        return
    put(text, b'{"hand":[')
    for role in range(ROLE_KINDS):
        for _ in range(secrets["hand"][role]):
            next_item(text)
            put_name(text, b"", ROLE, role)
    put(text, b'],"placed":[')
    for spot in range(MAX_SPOTS):
        lock_move = table["lock_moves"][spot]
        if contains(table["locked"], spot) and table["history"][lock_move]["seat"] == secrets["seat"]:
            _put_move(text, table, secrets["gave"][lock_move], spot)
    put_roles(text, b'],"factions":', factions(secrets))
    put_deal(text, table, secrets, table["phase"])
    put_name(text, b',"first_role":', ROLE, secrets["first_role"])
    put_numbers(text, b',"spies_seen":', secrets["spies_seen"])
    put(text, b"}")


@writer
def put_deal(text: Any, table: Any, secrets: Any, phase: int) -> None:
    deletes, leaks = secrets["deletes_dealt"][phase], secrets["leaks_dealt"][phase]
    put_number(text, b',"deal":{"deletes":', deletes)
    put_number(text, b',"leaks":', leaks)
    put_number(text, b',"empties":', table["deals"][phase, secrets["seat"]]["size"] - deletes - leaks)
    put(text, b"}")


@writer
def put_legal_moves(text: Any, table: Any, secrets: Any) -> None:
    put(text, b"[")
    if table["turn"] == secrets["seat"]:
        for spot in range(MAX_SPOTS):
            for role in range(ROLE_KINDS):
                if is_legal(table, secrets, action_of(role, spot)):
                    _put_move(text, table, role, spot)
    put(text, b"]")


@writer
def put_spot(text: Any, table: Any, spot: int) -> None:
    put_number(text, b',"row":', table["rules"]["row_of"][spot])
    put_number(text, b',"slot":', spot % table["rules"]["cards_each"])


@writer
def _put_move(text: Any, table: Any, role: int, spot: int) -> None:
    next_item(text)
    put_name(text, b'{"role":', ROLE, role)
    put_spot(text, table, spot)
    put(text, b"}")
