from doubleface import Game, Move, Swapped
from tests.helpers.tables import SEC, SPY_CARD, UNDERCOVER, dealt, place

ROWS = "D... D... D..L D..."


def factions(game):
    return [game.view(seat).secrets.factions for seat in range(game.players)]


def test_cards_that_cross_change_both_sides():
    game = dealt("S-U-", ROWS)
    place(game, 3, 1, SPY_CARD)
    place(game, 3, 1, crosses=True)
    assert factions(game) == [(SEC,), (SPY_CARD,), (UNDERCOVER,), (SEC,)]
    assert game.view(0).events[-1] == Swapped(0, 1, gave=(SPY_CARD,), got=(SEC,))
    assert game.view(1).events[-1] == Swapped(0, 1, gave=(SEC,), got=(SPY_CARD,))
    assert game.view(3).events[-1] == Swapped(0, 1)


def test_cards_that_do_not_cross_go_home():
    game = dealt("S-U-", ROWS)
    place(game, 3, 1, SPY_CARD)
    place(game, 3, 1)
    assert factions(game) == [(SPY_CARD,), (SEC,), (UNDERCOVER,), (SEC,)]


def test_nobody_can_tell_whether_two_security_cards_crossed():
    crossed, straight = dealt("S-U-", ROWS), dealt("S-U-", ROWS)
    for game in (crossed, straight):
        place(game, 3, 1)
        place(game, 3, 1, crosses=game is crossed)
    assert crossed.kernel_record()["hidden"]["crossed"][1] != straight.kernel_record()["hidden"]["crossed"][1]
    assert [crossed.view(seat) for seat in range(4)] == [straight.view(seat) for seat in range(4)]


def test_a_seat_with_both_special_cards_is_in_both_factions():
    game = dealt("SU--", ROWS)
    place(game, 3, 1)
    place(game, 3, 1, UNDERCOVER, crosses=True)
    assert factions(game)[:2] == [(SPY_CARD, UNDERCOVER), (SEC,)]


def test_a_later_undercover_learns_nothing_and_the_first_does_not_forget():
    game = dealt("-US-", ROWS)
    place(game, 3, 1)
    place(game, 3, 1, UNDERCOVER, crosses=True)
    assert [game.view(seat).secrets.spies_seen for seat in (0, 1)] == [(), (2,)]


def test_a_seat_that_placed_both_cards_takes_both_back():
    game = dealt("SU-", "DD... DD... L....")
    place(game, 1, 2, SPY_CARD)
    place(game, 0, 2)
    place(game, 0, 3)
    place(game, 1, 2, by=0, crosses=True)
    assert game.view(0).events[-1] == Swapped(0, 0, gave=(SPY_CARD, SEC), got=(SPY_CARD, SEC))
    assert game.view(0).secrets.hand == (SEC, SEC, SPY_CARD)


def test_cards_cross_half_the_time():
    swaps = crossings = 0
    for seed in range(2000):
        game = Game(4, seed=seed, first_player=0)
        game.play(Move(SEC, 3, 0))
        game.play(Move(SEC, 3, 0))
        swaps += game.outcome is None
        crossings += int(game.kernel_record()["hidden"]["crossed"][1])
    assert abs(crossings / swaps - 0.5) < 0.04
