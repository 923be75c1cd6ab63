"""The commands of a game, from its start to the rematch."""

from collections.abc import Collection

from msgspec.structs import replace

from doubleface.game.game import Game
from doubleface.server.limits import MAX_CHAT_BYTES_A_SEAT
from doubleface.server.protocol.commands import Pause, Play, Say, StandIn, Start, ToLobby
from doubleface.server.room.changes import LOG_VERSION, GameStarted, LobbyOpened, Moved, RosterChanged, Spoke
from doubleface.server.room.log import new_mark
from doubleface.server.room.roster import Roster
from doubleface.server.room.seating import reseated
from doubleface.server.room.sender import Sender
from doubleface.server.room.state import RoomState
from doubleface.server.room.tokens import new_secret
from doubleface.values.errors import DoubleFaceError
from doubleface.values.talk import Chat, Claim, Remark


def play(room: RoomState, sender: Sender, command: Play) -> Moved:
    game, roster = game_in_play(room), room.roster
    if command.game != roster.games or command.moves != game.moves_played:
        raise DoubleFaceError("stale")
    # Before the move is looked at: why it is illegal would tell what is in the mover's hand.
    if not roster.seats[game.turn].is_held_by(sender.device):
        raise DoubleFaceError("not_your_turn")
    if roster.paused:
        raise DoubleFaceError("paused")
    if command.move not in game.legal_moves():
        game.copy().play(command.move)  # raises, with the reason
    return Moved(command.move)


def say(room: RoomState, sender: Sender, command: Say) -> Spoke:
    if room.game is None or command.game != room.roster.games:
        raise DoubleFaceError("stale")
    sender.must_hold_seat(room, command.seat)
    remark = command.remark
    if isinstance(remark, Claim) and command.phase not in (None, room.game.phase):
        raise DoubleFaceError("stale")
    if isinstance(remark, Chat) and room.chat_bytes[command.seat] >= MAX_CHAT_BYTES_A_SEAT:
        raise DoubleFaceError("too_much_chat")
    return checked_speech(room.game, command.seat, remark)


def checked_speech(game: Game, seat: int, remark: Remark) -> Spoke:
    return Spoke(seat, game.copy().say(seat, remark).remark)


def start(room: RoomState, sender: Sender, command: Start) -> GameStarted:
    sender.must_be_host_unless_idle(room)
    if command.game != room.roster.games or room.stage == "playing":
        raise DoubleFaceError("stale")
    return new_game(room.roster, sender.presence.away())


def new_game(roster: Roster, away: Collection[int] = ()) -> GameStarted:
    roster = reseated(roster, away)
    roster.options.rules.check(len(roster.seats))
    seats = tuple(replace(player, newcomer=False) for player in roster.seats)
    roster = replace(roster, seats=seats, games=roster.games + 1)
    first = next((seat for seat, p in enumerate(roster.seats) if p.id == roster.options.first_player), None)
    return GameStarted(LOG_VERSION, roster, new_secret(), first, new_mark())


def to_lobby(room: RoomState, sender: Sender, command: ToLobby) -> LobbyOpened:
    sender.must_be_host_unless_idle(room)
    if command.game != room.roster.games or room.stage == "lobby":
        raise DoubleFaceError("stale")
    return LobbyOpened(LOG_VERSION, reseated(room.roster))


def pause(room: RoomState, sender: Sender, command: Pause) -> RosterChanged:
    _must_be_current(room, command.game)
    game_in_play(room)
    if not room.roster.seats_of(sender.device) and not sender.is_host:
        raise DoubleFaceError("players_only")
    return RosterChanged(replace(room.roster, paused=command.paused))


def stand_in(room: RoomState, sender: Sender, command: StandIn) -> RosterChanged:
    """A seat can be taken back after the end too, and with it a host's powers."""
    _must_be_current(room, command.game)
    roster, player = room.roster, room.roster.player(command.player)
    if player.is_bot:
        raise DoubleFaceError("not_a_person")
    if player not in roster.seats:
        raise DoubleFaceError("not_seated")
    if not command.active:
        sender.must_hold(player)
    else:
        holds_up_table = roster.seats[game_in_play(room).turn] == player and sender.presence.is_turn_overdue()
        if not player.is_held_by(sender.device) and not (holds_up_table and roster.seats_of(sender.device)):
            sender.must_be_host()
    return RosterChanged(roster.with_player(player, stand_in=command.active))


def game_in_play(room: RoomState) -> Game:
    if room.game is None:
        raise DoubleFaceError("no_game")
    if room.game.outcome is not None:
        raise DoubleFaceError("game_over")
    return room.game


def _must_be_current(room: RoomState, game: int | None) -> None:
    if game not in (None, room.roster.games):
        raise DoubleFaceError("stale")
