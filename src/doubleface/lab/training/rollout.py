"""Play one round of games with the expert's own compiled code, and keep each decision for learning."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.expert.claim_options import claim_meant, true_claim
from doubleface.bots.expert.features import OPTION_FEATURES, SITUATION_FEATURES
from doubleface.bots.expert.policy import decide
from doubleface.bots.expert.thought import CLAIMING, MAX_OPTIONS, MOVING, THOUGHT, VARIANTS, Thought
from doubleface.bots.inference.belief import LOYAL, side_of
from doubleface.bots.rollout.bot_games import bot_decision, deal_game
from doubleface.bots.rollout.decisions import FIRST_CLAIM, carry_out, claims_due, deciding_seat
from doubleface.bots.temper import EVEN
from doubleface.kernel.bitsets import contains
from doubleface.kernel.chance import below
from doubleface.kernel.claims import SILENCE, claim_of
from doubleface.kernel.jit import compiled_with, inlined
from doubleface.kernel.knowledge import is_over
from doubleface.kernel.layout import GAME, GENERATOR, MAX_MOVES, MAX_SPOTS, NONE
from doubleface.kernel.record_types import GeneratorRecord, Records, TableRecord, WholeGame
from doubleface.lab.setup import Setup, lineups_of
from doubleface.lab.training.hindsight import HINDSIGHT_FEATURES, describe_hidden
from doubleface.lab.training.tables import FIRST_PAST, Table
from doubleface.values.cards import DELETES, MAX_PLAYERS

# A `Table` for compiled code.
SEATING = np.dtype(
    [
        ("members", "i8", (MAX_PLAYERS,)),
        ("quiet", "i8"),
        ("wild", "i8"),
        ("is_variant", "?"),
        ("has_only_learners", "?"),
    ],
    align=True,
)

SAMPLE = np.dtype(
    [
        ("game", "i8"),
        ("seat", "i8"),
        ("member", "i8"),
        ("kind", "i8"),
        ("first_option", "i8"),
        ("options", "i8"),
        ("choice", "i8"),  # option * VARIANTS + variant
        ("next", "i8"),  # the seat's next sample in that game, or NONE
        ("phase", "i8"),
        ("truth", "i8"),  # the claim that would be true
        ("chance", "f4"),
        ("is_villain", "?"),
    ],
    align=True,
)

# For each variant of an option: whether it is allowed, and for a claim which one it is.
OPTION = np.dtype([("allowed", "i1", (VARIANTS,)), ("claim", "i1", (VARIANTS,))])


@dataclass(frozen=True)
class Round:
    """`states` has a row for each sample, the situation then hindsight; `features` one for each option."""

    samples: Records
    states: NDArray[np.float32]
    options: Records
    features: NDArray[np.float32]
    games: Records
    seatings: Records  # one for each game


def play_round(league: Records, tables: Sequence[Table], games: int, random: np.random.Generator) -> Round:
    """`league` has each member's `WEIGHTS`. The games go to the `tables` in turn."""
    lineups = lineups_of([_setup(table) for table in tables])
    seatings = np.zeros(len(tables), SEATING)
    for seating, table in zip(seatings, tables, strict=True):
        seating["members"] = table.members + (NONE,) * (MAX_PLAYERS - len(table.members))
        for name in (SEATING.names or ())[1:]:
            seating[name] = getattr(table, name)
    finished, stream = np.zeros(games, GAME), np.uint64(random.integers(2**63))
    # Room for the longest games, which have no more claims than spots. Unused memory costs nothing.
    most = games * (MAX_MOVES + MAX_SPOTS)
    samples, options = np.empty(most, SAMPLE), np.empty(most * MAX_OPTIONS, OPTION)
    states = np.zeros((most, SITUATION_FEATURES + HINDSIGHT_FEATURES), np.float32)
    features = np.empty((most * MAX_OPTIONS, OPTION_FEATURES), np.float32)
    taken, listed = _play(league, lineups, seatings, stream, finished, samples, states, options, features)
    return Round(
        samples[:taken],
        states[:taken],
        options[:listed],
        features[:listed],
        finished,
        np.resize(seatings, games),
    )


