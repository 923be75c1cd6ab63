"""All that happens without a person: bots talk and move, stand-ins move, and the turn timer runs out.

Each step is shown a fixed time after the bot began to think, so a long think gives nothing away.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from doubleface.game.game import Game
from doubleface.server.live.bot_thread import BotThread
from doubleface.server.live.pacing import Pacing
from doubleface.server.live.presence import RoomPresence
from doubleface.server.monitoring import log
from doubleface.server.room.changes import Change, Moved
from doubleface.server.room.play import checked_speech
from doubleface.server.room.roster import Player
from doubleface.server.room.state import RoomState
from doubleface.server.storage.store import NotOwnerError, StoreUnavailableError
from doubleface.values.errors import TalkError

_RETRY_SECONDS = 1


class Autoplay:
    """`commit` is `LiveRoom.commit`: its argument is asked for the change only once no other is under way."""

    def __init__(
        self,
        room: RoomState,
        presence: RoomPresence,
        commit: Callable[[Callable[[], Change | None]], Awaitable[object]],
        bots: BotThread,
        pace: float,
    ) -> None:
        self._room, self._presence, self._commit, self._bots = room, presence, commit, bots
        self._pacing = Pacing(presence, pace)
        self._woken = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        """Call whenever anything has changed."""
        if self._task is not None:
            self._woken.set()
        elif self._running_game() is not None:
            self._task = asyncio.create_task(self._run())

    def excuse(self, device: str) -> None:
        """Stop waiting for that device's claims about this deal."""
        if (game := self._running_game()) is not None:
            self._pacing.follow(game, self._room.roster)
            self._pacing.excuse(device)
            self.wake()

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    def _running_game(self) -> Game | None:
        """A game that needs no help, is paused, or has none of its people watching, is left alone."""
        game, roster = self._room.game, self._room.roster
        if game is None or game.outcome is not None or roster.paused:
            return None
        needs_help = roster.options.timer is not None or any(map(_is_automatic, roster.seats))
        return game if needs_help and self._presence.is_watched() else None

    async def _run(self) -> None:
        while (game := self._running_game()) is not None:
            self._woken.clear()
            try:
                await self._step(game)
            except Exception as error:
                if not isinstance(error, StoreUnavailableError | NotOwnerError):
                    log.exception("a bot failed", extra={"room": self._room.code})
                await asyncio.sleep(_RETRY_SECONDS)
        self._task = None

    async def _step(self, game: Game) -> None:
        began = monotonic()
        self._pacing.follow(game, self._room.roster)
        mover, time_left = self._room.roster.seats[game.turn], self._time_left()
        if _is_automatic(mover):
            await self._step_of_bot(game, mover, began)
        elif time_left is not None and time_left <= 0:
            await self._move(game, mover, began, rethink=False)
        elif not await self._speak(game, began):
            await self._wait(self._time_left())

    async def _step_of_bot(self, game: Game, mover: Player, began: float) -> None:
        moves, is_patient = game.moves_played, self._pacing.is_patient()
        held_for = self._pacing.seconds_for_claims(game, self._room.roster)
        if (is_patient or held_for > 0) and await self._speak(game, began):
            return
        if held_for > 0:
            await self._wait(began + held_for - monotonic())
        elif self._is_at(game, moves):
            await self._move(game, mover, began, rethink=is_patient)

    async def _wait(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()

    def _time_left(self) -> float | None:
        timer, watch = self._room.roster.options.timer, self._presence.turn_timer
        return timer - watch.seconds() if timer is not None and watch.is_running else None

    async def _speak(self, game: Game, began: float) -> bool:
        """Let the next bot with something to say say it. A stand-in is never asked."""
        moves, seats = game.moves_played, self._room.roster.seats
        clockwise = [(game.turn + step) % game.players for step in range(game.players)]
        bots = [(seats[seat], game.view(seat)) for seat in clockwise if seats[seat].is_bot]
        if not bots or (speech := await self._bots.next_speech(bots)) is None:
            return False
        await asyncio.sleep(self._pacing.remark_due(began, speech.pause) - monotonic())

        def remark() -> Change | None:
            return checked_speech(game, speech.seat, speech.remark) if self._is_at(game, moves) else None

        try:
            await self._commit(remark)
        except TalkError:  # a bot that cannot be heard must still move
            return False
        self._pacing.let_read(speech.remark)
        return True

    async def _move(self, game: Game, mover: Player, began: float, *, rethink: bool) -> None:
        """With `rethink`, the bot drops its move and thinks again if anyone has spoken meanwhile."""
        moves, remarks = game.moves_played, len(game.talk)
        move, pause = await self._bots.choose(mover, game.view(game.turn))
        if _is_automatic(mover):
            await asyncio.sleep(self._pacing.move_due(began, pause) - monotonic())

        def moved() -> Change | None:
            if not self._is_at(game, moves) or (rethink and len(game.talk) > remarks):
                return None
            time_left = self._time_left()
            is_due = _is_automatic(self._room.roster.seats[game.turn]) or (
                time_left is not None and time_left <= 0
            )
            return Moved(move, by_bot=True) if is_due else None

        await self._commit(moved)

    def _is_at(self, game: Game, moves: int) -> bool:
        return self._running_game() is game and game.moves_played == moves


def _is_automatic(player: Player) -> bool:
    return player.is_bot or player.stand_in
