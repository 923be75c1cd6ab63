from doubleface import Claim, Game
from doubleface.bots.hint import hint
from doubleface.text.catalogue import LANGUAGES, word
from tests.bots.tables_of_bots import let_talk, seat_bots
from tests.tables import dealt, random_positions


def test_a_hint_is_a_legal_move_with_a_reason_in_both_languages():
    reasons = set()
    for seed in range(24):
        game = Game(3 + seed % 4, seed, "clock" if seed % 3 == 0 else "standard")
        bots = seat_bots(game)
        for _ in random_positions(game, seed):
            if game.outcome is None:
                let_talk(game, bots)
                advice = hint(game.view(game.turn))
                assert advice.move in game.legal_moves()
                assert all(word(language, f"hint.{advice.reason}", **advice.values) for language in LANGUAGES)
                reasons.add(advice.reason)
    assert reasons >= {"delete", "leak", "intercept", "waste", "stall"}


def test_a_hint_comes_from_the_seats_own_knowledge():
    pair = dealt("-SU-", "D... DDD. L... ...."), dealt("--SU", ".D.. ...L .... DDD.")
    for game in pair:
        game.say(1, Claim(3, leak=False))
    assert hint(pair[0].view(0)) == hint(pair[1].view(0))
