"""A game as one NumPy record, split by who may know each part.

`TABLE` is what everyone sees, `SECRETS` is what one seat knows besides, and `HIDDEN` is what nobody knows.
A bot is handed the table and one seat's secrets, never the game.

A *spot* is a place on the table, counted row by row. It names a place and not a card, so nothing can be
followed through a shuffle. Sets of spots, seats, roles and moves are bit sets. Phases count from 0 here.
"""

from typing import Any

import numpy as np

from doubleface.values.cards import MAX_PLAYERS, PcCard, Role
from doubleface.values.outcome import Ending

ROLES = tuple(Role)
SECURITY, SPY, UNDERCOVER = range(len(ROLES))
ROLE_KINDS = len(ROLES)

PC_CARDS = tuple(PcCard)
EMPTY, DELETE, LEAK = range(len(PC_CARDS))

ENDINGS = tuple(Ending)
DELETED, LEAKED, INTERCEPTED, TIMEOUT, STALLED = range(len(ENDINGS))

# No card, seat, move or ending.
NONE = -1

# The most that the box's cards allow.
MAX_SPOTS = 18
MAX_PHASES = 6
MAX_MOVES = 2 * MAX_SPOTS
MAX_DRAWS = 64


def _record(*fields: tuple[Any, ...]) -> np.dtype[np.void]:
    return np.dtype(list(fields), align=True)


GENERATOR = _record(("state", "u8"))

CHANCE = _record(
    ("generator", GENERATOR),
    ("tape", "u4", (MAX_DRAWS,)),
    ("is_taped", "?"),  # draw from the tape instead of the generator
    ("drawn", "i1"),
)

RULES = _record(
    ("players", "i1"),
    ("cards_each", "i1"),
    ("phases", "i1"),
    ("spies", "i1"),
    ("leaks", "i1"),
    ("interception", "?"),
    ("winning_factions", "i1", (len(ENDINGS),)),
    ("row_of", "i1", (MAX_SPOTS,)),
    ("undercover", "?"),  # whether the Undercover card is dealt
)

PLACEMENT = _record(
    ("seat", "i1"),
    ("spot", "i1"),
    ("phase", "i1"),
    ("lock_move", "i1"),  # the move that had locked the spot, or NONE
    ("card", "i1"),  # the PC card that this move opened, or NONE
)

# One seat's new cards in one phase. It stops changing when that phase ends.
DEAL = _record(
    ("size", "i1"),
    ("opened", "i1"),
    ("deletes_opened", "i1"),
    ("has_claimed", "?"),
    ("claimed_deletes", "i1"),
    ("claimed_leak", "?"),
)

TABLE = _record(
    ("swaps", "i8"),  # the moves that were followed by a swap
    ("face_down", "i4"),
    ("locked", "i4"),
    ("dealt_spots", "i4", (MAX_PHASES,)),
    ("turn", "i1"),
    ("first_player", "i1"),
    ("phase", "i1"),
    ("openings", "i1"),  # in this phase
    ("deletes_found", "i1"),
    ("moves", "i1"),
    ("ending", "i1"),
    ("winners", "i1"),
    ("rules", RULES),
    ("hand_sizes", "i1", (MAX_PLAYERS,)),
    ("dealt_in", "i1", (MAX_SPOTS,)),  # the phase that dealt each spot's card
    ("lock_moves", "i1", (MAX_SPOTS,)),  # the move that locked each spot in `locked`
    ("deals", DEAL, (MAX_PHASES, MAX_PLAYERS)),
    ("history", PLACEMENT, (MAX_MOVES,)),
)

SECRETS = _record(
    ("seat", "i1"),
    ("first_role", "i1"),
    ("spies_seen", "i1"),
    ("hand", "i1", (ROLE_KINDS,)),
    ("owned", "i1", (ROLE_KINDS,)),  # in hand or on the table
    ("deletes_dealt", "i1", (MAX_PHASES,)),
    ("leaks_dealt", "i1", (MAX_PHASES,)),
    ("gave", "i1", (MAX_MOVES,)),  # the role card placed by each of the seat's own moves
    ("got", "i1", (MAX_MOVES,)),  # what came back for that card, once it was swapped
    ("factions_before", "i1", (MAX_MOVES,)),  # the seat's factions just before that swap
)

HIDDEN = _record(
    ("chance", CHANCE),
    ("deletes", "i4", (MAX_PHASES,)),  # where they lay as each phase began, locked ones included
    ("leaks", "i4", (MAX_PHASES,)),
    ("crossed", "i1", (MAX_MOVES,)),  # for each move that led to a swap
    ("exchanges", "i1"),
)

GAME = _record(("table", TABLE), ("secrets", SECRETS, (MAX_PLAYERS,)), ("hidden", HIDDEN))
