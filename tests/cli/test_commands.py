import pytest

from doubleface import Accuse, Ask, Chat, Claim, DoubleFaceError, Move, Role, RoleClaim, Suggest
from doubleface.cli.terminal.commands import read_command

HAND = (Role.SECURITY, Role.SPY)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("b2", Move(Role.SECURITY, 1, 1)),
        (" C1  Spy ", Move(Role.SPY, 2, 0)),
        ("Ｂ２　スパイ", Move(Role.SPY, 1, 1)),
        ("ask", Ask("delete")),
        ("ask リーク", Ask("leak")),
        ("claim 2", Claim(2, leak=False)),
        ("claim ０ leak", Claim(0, leak=True)),
        ("role 公安", RoleClaim(Role.SECURITY)),
        ("accuse d", Accuse(3, "spy")),
        ("accuse B undercover", Accuse(1, "undercover")),
        ("suggest a3", Suggest(0, 2)),
        ("say Hello,  B2!", Chat("Hello,  B2!")),
        ("HINT", "hint"),
    ],
)
def test_commands_are_read_as_people_type_them(text, command):
    assert read_command(text, HAND) == command


@pytest.mark.parametrize("text", ["", "b", "b2 king", "claim 5", "claim ²³", "accuse", "say", "role"])
def test_nonsense_is_refused(text):
    with pytest.raises(DoubleFaceError):
        read_command(text, HAND)


def test_a_special_card_is_never_placed_by_a_guess():
    with pytest.raises(DoubleFaceError, match="Name the role card"):
        read_command("b2", (Role.SPY, Role.UNDERCOVER))
