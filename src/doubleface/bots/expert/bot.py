"""The expert at a table with people, where it also weighs accusations and suggestions."""

import numpy as np

from doubleface.bots.bot import CompiledBot
from doubleface.bots.expert.network import choose
from doubleface.bots.expert.policy import TEMPERATURE, chosen, is_lapse, must_be_truthful, think, true_claim
from doubleface.bots.expert.thought import CLAIMING, MOVING, THOUGHT
from doubleface.bots.inference.belief import LOYAL, NOW, side_of
from doubleface.bots.inference.hearsay import hear
from doubleface.bots.trusting import trusting_action, trusting_claim
from doubleface.game.view import View
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.knowledge import spot_of
from doubleface.kernel.layout import Record
from doubleface.values.talk import Suggest

# What a sure ally's suggestion adds to an option's score: it settles close calls, and no more.
_ADVICE = 1.5


class ExpertBot(CompiledBot):
    """`lapses` is the percentage of its moves that it makes as `trusting` would."""

    def __init__(self, weights: Record, lapses: int = 0, seed: int | None = None) -> None:
        super().__init__(trusting_action, trusting_claim, seed)
        self._weights, self._lapses = weights[0], lapses

    def _action_for(self, view: View) -> int:
        if is_lapse(self._generator[0], self._lapses):
            return super()._action_for(view)
        return self._decide(view, MOVING)

    def _claim_for(self, view: View) -> int:
        table, secrets = view.kernel_records()
        if must_be_truthful(secrets[0]):
            return true_claim(table[0], secrets[0])
        return self._decide(view, CLAIMING)

    def _decide(self, view: View, kind: int) -> int:
        tables, secrets = view.kernel_records()
        thoughts = np.zeros(1, THOUGHT)
        table, thought, generator = tables[0], thoughts[0], self._generator[0]
        thought["belief"]["hearsay"] = hear(view, table, secrets[0], self._weights["habits"])
        think(table, secrets[0], self._weights, kind, thought)
        if kind == MOVING:
            _take_advice(view, table, side_of(secrets[0]["owned"]), thought)
        return chosen(thoughts, kind, *choose(thought, generator, TEMPERATURE), generator)


def _take_advice(view: View, table: Record, my_side: int, thought: Record) -> None:
    """Security follows a likely ally and shuns an enemy's card. Other sides go along, to blend in."""
    history = table["history"][: table["moves"]]
    phase_began = int((history["phase"] < table["phase"]).sum())
    latest = {
        said.seat: spot_of(said.remark.row, said.remark.slot, int(table["rules"]["cards_each"]))
        for said in view.talk
        if isinstance(said.remark, Suggest) and said.moves >= phase_began and said.seat != view.seat
    }
    meanings = thought["meaning"][: thought["options"]].tolist()
    for seat, spot in latest.items():
        loyal = thought["belief"]["sides"][NOW, seat, LOYAL]
        trust = max(1.5 * loyal - 0.5, -0.25) if my_side == LOYAL else 0.25
        for option, spots in enumerate(meanings):
            if contains(spots, spot):
                thought["scores"][option] += _ADVICE * trust
                if trust > 0:
                    thought["meaning"][option] = only(spot)
