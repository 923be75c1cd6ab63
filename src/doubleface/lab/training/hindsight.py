"""What the critic sees and the learner does not. It only makes the learning signal less noisy."""

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.expert.features import GAIN, USUAL, length_of, named_floats
from doubleface.bots.expert.situation import clockwise
from doubleface.bots.expert.thought import CLAIMING
from doubleface.kernel.bitsets import contains, nth, size
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import deal_of, factions, row_spots
from doubleface.kernel.layout import NONE, SPY, UNDERCOVER
from doubleface.kernel.record_types import SecretsRecord, WholeGame
from doubleface.kernel.turn import role_card_of
from doubleface.lab.training.tables import EXPLOITER, FIRST_PAST
from doubleface.values.cards import MAX_PLAYERS

_TABLE = named_floats(
    """is_claiming locked_leaks undercover_on_leak claimed_leaks locked_deletes all_are_naive naive_share
    allies mover_has_leak past_share"""
)
_SEAT = named_floats(
    """is_naive is_exploiter spies_owned undercover_owned spies_in_hand undercover_in_hand deletes leaks
    spys_leaks undercovers_leaks disloyal_deletes"""
)
_HINDSIGHT = np.dtype([("table", _TABLE), ("seats", _SEAT, (MAX_PLAYERS,))])
HINDSIGHT_FEATURES = length_of(_HINDSIGHT)


@compiled
def describe_hidden(
    game: WholeGame, me: int, members: NDArray[np.int64], kind: int, row: NDArray[np.float32]
) -> None:
    """`members` says who sits in each seat, and `row` is `HINDSIGHT_FEATURES` zeros."""
    table, mine = game["table"], factions(game["secrets"][me])
    deletes = game["hidden"]["deletes"][table["phase"]] & table["face_down"]
    leaks = game["hidden"]["leaks"][table["phase"]] & table["face_down"]
    intercepted = claimed_leaks = allies = naive = past = 0.0
    for index in range(size(leaks)):
        spot = nth(leaks, index)
        claimed_leaks += deal_of(table, spot)["claimed_leak"]
        if contains(table["locked"], spot):
            intercepted += role_card_of(game, table["lock_moves"][spot]) == UNDERCOVER
    for seat in range(table["rules"]["players"]):
        allies += factions(game["secrets"][seat]) & mine != 0
        naive += members[seat] == NONE
        past += members[seat] >= FIRST_PAST
    hindsight = row.view(_HINDSIGHT)[0]
    features = hindsight["table"]
    features["is_claiming"] = kind == CLAIMING
    features["locked_leaks"] = GAIN.common * size(leaks & table["locked"])
    features["undercover_on_leak"], features["claimed_leaks"] = GAIN.common * intercepted, claimed_leaks
    features["locked_deletes"] = size(deletes & table["locked"])
    features["all_are_naive"] = naive + 1 == table["rules"]["players"]
    features["naive_share"] = naive / table["rules"]["players"]
    features["past_share"] = past / table["rules"]["players"]
    features["allies"] = allies / USUAL.seats - 1
    features["mover_has_leak"] = leaks & row_spots(table, table["turn"]) != 0
    for steps in range(table["rules"]["players"]):
        seat = clockwise(table, me, steps)
        spots, seat_features = row_spots(table, seat), hindsight["seats"][steps]
        seat_features["is_naive"], seat_features["is_exploiter"] = (
            members[seat] == NONE,
            members[seat] == EXPLOITER,
        )
        _describe_seat(game["secrets"][seat], size(deletes & spots), size(leaks & spots), seat_features)


@inlined
def _describe_seat(secrets: SecretsRecord, deletes: int, leaks: int, features: np.void) -> None:
    spies, undercover, hand = secrets["owned"][SPY], secrets["owned"][UNDERCOVER], secrets["hand"]
    features["spies_owned"], features["undercover_owned"] = spies, undercover
    features["spies_in_hand"], features["undercover_in_hand"] = hand[SPY], hand[UNDERCOVER]
    features["deletes"], features["leaks"] = deletes / USUAL.cards, leaks
    features["spys_leaks"], features["undercovers_leaks"] = leaks * spies, leaks * undercover
    features["disloyal_deletes"] = deletes / USUAL.cards * (spies + undercover)
