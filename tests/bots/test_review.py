from pathlib import Path

import pytest

from doubleface import Accuse, Chat, Claim, Game, Move, Role, RoleClaim, load_record, record_of
from doubleface.bots.deduction import estimate
from doubleface.bots.review import review, turning_point
from doubleface.game.record_check import replay
from tests.helpers.tables import played_out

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


@pytest.mark.parametrize(
    ("percents", "move"),
    [
        pytest.param([30, 70, 20, 0, 100], 4, id="a gain that was lost again"),
        pytest.param([5, 30, 30, 30, 100], 4, id="behind until the last move"),
        pytest.param([30, 30, 70, 65, 100], 2, id="a gain that was kept"),
        pytest.param([10, 90, 30, 50, 60, 100], 3, id="a small gain kept beats a large one mostly lost"),
        pytest.param([50, 55, 60, 65, 100], 4, id="no earlier move stands out"),
        pytest.param([80, 90, 95, 99, 100], 1, id="the last move was a formality"),
        pytest.param([100, 100, 100], 2, id="never in doubt"),
    ],
)
def test_the_turning_point_is_a_gain_that_lasted(percents, move):
    chances = [{Role.SPY: percent / 100, Role.SECURITY: 1.0} for percent in percents]
    assert turning_point(chances, [Role.SPY]) == turning_point(chances, [Role.SECURITY, Role.SPY]) == move


def test_a_flood_of_talk_is_heard_in_full_but_not_replayed(monkeypatch):
    game = Game(4, seed=3)
    for number in range(200):
        game.say(number % 4, Claim(number % 3, leak=False))
        game.say(1, Accuse(2, "spy"))
    view = game.view(0)
    record = record_of(played_out(game))
    say, replayed = Game.say, []
    monkeypatch.setattr(Game, "say", lambda *arguments: replayed.append(say(*arguments)))
    first = review(record).steps[0]
    assert (len(first.talk), len(replayed)) == (400, 4)
    assert first.table == view.table
    assert first.seats[0].spy == pytest.approx(estimate(view).spy, abs=0.005)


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
