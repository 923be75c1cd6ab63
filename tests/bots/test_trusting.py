import pytest

from doubleface import Claim, Move, make_bot
from tests.helpers.tables import SEC, UNDERCOVER, dealt, place


def choices(game):
    return {make_bot("trusting", seed).choose(game.view(game.turn)) for seed in range(60)}


def with_claims(roles, rules="standard"):
    game = dealt(roles, ".... DDD. D..L ....", rules)
    game.say(1, Claim(3, leak=False))
    game.say(2, Claim(1, leak=True))
    return game


@pytest.mark.parametrize(
    ("roles", "rows", "claim"),
    [
        ("-SU-", "DL.. DDD. .... ....", Claim(1, leak=True)),
        ("S-U-", "D... DDD. L... ....", Claim(1, leak=False)),
        ("S-U-", "DL.. DDD. .... ....", Claim(2, leak=False)),
        ("SU-", "DDDDL ..... .....", Claim(4, leak=False)),
    ],
)
def test_it_claims_the_truth_unless_it_is_a_spy_with_a_leak(roles, rows, claim):
    assert make_bot("trusting").claim(dealt(roles, rows).view(0)) == claim


@pytest.mark.parametrize(
    ("roles", "rules", "role", "row"),
    [
        ("-SU-", "standard", SEC, 1),
        ("S-U-", "standard", SEC, 2),
        ("U-S-", "standard", UNDERCOVER, 2),
        ("U-S-", "clock", SEC, 3),
    ],
)
def test_it_believes_every_claim_and_plays_for_its_side(roles, rules, role, row):
    assert choices(with_claims(roles, rules)) == {Move(role, row, slot) for slot in range(4)}


def test_it_prefers_to_open_a_card():
    game = dealt("--SU", ".... .... DDDD L...")
    place(game, 3, 2)
    assert choices(game) == {Move(SEC, 3, 2)}
