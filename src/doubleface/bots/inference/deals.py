"""Every way that the Deletes and Leaks can have been dealt, phase after phase.

Each card of a deal has been opened, is *kept* (face down now), or was *returned* to be dealt again.
A state counts the Deletes and Leaks still to be dealt this phase, and those returned so far.
"""

from math import comb

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.inference.belief import LOYAL, SIDES, Belief, Habits, kind_of_table, stage_of
from doubleface.bots.inference.lattice import Builder, begin, link, next_layer
from doubleface.kernel.bitsets import contains, size
from doubleface.kernel.claims import CLAIMS, claim_of
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import row_range
from doubleface.kernel.layout import DELETE, EMPTY, LEAK, MAX_SPOTS, NONE
from doubleface.kernel.record_types import Records, SecretsRecord, TableRecord
from doubleface.values.cards import DELETES, LEAKS_IN_BOX, MAX_PLAYERS

# The ways to lay so many Deletes and Leaks among so many cards.
_WAYS = np.array(
    [
        [
            [comb(cards, deletes + leaks) * comb(deletes + leaks, leaks) for leaks in range(LEAKS_IN_BOX + 1)]
            for deletes in range(DELETES + 1)
        ]
        for cards in range(MAX_SPOTS + 1)
    ],
    np.float64,
)
# The ways to share at most all the Deletes and Leaks among four heaps: left, returned before, kept, returned.
_MOST_EDGES_A_LAYER = comb(DELETES + 4, 4) * comb(LEAKS_IN_BOX + 4, 4)
_ALL_SEATS = MAX_PLAYERS


@inlined
def most_deal_edges(table: TableRecord) -> int:
    return _MOST_EDGES_A_LAYER * (int(table["phase"]) + 1) * (int(table["rules"]["players"]) + 1)


@inlined
def _pack(deletes: int, leaks: int, more_deletes: int, more_leaks: int) -> int:
    """Two counts of Deletes, of three bits each, and two of Leaks, of two bits, as a state or a label."""
    return deletes | leaks << 3 | more_deletes << 5 | more_leaks << 8


@inlined
def _unpack(packed: int) -> tuple[int, int, int, int]:
    return packed & 7, packed >> 3 & 3, packed >> 5 & 7, packed >> 8


@inlined
def _kept_spots(table: TableRecord, phase: int, seat: int) -> int:
    kept = 0
    for spot in row_range(table, seat):
        kept |= int(table["dealt_in"][spot] == phase) << spot
    return kept & int(table["face_down"])


@compiled
def build_deals(
    table: TableRecord, secrets: SecretsRecord, belief: Belief, lattice: Records, builders: Records
) -> int:
    """`belief` starts blank. Returns the number of edges."""
    opened = belief["opened_cards"]
    for move in range(table["moves"]):
        placement = table["history"][move]
        if placement["card"] != NONE:
            dealt_in = table["history"][placement["lock_move"]]["phase"]
            opened[dealt_in, table["rules"]["row_of"][placement["spot"]], placement["card"]] += 1
            opened[dealt_in, _ALL_SEATS, placement["card"]] += 1
    builder = begin(lattice, builders)
    lattice[0]["state"] = _pack(0, 0, DELETES, int(table["rules"]["leaks"]))
    for phase in range(table["phase"] + 1):
        first, stop = next_layer(builder)
        for node in range(first, stop):
            _, _, deletes, leaks = _unpack(int(lattice[node]["state"]))
            unseen = deletes - opened[phase, _ALL_SEATS, DELETE], leaks - opened[phase, _ALL_SEATS, LEAK]
            if unseen[0] >= 0 and unseen[1] >= 0:
                shuffles = _WAYS[size(table["dealt_spots"][phase]), deletes, leaks]
                link(lattice, builder, node, _pack(unseen[0], unseen[1], 0, 0), 1.0 / shuffles, 0)
        for seat in range(table["rules"]["players"]):
            belief["deal_edges"][phase, seat, 0] = builder["edges"]
            _add_deal(table, secrets, phase, seat, opened[phase, seat], lattice, builder)
            belief["deal_edges"][phase, seat, 1] = builder["edges"]
    return int(builder["edges"])


@inlined
def _add_deal(
    table: TableRecord,
    secrets: SecretsRecord,
    phase: int,
    seat: int,
    opened: NDArray[np.int64],
    lattice: Records,
    builder: Builder,
) -> None:
    """An edge's label counts the Deletes and Leaks of the whole deal, and then those kept."""
    kept = size(_kept_spots(table, phase, seat))
    unseen = table["deals"][phase, seat]["size"] - opened[EMPTY] - opened[DELETE] - opened[LEAK]
    is_last, is_mine = seat + 1 == table["rules"]["players"], seat == secrets["seat"]
    first, stop = next_layer(builder)
    for node in range(first, stop):
        deletes_left, leaks_left, deletes_back, leaks_back = _unpack(int(lattice[node]["state"]))
        for leaks in range(leaks_left * is_last, leaks_left + 1):
            for deletes in range(deletes_left * is_last, min(deletes_left, unseen - leaks) + 1):
                all_deletes, all_leaks = deletes + opened[DELETE], leaks + opened[LEAK]
                if is_mine and all_deletes != secrets["deletes_dealt"][phase]:
                    continue
                if is_mine and all_leaks != secrets["leaks_dealt"][phase]:
                    continue
                for kept_leaks in range(min(leaks, kept) + 1):
                    fewest = max(deletes + leaks - kept_leaks - (unseen - kept), 0)
                    for kept_deletes in range(fewest, min(deletes, kept - kept_leaks) + 1):
                        back = deletes - kept_deletes, leaks - kept_leaks
                        ways = _WAYS[kept, kept_deletes, kept_leaks] * _WAYS[unseen - kept, back[0], back[1]]
                        state = _pack(
                            deletes_left - deletes,
                            leaks_left - leaks,
                            deletes_back + back[0],
                            leaks_back + back[1],
                        )
                        label = _pack(all_deletes, all_leaks, kept_deletes, kept_leaks)
                        link(lattice, builder, node, state, ways, label)


