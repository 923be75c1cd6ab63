"""What a player types, read as a move, a remark or a request."""

import re
import sys
import unicodedata
from contextlib import suppress
from io import TextIOWrapper
from typing import Literal, TypeAlias, get_args

from doubleface.text.catalogue import word
from doubleface.values.cards import DELETES, Role
from doubleface.values.errors import DoubleFaceError
from doubleface.values.moves import Move
from doubleface.values.talk import Accuse, Ask, Chat, Claim, Remark, RoleClaim, Suggest

Request: TypeAlias = Literal["help", "hint", "table", "history", "rules", "quit"]
Command: TypeAlias = Move | Remark | Request

_NOUNS = ("role.security", "role.spy", "role.undercover", "card.delete", "card.leak")
_JAPANESE = {word("ja", key): key.partition(".")[2] for key in _NOUNS}
_CARD = re.compile(r"([a-z])([0-9])")


def read_line(prompt: str) -> str:
    if sys.stdin.isatty():
        # It gives `input` arrow keys, and a Backspace that takes a whole Japanese character.
        with suppress(ImportError):
            import readline  # noqa: F401
    if isinstance(sys.stdin, TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    return input(prompt).strip()


def read_command(text: str, hand: tuple[Role, ...]) -> Command:
    match _words(text):
        case ["say", _, *_]:
            return Chat(text.split(maxsplit=1)[1].strip())
        case [request] if request in get_args(Request):
            return request  # type: ignore[return-value]
        case [card] if spot := _spot(card):
            # With no role named, it is Security, which a hand lists first, or else the only kind in hand.
            if Role.SECURITY not in hand and len(set(hand)) > 1:
                raise DoubleFaceError("command_role")
            return Move(hand[0], *spot)
        case [card, role] if (spot := _spot(card)) and role in tuple(Role):
            return Move(Role(role), *spot)
        case ["ask"] | ["ask", "delete"]:
            return Ask("delete")
        case ["ask", "leak"]:
            return Ask("leak")
        case ["claim", *claim]:
            return _read_claim(" ".join(claim))
        case ["role", role] if role in tuple(Role):
            return RoleClaim(Role(role))
        case ["accuse", seat] | ["accuse", seat, "spy"] if len(seat) == 1:
            return Accuse(_seat_number(seat), "spy")
        case ["accuse", seat, "undercover"] if len(seat) == 1:
            return Accuse(_seat_number(seat), "undercover")
        case ["suggest", card] if spot := _spot(card):
            return Suggest(*spot)
    raise DoubleFaceError("command_unknown", text=text.strip()[:40])


def read_at_deal(text: str, hand: tuple[Role, ...]) -> Command:
    """While a claim is awaited: a bare claim, or any command that needs no turn."""
    with suppress(DoubleFaceError):
        command = read_command(text, hand)
        if not isinstance(command, Move) and command != "hint":
            return command
    return _read_claim(text)


def _read_claim(text: str) -> Claim:
    match _words(text):
        case ["leak"]:
            return Claim(0, leak=True)
        case [deletes, *rest] if deletes in map(str, range(DELETES + 1)) and rest in ([], ["leak"]):
            return Claim(int(deletes), leak=bool(rest))
    raise DoubleFaceError("command_claim")


def _seat_number(letter: str) -> int:
    return ord(letter.lower()) - ord("a")


def _words(text: str) -> list[str]:
    """Full-width letters, as a Japanese keyboard types them, and Japanese card names will do too."""
    return [_JAPANESE.get(each, each) for each in unicodedata.normalize("NFKC", text).lower().split()]


def _spot(text: str) -> tuple[int, int] | None:
    card = _CARD.fullmatch(text)
    return (_seat_number(card[1]), int(card[2]) - 1) if card else None
