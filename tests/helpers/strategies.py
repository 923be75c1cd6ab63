"""Hypothesis strategies for any playable game."""

from hypothesis import strategies as st

from doubleface import Ending, Game, Role, Ruleset, Winners

seeds = st.integers(0, 2**64 - 1)


@st.composite
def games(draw):
    players = draw(st.integers(3, 6))
    cards_each = [draw(st.integers(2, 18 // size)) for size in range(3, 7)]
    phases = [draw(st.integers(2 if size == 3 else 1, cards)) for size, cards in enumerate(cards_each, 3)]
    factions = st.lists(st.sampled_from(Role), min_size=1, max_size=2, unique=True).map(tuple)
    rules = Ruleset(
        spies=draw(st.integers(1, 1 if players == 3 else 2)),
        leaks=draw(st.integers(1, 2)),
        interception=draw(st.booleans()),
        phases=tuple(phases),
        cards_each=tuple(cards_each),
        winners=Winners(**{ending.value: draw(factions) for ending in Ending}),
    )
    return Game(players, draw(seeds), draw(st.sampled_from(["standard", "clock", rules, rules])))
