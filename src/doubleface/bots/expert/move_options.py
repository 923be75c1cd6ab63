"""The targets that a seat may place on, each with its features."""

import numpy as np

from doubleface.bots.expert.features import GAIN, MOVE_OPTION, USUAL
from doubleface.bots.expert.situation import clockwise, payoff, steps_between
from doubleface.bots.expert.thought import Thought
from doubleface.bots.inference.belief import LOYAL, OWNS_SPY, OWNS_UNDERCOVER, Belief, chance_of_owning
from doubleface.bots.inference.conduct import SUITS_SECURITY, SUITS_SPY, appeals, best_appeals, conduct_of
from doubleface.kernel.bitsets import contains, lowest, nth, only, size
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import locker_of, roles_in_hand, row_spots, targets
from doubleface.kernel.layout import DELETED, INTERCEPTED, LEAKED, MAX_MOVES, NONE, STALLED, TIMEOUT
from doubleface.kernel.record_types import SecretsRecord, TableRecord
from doubleface.values.cards import DELETES


@compiled
def list_moves(table: TableRecord, secrets: SecretsRecord, thought: Thought) -> None:
    belief, allowed, locked = thought["belief"], targets(table, secrets["seat"]), table["locked"]
    best = best_appeals(belief, allowed, locked)
    left = allowed
    while left:
        spot, option = lowest(left), thought["options"]
        row = row_spots(table, table["rules"]["row_of"][spot])
        spots = only(spot) if contains(locked, spot) else allowed & row & ~locked
        left &= ~spots
        thought["meaning"][option], thought["variants"][option] = spots, roles_in_hand(secrets)
        thought["options"] += 1
        features = thought["features"][option].view(MOVE_OPTION)[0]
        _describe_card(table, belief, spot, best, features["card"])
        _describe_sequel(table, secrets, belief, spot, features["sequel"])


@inlined
def _describe_card(
    table: TableRecord, belief: Belief, spot: int, best: tuple[float, float], features: np.void
) -> None:
    """`best` is the appeal of the best target, to Security and to a Spy."""
    me, owner, locker = table["turn"], table["rules"]["row_of"][spot], locker_of(table, spot)
    locked, row = table["locked"], row_spots(table, owner)
    for_security, for_spy = appeals(belief, spot, locked)
    conduct = conduct_of(belief, spot, locked, best[0], best[1])
    features["opens"] = -1 if locker == NONE else 1
    features["is_from_earlier_deal"] = table["dealt_in"][spot] != table["phase"]
    features["is_my_lock"] = locker == me
    features["spy_placed"] = GAIN.uncommon * belief["spy_placed"][spot]
    features["undercover_placed"] = GAIN.uncommon * belief["undercover_placed"][spot]
    features["delete"] = GAIN.uncommon * belief["delete"][spot] - 1
    features["leak"] = GAIN.very_rare * belief["leak"][spot]
    features["claimed_delete"] = GAIN.common * belief["claimed_delete"][spot]
    features["claimed_leak"] = GAIN.uncommon * belief["claimed_leak"][spot]
    features["unlocked_in_row"] = size(row & table["face_down"] & ~locked) / USUAL.cards - 1
    features["locked_in_row"] = size(row & locked) / USUAL.cards
    features["suits_security"] = conduct & SUITS_SECURITY != 0
    features["suits_spy"] = conduct & SUITS_SPY != 0
    features["securitys_regret"], features["spys_regret"] = best[0] - for_security, best[1] - for_spy
    features["owner_owns_spy"] = GAIN.common * chance_of_owning(belief, owner, OWNS_SPY)
    features["owner_owns_undercover"] = GAIN.common * chance_of_owning(belief, owner, OWNS_UNDERCOVER)
    features["owner_disloyal_at_deal"] = 1 - belief["sides"][table["dealt_in"][spot], owner, LOYAL]
    features["seats_to_owner"] = steps_between(table, me, owner) / USUAL.seats - 1
    features["owners_hand"] = table["hand_sizes"][owner] / USUAL.cards - 1
    features["undercover_on_leak"] = GAIN.rarest * belief["leak"][spot] * belief["undercover_placed"][spot]
    if locker != NONE:
        features["locker_owns_spy"] = GAIN.common * chance_of_owning(belief, locker, OWNS_SPY)
        features["locker_owns_undercover"] = GAIN.common * chance_of_owning(belief, locker, OWNS_UNDERCOVER)
        features["locker_holds_none"] = table["hand_sizes"][locker] == 0
        features["locker_holds_one"] = table["hand_sizes"][locker] == 1


