from collections import Counter

import pytest
from hypothesis import given, settings

from doubleface import Accuse, Claim, Faction, Game, IllegalMoveError, Role, Ruleset, Suggest, Winners
from doubleface.bots.registry import make_bot
from tests.bots.chatter import noisy_positions
from tests.helpers.strategies import games, seeds
from tests.helpers.tables import dealt, place
from tests.helpers.twins import twin_of

ROWS = "D... DD.. L... D..."


def choices(game, tries=60):
    bot = make_bot("expert", seed=1)
    return [bot.choose(game.view(game.turn)) for _ in range(tries)]


def share(moves, **fields):
    return sum(all(getattr(move, name) == value for name, value in fields.items()) for move in moves) / len(
        moves
    )


def claimed(game, *claims):
    for seat, claim in enumerate(claims):
        game.say(seat, Claim(*claim))
    return game


@settings(max_examples=40)
@given(games(), seeds)
def test_it_has_a_legal_move_whatever_the_rules_and_the_talk(game, seed):
    bots = [make_bot(name, seed) for name in ("expert", "casual")]
    for _ in noisy_positions(game, seed):
        if game.outcome is None:
            assert bots[game.moves_played % 2].choose(game.view(game.turn)) in game.legal_moves()


@settings(max_examples=40)
@given(games(), seeds)
def test_no_claim_contradicts_the_cards_on_the_table(game, seed):
    bot = make_bot("expert", seed)
    for _ in noisy_positions(game, seed):
        if game.outcome is not None:
            break
        seat = game.moves_played % game.players
        view = game.view(seat)
        claim, row = bot.claim(view), view.table.rows[seat]
        public = view.kernel_records()[0][0]["deals"][view.table.phase - 1, seat]
        unopened = claim.deletes - public["deletes_opened"]
        assert 0 <= unopened <= 4 - view.table.deletes_found
        assert unopened + claim.leak <= row.dealt - public["opened"]


def test_off_turn_it_refuses_to_move():
    game = Game(4, seed=1)
    with pytest.raises(IllegalMoveError):
        make_bot("expert").choose(game.view((game.turn + 1) % 4))


@pytest.mark.parametrize("seed", range(8))
def test_its_choices_do_not_depend_on_what_its_seat_cannot_know(seed):
    game = Game(4, seed)
    for _ in noisy_positions(game, seed):
        if game.moves_played == 3 or game.outcome is not None:
            break
    if game.outcome is not None:
        game = Game(4, seed)
    seat = game.turn
    twin = twin_of(game, seat, seed)
    assert twin.kernel_record().tobytes() != game.kernel_record().tobytes()
    assert choices(twin, 10) == choices(game, 10)
    assert make_bot("expert", 1).claim(twin.view(seat)) == make_bot("expert", 1).claim(game.view(seat))


def test_security_goes_for_claimed_deletes_and_avoids_a_claimed_leak():
    game = claimed(dealt("--US", "D... .... L... DDD."), (1, False), (0, False), (0, True), (3, False))
    assert share(choices(game), row=3) > 0.9


def test_the_undercover_opens_a_sure_leak_with_its_own_card():
    game = claimed(dealt("-U-S", ROWS), (1, False), (2, False), (0, True), (1, False))
    place(game, 2, 0)
    assert share(choices(game), row=2, slot=0, role=Role.UNDERCOVER) > 0.8


def test_a_spy_lies_and_does_not_always_tell_the_same_lie():
    bot, claims = make_bot("expert", seed=1), Counter()
    for seed in range(150):
        game = Game(4, seed)
        view = next(view for view in map(game.view, range(4)) if Faction.SPY in view.secrets.factions)
        claims[bot.claim(view).deletes - view.secrets.deal.deletes] += 1
    assert claims[0] < 120
    assert len(claims) > 2


def before_a_stall(roles):
    """Seat 0 is to move, and seat 1 has no role card in hand. Opening one of its cards gives one back."""
    game = dealt(roles, "DD... ....L ...DD", first_player=1)
    for row, slot in [(2, 0), (0, 2), (1, 0), (2, 1), (0, 3), (1, 1), (0, 4), (0, 2)]:
        place(game, row, slot, game.view(game.turn).secrets.hand[0])
    return game


def stalls(game, move):
    after = game.copy()
    after.play(move)
    return after.outcome is not None and after.outcome.ending == "stalled"


@pytest.mark.parametrize(("roles", "wanted"), [("S-U", True), ("-SU", False), ("US-", False)])
def test_it_takes_a_stall_that_it_wins_and_prevents_one_that_it_loses(roles, wanted):
    game = before_a_stall(roles)
    assert {stalls(game, move) for move in game.legal_moves()} == {True, False}
    assert sum(stalls(game, move) == wanted for move in choices(game)) > 54


def share_changing_side(name, first_role, company, players, rules="standard", games=150):
    """How often a bot that was dealt `first_role` ends the game on another side."""
    bot, others, changes = make_bot(name, 1), make_bot(company, 2), 0
    for seed in range(games):
        game, phase, seats = Game(players, seed, rules), None, range(players)
        mine = next(seat for seat in seats if game.view(seat).secrets.first_role is first_role)
        bots = [bot if seat == mine else others for seat in seats]
        while game.outcome is None:
            for seat in seats if phase != game.phase else ():
                game.say(seat, bots[seat].claim(game.view(seat)))
            phase = game.phase
            game.play(bots[game.turn].choose(game.view(game.turn)))
        changes += first_role not in game.view(mine).secrets.factions
    return changes / games


@pytest.mark.parametrize(("winner", "least", "most"), [(Faction.SECURITY, 0.4, 1), (Faction.SPY, 0, 0.2)])
def test_it_sheds_a_losing_role_and_keeps_a_winning_one(winner, least, most):
    rules = Ruleset(winners=Winners(leaked=(winner,), timeout=(winner,), stalled=(winner,)))
    assert least <= share_changing_side("expert", Role.SPY, "trusting", 4, rules) <= most


def test_it_fishes_for_a_better_role_where_security_seldom_wins():
    expert, trusting = (
        share_changing_side(name, Role.SECURITY, "expert", 3, games=400) for name in ("expert", "trusting")
    )
    assert expert > trusting + 0.03


def close_call():
    """Seats 2 and 3 claim two Deletes each, and seat 4 the Leak."""
    game = dealt("----SU", "... ... DD. DD. L.. ...")
    return claimed(game, (0, False), (0, False), (2, False), (2, False), (0, True), (0, False))


def test_accusations_turn_it_away_from_the_accused_row():
    game = close_call()
    favourite, times = Counter(move.row for move in choices(game, 400)).most_common(1)[0]
    for accuser in {1, 2, 3, 4, 5} - {favourite}:
        game.say(accuser, Accuse(favourite, "spy"))
    assert share(choices(game, 400), row=favourite) < times / 400 - 0.1


@pytest.mark.parametrize("row", [2, 3])
def test_a_suggestion_settles_a_close_call(row):
    game = close_call()
    before = share(choices(game, 200), row=row, slot=2)
    game.say(1, Suggest(row, 2))
    assert share(choices(game, 200), row=row, slot=2) > before + 0.15


def test_no_suggestion_makes_security_go_for_a_claimed_leak():
    game = close_call()
    for seat in range(1, 6):
        game.say(seat, Suggest(4, 0))
    assert share(choices(game), row=4) < 0.05
