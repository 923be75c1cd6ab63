import msgspec
import pytest

from doubleface import Claim, Game, Move, Role
from doubleface.server.guide.script import FOX, LEARNER, LESSONS, SEED, VOICES
from doubleface.text.catalogue import catalogue
from doubleface.values.events import Dealt, Opened, Swapped
from doubleface.values.outcome import Ending


@pytest.fixture(scope="module")
def games():
    """The game as each lesson finds it. Every scripted move is made in its seat's own turn."""
    game, found = Game(len(VOICES), SEED, first_player=LEARNER), {}

    def perform(seat, act):
        if isinstance(act, Move):
            assert game.turn == seat
            game.play(act)
        else:
            game.say(seat, act)

    for name, bots, task in LESSONS:
        for seat, act in bots:
            perform(seat, act)
        found[name] = game.copy()
        if task:
            perform(LEARNER, task)
    return found


def secrets(game, seat=LEARNER):
    return game.view(seat).secrets


def last(game, kind):
    return [event for event in game.view(LEARNER).events if isinstance(event, kind)][-1]


def test_one_bot_lies_and_the_learner_can_prove_it(games):
    game = games["liar"]
    claims = [row.claim for row in game.view(LEARNER).table.rows]
    deals = [secrets(game, seat).deal for seat in range(game.players)]
    truths = [Claim(deal.deletes, deal.leaks > 0) for deal in deals]
    assert [seat for seat, claim in enumerate(claims) if claim != truths[seat]] == [FOX]
    assert [seat for seat, claim in enumerate(claims) if claim.deletes + deals[LEARNER].deletes > 4] == [FOX]
    assert (secrets(game, FOX).factions, deals[FOX].leaks) == ((Role.SPY,), 1)


def test_the_learner_locks_a_card_and_its_opening_makes_the_turn_jump(games):
    cards = [card for row in games["lock"].view(LEARNER).table.rows for card in row.cards]
    assert [(card.placed_by, card.face) for card in cards if card.placed_by] == [((LEARNER,), None)]
    game = games["jump"]
    assert last(game, Opened).card == "delete"
    assert game.turn == last(game, Opened).row != last(game, Swapped).second + 1


def test_the_second_swap_changes_the_learners_side(games):
    sides = [secrets(games[name]).factions for name in ("goal", "swap", "open", "turned")]
    assert sides == [(Role.SECURITY,)] * 3 + [(Role.UNDERCOVER,)]
    assert last(games["turned"], Swapped).got == (Role.UNDERCOVER,)


def test_a_redeal_leaves_one_locked_card_and_gives_the_learner_something_to_hide(games):
    assert (games["phase"].phase, games["phase"].view(LEARNER).table.openings_left) == (1, 1)
    table = games["redeal"].view(LEARNER).table
    kept = [(seat, card.slot) for seat, row in enumerate(table.rows) for card in row.cards if card.kept_from]
    assert (last(games["redeal"], Dealt).phase, kept) == (2, [(FOX, 3)])
    assert secrets(games["bluff"]).deal.deletes == 4 - table.deletes_found == 2
    assert games["believed"].view(LEARNER).table.rows[LEARNER].claim == Claim(0, False)


def test_only_the_last_task_wins_at_once(games):
    def is_won_by(move):
        game = games["hunt"].copy()
        game.play(move)
        return game.outcome is not None and LEARNER in game.outcome.winners

    assert [move for move in games["hunt"].legal_moves() if is_won_by(move)] == [LESSONS[-2].task]
    assert (games["won"].outcome.ending, games["won"].outcome.winners) == (Ending.INTERCEPTED, (LEARNER,))


def test_the_coach_has_words_for_every_lesson():
    for name, _, task in LESSONS:
        points = (".card", ".target", ".confirm") if isinstance(task, Move) else ("",)
        assert {f"guide.{name}{point}" for point in points} <= catalogue("en").keys()


async def test_the_route_sends_what_the_learners_seat_knows_at_each_lesson(site, games):
    lessons = (await (await site.get("api/guide")).json())["lessons"]
    assert [lesson["name"] for lesson in lessons] == list(games)
    messages = []
    for lesson in lessons:
        messages += lesson["news"]
        view = games[lesson["name"]].view(LEARNER)
        known = msgspec.json.decode(msgspec.json.encode([view.table, view.secrets, view.events]))
        events = [event for message in messages for event in message["events"]]
        assert [messages[-1]["table"], messages[-1]["secrets"], events] == known
