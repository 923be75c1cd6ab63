from hypothesis import given

from doubleface import Card, Claim, Dealt, Move, Swapped, record_of
from tests.helpers.strategies import games, seeds
from tests.helpers.tables import SPY_CARD, dealt, place, played_out, random_positions


def phase_with_a_locked_delete():
    """Seat 0's Spy card stays on seat 1's Delete while three Empties are opened."""
    game = dealt("SU-", "DD... D.... DL...")
    game.say(1, Claim(1, leak=False))
    place(game, 1, 0, SPY_CARD)
    place(game, 0, 4, by=1)
    place(game, 0, 4, by=2)
    place(game, 2, 4, by=0)
    place(game, 2, 4, by=1)
    place(game, 1, 4, by=2)
    place(game, 1, 4, by=0)
    return game


def test_a_phase_ends_after_one_opening_a_seat_and_its_swap():
    view = phase_with_a_locked_delete().view(None)
    assert view.events[-2:] == (Swapped(2, 0), Dealt(2, ((0, 1, 2, 3), (1, 2, 3), (0, 1, 2, 3))))
    assert (view.table.phase, view.table.openings_left, view.table.turn) == (2, 3, 1)


def test_a_locked_card_stays_with_its_role_card_and_what_was_claimed_of_its_deal():
    game = phase_with_a_locked_delete()
    row = game.view(None).table.rows[1]
    assert row.cards[0] == Card(0, placed_by=(0,), kept_from=1, claim=Claim(1, leak=False))
    assert (row.claim, row.dealt) == (None, 3)
    assert game.view(0).secrets.placed == (Move(SPY_CARD, 1, 0),)
    assert record_of(played_out(game)).deals[1][1][0] == "delete"


def test_a_seat_sees_only_its_new_cards():
    game = phase_with_a_locked_delete()
    deals = [game.view(seat).secrets.deal for seat in range(3)]
    assert [deal.deletes + deal.leaks + deal.empties for deal in deals] == [4, 3, 4]
    assert (sum(deal.deletes for deal in deals), sum(deal.leaks for deal in deals)) == (3, 1)


def test_a_row_with_more_locks_than_its_share_stays_longer_and_the_last_in_line_goes_short():
    game = dealt("SU---", "LDD D.. D.. ... ...", first_player=1)
    for slot in range(3):
        place(game, 0, slot)
    for row, slot in ((1, 2), (3, 1), (1, 1), (4, 0), (2, 2)):
        place(game, row, slot)
        place(game, row, slot)
    table = game.view(None).table
    assert (table.phase, table.turn) == (2, 2)
    assert [len(row.cards) for row in table.rows] == [3, 1, 2, 2, 2]


@given(games(), seeds)
def test_every_redeal_goes_one_card_at_a_time_to_the_shortest_row(game, seed):
    for _ in random_positions(game, seed):
        view = game.view(None)
        if game.moves_played and any(
            isinstance(e, Dealt) for e in view.events_since(game.moves_played - 1, 0)
        ):
            rows = view.table.rows
            lengths = [sum(bool(card.placed_by) for card in row.cards) for row in rows]
            clockwise = [(game.turn + step) % game.players for step in range(game.players)]
            for _ in range(sum(row.dealt for row in rows)):
                lengths[min(clockwise, key=lengths.__getitem__)] += 1
            assert [len(row.cards) for row in rows] == lengths
