"""The expert as a `Bot`, which hears all that is said, and as compiled policies, which hear only claims."""

import numpy as np

from doubleface.bots.bot import Policy, SeededBot
from doubleface.bots.expert.policy import decide
from doubleface.bots.expert.thought import CLAIMING, MOVING, THOUGHT
from doubleface.bots.expert.weights import WEIGHTS
from doubleface.bots.inference.hearsay import hear
from doubleface.bots.temper import EVEN, Temper
from doubleface.game.view import View
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import spot_of
from doubleface.kernel.record_types import GeneratorRecord, Records, SecretsRecord, TableRecord
from doubleface.values.talk import Suggest


class ExpertBot(SeededBot):
    def __init__(self, weights: Records, temper: Temper = EVEN, seed: int | None = None) -> None:
        super().__init__(seed)
        self._weights, self._temper = weights[0], temper

    def _decide(self, view: View, is_claim: bool) -> int:
        (table,), (secrets,) = view.kernel_records()
        thoughts, kind = np.zeros(1, THOUGHT), CLAIMING if is_claim else MOVING
        thought, advice = thoughts[0], _advice(view, table)
        thought["belief"]["hearsay"] = hear(view, table, secrets, self._weights["habits"])
        thought["advisers"] = len(advice)
        for adviser, seat_and_spot in enumerate(advice.items()):
            thought["advice"][adviser] = seat_and_spot
        return decide(table, secrets, self._generator, self._weights, self._temper, kind, thoughts)


def _advice(view: View, table: TableRecord) -> dict[int, int]:
    """The spot that each other seat has last suggested in this phase."""
    phase_began = int((table["history"]["phase"][: table["moves"]] < table["phase"]).sum())
    return {
        said.seat: spot_of(said.remark.row, said.remark.slot, int(table["rules"]["cards_each"]))
        for said in view.talk
        if isinstance(said.remark, Suggest) and said.moves >= phase_began and said.seat != view.seat
    }


def expert_policies(weight_bytes: bytes, temper: Temper) -> tuple[Policy, Policy]:
    """For moves and for claims. The weights are compiled in, and each set of weights is cached apart."""
    weights = np.frombuffer(weight_bytes, WEIGHTS)

    @compiled
    def expert_action(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
        return decide(table, secrets, generator, weights[0], temper, MOVING, np.zeros(1, THOUGHT))

    @compiled
    def expert_claim(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
        return decide(table, secrets, generator, weights[0], temper, CLAIMING, np.zeros(1, THOUGHT))

    return expert_action, expert_claim
