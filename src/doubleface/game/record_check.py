"""Play a record again on the kernel, and name the first thing that comes out differently."""

from collections.abc import Iterator

from doubleface.game.game import Game
from doubleface.game.record import GameRecord
from doubleface.game.truth import truth_of
from doubleface.values.errors import DoubleFaceError, RecordError
from doubleface.values.events import Said
from doubleface.values.moves import Move
from doubleface.values.outcome import Outcome
from doubleface.values.ruleset import resolve_ruleset


def verify_record(record: GameRecord) -> None:
    """Raise `RecordError` unless every deal and swap follows from the record's secret or seed."""
    positions = replay(record)
    game = next(positions)
    try:
        for _ in positions:
            pass
    finally:
        # A wrong deal or swap is the real cause of any illegal move that follows it.
        _compare_chance(game, record)
    if game.outcome != Outcome(record.ending, record.factions, record.winners):
        raise RecordError("record_outcome" if game.outcome else "record_unfinished")
    if len(record.deals) > (phases := game.phase):
        raise RecordError("record_deal", phase=phases + 1)


def replay(record: GameRecord) -> Iterator[Game]:
    """The same `Game` again and again: after the deal, and after each remark and each move."""
    game = _dealt_game(record)
    yield game
    talk = iter(enumerate(record.talk, 1))
    remark = next(talk, None)
    for move in range(len(record.moves) + 1):
        while remark is not None and remark[1].moves <= move:
            _say(game, *remark)
            yield game
            remark = next(talk, None)
        if move < len(record.moves):
            _play(game, record, move)
            yield game
    if remark is not None:
        raise RecordError("record_remark_order", remark=remark[0])


def _dealt_game(record: GameRecord) -> Game:
    if (record.seed is None) == (record.secret is None):
        raise RecordError("record_chance")
    try:
        game = Game(
            len(record.players),
            record.seed,
            resolve_ruleset(record.rules),  # first, since `Game` keeps what it is given in a cache
            first_player=record.first_player if record.first_player_chosen else None,
            secret=None if record.secret is None else bytes.fromhex(record.secret),
        )
    except DoubleFaceError as error:
        raise RecordError(error.code, **error.values) from None
    if game.commitment != (record.commitment and record.commitment.lower()):
        raise RecordError("record_commitment")
    return game


def _say(game: Game, number: int, said: Said) -> None:
    if said.moves != game.moves_played:
        raise RecordError("record_remark_order", remark=number)
    try:
        game.say(said.seat, said.remark)
    except DoubleFaceError:
        raise RecordError("record_remark", remark=number) from None


def _play(game: Game, record: GameRecord, index: int) -> None:
    recorded = record.moves[index]
    move = Move(recorded.role, recorded.row, recorded.slot)
    if recorded.seat != game.turn or move not in game.legal_moves():
        raise RecordError("record_move", move=index + 1)
    game.play(move)


def _compare_chance(game: Game, record: GameRecord) -> None:
    """In the order of play, as far as the game has got."""
    truth = truth_of(game)
    if truth.roles != record.roles:
        raise RecordError("record_roles")
    if truth.first_player != record.first_player:
        raise RecordError("record_first_player")
    for phase, deal in enumerate(truth.deals):
        if record.deals[phase : phase + 1] != (deal,):
            raise RecordError("record_deal", phase=phase + 1)
        for index, move in enumerate(truth.moves):
            if truth.move_phases[index] == phase and move.crossed != record.moves[index].crossed:
                raise RecordError("record_swap", move=index + 1)
