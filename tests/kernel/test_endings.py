import pytest

from doubleface import (
    Dealt,
    Ended,
    Ending,
    Game,
    IllegalMoveError,
    Move,
    Opened,
    Outcome,
    Ruleset,
    Swapped,
    Winners,
)
from tests.helpers.tables import SEC, SPY_CARD, UNDERCOVER, dealt, place, played_out

ONE_PHASE = Ruleset(phases=(4, 1, 2, 2))


def open_four(game, last_role=SEC):
    """Opens the first card of every row. The last two role cards would cross, if they were swapped."""
    for row in (2, 0, 3):
        place(game, row, 0)
        place(game, row, 0)
    place(game, 1, 0, last_role, by=3)
    place(game, 1, 0, by=0, crosses=True)


def test_the_fourth_delete_wins_for_every_security_seat_with_no_swap():
    game = dealt("-U-S", "D... D... D..L D...")
    open_four(game, SPY_CARD)
    assert game.outcome == Outcome(Ending.DELETED, (SEC,), (0, 2))
    assert game.view(0).events[-2:] == (Opened(1, 0, "delete"), Ended(game.outcome))


@pytest.mark.parametrize(
    ("rules", "first", "second", "outcome"),
    [
        ("standard", SEC, SEC, Outcome(Ending.LEAKED, (SPY_CARD,), (0,))),
        ("standard", SPY_CARD, UNDERCOVER, Outcome(Ending.INTERCEPTED, (UNDERCOVER,), (1,))),
        ("clock", SEC, UNDERCOVER, Outcome(Ending.LEAKED, (SPY_CARD,), (0,))),
    ],
)
def test_a_leak_ends_the_game(rules, first, second, outcome):
    game = dealt("SU--", "D... D... D..L D...", rules)
    place(game, 2, 3, first)
    place(game, 2, 3, second, crosses=True)
    assert game.outcome == outcome


def test_the_undercover_card_intercepts_as_the_first_card_too():
    game = dealt("US--", "D... D... D..L D...")
    place(game, 2, 3, UNDERCOVER)
    place(game, 2, 3)
    assert game.outcome == Outcome(Ending.INTERCEPTED, (UNDERCOVER,), (0,))


@pytest.mark.parametrize(("winners", "seats"), [((SPY_CARD,), (3,)), ((SEC, UNDERCOVER), (0, 1, 2))])
def test_the_last_opening_of_the_last_phase_is_a_timeout_with_no_swap(winners, seats):
    game = dealt(
        "-U-S", ".D.. .D.. .D.L .D..", Ruleset(phases=ONE_PHASE.phases, winners=Winners(timeout=winners))
    )
    open_four(game, SPY_CARD)
    assert game.outcome == Outcome(Ending.TIMEOUT, winners, seats)
    assert isinstance(game.view(0).events[-2], Opened)


@pytest.mark.parametrize(
    ("rows", "ending"), [("D... D... D..L D...", Ending.DELETED), ("DD.. L... D... D...", Ending.LEAKED)]
)
def test_a_leak_or_the_fourth_delete_comes_before_the_timeout(rows, ending):
    game = dealt("-U-S", rows, ONE_PHASE)
    open_four(game)
    assert game.outcome.ending is ending


@pytest.mark.parametrize(("rules", "faction", "seat"), [("standard", SPY_CARD, 0), ("clock", UNDERCOVER, 1)])
def test_a_seat_with_no_role_card_in_hand_stalls_the_game(rules, faction, seat):
    game = dealt("SU-", "DD... DD... L....", rules)
    for slot, roles in enumerate(([SEC] * 3, [SEC] * 3, [SPY_CARD, UNDERCOVER, SEC])):
        for row, role in zip((1, 2, 0), roles, strict=True):
            place(game, row, slot, role)
    assert game.outcome == Outcome(Ending.STALLED, (faction,), (seat,))


def test_a_seat_with_nowhere_to_place_stalls_the_game():
    game = dealt("SU-", "LD. DD. D..", Ruleset(phases=(3, 3, 2, 2), cards_each=(3, 4, 3, 3)), first_player=1)
    for row, slot in [
        "22",
        "01",
        "20",
        "22",
        "11",
        "12",
        "21",
        "12",
        "00",
        "02",
        "11",
        "20",
        "10",
        "10",
        "21",
        "02",
    ]:
        place(game, int(row), int(slot), game.view(game.turn).secrets.hand[0])
    assert (game.outcome.ending, game.turn) == (Ending.STALLED, 0)
    assert game.view(0).secrets.hand


def test_the_swap_and_the_redeal_come_before_the_check_for_a_stall():
    games = (played_out(Game(3, seed), seed) for seed in range(3000))
    assert [Swapped, Dealt, Ended] in (
        [type(event) for event in game.view(None).events[-3:]] for game in games
    )


def test_a_finished_game_takes_no_move():
    game = played_out(Game(4, seed=1))
    assert game.legal_moves() == ()
    assert game.view(None).table.turn is None
    with pytest.raises(IllegalMoveError, match="over"):
        game.play(Move(SEC, 0, 0))
