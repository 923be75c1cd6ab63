import pytest

from doubleface import DoubleFaceError, View
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate
from tests.lab.bots import First


def test_each_seat_has_its_own_bot_which_is_handed_only_that_seats_view():
    handed = {}

    class Spying(First):
        def choose(self, *arguments, **options):
            handed.setdefault(self, []).append((arguments, options))
            return super().choose(*arguments)

    simulate(Setup(3, bots=Spying), 5, seed=1, threads=4)
    seats = []
    for calls in handed.values():
        assert all(type(view) is View and not options for (view,), options in calls)
        seats.append({view.seat for (view,), _ in calls})
    assert sorted(seats, key=min) == [{0}, {1}, {2}]


def test_a_bot_with_no_claim_method_is_silent():
    records = []
    simulate(Setup(3, bots="tests.lab.bots:Silent"), 3, on_record=records.append)
    assert [record.talk for record in records] == [()] * 3


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("tests.lab.bots:OwnRow", "another player’s row"),
        ("tests.lab.bots:Forgetful", "None is not a move"),
        ("tests.lab.bots:Chatty", "must give a Claim or None"),
        ("tests.lab.bots:Needy", "weights"),
        ("tests.lab.bots:Crashing", r"seed \d+: IndexError"),
        ("tests.lab.bots:Unready", "FileNotFoundError: weights.bin"),
        ("tests.lab.bots:Idle", "no method choose"),
        ("tests.lab.bots:Missing", "no attribute 'Missing'"),
        ("tests.lab.bots:", "not a callable"),
        ("no_such_module:Bot", "No module named"),
        (":", "invalid format"),
    ],
)
def test_a_faulty_bot_is_named_with_the_cause(name, cause):
    with pytest.raises(DoubleFaceError, match=cause) as refusal:
        simulate(Setup(3, bots=["random", name, "random"]), 5, seed=1)
    assert name in str(refusal.value)
