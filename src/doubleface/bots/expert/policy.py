"""One decision of the expert, at a table with people, in a simulation and in training alike."""

from doubleface.bots.expert.claim_options import claim_meant, list_claims, true_claim
from doubleface.bots.expert.features import MOVE_OPTION
from doubleface.bots.expert.move_options import list_moves
from doubleface.bots.expert.network import choose, score_options
from doubleface.bots.expert.situation import describe_situation
from doubleface.bots.expert.thought import CLAIMING, VARIANTS, Thought
from doubleface.bots.expert.weights import Weights
from doubleface.bots.inference.belief import LOYAL, NOW, side_of
from doubleface.bots.inference.propagation import deduce, sway
from doubleface.bots.temper import Temper
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.chance import pick
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import action_of
from doubleface.kernel.layout import SECURITY
from doubleface.kernel.record_types import GeneratorRecord, Records, SecretsRecord, TableRecord

# What a sure ally's suggestion adds to an option's score. It only settles close calls.
_ADVICE = 5.0
# A Spy or the Undercover adds this share of `_ADVICE` for anyone's suggestion, to blend in.
# Security subtracts this share for a sure enemy's.
_SLIGHT_TRUST = 0.25


@compiled
def decide(
    table: TableRecord,
    secrets: SecretsRecord,
    generator: GeneratorRecord,
    weights: Weights,
    temper: Temper,
    kind: int,
    thoughts: Records,
) -> int:
    """The kernel's action for MOVING, or its claim for CLAIMING.

    `thoughts` holds one `THOUGHT`, blank but for hearsay and advice. It is an array since compiled code frees
    an array after its last mention, even while one of its records is in use.
    """
    thought = thoughts[0]
    deduce(table, secrets, weights["habits"], thought["belief"])
    sway(thought["belief"], temper.credulity)
    describe_situation(table, secrets, thought)
    if kind == CLAIMING:
        list_claims(table, secrets, thought)
        score_options(weights["networks"][kind], thought)
        _favour_lies(table, secrets, temper, thought)
        choose(thought, generator)
        return claim_meant(thought["meaning"][thought["option"]], thought["variant"])
    list_moves(table, secrets, thought)
    score_options(weights["networks"][kind], thought)
    _favour_the_obvious(secrets, temper.haste, thought)
    _take_advice(secrets, temper.credulity, thought)
    choose(thought, generator)
    return action_of(thought["variant"], pick(generator, thought["meaning"][thought["option"]]))


@inlined
def _favour_lies(table: TableRecord, secrets: SecretsRecord, temper: Temper, thought: Thought) -> None:
    truth = true_claim(secrets, table["phase"])
    favour = temper.boldness if side_of(secrets["owned"]) == LOYAL else temper.bluff
    for option in range(thought["options"]):
        for variant in range(VARIANTS):
            thought["scores"][option, variant] += favour * (
                claim_meant(thought["meaning"][option], variant) != truth
            )


@inlined
def _favour_the_obvious(secrets: SecretsRecord, haste: float, thought: Thought) -> None:
    """A beginner goes where the claims point, and keeps a special card safe in hand."""
    is_loyal = side_of(secrets["owned"]) == LOYAL
    for option in range(thought["options"]):
        card = thought["features"][option].view(MOVE_OPTION)[0]["card"]
        for variant in range(VARIANTS):
            thought["scores"][option, variant] += haste * (
                card["suits_security"] if is_loyal else card["suits_spy"]
            )
        thought["scores"][option, SECURITY] += haste * (card["claimed_leak"] == 0)


@inlined
def _take_advice(secrets: SecretsRecord, credulity: float, thought: Thought) -> None:
    """Security follows a likely ally and shuns an enemy's card. Other sides go along, to blend in."""
    for option in range(thought["options"]):
        spots = thought["meaning"][option]
        for adviser in range(thought["advisers"]):
            seat, spot = thought["advice"][adviser, 0], thought["advice"][adviser, 1]
            if contains(spots, spot):
                trust = _SLIGHT_TRUST
                if side_of(secrets["owned"]) == LOYAL:
                    # Full for a sure ally, and none for a seat that has one chance in three of being one.
                    trust = max(1.5 * thought["belief"]["sides"][NOW, seat, LOYAL] - 0.5, -_SLIGHT_TRUST)
                for variant in range(VARIANTS):
                    thought["scores"][option, variant] += _ADVICE * (trust + credulity * abs(trust))
                if trust > 0:
                    thought["meaning"][option] = only(spot)