def _setup(table: Table) -> Setup:
    return Setup(
        len(table.members), table.rules, [table.naive if each == NONE else None for each in table.members]
    )


@compiled_with(nogil=True)
def _play(
    league: Records,
    lineups: Records,
    seatings: Records,
    stream: np.uint64,
    games: Records,
    samples: Records,
    states: NDArray[np.float32],
    options: Records,
    features: NDArray[np.float32],
) -> tuple[int, int]:
    """Returns how many samples and options it kept."""
    generators, thoughts, blank = np.zeros(1, GENERATOR), np.zeros(1, THOUGHT), np.zeros(1, THOUGHT)
    taken = listed = 0
    for number in range(len(games)):
        lineup, seating = lineups[number % len(lineups)], seatings[number % len(lineups)]
        games[number] = lineup["start"]
        game, claim_turns, last_samples = games[number], 0, np.full(MAX_PLAYERS, NONE)
        deal_game(game, generators[0], stream, number)
        while not is_over(game["table"]):
            table, seat = game["table"], deciding_seat(game["table"], claim_turns)
            member, kind = seating["members"][seat], CLAIMING if claims_due(table, claim_turns) else MOVING
            decision = _noise(table, seating, seat, generators[0]) if kind == CLAIMING else NONE
            if decision == NONE:
                decision = bot_decision(lineup, game, claim_turns, generators[0])
            if decision == NONE:
                thoughts[0] = blank[0]
                decision = decide(
                    table, game["secrets"][seat], generators[0], league[member], EVEN, kind, thoughts
                )
                decision += FIRST_CLAIM * (kind == CLAIMING)
                if member < FIRST_PAST:
                    sample = samples[taken]
                    sample["game"], sample["seat"], sample["kind"] = number, seat, kind
                    sample["member"], sample["first_option"], sample["next"] = member, listed, NONE
                    _keep_sample(game, seating, thoughts[0], sample, states[taken])
                    _keep_options(thoughts[0], kind, options[listed:], features[listed:])
                    if last_samples[seat] != NONE:
                        samples[last_samples[seat]]["next"] = taken
                    last_samples[seat], taken, listed = taken, taken + 1, listed + sample["options"]
            claim_turns = carry_out(game, claim_turns, decision)
    return taken, listed


@inlined
def _noise(table: TableRecord, seating: np.void, seat: int, generator: GeneratorRecord) -> int:
    """The decision that replaces the seat's claim, or NONE."""
    if contains(seating["quiet"], seat) and below(generator, 4) > 0:
        return FIRST_CLAIM + SILENCE
    if not contains(seating["wild"], seat):
        return NONE
    cards = int(table["deals"][table["phase"], seat]["size"])
    deletes = below(generator, min(cards, DELETES - table["deletes_found"]) + 1)
    return FIRST_CLAIM + claim_of(deletes, deletes < cards and below(generator, 2) == 0)


@inlined
def _keep_sample(
    game: WholeGame, seating: np.void, thought: Thought, sample: np.void, state: NDArray[np.float32]
) -> None:
    secrets, phase = game["secrets"][sample["seat"]], game["table"]["phase"]
    sample["options"], sample["chance"] = thought["options"], thought["chance"]
    sample["choice"] = thought["option"] * VARIANTS + thought["variant"]
    sample["phase"], sample["truth"] = phase, true_claim(secrets, phase)
    sample["is_villain"] = side_of(secrets["owned"]) != LOYAL
    for feature in range(SITUATION_FEATURES):
        state[feature] = thought["situation"][feature]
    describe_hidden(game, sample["seat"], seating["members"], sample["kind"], state[SITUATION_FEATURES:])


@inlined
def _keep_options(thought: Thought, kind: int, options: Records, features: NDArray[np.float32]) -> None:
    for option in range(thought["options"]):
        for variant in range(VARIANTS):
            options[option]["allowed"][variant] = contains(thought["variants"][option], variant)
            options[option]["claim"][variant] = (
                claim_meant(thought["meaning"][option], variant) if kind == CLAIMING else SILENCE
            )
        for feature in range(OPTION_FEATURES):
            features[option, feature] = thought["features"][option, feature]
