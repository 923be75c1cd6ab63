"""Knowing a command that is sent again."""

_DEVICE_PREFIX = 8
_LATEST = 512
_ROSTER_COMMANDS_A_DEVICE = 16
_ROSTER_COMMANDS = 128


def command_name(device: str, id: str) -> str:
    return device[:_DEVICE_PREFIX] + id


class DoneCommands:
    """The names of the room's latest commands.

    A late repeat of a move is refused anyway, because it quotes an old game's number. A command that changes
    the roster, such as `join`, quotes none, and a phone may sleep through whole games before it sends one
    again. So those are remembered for longer, in `of_roster`, up to a share for each device.
    """

    __slots__ = ("_latest", "of_roster")

    def __init__(self) -> None:
        self._latest: dict[str, None] = {}
        self.of_roster: tuple[str, ...] = ()

    def __contains__(self, name: str) -> bool:
        return name in self._latest or name in self.of_roster

    def add(self, name: str, *, changed_roster: bool) -> None:
        self._latest[name] = None
        if len(self._latest) > _LATEST:
            del self._latest[next(iter(self._latest))]
        if changed_roster:
            names = [*self.of_roster, name]
            own = [each for each in names if each.startswith(name[:_DEVICE_PREFIX])]
            if len(own) > _ROSTER_COMMANDS_A_DEVICE:
                names.remove(own[0])
            self.of_roster = tuple(names[-_ROSTER_COMMANDS:])
