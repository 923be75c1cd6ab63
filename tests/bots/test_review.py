from pathlib import Path

from doubleface import Accuse, Chat, Claim, Game, Move, Role, RoleClaim, load_record, record_of
from doubleface.bots.review import review
from doubleface.game.record_check import replay
from tests.tables import played_out

RECORD = Path(__file__).parents[1] / "game" / "samples" / "record-v1.json"


def test_a_step_follows_each_move_and_the_winners_end_certain():
    record = load_record(RECORD)
    story = review(record)
    assert [step.table.moves for step in story.steps] == list(range(len(record.moves) + 1))
    assert [said.index for step in story.steps for said in step.talk] == list(range(len(record.talk)))
    assert story.steps[-1].chances == {side: float(side in record.factions) for side in Role}
    assert all(abs(sum(step.chances.values()) - 1) < 0.02 for step in story.steps)
    gain = [step.chances[record.factions[0]] for step in story.steps[story.turning_point - 1 :][:2]]
    assert gain[1] > gain[0]
    assert review(record) == story


def test_each_seats_steps_are_what_it_saw():
    record = load_record(RECORD)
    *_, game = replay(record)
    steps = review(record).steps
    for seat in range(game.players):
        seen = [event for event in game.view(seat).events if event not in game.talk]
        assert [event for step in steps for event in step.seats[seat].events] == seen


def test_remarks_are_judged_as_of_the_moment_they_were_made():
    games = (Game(4, seed, first_player=0) for seed in range(100))
    game = next(game for game in games if spy_card_crosses(game.copy()))
    deal = game.view(0).secrets.deal
    game.say(0, RoleClaim(Role.SPY))
    game.say(0, Claim(deal.deletes, deal.leaks > 0))
    game.say(0, Claim(deal.deletes, deal.leaks == 0))
    assert spy_card_crosses(game)
    game.say(0, RoleClaim(Role.SPY))
    game.say(2, Accuse(0, "spy"))
    game.say(2, Accuse(1, "spy"))
    game.say(0, Chat("ha"))
    talk = [said for step in review(record_of(played_out(game))).steps for said in step.talk]
    assert [said.true for said in talk] == [True, True, False, False, False, True, None]


def spy_card_crosses(game):
    if game.view(0).secrets.first_role is not Role.SPY:
        return False
    game.play(Move(Role.SPY, 3, 0))
    game.play(Move(Role.SECURITY, 3, 0))
    return Role.SPY in game.view(1).secrets.factions
