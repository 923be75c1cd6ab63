import copy
import importlib
import sys
from itertools import islice, takewhile

import numpy as np
import pytest
from pettingzoo import test as conformance

from doubleface import DoubleFaceError, Game, IllegalMoveError, MalformedMoveError
from doubleface.bots.rollout.decisions import FIRST_CLAIM
from doubleface.env import env
from doubleface.kernel.claims import claim_of
from tests.helpers.tables import played_out, random_positions
from tests.helpers.twins import twin_of

PLAYERS = pytest.mark.parametrize("players", [3, 4, 5, 6])


def following(game):
    """An environment that has made the moves of `game`, while every seat claimed one Delete."""
    environment = env(game.players, game.rules, "ansi")
    environment.reset(game.seed)
    record = game.kernel_record()
    for number, (seat, spot, *_) in enumerate(record["table"]["history"][: game.moves_played].tolist()):
        while environment.last()[0]["action_mask"][FIRST_CLAIM]:
            environment.step(FIRST_CLAIM + claim_of(1, False))
        assert environment.agent_selection == f"player_{seat}"
        environment.step(3 * spot + record["secrets"][seat]["gave"][number])
    return environment


def seen_by(environment, seat):
    return {key: value.tobytes() for key, value in environment.observe(f"player_{seat}").items()}


@PLAYERS
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
def test_it_passes_pettingzoos_own_tests(players):
    conformance.api_test(env(players), num_cycles=100)
    conformance.seed_test(lambda: env(players))
    conformance.render_test(lambda render_mode=None: env(players, render_mode=render_mode))


@PLAYERS
def test_a_seat_sees_the_same_in_games_that_differ_only_in_what_it_cannot_know(players):
    compared = differed = 0
    for seed in range(21):
        *_, game = islice(random_positions(Game(players, seed), seed), 2 + seed % 7)
        seat = game.turn if seed % 2 else seed % players
        twins = takewhile(bool, (twin_of(game, seat, 100 * seed + n, tries=400) for n in range(20)))
        # The environment draws its first player, so the twin's own draw must agree.
        if twin := next((it for it in twins if Game(players, it.seed).turn == it.first_player), None):
            ours, theirs = following(game), following(twin)
            assert seen_by(ours, seat) == seen_by(theirs, seat)
            assert ours.render() == theirs.render()
            compared += 1
            differed += any(seen_by(ours, other) != seen_by(theirs, other) for other in range(players))
    assert compared >= 8
    assert differed >= 8


@PLAYERS
def test_the_winners_of_the_same_game_are_rewarded(players):
    for seed in range(10):
        game = played_out(Game(players, seed), seed)
        environment, rewards = following(game), {}
        assert game.outcome.ending in environment.render()
        for agent in environment.agent_iter():
            seen, rewards[agent], terminated, _, _ = environment.last()
            assert terminated
            assert not seen["action_mask"].any()
            environment.step(None)
        assert rewards == {f"player_{seat}": float(seat in game.outcome.winners) for seat in range(players)}


def test_only_the_deciding_agent_has_a_mask():
    environment = env(5)
    environment.reset(1)
    while not any(environment.terminations.values()):
        masks = {agent: environment.observe(agent)["action_mask"] for agent in environment.agents}
        assert [agent for agent, mask in masks.items() if mask.any()] == [environment.agent_selection]
        environment.step(np.flatnonzero(masks[environment.agent_selection])[-1])


@pytest.mark.parametrize(
    ("action", "error"),
    [(0, IllegalMoveError), (-1, IllegalMoveError), (65, IllegalMoveError)]
    + [(action, MalformedMoveError) for action in (None, 54.0, "54", 2**70)],
)
def test_a_wrong_action_changes_nothing(action, error):
    environment = env()
    before = environment.agent_selection, seen_by(environment, 0)
    with pytest.raises(error):
        environment.step(action)
    assert (environment.agent_selection, seen_by(environment, 0)) == before


def test_a_copy_plays_on_alone():
    environment = env()
    before, twin = seen_by(environment, 0), copy.deepcopy(environment)
    twin.step(FIRST_CLAIM + 3)
    assert seen_by(environment, 0) == before != seen_by(twin, 0)


def test_an_unknown_render_mode_is_refused():
    with pytest.raises(DoubleFaceError, match="ansi, human"):
        env(render_mode="rgb_array")


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "doubleface.env")
    with pytest.raises(ModuleNotFoundError, match="needs the env extra"):
        importlib.import_module("doubleface.env")