@inlined
def _hand_after(table: TableRecord, locker: int, seat: int) -> int:
    """A lock costs the mover a card. After an opening it has as many as before, and the locker one more."""
    change = -int(seat == table["turn"]) if locker == NONE else int(seat == locker)
    return int(table["hand_sizes"][seat] + change)


@inlined
def _describe_sequel(
    table: TableRecord, secrets: SecretsRecord, belief: Belief, spot: int, features: np.void
) -> None:
    """How near a stall is, what the next seat can do, and whether the game ends here and for whom."""
    rules, me, locker = table["rules"], table["turn"], locker_of(table, spot)
    opens, owner = locker != NONE, rules["row_of"][spot]
    follower = owner if opens else clockwise(table, me, 1)

    # If nobody opens another card, the game stalls when the turn first comes to an empty hand.
    moves_to_stall = MAX_MOVES
    for steps in range(rules["players"]):
        seat = clockwise(table, follower, steps)
        moves_to_stall = min(moves_to_stall, _hand_after(table, locker, seat) * rules["players"] + steps)
    nearness = GAIN.uncommon / (2 + moves_to_stall)
    features["stalls_now"], features["stalls_next"] = moves_to_stall == 0, moves_to_stall == 1
    features["stall_nearness"] = nearness
    features["stall_payoff"] = nearness * payoff(table, secrets, STALLED)
    features["i_would_stall"] = clockwise(table, follower, moves_to_stall % rules["players"]) == me

    locked = table["locked"] ^ only(spot)
    reachable = targets(table, follower) & ~(only(spot) * opens)
    best_delete = best_leak = 0.0
    for index in range(size(reachable & locked)):
        lock = nth(reachable & locked, index)
        best_delete = max(best_delete, belief["delete"][lock])
        best_leak = max(best_leak, belief["leak"][lock])
    best = best_appeals(belief, reachable, locked)
    tempts = conduct_of(belief, spot, locked, best[0], best[1]) * contains(reachable, spot)
    features["follower_holds_one"] = _hand_after(table, locker, follower) == 1
    features["owner_is_next"] = owner == clockwise(table, me, 1)
    features["follower_owns_spy"] = GAIN.common * chance_of_owning(belief, follower, OWNS_SPY)
    features["follower_owns_undercover"] = GAIN.common * chance_of_owning(belief, follower, OWNS_UNDERCOVER)
    features["followers_locks"] = size(reachable & locked) / USUAL.cards
    features["followers_best_delete"] = GAIN.common * best_delete
    features["followers_best_leak"] = GAIN.rare * best_leak
    features["tempts_security"] = tempts & SUITS_SECURITY != 0
    features["tempts_spy"] = tempts & SUITS_SPY != 0

    # The chances that this move ends the game: by the last Delete, by a Leak, or by a timeout or a stall.
    delete, leak = belief["delete"][spot], belief["leak"][spot]
    ends_phase = opens and table["openings"] + 1 == rules["players"]
    times_out = ends_phase and table["phase"] + 1 == rules["phases"]
    deleted, leaked = delete * opens * (table["deletes_found"] + 1 == DELETES), leak * opens
    otherwise = (1 - deleted - leaked) * (times_out or moves_to_stall == 0)
    if_deleted, if_leaked = payoff(table, secrets, DELETED), payoff(table, secrets, LEAKED)
    if_intercepted = payoff(table, secrets, INTERCEPTED if rules["interception"] else LEAKED)
    if_otherwise = payoff(table, secrets, TIMEOUT if times_out else STALLED)
    if_not_leaked = deleted * if_deleted + otherwise * if_otherwise
    if_leaked_here = if_leaked + (if_intercepted - if_leaked) * belief["undercover_placed"][spot]
    features["ends_phase"], features["ends_game"] = ends_phase, GAIN.common * (deleted + leaked + otherwise)
    features["payoff"] = GAIN.rare * (if_not_leaked + leaked * if_leaked_here)
    features["payoff_with_undercover"] = GAIN.rare * (if_not_leaked + leaked * if_intercepted)
    features["delete_payoff"] = GAIN.common * delete * if_deleted
    features["opened_delete_payoff"] = GAIN.common * delete * if_deleted * opens
    features["leak_payoff"] = GAIN.rare * leak * if_leaked
    features["interception_payoff"] = GAIN.rare * leak * if_intercepted
