from pathlib import Path

from doubleface import Accuse, Chat, Claim, Role, RoleClaim, load_record, record_of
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
    positions = replay(load_record(RECORD))
    before = game = next(positions).copy()
    for game in positions:
        spy = next(seat for seat in range(4) if Role.SPY in before.view(seat).secrets.factions)
        if Role.SPY not in game.view(spy).secrets.factions:
            break
        before = game.copy()
    swap_move, first_remark = load_record(RECORD).moves[before.moves_played], len(before.talk)
    game, deal = before, before.view(spy).secrets.deal
    game.say(spy, RoleClaim(Role.SPY))
    game.say(spy, Claim(deal.deletes, deal.leaks > 0))
    game.say(spy, Claim(deal.deletes, deal.leaks == 0))
    game.play(
        next(
            m
            for m in game.legal_moves()
            if (m.role, m.row, m.slot) == (swap_move.role, swap_move.row, swap_move.slot)
        )
    )
    game.say(spy, RoleClaim(Role.SPY))
    game.say((spy + 1) % 4, Accuse(spy, "spy"))
    game.say(spy, Chat("ha"))
    talk = [said for step in review(record_of(played_out(game))).steps for said in step.talk]
    assert [said.true for said in talk[first_remark:]] == [True, True, False, False, False, None]
