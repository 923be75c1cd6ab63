"""One room, and all that is known of it outside the server."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from fault_injection.ledger import Ledger


class Kind(NamedTuple):
    people: int
    bots: int = 0
    timer: int | None = None  # at such a table, people leave every move to it


@dataclass
class Table:
    kind: Kind
    code: str
    is_last_game: bool = False
    is_finished: bool = False
    ledgers: dict[int, Ledger] = field(default_factory=dict)  # by game
    progress: int = 0  # moves seen live: by a bot or the timer, if the table has one
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[tuple[str, str]] = field(default_factory=list)
