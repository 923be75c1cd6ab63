"""What the clients of one game were shown and told, and where its record says otherwise."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from doubleface import Game
from doubleface.game.record import GameRecord
from doubleface.values.moves import Move
from doubleface.values.talk import Chat

FAULTS = ("moves_lost", "applied_twice", "shuffles_changed", "histories_changed", "tables_stuck")


@dataclass
class Ledger:
    commitment: str
    replay: str | None = None
    moves: dict[int, Move] = field(default_factory=dict)  # acknowledged, by their place in the game
    chat: set[str] = field(default_factory=set)  # acknowledged; no two are alike
    secrets: set[tuple[int, int, int]] = field(default_factory=set)  # seat, moves so far, digest

    def faults(self, record: GameRecord) -> Iterator[tuple[str, str]]:
        played = [Move(move.role, move.row, move.slot) for move in record.moves]
        for index, move in self.moves.items():
            if played[index : index + 1] != [move]:
                yield "moves_lost", f"move {index} is not in the record"
        said = Counter(each.remark.text for each in record.talk if isinstance(each.remark, Chat))
        for text in self.chat - said.keys():
            yield "moves_lost", f"chat {text} is not in the record"
        for text in (text for text, times in said.items() if times > 1):
            yield "applied_twice", f"chat {text} is in the record twice"
        if record.commitment != self.commitment or not self.secrets <= _true_secrets(record, played):
            yield "shuffles_changed", "a seat was shown cards that the published shuffle does not give"


def digest(secrets: object) -> int:
    return hash(msgspec.json.encode(secrets, order="sorted"))


def _true_secrets(record: GameRecord, played: list[Move]) -> set[tuple[int, int, int]]:
    """The game played again here, from its shuffle secret."""
    first = record.first_player if record.first_player_chosen else None
    game = Game(
        len(record.players), rules=record.rules, first_player=first, secret=bytes.fromhex(record.secret)
    )
    true = set()
    for move in [None, *played]:
        if move is not None:
            game.play(move)
        true |= {(seat, game.moves_played, digest(game.view(seat).secrets)) for seat in range(game.players)}
    return true