@inlined
def _claim_chance(
    table: TableRecord, habits: Habits, belief: Belief, phase: int, seat: int, deletes: int, leaks: int
) -> float:
    """The chance of the seat's claim given that deal. Its side is judged by all evidence but this claim."""
    chance = 0.0
    for side in range(SIDES):
        plausibility = belief["sides"][phase, seat, side] / (1.0 + belief["testimony"][phase, seat, side])
        chance += plausibility * _habit(table, habits, phase, seat, side, deletes, leaks)
    return chance


@inlined
def _habit(
    table: TableRecord, habits: Habits, phase: int, seat: int, side: int, deletes: int, leaks: int
) -> float:
    deal = table["deals"][phase, seat]
    claim = claim_of(deal["claimed_deletes"], deal["claimed_leak"])
    return float(habits["claims"][kind_of_table(table), stage_of(phase), side, deletes, leaks, claim])


@inlined
def _is_testimony(table: TableRecord, secrets: SecretsRecord, phase: int, seat: int) -> bool:
    return bool(table["deals"][phase, seat]["has_claimed"] and seat != secrets["seat"])


@compiled
def weigh_deals(
    table: TableRecord, secrets: SecretsRecord, habits: Habits, belief: Belief, lattice: Records
) -> None:
    """Favour the deals that fit each claim, as far as its maker is likely to have told the truth."""
    chances = belief["claim_chances"]
    for phase in range(table["phase"] + 1):
        for seat in range(table["rules"]["players"]):
            if _is_testimony(table, secrets, phase, seat):
                for leaks in range(table["rules"]["leaks"] + 1):
                    for deletes in range(DELETES + 1):
                        chances[deletes, leaks] = _claim_chance(
                            table, habits, belief, phase, seat, deletes, leaks
                        )
                for index in range(
                    belief["deal_edges"][phase, seat, 0], belief["deal_edges"][phase, seat, 1]
                ):
                    deletes, leaks, _, _ = _unpack(lattice[index]["label"])
                    lattice[index]["weight"] = lattice[index]["prior"] * chances[deletes, leaks]


@compiled
def read_testimony(
    table: TableRecord, secrets: SecretsRecord, habits: Habits, belief: Belief, lattice: Records
) -> float:
    """Set `testimony`: how well each side explains each claim, with the deal judged by all other evidence.

    Both lattices will then have weighed the claims. Returns the weight that would so be counted twice.
    """
    chances, counted = belief["deal_chances"], 1.0
    for phase in range(table["phase"] + 1):
        for seat in range(table["rules"]["players"]):
            if not _is_testimony(table, secrets, phase, seat):
                continue
            for leaks in range(LEAKS_IN_BOX + 1):
                for deletes in range(DELETES + 1):
                    chances[deletes, leaks] = 0.0
            for index in range(belief["deal_edges"][phase, seat, 0], belief["deal_edges"][phase, seat, 1]):
                edge = lattice[index]
                deletes, leaks, _, _ = _unpack(edge["label"])
                chances[deletes, leaks] += edge["share"] * edge["prior"] / edge["weight"]
            if_loyal = expected = 0.0
            for side in range(SIDES):
                fit = 0.0
                for leaks in range(table["rules"]["leaks"] + 1):
                    for deletes in range(DELETES + 1):
                        fit += chances[deletes, leaks] * _habit(
                            table, habits, phase, seat, side, deletes, leaks
                        )
                if_loyal = fit if side == LOYAL else if_loyal
                belief["testimony"][phase, seat, side] = fit / if_loyal - 1.0
                expected += belief["sides"][phase, seat, side] * fit / if_loyal
            counted *= expected
    return counted


@compiled
def chance_as_noise(table: TableRecord, secrets: SecretsRecord) -> float:
    """The chance of the others' claims, if each was drawn from those that fit the size of its deal."""
    chance = 1.0
    for phase in range(table["phase"] + 1):
        for seat in range(table["rules"]["players"]):
            if _is_testimony(table, secrets, phase, seat):
                chance /= min(2 * table["deals"][phase, seat]["size"] + 1, CLAIMS - 1)
    return chance


@compiled
def read_deals(table: TableRecord, belief: Belief, lattice: Records) -> None:
    for phase in range(table["phase"] + 1):
        for seat in range(table["rules"]["players"]):
            kept = _kept_spots(table, phase, seat)
            if not kept:
                continue
            deletes = leaks = 0.0
            for index in range(belief["deal_edges"][phase, seat, 0], belief["deal_edges"][phase, seat, 1]):
                _, _, kept_deletes, kept_leaks = _unpack(lattice[index]["label"])
                deletes += kept_deletes * lattice[index]["share"]
                leaks += kept_leaks * lattice[index]["share"]
            for spot in row_range(table, seat):
                if contains(kept, spot):
                    belief["delete"][spot], belief["leak"][spot] = deletes / size(kept), leaks / size(kept)
