"""Every way that the Spy and Undercover cards can have travelled.

A state gives the *place* of each of the three special cards: a seat's hand, a locked spot, or the box.
"""

import math

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.inference.belief import (
    NOW,
    OWNS_SPY,
    OWNS_UNDERCOVER,
    PLACES,
    SIDES,
    Belief,
    Habits,
    kind_of_table,
)
from doubleface.bots.inference.lattice import Builder, begin, link, next_layer
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.layout import MAX_SPOTS, NONE, ROLE_KINDS, SECURITY, SPY, UNDERCOVER
from doubleface.kernel.record_types import Records, SecretsRecord, TableRecord
from doubleface.values.cards import MAX_PLAYERS, ROLE_CARDS_EACH

# The places are the seats' hands, the spots, the second card on a spot, and the box for a card not in play.
_FIRST_SPOT = MAX_PLAYERS
_JUST_PLACED = _FIRST_SPOT + MAX_SPOTS
_BOX = _JUST_PLACED + 1
_PLACE_BITS = (PLACES - 1).bit_length()
_SIDE_BITS = 2
_NOBODY = MAX_PLAYERS


@inlined
def most_role_edges(table: TableRecord) -> int:
    """At a move a state has six edges at most: three kinds of card to place, each crossing or not."""
    places = ROLE_CARDS_EACH * int(table["rules"]["players"])
    states = places * (places if table["rules"]["spies"] == 1 else places * (places + 1) // 2)
    return states * (6 * int(table["moves"]) + int(table["phase"]) + 3)


@inlined
def _state(spy: int, other_spy: int, undercover: int) -> int:
    return (max(spy, other_spy) << _PLACE_BITS | min(spy, other_spy)) << _PLACE_BITS | undercover


@inlined
def _places(state: int) -> tuple[int, int, int]:
    mask = PLACES - 1
    return state >> _PLACE_BITS & mask, state >> 2 * _PLACE_BITS, state & mask


@compiled
def build_roles(
    table: TableRecord,
    secrets: SecretsRecord,
    habits: Habits,
    belief: Belief,
    lattice: Records,
    builders: Records,
) -> int:
    """Returns the number of edges."""
    builder = begin(lattice, builders)
    for seat in range(MAX_PLAYERS):
        belief["owner_at"][seat] = seat
        belief["hand_sizes"][seat] = ROLE_CARDS_EACH
    belief["owner_at"][_BOX] = _NOBODY
    _add_first_cards(table, secrets, lattice, builder)
    move = 0
    for phase in range(table["phase"] + 2):
        _add_moment(phase if phase <= table["phase"] else NOW, belief, lattice, builder)
        while move < table["moves"] and table["history"][move]["phase"] == phase:
            _add_move(table, secrets, habits, move, belief, lattice, builder)
            move += 1
    return int(builder["edges"])


@inlined
def _add_first_cards(table: TableRecord, secrets: SecretsRecord, lattice: Records, builder: Builder) -> None:
    players, me = int(table["rules"]["players"]), secrets["seat"]
    undercovers = range(players) if table["rules"]["undercover"] else range(_BOX, _BOX + 1)
    next_layer(builder)
    for spy in range(players):
        others = range(_BOX, _BOX + 1) if table["rules"]["spies"] == 1 else range(spy + 1, players)
        for other_spy in others:
            spies = (only(spy) | only(other_spy)) & ~only(_BOX)
            for undercover in undercovers:
                mine = (
                    UNDERCOVER if undercover == me else SPY if (spy == me) | (other_spy == me) else SECURITY
                )
                as_seen = mine != UNDERCOVER or spies == secrets["spies_seen"]
                if mine == secrets["first_role"] and as_seen and not contains(spies, undercover):
                    link(lattice, builder, 0, _state(spy, other_spy, undercover), 1.0, 0)


@inlined
def _sides(belief: Belief, state: int) -> int:
    """Every seat's side, as one number."""
    spy, other_spy, undercover = _places(state)
    owner = belief["owner_at"]
    spies = OWNS_SPY << _SIDE_BITS * owner[spy] | OWNS_SPY << _SIDE_BITS * owner[other_spy]
    return int(spies | OWNS_UNDERCOVER << _SIDE_BITS * owner[undercover])


@inlined
def _side(sides: int, seat: int) -> int:
    return sides >> _SIDE_BITS * seat & SIDES - 1


@inlined
def _add_moment(moment: int, belief: Belief, lattice: Records, builder: Builder) -> None:
    """A layer in which no card moves, whose edges take the evidence about sides. `NOW` ends the lattice."""
    first, stop = next_layer(builder)
    belief["moment_edges"][moment, 0] = builder["edges"]
    for node in range(first, stop):
        state = int(lattice[node]["state"])
        link(lattice, builder, node, 0 if moment == NOW else state, 1.0, _sides(belief, state))
    belief["moment_edges"][moment, 1] = builder["edges"]


@inlined
def _add_move(
    table: TableRecord,
    secrets: SecretsRecord,
    habits: Habits,
    move: int,
    belief: Belief,
    lattice: Records,
    builder: Builder,
) -> None:
    """An edge for each role card that the mover may have placed, and each way that the swap may have gone.

    Its label is that role, plus `ROLE_KINDS` if the cards crossed.
    """
    placement, me, hand_sizes = table["history"][move], secrets["seat"], belief["hand_sizes"]
    seat, lock, lock_move = int(placement["seat"]), _FIRST_SPOT + placement["spot"], placement["lock_move"]
    opens = lock_move != NONE
    locker = belief["owner_at"][lock] if opens else seat
    swaps = contains(table["swaps"], move) and locker != seat
    lands = _JUST_PLACED if opens else lock
    chances = habits["moves"][kind_of_table(table)]
    first, stop = next_layer(builder)
    for node in range(first, stop):
        state = int(lattice[node]["state"])
        spy, other_spy, undercover = _places(state)
        spies_held, holds_undercover = (spy == seat) + (other_spy == seat), undercover == seat
        hand = (hand_sizes[seat] > spies_held + holds_undercover) << SECURITY
        hand |= (spies_held > 0) << SPY | holds_undercover << UNDERCOVER
        side = _side(_sides(belief, state), seat)
        beneath = (
            UNDERCOVER if undercover == lock else SPY if (spy == lock) | (other_spy == lock) else SECURITY
        )
        for role in range(ROLE_KINDS):
            if not contains(hand, role) or (seat == me and role != secrets["gave"][move]):
                continue
            chance = 1.0 if seat == me else chances[side, hand, belief["conduct"][move], role]
            places = (
                lands if role == SPY and spy == seat else spy,
                lands if role == SPY and spy != seat else other_spy,
                lands if role == UNDERCOVER else undercover,
            )
            ways = 2 if swaps and role != beneath else 1
            for crossed in range(ways):
                if swaps and seat == me and secrets["got"][move] != (beneath if crossed else role):
                    continue
                if swaps and locker == me and secrets["got"][lock_move] != (role if crossed else beneath):
                    continue
                lock_to = (seat if crossed else locker) if opens else lock
                after = _collected(places, lock, lock_to, locker if crossed else seat)
                link(lattice, builder, node, after, chance / ways, role + ROLE_KINDS * crossed)
    belief["owner_at"][lock] = seat
    hand_sizes[locker] += 1 if opens else -1


@inlined
def _collected(places: tuple[int, int, int], lock: int, lock_to: int, placed_to: int) -> int:
    """The state once the card at `lock` has gone to `lock_to`, and the one just placed to `placed_to`."""
    spy, other_spy, undercover = places
    return _state(
        lock_to if spy == lock else placed_to if spy == _JUST_PLACED else spy,
        lock_to if other_spy == lock else placed_to if other_spy == _JUST_PLACED else other_spy,
        lock_to if undercover == lock else placed_to if undercover == _JUST_PLACED else undercover,
    )


@compiled
def weigh_roles(table: TableRecord, belief: Belief, lattice: Records) -> None:
    """Weigh each moment's edges by how well their sides fit the claims and the hearsay."""
    for phase in range(table["phase"] + 2):
        moment = phase if phase <= table["phase"] else NOW
        for index in range(belief["moment_edges"][moment, 0], belief["moment_edges"][moment, 1]):
            weight, hearsay = 1.0, 0.0
            for seat in range(table["rules"]["players"]):
                side = _side(lattice[index]["label"], seat)
                weight *= 1.0 + belief["testimony"][moment, seat, side]
                hearsay += belief["hearsay"][moment, seat, side]
            lattice[index]["weight"] = weight * math.exp(hearsay) if hearsay else weight


@compiled
def read_roles(table: TableRecord, belief: Belief, lattice: Records) -> None:
    for spot in range(MAX_SPOTS):
        belief["spy_placed"][spot] = belief["undercover_placed"][spot] = 0.0
    for phase in range(table["phase"] + 2):
        moment = phase if phase <= table["phase"] else NOW
        for seat in range(MAX_PLAYERS):
            for side in range(SIDES):
                belief["sides"][moment, seat, side] = 0.0
        for index in range(belief["moment_edges"][moment, 0], belief["moment_edges"][moment, 1]):
            edge = lattice[index]
            for seat in range(table["rules"]["players"]):
                belief["sides"][moment, seat, _side(edge["label"], seat)] += edge["share"]
            if moment == NOW:
                spy, other_spy, undercover = _places(lattice[edge["source"]]["state"])
                _count_if_placed(belief["spy_placed"], spy, edge["share"])
                _count_if_placed(belief["spy_placed"], other_spy, edge["share"])
                _count_if_placed(belief["undercover_placed"], undercover, edge["share"])


@inlined
def _count_if_placed(chances: NDArray[np.float64], place: int, share: float) -> None:
    if _FIRST_SPOT <= place < _JUST_PLACED:
        chances[place - _FIRST_SPOT] += share
