"""The names that `from doubleface import ...` offers."""

from doubleface.bots.bot import Bot
from doubleface.bots.registry import make_bot
from doubleface.game.game import Game
from doubleface.game.record import GameRecord, record_of
from doubleface.game.record_file import encode_record, load_record
from doubleface.game.secrets import Secrets
from doubleface.game.table import Card, Row, Table
from doubleface.game.view import View
from doubleface.values.cards import Deal, Faction, PcCard, Role
from doubleface.values.errors import (
    DoubleFaceError,
    IllegalMoveError,
    MalformedMoveError,
    RecordError,
    RulesetError,
    TalkError,
)
from doubleface.values.events import Dealt, Ended, Event, Opened, Placed, Said, Started, Swapped
from doubleface.values.moves import Move
from doubleface.values.outcome import Ending, Outcome
from doubleface.values.ruleset import Ruleset, Winners
from doubleface.values.ruleset_file import load_ruleset
from doubleface.values.talk import Accuse, Ask, Chat, Claim, Defend, React, Remark, RoleClaim, Suggest

__all__ = [
    "Accuse",
    "Ask",
    "Bot",
    "Card",
    "Chat",
    "Claim",
    "Deal",
    "Dealt",
    "Defend",
    "DoubleFaceError",
    "Ended",
    "Ending",
    "Event",
    "Faction",
    "Game",
    "GameRecord",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Opened",
    "Outcome",
    "PcCard",
    "Placed",
    "React",
    "RecordError",
    "Remark",
    "Role",
    "RoleClaim",
    "Row",
    "Ruleset",
    "RulesetError",
    "Said",
    "Secrets",
    "Started",
    "Suggest",
    "Swapped",
    "Table",
    "TalkError",
    "View",
    "Winners",
    "encode_record",
    "load_record",
    "load_ruleset",
    "make_bot",
    "record_of",
]
