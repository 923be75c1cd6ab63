from collections import Counter

from hypothesis import given, settings

from doubleface import Opened, PcCard, Role, record_of
from tests.helpers.strategies import games, seeds
from tests.helpers.tables import played_out, random_positions


@settings(max_examples=150)
@given(games(), seeds)
def test_role_cards_are_conserved_and_each_seat_owns_three(game, seed):
    spies, undercovers = game.rules.spies_for(game.players), int(game.rules.undercover_for(game.players))
    security = 3 * game.players - spies - undercovers
    expected = Counter({Role.SPY: spies, Role.UNDERCOVER: undercovers, Role.SECURITY: security})
    assert security <= 16
    for _ in random_positions(game, seed):
        if game.outcome is None:
            seats = [game.view(seat).secrets for seat in range(game.players)]
            owned = [[*seat.hand, *(move.role for move in seat.placed)] for seat in seats]
            assert [len(cards) for cards in owned] == [3] * game.players
            assert Counter(role for cards in owned for role in cards) == expected
            assert [row.hand_size for row in game.view(None).table.rows] == [len(seat.hand) for seat in seats]
            assert game.legal_moves() == game.view(game.turn).legal_moves != ()


@settings(max_examples=150)
@given(games(), seeds)
def test_pc_cards_are_conserved_through_every_redeal(game, seed):
    record = record_of(played_out(game, seed))
    opened = [event.card for event in game.view(None).events if isinstance(event, Opened)]
    total = game.players * game.rules.cards_each_for(game.players)
    leaks = game.rules.leaks_for(game.players)
    box = Counter({PcCard.DELETE: 4, PcCard.LEAK: leaks, PcCard.EMPTY: total - 4 - leaks})
    for phase, layout in enumerate(record.deals):
        face_down = [card for row in layout for card in row if card]
        assert Counter(face_down + opened[: phase * game.players]) == box


@given(games(), seeds)
def test_every_game_ends_and_the_winning_factions_seats_win(game, seed):
    played_out(game, seed)
    assert game.moves_played <= 2 * game.players * game.rules.cards_each_for(game.players)
    factions = set(game.rules.winners.of(game.outcome.ending))
    in_them = [seat for seat in range(game.players) if factions & set(game.view(seat).secrets.factions)]
    assert list(game.outcome.winners) == in_them != []
