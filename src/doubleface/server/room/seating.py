"""Who sits where."""

import random
from collections.abc import Collection

from msgspec.structs import replace

from doubleface.bots.registry import LEVELS
from doubleface.bots.voices import VOICES
from doubleface.server.limits import MAX_PEOPLE_A_ROOM
from doubleface.server.room.names import checked_name
from doubleface.server.room.roster import Player, Roster
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.errors import DoubleFaceError


def with_person(roster: Roster, name: str, device: str, *, newcomer: bool = False) -> Roster:
    """The person waits for a seat. The first in a room is its host."""
    if len(roster.people) >= MAX_PEOPLE_A_ROOM:
        raise DoubleFaceError("room_full", most=MAX_PEOPLE_A_ROOM)
    name = checked_name(name, (person.name for person in roster.people))
    person = Player(roster.next_id, name, device, waiting=True, newcomer=newcomer)
    host = person.id if roster.host is None else roster.host
    return replace(roster, bench=(*roster.bench, person), next_id=person.id + 1, host=host)


def with_bot(roster: Roster, level: str) -> Roster:
    voices = [voice for voice in VOICES if all(player.voice != voice for player in roster.seats)]
    if len(roster.seats) >= MAX_PLAYERS or not voices:
        raise DoubleFaceError("table_full")
    bot = Player(roster.next_id, level=checked_level(level), voice=random.choice(voices))
    return replace(roster, seats=(*roster.seats, bot), next_id=bot.id + 1)


def checked_level(level: str) -> str:
    if level not in LEVELS:
        raise DoubleFaceError("level_unknown", levels=", ".join(LEVELS))
    return level


def reseated(roster: Roster, away: Collection[int] = ()) -> Roster:
    """Between games: those gone give up their seats, and those waiting sit.

    At a full table they take a bot's place, or else that of someone who is `away`, who then waits instead.
    """
    seats = [
        replace(each, stand_in=False) if each.stand_in else each for each in roster.seats if not each.gone
    ]
    bench = []
    for player in sorted(roster.bench, key=lambda each: each.id in away):
        bots = [seat for seat, each in enumerate(seats) if each.is_bot]
        absent = [seat for seat, each in enumerate(seats) if each.id in away and player.id not in away]
        if not player.waiting:
            bench.append(player)
        elif len(seats) < MAX_PLAYERS:
            seats.append(replace(player, waiting=False))
        elif bots:
            seats[bots[-1]] = replace(player, waiting=False)
        elif absent:
            bench.append(replace(seats[absent[-1]], waiting=True))
            seats[absent[-1]] = replace(player, waiting=False)
        else:
            bench.append(player)
    options = roster.options
    if options.first_player is not None and all(player.id != options.first_player for player in seats):
        options = replace(options, first_player=None)
    return replace(roster, seats=tuple(seats), bench=tuple(bench), options=options, paused=False)
