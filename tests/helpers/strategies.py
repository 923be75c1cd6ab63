"""Hypothesis strategies for any playable game."""

from hypothesis import strategies as st
from msgspec.structs import replace

from doubleface import Ending, Game, Role, Ruleset, Winners

seeds = st.integers(0, 2**64 - 1)


def _for_all_or_by_size(values):
    return values | st.tuples(*[values] * 4)


@st.composite
def games(draw):
    cards_each = [draw(st.integers(2, 18 // size)) for size in range(3, 7)]
    phases = [draw(st.integers(2 if size == 3 else 1, cards)) for size, cards in enumerate(cards_each, 3)]
    rules = Ruleset(
        spies=draw(_for_all_or_by_size(st.integers(1, 2))),
        leaks=draw(_for_all_or_by_size(st.integers(1, 2))),
        undercover=draw(_for_all_or_by_size(st.booleans())),
        interception=draw(st.booleans()),
        phases=tuple(phases),
        cards_each=tuple(cards_each),
    )
    players = draw(st.sampled_from([size for size in range(3, 7) if not rules.problem_at(size)]))
    factions = st.lists(st.sampled_from(Role), min_size=1, max_size=2, unique=True).map(tuple)
    in_play = factions.filter(lambda won: won != (Role.UNDERCOVER,) or rules.undercover_for(players))
    rules = replace(rules, winners=Winners(**{ending.value: draw(in_play) for ending in Ending}))
    return Game(players, draw(seeds), draw(st.sampled_from(["standard", "clock", rules, rules, rules])))
