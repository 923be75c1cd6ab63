"""The tables of a training run: which rules, and who sits where."""

from dataclasses import dataclass

import msgspec
import numpy as np

from doubleface.bots.trusting import trusting_action, trusting_claim
from doubleface.bots.uniform import random_action
from doubleface.kernel.bitsets import only
from doubleface.kernel.chance import below
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import MAX_SPOTS, NONE
from doubleface.kernel.record_types import GeneratorRecord, SecretsRecord, TableRecord
from doubleface.lab.setup import SeatedBot
from doubleface.values.cards import PLAYER_COUNTS, Faction
from doubleface.values.errors import RulesetError
from doubleface.values.outcome import Ending
from doubleface.values.ruleset import PRESETS, Ruleset, Winners

# The league's members, by number. The first two learn, and those from `FIRST_PAST` on no longer change.
LEARNER, EXPLOITER, FIRST_PAST = range(3)


@dataclass(frozen=True)
class Setting:
    """What a run is for. Without `rules` many rulesets come up, and without `players` all sizes."""

    rules: Ruleset | None = None
    players: int | None = None

    def __post_init__(self) -> None:
        (self.rules or PRESETS["standard"]).check(self.players)


@dataclass(frozen=True)
class Company:
    """Who may sit with the learner."""

    is_plain: bool
    elders: range
    retired: range


@dataclass(frozen=True)
class Table:
    rules: Ruleset
    members: tuple[int, ...]  # by seat, or NONE where the `naive` bot sits
    naive: SeatedBot = "trusting"
    # Sets of seats whose claims are mostly replaced by silence, or all by nonsense.
    quiet: int = 0
    wild: int = 0
    is_variant: bool = False  # not the rules that the run is mainly for

    @property
    def has_only_learners(self) -> bool:
        return set(self.members) <= {LEARNER, EXPLOITER}


# Who sits with the learner. Self-play alone leaves it open to tricks, and does not teach it to beat bots or
# people who believe what they hear.
_ITSELF, _THE_EXPLOITER, _SOME_RETIRED, _ONLY_ELDERS, _ONLY_NAIVE_BOTS, _SOME_NAIVE_BOTS = _COMPANY = range(6)
# The shares of tables with each, during plain play and after it.
_PLAIN_SHARES = (0.35, 0, 0, 0, 0.4, 0.25)
_LEAGUE_SHARES = (0.06, 0.44, 0.03, 0.3, 0.16, 0.01)
_PLAYER_SHARES = (0.33, 0.28, 0.22, 0.17)
_STANDARD_SHARE, _CLOCK_SHARE = 0.84, 0.06
# Of tables with quiet seats, and again of those with wild ones.
_NOISY_SHARE = 0.05
# How often naive bots move as `trusting` does, erratically, or at random.
_STYLE_SHARES = (0.8, 0.1, 0.1)


@compiled
def _erratic_action(table: TableRecord, secrets: SecretsRecord, generator: GeneratorRecord) -> int:
    """People make moves that no good bot would, and the learner must have seen where those lead."""
    if below(generator, 2) == 0:
        return random_action(table, secrets, generator)
    return trusting_action(table, secrets, generator)


def draw_table(setting: Setting, company: Company, random: np.random.Generator) -> Table:
    while True:
        players = setting.players or int(random.choice(PLAYER_COUNTS, p=_PLAYER_SHARES))
        ruleset = setting.rules or _draw_rules(random)
        try:
            ruleset.check(players)
            break
        except RulesetError:
            continue
    some = int(random.integers(1, players))
    other, seats = {
        _ITSELF: (LEARNER, 0),
        _THE_EXPLOITER: (EXPLOITER, some),
        _SOME_RETIRED: (int(random.choice(company.retired or [LEARNER])), some),
        _ONLY_ELDERS: (int(random.choice(company.elders or [LEARNER])), players - 1),
        _ONLY_NAIVE_BOTS: (NONE, players - 1),
        _SOME_NAIVE_BOTS: (NONE, min(some, players - 2)),
    }[random.choice(_COMPANY, p=_PLAIN_SHARES if company.is_plain else _LEAGUE_SHARES)]
    action = (trusting_action, _erratic_action, random_action)[random.choice(3, p=_STYLE_SHARES)]
    return Table(
        ruleset,
        tuple(other if rank < seats else LEARNER for rank in random.permutation(players)),
        naive=(action, trusting_claim),
        quiet=_draw_noisy_seats(random, players),
        wild=_draw_noisy_seats(random, players),
        is_variant=ruleset != (setting.rules or PRESETS["standard"]),
    )


def _draw_noisy_seats(random: np.random.Generator, players: int) -> int:
    """Seldom any. Then mostly one seat, and otherwise all."""
    if random.random() >= _NOISY_SHARE:
        return 0
    return only(int(random.integers(players))) if random.random() < 0.7 else only(players) - 1


def _draw_rules(random: np.random.Generator) -> Ruleset:
    draw = random.random()
    if draw < _STANDARD_SHARE + _CLOCK_SHARE:
        return PRESETS["standard" if draw < _STANDARD_SHARE else "clock"]
    preset = PRESETS["standard" if random.random() < 0.6 else "clock"]
    changes: dict[str, object] = {
        "spies": int(random.integers(1, 3)),
        "leaks": int(random.integers(1, 3)),
        "undercover": random.random() < 0.7,
    }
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
