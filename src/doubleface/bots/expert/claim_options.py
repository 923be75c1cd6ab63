"""The claims that a seat could make and be believed, each with its features."""

from doubleface.bots.expert.situation import payoff
from doubleface.bots.expert.thought import put, real
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import row_spots
from doubleface.kernel.layout import DELETED, MAX_SPOTS, Record
from doubleface.values.cards import DELETES

DENIES_LEAK, OWNS_LEAK = range(2)

# Wilder lies pay against bots that believe anything, and look foolish to people: it adds no more Deletes
# than this, and never invents a whole long row of them.
_BOLDEST_LIE = 2
_LONG_ROW = 3


@compiled
def list_claims(table: Record, secrets: Record, thought: Record) -> int:
    """Returns the number of features that it set for each."""
    belief, phase = thought["belief"], table["phase"]
    deal, truth = table["deals"][phase, secrets["seat"]], secrets["deletes_dealt"][phase]
    face_down, unfound = deal["size"] - deal["opened"], DELETES - table["deletes_found"]
    has_leak, sign = real(secrets["leaks_dealt"][phase] > 0), payoff(table, secrets, DELETED)
    claimed_elsewhere = boldest = 0.0
    for spot in range(MAX_SPOTS):
        if contains(table["face_down"] & ~row_spots(table, secrets["seat"]), spot):
            claimed_elsewhere += belief["claimed_delete"][spot]
            boldest = max(boldest, belief["claimed_delete"][spot])
    held = truth - deal["deletes_opened"]
    believable = min(held + _BOLDEST_LIE, face_down - (face_down >= _LONG_ROW), unfound)
    thought["options"], at = max(believable, held) + 1, 0
    for unopened in range(thought["options"]):
        deletes, chance = unopened + deal["deletes_opened"], unopened / max(face_down, 1)
        thought["meaning"][unopened] = deletes
        thought["variants"][unopened] = only(DENIES_LEAK) | only(OWNS_LEAK) * (unopened < face_down)
        features = thought["features"][unopened]
        features[unopened] = 1.0
        values = (
            real(deletes == truth),
            real(deletes > truth),
            (deletes - truth) / 2,
            (deletes - truth) / 2 * sign,
            2 * chance,
            2 * (chance - boldest),
            real(chance > boldest + 0.01),
            real(chance + 0.25 > boldest),
            real(unopened + 1 == face_down),
            (claimed_elsewhere + unopened - unfound) / 2,
            real(claimed_elsewhere + unopened > unfound + 0.01),
            2 * has_leak - 1,
            2 * has_leak * chance,
            2 * (1 - has_leak) * chance,
            held / max(face_down, 1) * 2,
            2 / max(face_down, 1),
        )
        at = put(features, DELETES + 1, values)
    return at
