"""Whose decision is next in a simulated game, where claims take turns as moves do.

Each phase opens with one claim a seat, clockwise from the seat to move. Silence leaves no mark on the
table, so the caller counts the game's `claim_turns` so far.

A *decision* is one number: a kernel action, or `FIRST_CLAIM` plus a claim.
"""

from typing import cast

from doubleface.kernel.claims import CLAIMS, make_claim
from doubleface.kernel.jit import inlined
from doubleface.kernel.knowledge import ACTIONS, is_legal, is_over
from doubleface.kernel.record_types import TableRecord, WholeGame
from doubleface.kernel.turn import take_turn

FIRST_CLAIM = ACTIONS
DECISIONS = FIRST_CLAIM + CLAIMS


def table_at(turn: int, phase: int, players: int) -> TableRecord:
    """All that the next two functions read of a table, for callers in Python that have no record at hand."""
    return cast(TableRecord, {"turn": turn, "phase": phase, "rules": {"players": players}})


@inlined
def claims_due(table: TableRecord, claim_turns: int) -> int:
    """How many seats have yet to claim before the next move of a game that is not over."""
    return (int(table["phase"]) + 1) * int(table["rules"]["players"]) - claim_turns


@inlined
def deciding_seat(table: TableRecord, claim_turns: int) -> int:
    seat = int(table["turn"]) - claims_due(table, claim_turns)
    return seat if seat >= 0 else seat + int(table["rules"]["players"])


@inlined
def is_allowed(game: WholeGame, claim_turns: int, decision: int) -> bool:
    table = game["table"]
    if claims_due(table, claim_turns):
        return FIRST_CLAIM <= decision < DECISIONS and not is_over(table)
    return is_legal(table, game["secrets"][table["turn"]], decision)


@inlined
def carry_out(game: WholeGame, claim_turns: int, decision: int) -> int:
    """The decision must be allowed. Returns the new count of claim turns."""
    if decision < FIRST_CLAIM:
        take_turn(game, decision)
        return claim_turns
    make_claim(game["table"], deciding_seat(game["table"], claim_turns), decision - FIRST_CLAIM)
    return claim_turns + 1
