"""The claims that a seat could make without contradicting the table, each with its features."""

from doubleface.bots.expert.features import CLAIM_OPTION, GAIN, USUAL
from doubleface.bots.expert.situation import payoff
from doubleface.bots.expert.thought import Thought
from doubleface.bots.inference.belief import LOYAL, side_of
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.claims import claim_of
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import row_spots
from doubleface.kernel.layout import DELETED, MAX_SPOTS
from doubleface.kernel.record_types import SecretsRecord, TableRecord
from doubleface.values.cards import DELETES

DENIES_LEAK, ADMITS_LEAK = range(2)

# A lie is *wild* if it adds more Deletes than `_BOLDEST_LIE`, or pretends that a row of `_LONG_ROW` cards or
# more is all Deletes.
_BOLDEST_LIE = 2
_LONG_ROW = 3
# Two chances are equal, or near, if they differ by less than this.
_TIE, _NEAR = 0.01, 0.25


@compiled
def list_claims(table: TableRecord, secrets: SecretsRecord, thought: Thought) -> None:
    belief, phase = thought["belief"], table["phase"]
    deal, truth = table["deals"][phase, secrets["seat"]], secrets["deletes_dealt"][phase]
    face_down, unfound = deal["size"] - deal["opened"], DELETES - table["deletes_found"]
    has_leak, if_deleted = secrets["leaks_dealt"][phase] > 0, payoff(table, secrets, DELETED)
    # In the other rows, by their claims: the Deletes left, and the best chance of one.
    claimed_elsewhere = boldest = 0.0
    for spot in range(MAX_SPOTS):
        if contains(table["face_down"] & ~row_spots(table, secrets["seat"]), spot):
            claimed_elsewhere += belief["claimed_delete"][spot]
            boldest = max(boldest, belief["claimed_delete"][spot])
    held = truth - deal["deletes_opened"]
    believable = max(min(held + _BOLDEST_LIE, face_down - (face_down >= _LONG_ROW)), held)
    is_securitys = side_of(secrets["owned"]) == LOYAL
    thought["options"] = min(face_down, unfound) + 1
    for unopened in range(thought["options"]):
        deletes, chance = unopened + deal["deletes_opened"], unopened / max(face_down, 1)
        thought["meaning"][unopened] = deletes
        thought["variants"][unopened] = only(DENIES_LEAK) | only(ADMITS_LEAK) * (unopened < face_down)
        features, lie = thought["features"][unopened].view(CLAIM_OPTION)[0], (deletes - truth) / USUAL.cards
        features["unopened"][unopened] = 1
        features["is_true"], features["is_overclaim"] = deletes == truth, deletes > truth
        features["lie"], features["lie_payoff"] = lie, lie * if_deleted
        features["chance"] = GAIN.common * chance
        features["lead_over_boldest"] = GAIN.common * (chance - boldest)
        features["is_boldest"] = chance > boldest + _TIE
        features["is_near_boldest"] = chance + _NEAR > boldest
        features["leaves_one_card"] = unopened + 1 == face_down
        features["excess_deletes_claimed"] = (claimed_elsewhere + unopened - unfound) / USUAL.cards
        features["too_many_deletes_claimed"] = claimed_elsewhere + unopened > unfound + _TIE
        features["has_leak"] = 1 if has_leak else -1
        features["chance_with_leak"] = GAIN.common * chance * has_leak
        features["chance_without_leak"] = GAIN.common * chance * (not has_leak)
        features["true_chance"] = GAIN.common * held / max(face_down, 1)
        features["one_cards_share"] = GAIN.common / max(face_down, 1)
        features["is_wild"], features["is_securitys"] = unopened > believable, is_securitys
        features["denial_is_lie"] = deletes != truth or has_leak
        features["admission_is_lie"] = deletes != truth or not has_leak
        features["securitys_denial_is_lie"] = is_securitys * features["denial_is_lie"]
        features["securitys_admission_is_lie"] = is_securitys * features["admission_is_lie"]


@inlined
def claim_meant(deletes: int, variant: int) -> int:
    return claim_of(deletes, variant == ADMITS_LEAK)


@inlined
def true_claim(secrets: SecretsRecord, phase: int) -> int:
    return claim_of(int(secrets["deletes_dealt"][phase]), secrets["leaks_dealt"][phase] > 0)
