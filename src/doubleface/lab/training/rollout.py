"""Play one round of games with the expert's own compiled code, and keep each decision for learning."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.expert.features import OPTION_FEATURES, SITUATION_FEATURES
from doubleface.bots.expert.policy import think
from doubleface.bots.expert.thought import CLAIMING, MAX_OPTIONS, MOVING, THOUGHT, VARIANTS
from doubleface.bots.rollout.decisions import FIRST_CLAIM
from doubleface.bots.uniform import random_action
from doubleface.kernel.claims import SILENCE
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import GENERATOR, MAX_MOVES, MAX_SPOTS, NONE
from doubleface.kernel.record_types import Records
from doubleface.lab.batch import Batch
from doubleface.lab.training.hindsight import HINDSIGHT_FEATURES, describe_hidden
from doubleface.lab.training.tables import DrawTable, is_drowned_out
from doubleface.values.cards import MAX_PLAYERS

_GAMES_A_TABLE = 16
_TABLE_STATE = np.dtype(
    [("learners", "i8"), ("is_noisy", "?"), ("is_done", "?"), ("last_sample", "i8", (MAX_PLAYERS,))],
    align=True,
)

SAMPLE = np.dtype(
    [
        ("game", "i8"),
        ("seat", "i8"),
        ("kind", "i8"),
        ("first_option", "i8"),
        ("options", "i8"),
        ("choice", "i8"),  # option * VARIANTS + variant
        ("next", "i8"),  # the seat's next sample in that game, or NONE
        ("chance", "f4"),
    ],
    align=True,
)


@dataclass(frozen=True)
class Round:
    """`states` has a row for each sample, the situation and then hindsight; `options` one for each option."""

    samples: Records
    states: NDArray[np.float32]
    options: NDArray[np.float32]
    variants: NDArray[np.int64]
    games: Records
    learners: NDArray[np.int64]


def play_round(weights: Records, games: int, draw_table: DrawTable, random: np.random.Generator) -> Round:
    setups, noisy = zip(*(draw_table(random) for _ in range(-(-games // _GAMES_A_TABLE))), strict=True)
    batch = Batch(games, *setups, seed=int(random.integers(2**63)))
    tables = np.zeros(games, _TABLE_STATE)
    learners = [sum((bot is None) << seat for seat, bot in enumerate(setup.bots)) for setup in setups]
    tables["learners"], tables["is_noisy"] = np.resize(learners, games), np.resize(noisy, games)
    tables["last_sample"] = NONE
    generator = np.array([(random.integers(2**63),)], GENERATOR)
    finished = np.zeros(games, batch.games.dtype)
    # Room for the longest games, which have no more claims than spots. Unused memory costs nothing.
    most = games * (MAX_MOVES + MAX_SPOTS)
    samples, counts = np.empty(most, SAMPLE), np.zeros(2, np.int64)
    states = np.zeros((most, SITUATION_FEATURES + HINDSIGHT_FEATURES), np.float32)
    options = np.empty((most * MAX_OPTIONS, OPTION_FEATURES), np.float32)
    variants = np.empty(most * MAX_OPTIONS, np.int64)
    while not tables["is_done"].all():
        decisions = _decide(
            batch.games, batch.seats, batch.claiming, tables, weights, generator,
            samples, states, options, variants, counts,
        )  # fmt: skip
        just_done = batch.step(decisions)[1] & ~tables["is_done"]
        finished[just_done] = batch.finished[just_done]
        tables["is_done"] |= just_done
    taken, listed = counts
    return Round(
        samples[:taken], states[:taken], options[:listed], variants[:listed], finished, tables["learners"]
    )


@compiled
def _decide(
    games: Records,
    seats: NDArray[np.int64],
    claiming: NDArray[np.bool_],
    tables: Records,
    weights: Records,
    generators: Records,
    samples: Records,
    states: NDArray[np.float32],
    options: NDArray[np.float32],
    variants: NDArray[np.int64],
    counts: NDArray[np.int64],
) -> NDArray[np.int64]:
    """`counts` is how many samples and options are kept so far.

    The batch replaces a game that ends. Such a slot then plays at random until the longest game ends.
    """
    decisions, generator = np.empty(len(games), np.int64), generators[0]
    thoughts, blank = np.zeros(1, THOUGHT), np.zeros(1, THOUGHT)
    for slot in range(len(games)):
        game, seat, state = games[slot], seats[slot], tables[slot]
        table, secrets, kind = game["table"], game["secrets"][seat], CLAIMING if claiming[slot] else MOVING
        thoughts[0] = blank[0]
        if kind == MOVING and state["is_done"]:
            decision = random_action(table, secrets, generator)
        elif kind == CLAIMING and (state["is_done"] or (state["is_noisy"] and is_drowned_out(generator))):
            decision = SILENCE
        else:
            decision = think(table, secrets, generator, weights[0], 1.0, kind, thoughts[0])
        decisions[slot] = decision + FIRST_CLAIM * (kind == CLAIMING)
        if not thoughts[0]["options"]:  # the network had no say
            continue
        thought, number, first = thoughts[0], counts[0], counts[1]
        for feature in range(SITUATION_FEATURES):
            states[number, feature] = thought["situation"][feature]
        describe_hidden(game, seat, state["learners"], kind, states[number, SITUATION_FEATURES:])
        for index in range(thought["options"]):
            variants[first + index] = thought["variants"][index]
            for feature in range(OPTION_FEATURES):
                options[first + index, feature] = thought["features"][index, feature]
        sample = samples[number]
        sample["game"], sample["seat"], sample["kind"], sample["next"] = slot, seat, kind, NONE
        sample["first_option"], sample["options"] = first, thought["options"]
        sample["choice"] = thought["option"] * VARIANTS + thought["variant"]
        sample["chance"] = thought["chance"]
        if state["last_sample"][seat] != NONE:
            samples[state["last_sample"][seat]]["next"] = number
        state["last_sample"][seat] = number
        counts[0], counts[1] = number + 1, first + thought["options"]
    return decisions
