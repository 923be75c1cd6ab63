"""One decision of the expert, at a table with people, in a simulation and in training alike."""

from doubleface.bots.expert.claim_options import ADMITS_LEAK, list_claims
from doubleface.bots.expert.move_options import list_moves
from doubleface.bots.expert.network import choose, score_options
from doubleface.bots.expert.situation import describe_situation
from doubleface.bots.expert.thought import CLAIMING, MOVING, VARIANTS, Thought
from doubleface.bots.expert.weights import Weights
from doubleface.bots.inference.belief import LOYAL, NOW, side_of
from doubleface.bots.inference.propagation import deduce
from doubleface.bots.trusting import trusting_action
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.chance import below, pick
from doubleface.kernel.claims import claim_of
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import action_of
from doubleface.kernel.record_types import GeneratorRecord, Records, SecretsRecord, TableRecord

# Training draws at 1. Play favours the best option more, yet still varies where options are close.
_TEMPERATURE = 0.3
# What a sure ally's suggestion adds to an option's score. It only settles close calls.
_ADVICE = 1.5
# A Spy or the Undercover adds this share of `_ADVICE` for anyone's suggestion, to blend in.
# Security subtracts this share for a sure enemy's.
_SLIGHT_TRUST = 0.25


@inlined
def decide(
    table: TableRecord,
    secrets: SecretsRecord,
    generator: GeneratorRecord,
    weights: Weights,
    lapses: int,
    kind: int,
    thoughts: Records,
) -> int:
    """The kernel's action for MOVING, or its claim for CLAIMING.

    `lapses` is the percentage of moves made as `trusting` would. `thoughts` holds one `THOUGHT`, blank but
    for hearsay and advice. It is an array since compiled code frees an array after its last mention, even
    while one of its records is in use.
    """
    if kind == MOVING and _is_lapse(generator, lapses):
        return trusting_action(table, secrets, generator)
    return think(table, secrets, generator, weights, _TEMPERATURE, kind, thoughts[0])


@inlined
def think(
    table: TableRecord,
    secrets: SecretsRecord,
    generator: GeneratorRecord,
    weights: Weights,
    temperature: float,
    kind: int,
    thought: Thought,
) -> int:
    """`decide` without lapses. Security claims the truth without weighing any option."""
    if kind == CLAIMING and side_of(secrets["owned"]) == LOYAL:
        phase = table["phase"]
        return claim_of(int(secrets["deletes_dealt"][phase]), secrets["leaks_dealt"][phase] > 0)
    deduce(table, secrets, weights["habits"], thought["belief"])
    describe_situation(table, secrets, thought)
    if kind == CLAIMING:
        list_claims(table, secrets, thought)
    else:
        list_moves(table, secrets, thought)
    score_options(weights["networks"][kind], thought)
    if kind == MOVING:
        _take_advice(secrets, thought)
    choose(thought, generator, temperature)
    return _chosen(thought, kind, generator)


@inlined
def _take_advice(secrets: SecretsRecord, thought: Thought) -> None:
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
                    thought["scores"][option, variant] += _ADVICE * trust
                if trust > 0:
                    thought["meaning"][option] = only(spot)


@compiled
def _chosen(thought: Thought, kind: int, generator: GeneratorRecord) -> int:
    meaning = thought["meaning"][thought["option"]]
    if kind == CLAIMING:
        return claim_of(meaning, thought["variant"] == ADMITS_LEAK)
    return action_of(thought["variant"], pick(generator, meaning))


@compiled
def _is_lapse(generator: GeneratorRecord, percent: int) -> bool:
    return below(generator, 100) < percent
