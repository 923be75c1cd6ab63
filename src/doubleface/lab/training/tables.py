"""The tables that the learner sits at: which rules, and against whom."""

from collections.abc import Callable

import msgspec
import numpy as np

from doubleface.bots.trusting import trusting_action, trusting_claim
from doubleface.bots.uniform import random_action
from doubleface.kernel.chance import below
from doubleface.kernel.claims import SILENCE
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.layout import MAX_SPOTS
from doubleface.kernel.record_types import GeneratorRecord, SecretsRecord, TableRecord
from doubleface.lab.setup import Setup
from doubleface.values.cards import MIN_PLAYERS, PLAYER_COUNTS, Faction
from doubleface.values.errors import RulesetError
from doubleface.values.outcome import Ending
from doubleface.values.ruleset import PRESETS, Ruleset, Winners

DrawTable = Callable[[np.random.Generator], tuple[Setup, bool]]

# Who sits at a table. Self-play does not teach how to beat `trusting` bots, and playing only them teaches
# the learner to stall.
_ALONE, _SELF_PLAY, _MIXED = _COMPANY = range(3)
_COMPANY_SHARES = (0.5, 0.22, 0.28)
# The shares of tables with each preset, and with each number of players.
_STANDARD_SHARE, _CLOCK_SHARE = 0.72, 0.12
_PLAYER_SHARES = (0.34, 0.22, 0.23, 0.21)
# Among hard tables: those of three players, and large ones whose bots move at random.
_SMALLEST_SHARE, _AIMLESS_SHARE = 0.4, 0.25
_NOISY_SHARE = 0.1
# How often the other seats move as `trusting` does, erratically, or at random.
_STYLE_SHARES = (0.85, 0.05, 0.1)


@inlined
def is_drowned_out(generator: GeneratorRecord) -> bool:
    """At a noisy table, each claim has three chances in four of being replaced by silence."""
    return below(generator, 4) > 0


@compiled
def _trusting_claim_in_noise(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
    return SILENCE if is_drowned_out(generator) else trusting_claim(table, secrets, generator)


@compiled
def _erratic_action(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
    """People make moves that no good bot would, and the learner must have seen where those lead."""
    if below(generator, 2) == 0:
        return random_action(table, secrets, generator)
    return trusting_action(table, secrets, generator)


def draw_hard_table(random: np.random.Generator) -> tuple[Setup, bool]:
    """Often one where the learner is weakest: the smallest table, or a large one that opens few cards."""
    draw = random.random()
    if draw < _SMALLEST_SHARE:
        return Setup(MIN_PLAYERS, "standard", [None] + ["trusting"] * (MIN_PLAYERS - 1)), False
    if draw < _SMALLEST_SHARE + _AIMLESS_SHARE:
        players = int(random.choice((5, 6, 6)))
        return Setup(players, "standard", [None] + [(random_action, trusting_claim)] * (players - 1)), False
    return draw_table(random)


def draw_table(random: np.random.Generator, rules: Ruleset | None = None) -> tuple[Setup, bool]:
    """A setup, and whether it is noisy. Without `rules`, the presets and many variants all come up."""
    while True:
        players, ruleset = int(random.choice(PLAYER_COUNTS, p=_PLAYER_SHARES)), rules or _draw_rules(random)
        try:
            ruleset.check(players)
            break
        except RulesetError:
            continue
    company = random.choice(_COMPANY, p=_COMPANY_SHARES)
    learners = {_ALONE: 1, _SELF_PLAY: players, _MIXED: max(random.integers(2, players, size=4))}[company]
    is_noisy = random.random() < _NOISY_SHARE
    action = (trusting_action, _erratic_action, random_action)[random.choice(3, p=_STYLE_SHARES)]
    trusting = (action, _trusting_claim_in_noise if is_noisy else trusting_claim)
    bots = [None if rank < learners else trusting for rank in random.permutation(players)]
    return Setup(players, ruleset, bots), is_noisy


def _draw_rules(random: np.random.Generator) -> Ruleset:
    draw = random.random()
    if draw < _STANDARD_SHARE + _CLOCK_SHARE:
        return PRESETS["standard" if draw < _STANDARD_SHARE else "clock"]
    preset = PRESETS["standard" if random.random() < 0.6 else "clock"]
    changes: dict[str, object] = {"spies": int(random.integers(1, 3)), "leaks": int(random.integers(1, 3))}
    if random.random() < 0.3:
        changes["winners"] = Winners(*(_draw_winners(random, preset.winners.of(end)) for end in Ending))
        changes["interception"] = random.random() < 0.5
    if random.random() < 0.3:
        cards_each = [int(random.integers(2, MAX_SPOTS // players + 1)) for players in PLAYER_COUNTS]
        changes["cards_each"] = tuple(cards_each)
        changes["phases"] = tuple(
            int(random.integers(2 if players == 3 else 1, cards + 1))
            for players, cards in zip(PLAYER_COUNTS, cards_each, strict=True)
        )
    return msgspec.structs.replace(preset, **changes)


def _draw_winners(random: np.random.Generator, usual: tuple[Faction, ...]) -> tuple[Faction, ...]:
    if random.random() < 0.4:
        return usual
    factions = list(Faction)
    return tuple(factions[index] for index in random.permutation(3)[: 1 + (random.random() < 0.2)])
