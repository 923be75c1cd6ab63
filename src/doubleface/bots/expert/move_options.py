"""The targets that a seat may place on, each with its features."""

from doubleface.bots.expert.situation import clockwise, payoff, steps_between
from doubleface.bots.expert.thought import put, real
from doubleface.bots.inference.belief import (
    LOYAL,
    OWNS_SPY,
    OWNS_UNDERCOVER,
    SUITS_SECURITY,
    SUITS_SPY,
    chance_of_owning,
)
from doubleface.bots.inference.conduct import appeals, best_appeals, conduct_of
from doubleface.kernel.bitsets import contains, nth, only, size
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import locker_of, roles_in_hand, row_spots, targets
from doubleface.kernel.layout import DELETED, INTERCEPTED, LEAKED, MAX_MOVES, NONE, STALLED, TIMEOUT, Record
from doubleface.values.cards import DELETES


@compiled
def list_moves(table: Record, secrets: Record, thought: Record) -> int:
    """Returns the number of features that it set for each."""
    belief, allowed, locked = thought["belief"], targets(table, secrets["seat"]), table["locked"]
    best = best_appeals(belief, allowed, locked)
    left, at = allowed, 0
    while left:
        spot, option = nth(left, 0), thought["options"]
        row = row_spots(table, table["rules"]["row_of"][spot])
        spots = only(spot) if contains(locked, spot) else allowed & row & ~locked
        left &= ~spots
        thought["meaning"][option], thought["variants"][option] = spots, roles_in_hand(secrets)
        thought["options"] += 1
        features = thought["features"][option]
        at = _describe_card(table, belief, spot, best, features)
        at = _describe_sequel(table, secrets, belief, spot, features, at)
    return at


@inlined
def _describe_card(
    table: Record, belief: Record, spot: int, best: tuple[float, float], features: Record
) -> int:
    me, owner, locker = table["turn"], table["rules"]["row_of"][spot], locker_of(table, spot)
    locked, row, opens = table["locked"], row_spots(table, owner), real(locker != NONE)
    for_security, for_spy = appeals(belief, spot, locked)
    conduct = conduct_of(belief, spot, locked, best[0], best[1])
    values = (
        2 * opens - 1,
        real(table["dealt_in"][spot] != table["phase"]),
        real(locker == me),
        3 * belief["spy_placed"][spot],
        3 * belief["undercover_placed"][spot],
        3 * belief["delete"][spot] - 1,
        5 * belief["leak"][spot],
        2 * belief["claimed_delete"][spot],
        3 * belief["claimed_leak"][spot],
        size(row & table["face_down"] & ~locked) / 2 - 1,
        size(row & locked) / 2,
        real(conduct & SUITS_SECURITY != 0),
        real(conduct & SUITS_SPY != 0),
        best[0] - for_security,
        best[1] - for_spy,
        2 * chance_of_owning(belief, owner, OWNS_SPY),
        2 * chance_of_owning(belief, owner, OWNS_UNDERCOVER),
        1 - belief["sides"][table["dealt_in"][spot], owner, LOYAL],
        steps_between(table, me, owner) / 2 - 1,
        table["hand_sizes"][owner] / 2 - 1,
        2 * opens * chance_of_owning(belief, max(locker, 0), OWNS_SPY),
        2 * opens * chance_of_owning(belief, max(locker, 0), OWNS_UNDERCOVER),
        opens * (table["hand_sizes"][max(locker, 0)] == 0),
        opens * (table["hand_sizes"][max(locker, 0)] == 1),
        8 * belief["leak"][spot] * belief["undercover_placed"][spot],
    )
    return put(features, 0, values)


@inlined
def _hand_after(table: Record, locker: int, seat: int) -> int:
    change = -int(seat == table["turn"]) if locker == NONE else int(seat == locker)
    return int(table["hand_sizes"][seat] + change)


@inlined
def _describe_sequel(
    table: Record, secrets: Record, belief: Record, spot: int, features: Record, at: int
) -> int:
    """Whether the game ends here and for whom, what the next seat can do, and how near a stall is."""
    rules, me, locker = table["rules"], table["turn"], locker_of(table, spot)
    opens, owner = locker != NONE, rules["row_of"][spot]
    follower = owner if opens else clockwise(table, me, 1)

    # If nobody opens a card, the first of the emptiest hands runs out.
    moves_to_stall = MAX_MOVES
    for steps in range(rules["players"]):
        seat = clockwise(table, follower, steps)
        moves_to_stall = min(moves_to_stall, _hand_after(table, locker, seat) * rules["players"] + steps)
    staller = clockwise(table, follower, moves_to_stall % rules["players"])

    locked = table["locked"] ^ only(spot)
    reachable = targets(table, follower) & ~(only(spot) * opens)
    lock_delete = lock_leak = 0.0
    for index in range(size(reachable & locked)):
        lock = nth(reachable & locked, index)
        lock_delete, lock_leak = (
            max(lock_delete, belief["delete"][lock]),
            max(lock_leak, belief["leak"][lock]),
        )
    best = best_appeals(belief, reachable, locked)
    tempts = conduct_of(belief, spot, locked, best[0], best[1]) * contains(reachable, spot)

    delete, leak = belief["delete"][spot], belief["leak"][spot]
    ends_phase = opens and table["openings"] + 1 == rules["players"]
    times_out = ends_phase and table["phase"] + 1 == rules["phases"]
    deleted, leaked = delete * opens * (table["deletes_found"] + 1 == DELETES), leak * opens
    otherwise = (1 - deleted - leaked) * (times_out or moves_to_stall == 0)
    if_deleted, if_leaked = payoff(table, secrets, DELETED), payoff(table, secrets, LEAKED)
    if_intercepted = payoff(table, secrets, INTERCEPTED if rules["interception"] else LEAKED)
    if_not_leaked = deleted * if_deleted + otherwise * payoff(
        table, secrets, TIMEOUT if times_out else STALLED
    )
    if_leaked_here = if_leaked + (if_intercepted - if_leaked) * belief["undercover_placed"][spot]
    values = (
        real(moves_to_stall == 0),
        real(moves_to_stall == 1),
        3 / (2 + moves_to_stall),
        3 / (2 + moves_to_stall) * payoff(table, secrets, STALLED),
        real(staller == me),
        real(_hand_after(table, locker, follower) == 1),
        real(locker == follower),
        real(owner == clockwise(table, me, 1)),
        2 * chance_of_owning(belief, follower, OWNS_SPY),
        2 * chance_of_owning(belief, follower, OWNS_UNDERCOVER),
        size(reachable & locked) / 2,
        2 * lock_delete,
        4 * lock_leak,
        real(tempts & SUITS_SECURITY != 0),
        real(tempts & SUITS_SPY != 0),
        real(ends_phase),
        2 * (deleted + leaked + otherwise),
        4 * (if_not_leaked + leaked * if_leaked_here),
        4 * (if_not_leaked + leaked * if_intercepted),
        2 * delete * if_deleted,
        2 * delete * if_deleted * opens,
        4 * leak * if_leaked,
        4 * leak * if_intercepted,
    )
    return put(features, at, values)
