"""The `room` message: what everyone may know of the roster."""

from doubleface.rules.ruleset import PRESETS
from doubleface.server.live.connection import encode
from doubleface.server.live.presence import RoomPresence
from doubleface.server.protocol.messages import PlayerInfo, RoomInfo
from doubleface.server.room.roster import Player
from doubleface.server.room.state import RoomState

_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}


def addressed(encoded_info: bytes, you: list[Player]) -> bytes:
    """`you` is the last field, so the rest is encoded once for all sockets."""
    return b"%b%b}" % (encoded_info.removesuffix(b"[]}"), encode([player.id for player in you]))


def room_info(room: RoomState, presence: RoomPresence) -> RoomInfo:
    """As a spectator sees it: `you` is empty."""
    roster, online, host, stage = room.roster, presence.devices(), presence.host(), room.stage
    seated_devices = [player.device for player in roster.seats]
    players = [
        PlayerInfo(
            id=player.id,
            name=player.name,
            seat=place if place < len(roster.seats) else None,
            level=player.level,
            voice=player.voice,
            online=player.device is None or (player.device in online and not player.gone),
            shared=player.device is not None and seated_devices.count(player.device) > 1,
            stand_in=player.stand_in,
            gone=player.gone,
            waiting=player.waiting,
            wins=player.wins,
            games=player.games,
        )
        for place, player in enumerate(roster.players)
    ]
    return RoomInfo(
        code=room.code,
        stage=stage,
        game=roster.games,
        players=players,
        host=None if host is None else host.id,
        options=roster.options,
        preset=_PRESET_NAMES.get(roster.options.rules),
        locked=roster.locked,
        paused=roster.paused,
        spectators=len(set(online) - {person.device for person in roster.people}),
        hints=room.allows_hints,
        commitment=None if room.game is None else room.game.commitment,
        replay=room.replay if stage == "over" else None,
        you=[],
    )
