"""What one seat knows, as small non-negative integers for a learner, and which decisions it may take."""

import numpy as np
from numpy.typing import NDArray

from doubleface.kernel.bitsets import contains, nth, size
from doubleface.kernel.jit import inlined
from doubleface.kernel.knowledge import action_of, roles_in_hand, targets
from doubleface.kernel.layout import (
    ENDINGS,
    MAX_MOVES,
    MAX_PHASES,
    MAX_SPOTS,
    NONE,
    ROLE_KINDS,
    STALLED,
    Record,
)
from doubleface.lab.decisions import DECISIONS, FIRST_CLAIM
from doubleface.rules.cards import MAX_PLAYERS


def _counts(*names: str) -> list[tuple[str, str]]:
    return [(name, "i1") for name in names]


# A seat, spot, role or card is stored as its number plus one, so that 0 always means "none".
SEAT = np.dtype(_counts("is_me", "is_to_move", "hand_size", "seen_as_spy"))
DEAL = np.dtype(_counts("size", "opened", "deletes_opened", "has_claimed", "claimed_deletes", "claimed_leak"))
SPOT = np.dtype(_counts("row", "locked_by", "my_role", "cards_left", "claimed_deletes_left", "claimed_leak"))
MOVE = np.dtype(_counts("seat", "spot", "card", "gave", "got"))

OBSERVATION = np.dtype(
    [
        *_counts("players", "cards_each", "phases", "spies", "leaks", "interception"),
        ("winning_factions", "i1", (len(ENDINGS),)),
        *_counts("phase", "openings", "deletes_found", "is_claiming", "first_role"),
        ("hand", "i1", (ROLE_KINDS,)),
        ("owned", "i1", (ROLE_KINDS,)),
        ("deletes_dealt", "i1", (MAX_PHASES,)),
        ("leaks_dealt", "i1", (MAX_PHASES,)),
        ("seats", SEAT, (MAX_PLAYERS,)),
        ("spots", SPOT, (MAX_SPOTS,)),
        ("deals", DEAL, (MAX_PHASES, MAX_PLAYERS)),
        ("moves", MOVE, (MAX_MOVES,)),
    ]
)
OBSERVATION_SIZE = OBSERVATION.itemsize
HIGHEST_VALUE = MAX_SPOTS


@inlined
def write_observation(seen: Record, table: Record, secrets: Record, is_claiming: bool) -> None:
    """`seen` is an `OBSERVATION` of zeros."""
    rules = table["rules"]
    seen["players"], seen["cards_each"] = rules["players"], rules["cards_each"]
    seen["phases"], seen["interception"] = rules["phases"], rules["interception"]
    seen["spies"], seen["leaks"] = rules["spies"], rules["leaks"]
    for ending in range(len(ENDINGS)):
        seen["winning_factions"][ending] = rules["winning_factions"][ending]
    seen["phase"], seen["openings"] = table["phase"], table["openings"]
    seen["deletes_found"], seen["is_claiming"] = table["deletes_found"], is_claiming
    _write_own_cards(seen, secrets)
    _write_seats(seen, table, secrets)
    _write_spots(seen, table, secrets)
    _write_moves(seen, table, secrets)


@inlined
def write_mask(mask: NDArray[np.int8], table: Record, secrets: Record, is_claiming: bool) -> None:
    """`mask` is `DECISIONS` zeros, for the deciding seat."""
    if is_claiming:
        for decision in range(FIRST_CLAIM, DECISIONS):
            mask[decision] = 1
        return
    spots, roles = targets(table, secrets["seat"]), roles_in_hand(secrets)
    for spot in range(MAX_SPOTS):
        for role in range(ROLE_KINDS):
            mask[action_of(role, spot)] = spots >> spot & roles >> role & 1


@inlined
def _write_own_cards(seen: Record, secrets: Record) -> None:
    seen["first_role"] = secrets["first_role"] + 1
    for role in range(ROLE_KINDS):
        seen["hand"][role], seen["owned"][role] = secrets["hand"][role], secrets["owned"][role]
    for phase in range(MAX_PHASES):
        seen["deletes_dealt"][phase] = secrets["deletes_dealt"][phase]
        seen["leaks_dealt"][phase] = secrets["leaks_dealt"][phase]


@inlined
def _write_seats(seen: Record, table: Record, secrets: Record) -> None:
    seen["seats"][secrets["seat"]]["is_me"] = seen["seats"][table["turn"]]["is_to_move"] = 1
    for seat in range(MAX_PLAYERS):
        seen["seats"][seat]["hand_size"] = table["hand_sizes"][seat]
        seen["seats"][seat]["seen_as_spy"] = contains(secrets["spies_seen"], seat)
    for phase in range(table["phase"] + 1):
        for seat in range(MAX_PLAYERS):
            deal, copy = table["deals"][phase, seat], seen["deals"][phase, seat]
            copy["size"], copy["opened"] = deal["size"], deal["opened"]
            copy["deletes_opened"], copy["has_claimed"] = deal["deletes_opened"], deal["has_claimed"]
            copy["claimed_deletes"], copy["claimed_leak"] = deal["claimed_deletes"], deal["claimed_leak"]


@inlined
def _write_spots(seen: Record, table: Record, secrets: Record) -> None:
    """Face-down cards only, each with what was claimed of its own deal."""
    face_down, locked = int(table["face_down"]), int(table["locked"])
    for index in range(size(face_down)):
        spot = nth(face_down, index)
        row, card = table["rules"]["row_of"][spot], seen["spots"][spot]
        deal = table["deals"][table["dealt_in"][spot], row]
        card["row"], card["cards_left"] = row + 1, deal["size"] - deal["opened"]
        card["claimed_deletes_left"] = max(deal["claimed_deletes"] - deal["deletes_opened"], 0)
        card["claimed_leak"] = deal["claimed_leak"]
    for index in range(size(locked)):
        spot = nth(locked, index)
        move, card = table["lock_moves"][spot], seen["spots"][spot]
        placer = table["history"][move]["seat"]
        card["locked_by"] = placer + 1
        card["my_role"] = (secrets["gave"][move] + 1) * (placer == secrets["seat"])


@inlined
def _write_moves(seen: Record, table: Record, secrets: Record) -> None:
    for move in range(table["moves"]):
        placement, copy = table["history"][move], seen["moves"][move]
        copy["seat"], copy["spot"] = placement["seat"] + 1, placement["spot"] + 1
        copy["card"] = placement["card"] + 1
        copy["gave"] = (secrets["gave"][move] + 1) * (placement["seat"] == secrets["seat"])
        lock_move = placement["lock_move"]
        if lock_move != NONE and (move + 1 < table["moves"] or table["ending"] in (NONE, STALLED)):
            for swapped in (lock_move, np.int8(move)):
                is_mine = seen["moves"][swapped]["gave"] > 0
                seen["moves"][swapped]["got"] = (secrets["got"][swapped] + 1) * is_mine
