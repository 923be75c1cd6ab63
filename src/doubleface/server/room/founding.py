"""How a room begins."""

import re
import secrets
import time
import unicodedata

from doubleface.server.protocol.bodies import NewRoom
from doubleface.server.room.changes import LOG_VERSION, GameStarted, LobbyOpened
from doubleface.server.room.play import new_game
from doubleface.server.room.roster import Roster
from doubleface.server.room.seating import reseated, with_bot, with_person
from doubleface.values.errors import DoubleFaceError

_SHORTEST_CODE = 6
_CODES_A_ROOM = 1000
_INVITE_KEY_BYTES = 6
# Japanese keyboards give the last of these for a hyphen.
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212ー]")


def new_code(rooms_stored: int) -> str:
    """Digits, which are easy to say and type in any language; enough that a guess seldom finds a room."""
    digits = max(_SHORTEST_CODE, len(str(rooms_stored * _CODES_A_ROOM)))
    return f"{secrets.randbelow(10**digits):0{digits}}"


def checked_code(typed: str) -> str:
    """As people type it: with spaces or hyphens, or in full-width digits."""
    code = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed))
    if not (code.isascii() and code.isdigit()):
        raise DoubleFaceError("no_such_room")
    return code


def first_change(wish: NewRoom, device: str) -> LobbyOpened | GameStarted:
    roster = Roster(
        tv=device if wish.name is None else None,
        invite_key=secrets.token_urlsafe(_INVITE_KEY_BYTES),
        attended=time.time(),
    )
    if wish.name is not None:
        roster = reseated(with_person(roster, wish.name, device))
    for _ in range(wish.bots):
        roster = with_bot(roster, wish.level)
    return new_game(roster) if wish.start else LobbyOpened(LOG_VERSION, roster)
