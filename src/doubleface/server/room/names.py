"""Players' names: any script and emoji, but none that could be taken for another at the table."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from doubleface.bots.voices import VOICES
from doubleface.server.limits import MAX_NAME_LENGTH
from doubleface.text.catalogue import LANGUAGES, word
from doubleface.values.errors import DoubleFaceError

# Emoji and some scripts need these joiners and tags. Other format characters only hide or reorder text.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Letters, marks and symbols by category, which draw nothing.
_BLANKS = set("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U0001d159")
_MAX_CODE_POINTS = 4 * MAX_NAME_LENGTH
_MAX_STACKED_MARKS = 3


def checked_name(name: str, others: Iterable[str]) -> str:
    """`name` tidied; refused if it is empty, too long, or looks like one of `others` or a bot's."""
    name = " ".join("".join(filter(_is_allowed, unicodedata.normalize("NFC", name))).split())
    length = sum(map(_takes_space, name)) - name.count("\u200d")
    if length > MAX_NAME_LENGTH or len(name) > _MAX_CODE_POINTS or _has_tower_of_marks(name):
        raise DoubleFaceError("name_too_long", most=MAX_NAME_LENGTH)
    if not _plain(name):
        raise DoubleFaceError("name_empty")
    for other in others:
        if _look_the_same(name, other):
            raise DoubleFaceError("name_taken", name=other)
    for bot in (word(language, f"voice.{voice}.name") for language in LANGUAGES for voice in VOICES):
        if _look_the_same(name, bot):
            raise DoubleFaceError("name_of_bot", name=bot)
    return name


def _is_allowed(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Co") and character not in _BLANKS


def _takes_space(character: str) -> bool:
    return unicodedata.category(character) not in ("Mn", "Me", "Cf")


def _has_tower_of_marks(name: str) -> bool:
    marks = "".join("^" if unicodedata.category(each) in ("Mn", "Me") else "." for each in name)
    return "^" * (_MAX_STACKED_MARKS + 1) in marks


def _look_the_same(one: str, other: str) -> bool:
    """Case and shape are compared apart. Together they would take Ian for lan, and so for Lan."""
    return _spelling(one) == _spelling(other) or _shape(one) == _shape(other)


def _spelling(name: str) -> str:
    """The name in any letter case. A zero passes for an O of either size."""
    return _plain(name).lower().replace("0", "o")


def _shape(name: str) -> str:
    """Unicode's skeleton of the name, however it is spaced."""
    return unicodedata.normalize("NFD", "".join(map(_prototype, _plain(name).replace(" ", ""))))


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    return " ".join("".join(filter(_is_seen, unicodedata.normalize("NFKD", name))).split())


def _is_seen(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (is_selector or character in _JOINERS or _is_ignorable(character))


def _is_ignorable(character: str) -> bool:
    """Code points that are unassigned, but reserved for characters that draw nothing."""
    return character == "\u2065" or "\ufff0" <= character <= "\ufff8" or ord(character) >> 12 == 0xE0


@lru_cache(maxsize=4096)
def _prototype(character: str) -> str:
    """The table lists each prototype with all its look-alikes, and each look-alike with its prototype."""
    alike = _look_alikes(character)
    if len(alike) != 1:
        return character
    (other,) = alike
    # It also reads one letter as two, such as m as rn, but people can tell Amie from Arnie.
    if len(other) > 1 and other.isalpha():
        return character
    return other if len(other) > 1 or len(_look_alikes(other)) > 1 else min(character, other)


def _look_alikes(character: str) -> list[str]:
    return [each["c"].strip("\u200e") for each in _confusables().get(character, ())]


@cache
def _confusables() -> dict[str, list[dict[str, str]]]:
    # Imported on first use: reading the table would slow every start.
    from confusable_homoglyphs.confusables import confusables_data

    return dict(confusables_data)
