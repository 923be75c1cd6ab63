"""Errors are codes with values, so that each client words them in its own language."""

from doubleface.text.catalogue import Language, word


class DoubleFaceError(ValueError):
    """`code` names the cause; the catalogue words it under `error.<code>`.

    No value is a word of any language. Where one would be, the message is a list and `variant` picks from it.
    """

    def __init__(self, code: str, /, **values: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def worded(self, language: Language) -> str:
        values = dict(self.values)
        return word(language, f"error.{self.code}", variant=int(values.pop("variant", 0)), **values)

    def __str__(self) -> str:
        return self.worded("en")


class RulesetError(DoubleFaceError):
    """The ruleset or the table cannot be read or played."""


class MalformedMoveError(DoubleFaceError):
    """The value is no move in any position of this game."""


class IllegalMoveError(DoubleFaceError):
    """The move is not allowed in this position."""


class TalkError(DoubleFaceError):
    """The remark cannot be made at this table."""


class RecordError(DoubleFaceError):
    """The record cannot be read, or does not describe a real game."""
