"""The `random` bot: any legal move, all equally likely. It says nothing."""

from doubleface.kernel.chance import pick
from doubleface.kernel.claims import SILENCE
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import action_of, roles_in_hand, targets
from doubleface.kernel.record_types import GeneratorRecord, SecretsRecord, TableRecord


@compiled
def random_action(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
    return action_of(
        pick(generator, roles_in_hand(secrets)), pick(generator, targets(table, secrets["seat"]))
    )


@compiled
def random_claim(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
    return SILENCE
