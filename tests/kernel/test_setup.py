from collections import Counter

import pytest

from doubleface import Game, PcCard, Role, Ruleset, Started, record_of
from tests.helpers.tables import played_out


def first_deal(game):
    return Counter(card for row in record_of(played_out(game)).deals[0] for card in row)


@pytest.mark.parametrize(
    ("players", "phases", "cards_each", "empties"),
    [(3, 4, 5, 10), (4, 3, 4, 11), (5, 2, 3, 10), (6, 2, 3, 13)],
)
def test_the_setup_table(players, phases, cards_each, empties):
    game = Game(players, seed=1)
    table = game.view(None).table
    assert table.phases == phases
    assert [(len(row.cards), row.hand_size) for row in table.rows] == [(cards_each, 3)] * players
    hands = Counter(role for seat in range(players) for role in game.view(seat).secrets.hand)
    assert hands == {Role.SPY: 1, Role.UNDERCOVER: 1, Role.SECURITY: 3 * players - 2}
    assert first_deal(game) == {PcCard.DELETE: 4, PcCard.LEAK: 1, PcCard.EMPTY: empties}


def test_a_second_spy_replaces_a_security_card_and_a_second_leak_an_empty():
    game = Game(4, seed=1, rules=Ruleset(spies=2, leaks=2))
    first_roles = Counter(game.view(seat).secrets.first_role for seat in range(4))
    assert first_roles == {Role.SPY: 2, Role.UNDERCOVER: 1, Role.SECURITY: 1}
    assert first_deal(game) == {PcCard.DELETE: 4, PcCard.LEAK: 2, PcCard.EMPTY: 10}


@pytest.mark.parametrize("seed", range(10))
def test_each_seat_sees_which_cards_it_got(seed):
    game = Game(4, seed=seed)
    seen = [game.view(seat).secrets.deal for seat in range(4)]
    for deal, row in zip(seen, record_of(played_out(game)).deals[0], strict=True):
        assert (deal.deletes, deal.leaks, deal.empties) == tuple(map(row.count, ("delete", "leak", "empty")))


@pytest.mark.parametrize("spies", [1, 2])
def test_only_the_undercover_learns_who_was_dealt_a_spy_card(spies):
    game = Game(5, seed=3, rules=Ruleset(spies=spies))
    roles = [game.view(seat).secrets.first_role for seat in range(5)]
    dealt_spy = tuple(seat for seat, role in enumerate(roles) if role is Role.SPY)
    for seat, role in enumerate(roles):
        seen = dealt_spy if role is Role.UNDERCOVER else ()
        assert game.view(seat).secrets.spies_seen == seen
        assert game.view(seat).events[0] == Started(game.turn, role, seen)


def test_the_first_player_is_drawn_or_chosen():
    assert {Game(4, seed=seed).turn for seed in range(40)} == {0, 1, 2, 3}
    assert {Game(4, seed=seed, first_player=2).turn for seed in range(40)} == {2}


@pytest.mark.parametrize("chance", ["seed", "secret"])
def test_roles_and_the_leak_land_everywhere_equally_often(chance):
    spies, leaks = Counter(), Counter()
    for number in range(3200):
        game = Game(4, seed=number) if chance == "seed" else Game(4, secret=number.to_bytes(32))
        state = game.kernel_record()
        spies[state["secrets"]["first_role"].tolist().index(1)] += 1
        leaks[int(state["hidden"]["leaks"][0])] += 1
    # Four standard deviations.
    assert [abs(count - 800) < 98 for count in spies.values()] == [True] * 4
    assert [abs(count - 200) < 55 for count in leaks.values()] == [True] * 16


def test_each_table_size_is_dealt_its_own_spies_leaks_and_undercover():
    rules = Ruleset(spies=(1, 1, 2, 2), leaks=(1, 2, 1, 2), undercover=(False, True, False, True))
    dealt = []
    for players in range(3, 7):
        game = Game(players, seed=players, rules=rules)
        seats = [game.view(seat).secrets for seat in range(players)]
        roles = Counter(seat.first_role for seat in seats)
        shown = sum(bool(seat.spies_seen) for seat in seats)
        dealt.append((roles["spy"], sum(seat.deal.leaks for seat in seats), roles["undercover"], shown))
    assert dealt == [(1, 1, 0, 0), (1, 2, 1, 1), (2, 1, 0, 0), (2, 2, 1, 1)]
