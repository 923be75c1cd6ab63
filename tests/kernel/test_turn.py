import pytest

from doubleface import Card, IllegalMoveError, MalformedMoveError, Move, Opened, PcCard, Placed, Swapped
from tests.helpers.tables import SEC, SPY_CARD, UNDERCOVER, dealt, place


@pytest.fixture
def game():
    return dealt("SU--", "D... D... D..L D...")


def test_any_role_in_hand_may_go_on_any_face_down_card_of_another_row(game):
    expected = {Move(role, row, slot) for role in (SEC, SPY_CARD) for row in (1, 2, 3) for slot in range(4)}
    assert set(game.legal_moves()) == expected
    assert game.view(0).legal_moves == game.legal_moves()
    assert game.view(1).legal_moves == game.view(None).legal_moves == ()


def test_the_first_card_locks_and_play_passes_clockwise(game):
    place(game, 2, 1, SPY_CARD)
    table = game.view(None).table
    assert table.rows[2].cards[1] == Card(1, placed_by=(0,))
    assert (table.turn, table.rows[0].hand_size) == (1, 2)


def test_only_the_placer_knows_which_card_it_placed(game):
    place(game, 2, 1, SPY_CARD)
    assert game.view(0).events[-1] == Placed(0, 2, 1, SPY_CARD)
    assert game.view(0).secrets.placed == (Move(SPY_CARD, 2, 1),)
    assert game.view(2).events[-1] == game.view(None).events[-1] == Placed(0, 2, 1)


def test_a_card_on_the_table_still_counts_for_its_owners_faction(game):
    place(game, 2, 1, SPY_CARD)
    assert game.view(0).secrets.hand == (SEC, SEC)
    assert game.view(0).secrets.factions == (SPY_CARD,)


@pytest.mark.parametrize(("slot", "card", "found"), [(0, PcCard.DELETE, 1), (1, PcCard.EMPTY, 0)])
def test_the_second_card_opens_and_the_rows_owner_moves_next(game, slot, card, found):
    place(game, 3, slot)
    place(game, 3, slot)
    table = game.view(None).table
    assert game.view(None).events[-2:] == (Opened(3, slot, card), Swapped(0, 1))
    assert table.rows[3].cards[slot] == Card(slot, (0, 1), card)
    assert (table.turn, table.deletes_found, table.openings_left) == (3, found, 3)
    assert [row.hand_size for row in table.rows] == [3] * 4


@pytest.mark.parametrize(
    ("move", "error", "code"),
    [
        (Move(SEC, 3, 2), IllegalMoveError, "own_row"),
        (Move(UNDERCOVER, 0, 0), IllegalMoveError, "role_not_in_hand"),
        (Move(SEC, 4, 0), MalformedMoveError, "move_malformed"),
        (Move(SEC, 0, -1), MalformedMoveError, "move_malformed"),
        (Move("king", 0, 0), MalformedMoveError, "move_malformed"),
        (Move(SEC, [], 0), MalformedMoveError, "move_malformed"),
        ((SEC, 0, 0), MalformedMoveError, "move_malformed"),
        (None, MalformedMoveError, "move_malformed"),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(game, move, error, code):
    place(game, 3, 1)
    place(game, 3, 1)
    before = game.kernel_record().tobytes(), game.legal_moves()
    with pytest.raises(error) as refusal:
        game.play(move)
    assert refusal.value.code == code
    assert (game.kernel_record().tobytes(), game.legal_moves()) == before


def test_an_opened_card_takes_no_more_role_cards(game):
    place(game, 3, 1)
    place(game, 3, 1)
    place(game, 1, 1)
    with pytest.raises(IllegalMoveError, match="no face-down card"):
        place(game, 3, 1)
