"""The network's inputs, by name: 152 for the situation and 48 for each option, in the order of the weights.

A record here is a view of a row of floats. Stored weights rely on each feature's place, meaning and scale. So
new features go at the end, with a new version in `weights.py` that gives them no weight in older files.
"""

from typing import NamedTuple

import numpy as np

from doubleface.bots.inference.belief import SIDES
from doubleface.kernel.layout import ENDINGS
from doubleface.values.cards import DELETES, MAX_PLAYERS, PLAYER_COUNTS


class _Usual(NamedTuple):
    """A network learns best from inputs of about 1, so each count is divided by its usual size."""

    cards: int = 2  # of one kind in a row, or in a hand
    unlocked_cards: int = 4  # in a row
    locks: int = 3  # on the whole table
    openings: int = 3  # left in the phase
    all_openings: int = 6  # left in the game
    moves: int = 10  # so far
    own_moves: int = 2  # of one kind, by one seat
    others_moves: int = 3  # of one kind, by all other seats
    seats: int = 2  # between two seats, or on one side
    phases: int = 2  # left in the game
    turns: int = 3  # until the seat's own


class _Gain(NamedTuple):
    """For the same reason a chance or a share is multiplied: the smaller it tends to be, the more."""

    common: int = 2
    uncommon: int = 3
    rare: int = 4
    very_rare: int = 5
    rarest: int = 8


USUAL, GAIN = _Usual(), _Gain()


def named_floats(names: str, **slices: int) -> np.dtype[np.void]:
    """A record of one float for each of the `names`, or of as many as `slices` gives for it."""
    return np.dtype([(name, "f4", (slices[name],) if name in slices else ()) for name in names.split()])


def padded(features: np.dtype[np.void], length: int) -> np.dtype[np.void]:
    """The same features, and then zeros up to `length` floats."""
    return np.dtype([*features.descr, ("unused", "f4", (length - length_of(features),))])


def place_of(features: np.dtype[np.void], name: str) -> int:
    """The index of a feature, or of the first of a group."""
    assert features.fields is not None
    return features.fields[name][1] // np.float32().itemsize


def length_of(features: np.dtype[np.void]) -> int:
    return features.itemsize // np.float32().itemsize


# `players`, `deletes_needed` and `side` have a 1 in one place. `payoffs` has a 1 or a -1 for each ending.
_RULES = named_floats(
    """players two_spies two_leaks no_interception stall_is_securitys stall_is_undercovers
    timeout_is_securitys timeout_is_undercovers deletion_is_undercovers leak_is_undercovers""",
    players=len(PLAYER_COUNTS),
)
_PROGRESS = named_floats(
    """deletes_needed is_last_phase is_last_phase_but_one is_first_phase one_opening_left two_openings_left
    openings_left all_openings_left too_few_openings just_enough_openings locks excess_deletes_claimed
    no_leak_claimed too_many_leaks_claimed""",
    deletes_needed=DELETES,
)
_MYSELF = named_floats(
    """side payoffs no_security_in_hand spies_in_hand undercover_in_hand deletes_held has_leak
    deletes_overclaimed lied_about_leak turns_to_wait is_to_move loyal_moves disloyal_moves spies_placed
    undercover_placed undercover_on_leak locked_deletes locked_leaks moves began_as_spy began_as_undercover
    disloyal_at_deal cards_caught""",
    side=SIDES,
    payoffs=len(ENDINGS),
)
_COMPANY = named_floats("subtle_share plain_moves declined_share declined_openings")
_SEAT = named_floats(
    """holds_none holds_one holds_two owns_spy owns_undercover deletes leaks claimed_delete claimed_leak
    claim_is_void locked_cards unlocked_cards subtle_moves claims_leak"""
)
_SETUP = named_floats("no_undercover cards_each phases_left seats_yet_to_claim")
# The seats go clockwise from the one that decides. Those that the table lacks are zeros.
SITUATION = np.dtype(
    [
        ("rules", _RULES),
        ("progress", _PROGRESS),
        ("myself", _MYSELF),
        ("company", _COMPANY),
        ("seats", _SEAT, (MAX_PLAYERS,)),
        ("setup", _SETUP),
    ]
)

_CARD = named_floats(
    """opens is_from_earlier_deal is_my_lock spy_placed undercover_placed delete leak claimed_delete
    claimed_leak unlocked_in_row locked_in_row suits_security suits_spy securitys_regret spys_regret
    owner_owns_spy owner_owns_undercover owner_disloyal_at_deal seats_to_owner owners_hand locker_owns_spy
    locker_owns_undercover locker_holds_none locker_holds_one undercover_on_leak"""
)
# What follows the move. The *follower* is the seat that moves next.
# `always_zero` is unused: it keeps the later features where trained weights expect them.
_SEQUEL = named_floats(
    """stalls_now stalls_next stall_nearness stall_payoff i_would_stall follower_holds_one always_zero
    owner_is_next follower_owns_spy follower_owns_undercover followers_locks followers_best_delete
    followers_best_leak tempts_security tempts_spy ends_phase ends_game payoff payoff_with_undercover
    delete_payoff opened_delete_payoff leak_payoff interception_payoff"""
)
MOVE_OPTION = np.dtype([("card", _CARD), ("sequel", _SEQUEL)])

SITUATION_FEATURES, OPTION_FEATURES = length_of(SITUATION), length_of(MOVE_OPTION)

# `unopened` has a 1 at the number of Deletes that the claim says are still face down.
# The *denial* is that number of Deletes with no Leak, and the *admission* the same with one.
_CLAIM = named_floats(
    """unopened is_true is_overclaim lie lie_payoff chance lead_over_boldest is_boldest is_near_boldest
    leaves_one_card excess_deletes_claimed too_many_deletes_claimed has_leak chance_with_leak
    chance_without_leak true_chance one_cards_share is_wild is_securitys denial_is_lie admission_is_lie
    securitys_denial_is_lie securitys_admission_is_lie""",
    unopened=DELETES + 1,
)
CLAIM_OPTION = padded(_CLAIM, OPTION_FEATURES)
