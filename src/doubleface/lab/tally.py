"""Count finished games in histograms, whose size does not depend on the number of games."""

from typing import NewType

import numpy as np

from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.jit import inlined
from doubleface.kernel.knowledge import factions
from doubleface.kernel.layout import ENDINGS, MAX_MOVES, ROLE_KINDS
from doubleface.kernel.record_types import Records, WholeGame
from doubleface.values.cards import MAX_PLAYERS

TALLY = np.dtype(
    [
        ("endings", "i8", (len(ENDINGS),)),
        ("moves", "i8", (MAX_MOVES + 1,)),
        ("exchanges", "i8", (MAX_MOVES + 1,)),
        ("winners", "i8", (MAX_PLAYERS, 1 << MAX_PLAYERS)),  # by first player and set of winning seats
        ("wins_by_first_role", "i8", (ROLE_KINDS,)),
        ("side_changes", "i8", (MAX_PLAYERS + 1,)),  # by how many seats ended on another side
    ]
)
Tally = NewType("Tally", np.void)


@inlined
def count_game(tally: Tally, game: WholeGame) -> None:
    table = game["table"]
    tally["endings"][table["ending"]] += 1
    tally["moves"][table["moves"]] += 1
    tally["exchanges"][game["hidden"]["exchanges"]] += 1
    tally["winners"][table["first_player"], table["winners"]] += 1
    side_changes = 0
    for seat in range(table["rules"]["players"]):
        secrets = game["secrets"][seat]
        tally["wins_by_first_role"][secrets["first_role"]] += contains(table["winners"], seat)
        side_changes += factions(secrets) != only(secrets["first_role"])
    tally["side_changes"][side_changes] += 1


def add_tally(total: Records, part: Records) -> None:
    """Both are one-element arrays."""
    counts = total.view(np.int64)
    counts += part.view(np.int64)
