"""Knowing a command that is sent again."""

_DEVICE_PREFIX = 8
_LATEST = 512
_ROSTER_COMMANDS_A_DEVICE = 16
_ROSTER_COMMANDS = 128


def command_name(device: str, id: str) -> str:
    return device[:_DEVICE_PREFIX] + id


class DoneCommands:
    """The latest commands, and for longer each device's latest changes of the roster.

    No game number makes those stale, and a phone may sleep through whole games before it repeats one.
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
            own = [each for each in self.of_roster if each.startswith(name[:_DEVICE_PREFIX])]
            forgotten = own[: 1 - _ROSTER_COMMANDS_A_DEVICE]
            kept = [each for each in self.of_roster if each not in forgotten]
            self.of_roster = (*kept[1 - _ROSTER_COMMANDS :], name)
