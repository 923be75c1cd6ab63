"""One decision of the expert. From Python each step runs as its own compiled call."""

from doubleface.bots.expert.claim_options import OWNS_LEAK, list_claims
from doubleface.bots.expert.move_options import list_moves
from doubleface.bots.expert.network import score_options
from doubleface.bots.expert.situation import describe_situation
from doubleface.bots.expert.thought import CLAIMING
from doubleface.bots.inference.belief import LOYAL, side_of
from doubleface.bots.inference.propagation import deduce
from doubleface.kernel.chance import below, pick
from doubleface.kernel.claims import claim_of
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import action_of
from doubleface.kernel.layout import Record

# Training draws at 1. Play is keener, yet still mixes where options are close.
TEMPERATURE = 0.3


@inlined
def think(table: Record, secrets: Record, weights: Record, kind: int, thought: Record) -> None:
    """List and score the options for MOVING or CLAIMING, in a `THOUGHT` that is blank but for hearsay."""
    deduce(table, secrets, weights["habits"], thought["belief"])
    describe_situation(table, secrets, thought)
    if kind == CLAIMING:
        list_claims(table, secrets, thought)
    else:
        list_moves(table, secrets, thought)
    score_options(weights["networks"][kind], thought)


@compiled
def chosen(thoughts: Record, kind: int, option: int, variant: int, generator: Record) -> int:
    """The kernel's claim or action for that choice.

    It takes the array and not its one record: compiled code frees an array after its last mention.
    """
    thought = thoughts[0]
    if kind == CLAIMING:
        return claim_of(thought["meaning"][option], variant == OWNS_LEAK)
    return action_of(variant, pick(generator, thought["meaning"][option]))


@compiled
def is_lapse(generator: Record, percent: int) -> bool:
    return below(generator, 100) < percent


@inlined
def must_be_truthful(secrets: Record) -> bool:
    return side_of(secrets["owned"]) == LOYAL


@inlined
def true_claim(table: Record, secrets: Record) -> int:
    return claim_of(int(secrets["deletes_dealt"][table["phase"]]), secrets["leaks_dealt"][table["phase"]] > 0)
