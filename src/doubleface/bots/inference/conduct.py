"""A move's *conduct*: how it looked to someone who believes every claim. It needs only the table."""

from doubleface.bots.inference.belief import Belief
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import row_range, row_spots
from doubleface.kernel.layout import DELETE, MAX_SPOTS, NONE
from doubleface.kernel.record_types import TableRecord

# The low bits are what the mover did. A move suits a side if no other target looked better for that side.
SUITS_SECURITY, SUITS_SPY, OPENS, ON_CLAIMED_LEAK = 1, 2, 4, 8
CHOICES = 16
# The high bits are what it could have done.
COULD_OPEN, COULD_REACH_CLAIMED_LEAK = 16, 32

_OPENING_APPEAL = 0.25
_TIE = 0.001


@compiled
def read_conduct(table: TableRecord, belief: Belief) -> None:
    """Replay the game to fill `conduct`. It leaves `claimed_delete` and `claimed_leak` as they stand now."""
    locked = move = 0
    for phase in range(table["phase"] + 1):
        dealt = int(table["dealt_spots"][phase])
        face_down = locked | dealt
        for seat in range(table["rules"]["players"]):
            belief["opened_so_far"][seat] = belief["deletes_so_far"][seat] = 0
            _believe(table, belief, phase, seat, dealt)
        while move < table["moves"] and table["history"][move]["phase"] == phase:
            placement = table["history"][move]
            spot = int(placement["spot"])
            allowed = face_down & ~row_spots(table, placement["seat"])
            for_security, for_spy = best_appeals(belief, allowed, locked)
            conduct = conduct_of(belief, spot, locked, for_security, for_spy)
            conduct |= COULD_OPEN * (allowed & locked != 0)
            for other in range(MAX_SPOTS):
                conduct |= COULD_REACH_CLAIMED_LEAK * (allowed >> other & (belief["claimed_leak"][other] > 0))
            belief["conduct"][move] = conduct
            locked ^= only(spot)
            if placement["card"] != NONE:
                face_down &= ~only(spot)
                if table["history"][placement["lock_move"]]["phase"] == phase:
                    row = int(table["rules"]["row_of"][spot])
                    belief["opened_so_far"][row] += 1
                    belief["deletes_so_far"][row] += placement["card"] == DELETE
                    _believe(table, belief, phase, row, dealt & face_down)
            move += 1


@inlined
def _believe(table: TableRecord, belief: Belief, phase: int, seat: int, spots: int) -> None:
    """Spread what the seat claimed, less what has been opened, over its cards among `spots`."""
    deal = table["deals"][phase, seat]
    share = 1.0 / max(deal["size"] - belief["opened_so_far"][seat], 1)
    deletes_left = max(deal["claimed_deletes"] - belief["deletes_so_far"][seat], 0)
    for spot in row_range(table, seat):
        if contains(spots, spot):
            belief["claimed_delete"][spot] = min(deletes_left * share, 1.0)
            belief["claimed_leak"][spot] = deal["claimed_leak"] * share


@inlined
def appeals(belief: Belief, spot: int, locked: int) -> tuple[float, float]:
    """How good a target looks to Security, and to a Spy."""
    safety = belief["claimed_delete"][spot] - 2 * belief["claimed_leak"][spot]
    opening = _OPENING_APPEAL * contains(locked, spot)
    return opening + safety, opening - safety


@inlined
def best_appeals(belief: Belief, allowed: int, locked: int) -> tuple[float, float]:
    best_for_security = best_for_spy = -2.0
    spot = 0
    while allowed >> spot:
        if contains(allowed, spot):
            for_security, for_spy = appeals(belief, spot, locked)
            best_for_security, best_for_spy = max(best_for_security, for_security), max(best_for_spy, for_spy)
        spot += 1
    return best_for_security, best_for_spy


@inlined
def conduct_of(belief: Belief, spot: int, locked: int, best_for_security: float, best_for_spy: float) -> int:
    for_security, for_spy = appeals(belief, spot, locked)
    return int(
        SUITS_SECURITY * (for_security > best_for_security - _TIE)
        | SUITS_SPY * (for_spy > best_for_spy - _TIE)
        | OPENS * contains(locked, spot)
        | ON_CLAIMED_LEAK * (belief["claimed_leak"][spot] > 0)
    )
