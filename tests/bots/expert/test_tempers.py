from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings

from doubleface import Claim, DoubleFaceError, Game, Role
from doubleface.bots.deduction import deduced
from doubleface.bots.inference.propagation import sway
from doubleface.bots.registry import make_bot
from doubleface.bots.temper import VOICE_TEMPERS
from doubleface.bots.voices import VOICES
from tests.bots.chatter import noisy_positions
from tests.helpers.strategies import games, seeds
from tests.helpers.tables import dealt, place


@cache
def first_views():
    return [Game(5, seed).view(seed % 5) for seed in range(1500)]


def share_of_lies(voice, roles):
    bot, views = make_bot("expert", 1, voice), [v for v in first_views() if v.secrets.first_role in roles]
    truths = [Claim(view.secrets.deal.deletes, view.secrets.deal.leaks > 0) for view in views]
    return np.mean([bot.claim(view) != truth for view, truth in zip(views, truths, strict=True)])


def test_every_voice_has_a_temper_of_its_own():
    assert set(VOICE_TEMPERS) == set(VOICES)
    assert len(set(VOICE_TEMPERS.values())) == len(VOICES)


@pytest.mark.parametrize("roles", [{Role.SECURITY}, {Role.SPY, Role.UNDERCOVER}])
def test_the_fox_and_the_tanuki_bluff_more_than_the_owl_and_the_bear(roles):
    bold, shy = (
        [share_of_lies(voice, roles) for voice in pair] for pair in (("fox", "tanuki"), ("owl", "bear"))
    )
    assert min(bold) > max(shy) + 0.05


def share_taking_the_bait(name, voice):
    """Seat 4 claims two Deletes, yet seat 0 holds three of the four."""
    game = dealt("---US", "DDD D.. ... ... L..")
    for seat, deletes in enumerate((3, 1, 0, 0, 2)):
        game.say(seat, Claim(deletes, leak=False))
    bot = make_bot(name, 1, voice)
    return np.mean([bot.choose(game.view(0)).row == 4 for _ in range(100)])


def test_a_casual_bot_falls_for_a_claim_that_the_expert_sees_through():
    assert share_taking_the_bait("casual", "cat") > 0.6 > 0.3 > share_taking_the_bait("expert", "cat")


def test_a_casual_bot_does_not_blunder_at_random():
    game = dealt("---SU", "... DD. L.. D.. D..", first_player=4)
    for seat, claim in enumerate([Claim(0, False), Claim(2, False), Claim(0, True), Claim(1, False)]):
        game.say(seat, claim)
    place(game, 2, 0)
    bot = make_bot("casual", 1)
    assert all(bot.choose(game.view(0)).row != 2 for _ in range(200))


def test_credulity_leans_towards_a_claim_and_wariness_away():
    game = dealt("--US", "D... DDD. .... L...")
    game.say(1, Claim(3, leak=False))

    def chance_of_delete(credulity):
        belief = deduced(game.view(0))[2]
        sway(belief, credulity)
        return belief["delete"][4]

    assert chance_of_delete(-1.0) == pytest.approx(3 / 12)
    assert chance_of_delete(-0.3) < chance_of_delete(0.0) < chance_of_delete(0.3)
    assert chance_of_delete(1.0) == pytest.approx(3 / 4)


@settings(max_examples=25)
@given(games(), seeds)
def test_no_credulity_makes_the_impossible_possible(game, seed):
    for _ in noisy_positions(game, seed):
        belief = deduced(game.view(game.moves_played % game.players))[2]
        impossible = belief["delete"] == 0, belief["leak"] == 0
        sway(belief, 1.0)
        assert not belief["delete"][impossible[0]].any()
        assert not belief["leak"][impossible[1]].any()


def test_an_unknown_voice_is_refused_with_the_known_ones():
    with pytest.raises(DoubleFaceError, match="fox, owl"):
        make_bot("expert", voice="dragon")
