"""The `room` message: what everyone may know of the roster."""

from functools import lru_cache

from doubleface.server.limits import MAX_PEOPLE_A_ROOM
from doubleface.server.live.presence import RoomPresence
from doubleface.server.protocol.encoding import encoded
from doubleface.server.protocol.messages import PlayerInfo, Refusal, RoomInfo
from doubleface.server.room.roster import Roster
from doubleface.server.room.seating import reseated
from doubleface.server.room.state import RoomState
from doubleface.values.ruleset import PRESETS, Ruleset

_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}
_table_sizes = lru_cache(maxsize=256)(Ruleset.table_sizes)


def room_info(room: RoomState, presence: RoomPresence) -> RoomInfo:
    """As a stranger sees it: with no `replay`, and nobody for `you`."""
    roster, online, host, stage = room.roster, presence.devices(), presence.host(), room.stage
    shared_seats = roster.shared_seats() if stage == "lobby" else room.shared_seats
    next_game = reseated(roster, presence.away())
    next_players = {player.id for player in next_game.seats}
    spectators = set(online) - {person.device for person in roster.people}
    players = [
        PlayerInfo(
            id=player.id,
            name=player.name,
            seat=place if place < len(roster.seats) else None,
            level=player.level,
            voice=player.voice,
            online=player.device is None or (player.device in online and not player.gone),
            shared=place in shared_seats,
            stand_in=player.stand_in,
            gone=player.gone,
            waiting=player.waiting,
            plays_next=player.id in next_players,
            newcomer=player.newcomer,
            wins=player.wins,
            games=player.games,
        )
        for place, player in enumerate(roster.players)
    ]
    return RoomInfo(
        code=room.code,
        stage=stage,
        game=roster.games,
        players=encoded(players),
        host=None if host is None else host.id,
        true_host=roster.host,
        host_is_idle=stage != "playing" and presence.is_turn_overdue(),
        obstacle=None if stage == "playing" else _obstacle_to(next_game),
        table_sizes=_table_sizes(roster.options.rules),
        options=encoded(roster.options),
        preset=_PRESET_NAMES.get(roster.options.rules),
        locked=roster.locked,
        full=len(roster.people) >= MAX_PEOPLE_A_ROOM,
        paused=roster.paused,
        spectators=len(spectators),
        tvs=sum(map(presence.is_own, spectators)),
        hints=room.allows_hints,
        commitment=None if room.game is None else room.game.commitment,
        replay=None,
        you=[],
    )


def _obstacle_to(next_game: Roster) -> Refusal | None:
    problem = next_game.options.rules.problem_at(len(next_game.seats))
    return None if problem is None else Refusal(problem.code, problem.values)
