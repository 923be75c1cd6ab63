import pytest
from hypothesis import given, settings

from doubleface import Accuse, Claim, Game, PcCard, Role, RoleClaim, Ruleset
from doubleface.bots.deduction import deduced, estimate
from doubleface.bots.inference.belief import NOW, OWNS_SPY
from doubleface.game.truth import truth_of
from tests.bots.brute_force import card_chances, possible_owners
from tests.bots.chatter import noisy_positions
from tests.helpers.strategies import games, seeds
from tests.helpers.tables import SPY_CARD, dealt, place, random_positions

ROWS = "D... DD.. L... D..."
TRUE_CLAIMS = [Claim(1, False), Claim(2, False), Claim(0, True), Claim(1, False)]


def table_that_claimed(claims=TRUE_CLAIMS, roles="--US"):
    game = dealt(roles, ROWS)
    for seat, claim in enumerate(claims):
        game.say(seat, claim)
    return game


def small_game(seed):
    leaks = (1 + seed % 2, 2 - seed % 2, 1, 1)
    rules = Ruleset(leaks=leaks, undercover=seed % 5 > 1, cards_each=(3, 2, 2, 2), phases=(3, 2, 2, 2))
    return Game(3 + seed // 2 % 2, seed, rules)


@pytest.mark.parametrize("seed", range(24))
def test_without_claims_the_cards_chances_are_exactly_those_of_counting_every_shuffle(seed):
    for game in random_positions(small_game(seed), seed):
        view = game.view([0, 1, None][seed % 3])
        if game.moves_played % 3 == 2:
            found, counted = estimate(view), card_chances(view)
            for card, chances in ((PcCard.DELETE, found.delete), (PcCard.LEAK, found.leak)):
                assert chances == pytest.approx({where: counted[card, *where] for where in chances})


@pytest.mark.parametrize("seed", range(24))
def test_whatever_is_said_a_card_gets_weight_exactly_where_it_can_lie(seed):
    for game in noisy_positions(small_game(seed), seed):
        if game.moves_played % 3 == 1:
            found, counted = estimate(game.view(0)), card_chances(game.view(0))
            for card, chances in ((PcCard.DELETE, found.delete), (PcCard.LEAK, found.leak)):
                for where, chance in chances.items():
                    assert (chance > 0) == (counted[card, *where] > 0)


@settings(max_examples=30)
@given(games(), seeds)
def test_whatever_is_said_a_role_gets_weight_exactly_where_it_can_be(game, seed):
    for _ in noisy_positions(game, seed):
        if game.moves_played % 5 == seed % 5:
            view = game.view(seed % game.players if seed % 7 else None)
            found, worlds = estimate(view), possible_owners(view)
            for role, chances in ((Role.SPY, found.spy), (Role.UNDERCOVER, found.undercover)):
                for seat, chance in enumerate(chances):
                    assert (chance > 0) == any((seat, role) in world for world in worlds)
                    assert chance == 1 or not all((seat, role) in world for world in worlds)


@settings(max_examples=60)
@given(games(), seeds)
def test_no_talk_rules_out_the_truth_or_breaks_the_totals(game, seed):
    for _ in noisy_positions(game, seed):
        found, layout = estimate(game.view(game.moves_played % game.players)), truth_of(game).deals[-1]
        for card, chances in ((PcCard.DELETE, found.delete), (PcCard.LEAK, found.leak)):
            there = [chance for (row, slot), chance in chances.items() if layout[row][slot] is card]
            assert all(0 < chance <= 1 for chance in there)
            assert sum(chances.values()) == pytest.approx(len(there))
        assert sum(found.undercover) == pytest.approx(int(game.rules.undercover_for(game.players)))
        for seat in range(game.players):
            assert found.spy[seat] > 0 or Role.SPY not in game.view(seat).secrets.factions


def test_claims_that_add_up_are_mostly_believed():
    found = estimate(table_that_claimed().view(0))
    assert found.delete[1, 0] > 0.35
    assert found.leak[2, 0] > 2 * max(found.leak[1, 0], found.leak[3, 0])


def test_a_seat_caught_lying_is_suspected():
    game = table_that_claimed([Claim(1, False), Claim(2, False), Claim(0, True), Claim(0, False)])
    before = estimate(game.view(0))
    place(game, 3, 0)
    place(game, 3, 0)
    after = estimate(game.view(0))
    assert after.spy[3] + after.undercover[3] > before.spy[3] + before.undercover[3] + 0.2


def test_a_seat_knows_who_drew_its_spy_card():
    game = dealt("S--U", ROWS)
    place(game, 3, 1, SPY_CARD)
    place(game, 3, 1, crosses=True)
    assert estimate(game.view(0)).spy == (0, 1, 0, 0)


def test_an_accusation_counts_once_however_often_it_is_made():
    game = table_that_claimed()
    before = estimate(game.view(0)).spy[3]
    game.say(1, Accuse(3, "spy"))
    once = estimate(game.view(0))
    for _ in range(20):
        game.say(1, Accuse(3, "spy"))
    assert once.spy[3] > before + 0.02
    assert estimate(game.view(0)) == once


def test_an_accusation_by_a_known_spy_counts_for_nothing():
    game = dealt("S--U", ROWS)
    place(game, 3, 1, SPY_CARD)
    place(game, 3, 1, crosses=True)
    before = estimate(game.view(0))
    game.say(1, Accuse(2, "undercover"))
    assert estimate(game.view(0)) == before
    game.say(3, Accuse(2, "undercover"))
    assert estimate(game.view(0)).undercover[2] > before.undercover[2]


def test_a_confession_and_a_changed_claim_raise_suspicion():
    before = estimate(table_that_claimed().view(0))
    confessed, changed = table_that_claimed(), table_that_claimed([*TRUE_CLAIMS[:3], Claim(3, False)])
    confessed.say(3, RoleClaim(Role.SPY))
    changed.say(3, TRUE_CLAIMS[3])
    assert estimate(confessed.view(0)).spy[3] > before.spy[3] + 0.1
    assert estimate(changed.view(0)).spy[3] > before.spy[3] + 0.02
    assert estimate(changed.view(0)).delete[3, 0] < 0.4


def test_a_late_claim_counts():
    game = dealt("--US", ROWS)
    place(game, 3, 0)
    before = estimate(game.view(0)).delete[1, 0]
    game.say(1, Claim(3, False))
    assert estimate(game.view(0)).delete[1, 0] > before + 0.05


def test_the_opening_that_ends_the_game_does_not_outdate_a_confession():
    """No swap follows it, so the two who placed are still on the sides that they spoke of."""

    def evidence_at_the_end(*, confesses):
        game = dealt("S--U", ROWS)
        if confesses:
            game.say(0, RoleClaim(Role.SPY))
        place(game, 2, 0)
        place(game, 2, 0)
        assert game.outcome is not None
        view = game.view(None)
        return deduced(view)[2]["hearsay"][NOW, 0, OWNS_SPY]

    assert evidence_at_the_end(confesses=True) > evidence_at_the_end(confesses=False) == 0
