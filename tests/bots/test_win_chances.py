import pytest

from doubleface import Game, Role
from doubleface.bots.win_chances import win_chances
from tests.helpers.tables import dealt, place, played_out


def test_a_finished_game_is_certain():
    game = played_out(Game(4, 1))
    assert win_chances(game) == {faction: float(faction in game.outcome.factions) for faction in Role}


def test_the_chances_repeat_and_leave_the_game_alone():
    game = Game(4, secret=bytes(32))
    before, chances = game.kernel_record().tobytes(), win_chances(game)
    assert sum(chances.values()) == pytest.approx(1)
    assert sum(chance > 0 for chance in chances.values()) > 1
    assert (win_chances(game), game.kernel_record().tobytes()) == (chances, before)


def test_three_deletes_found_raise_securitys_chance():
    game = dealt("--SU", "L... .... DD.. DD..")
    before = win_chances(game)[Role.SECURITY]
    for row, slot in ((2, 0), (2, 0), (3, 0), (2, 1), (3, 0), (2, 1)):
        place(game, row, slot)
    assert game.view(None).table.deletes_found == 3
    assert win_chances(game)[Role.SECURITY] > before
