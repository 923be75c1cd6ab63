"""The `trusting` bot: it believes every claim. It is the fixed yardstick for stronger bots: never tune it."""

from doubleface.kernel.bitsets import contains, lowest, only
from doubleface.kernel.chance import pick
from doubleface.kernel.claims import claim_of
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import action_of, deal_of, factions, roles_in_hand, row_spots, targets
from doubleface.kernel.layout import SECURITY, SPY, UNDERCOVER
from doubleface.kernel.record_types import GeneratorRecord, SecretsRecord, TableRecord
from doubleface.values.cards import DELETES

_OPENING_BONUS = 0.25
_TIE = 0.001


@compiled
def trusting_claim(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
    deletes = int(secrets["deletes_dealt"][table["phase"]])
    leak = bool(secrets["leaks_dealt"][table["phase"]] > 0)
    if secrets["owned"][SPY] == 0:
        return claim_of(deletes, leak)
    return claim_of(min(deletes + int(leak), DELETES - int(table["deletes_found"])), False)


@compiled
def trusting_action(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
    spot = _best_target(table, secrets, generator)
    hand = roles_in_hand(secrets)
    intercepts = table["rules"]["interception"] and factions(secrets) == only(UNDERCOVER)
    if intercepts and contains(hand, UNDERCOVER) and claimed_chances(table, spot)[1] > 0:
        return action_of(UNDERCOVER, spot)
    return action_of(SECURITY if contains(hand, SECURITY) else pick(generator, hand), spot)


@inlined
def claimed_chances(table: TableRecord, spot: int) -> tuple[float, float]:
    """The chances of a Delete and of a Leak at a face-down spot, if the claim about its deal is true."""
    deal = deal_of(table, spot)
    share = 1.0 / (deal["size"] - deal["opened"])
    deletes_left = max(deal["claimed_deletes"] - deal["deletes_opened"], 0)
    return min(deletes_left * share, 1.0), deal["claimed_leak"] * share


@inlined
def _best_target(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
    delete_weight, leak_weight = _weights(table, secrets)
    allowed = targets(table, secrets["seat"])
    unlocked = allowed & ~int(table["locked"])
    # The unlocked cards of a row are one choice, so only the first of them is scored.
    choices = allowed & int(table["locked"])
    for seat in range(table["rules"]["players"]):
        row = unlocked & row_spots(table, seat)
        choices |= row & -row  # its lowest bit, if it has one
    best, best_score = 0, -1e9
    while choices:
        spot = lowest(choices)
        choices &= choices - 1
        delete, leak = claimed_chances(table, spot)
        score = delete_weight * delete + leak_weight * leak + _OPENING_BONUS * contains(table["locked"], spot)
        # A better spot empties the set of the best, and one as good joins it. An `if` would be slower.
        is_better, is_as_good = score > best_score + _TIE, score >= best_score - _TIE
        best = best * (not is_better) | is_as_good << spot
        best_score = max(best_score, score)
    spot = pick(generator, best)
    if contains(unlocked, spot):
        return pick(generator, unlocked & row_spots(table, table["rules"]["row_of"][spot]))
    return spot


@inlined
def _weights(table: TableRecord, secrets: SecretsRecord) -> tuple[float, float]:
    side = factions(secrets)
    if side == only(SECURITY):
        return 1.0, -2.0
    if side == only(UNDERCOVER) and not table["rules"]["interception"]:
        return -1.0, -2.0
    return -1.0, 2.0
