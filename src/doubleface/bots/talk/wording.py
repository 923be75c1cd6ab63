"""A remark as a sentence. The wording depends on the remark, the voice and nothing that is secret."""

from collections.abc import Sequence

import msgspec

from doubleface.bots.voices import PLAIN
from doubleface.text.catalogue import Language, catalogue, word
from doubleface.values.talk import Chat, Remark


def worded(language: Language, remark: Remark, voice: str | None, names: Sequence[str], index: int) -> str:
    """`index` is the remark's place in the game's talk, which varies the wording."""
    if isinstance(remark, Chat):
        return remark.text
    values = msgspec.to_builtins(remark)
    path = [name if value is True else value for name, value in values.items() if _is_label(value)]
    keys = (
        ".".join(("talk", speaker, *path[:length]))
        for length in range(len(path), 0, -1)
        for speaker in (voice or PLAIN, PLAIN)
    )
    key = next(key for key in keys if key in catalogue(language))
    values |= {field: names[values[field]] for field in ("seat", "row") if field in values}
    if "slot" in values:
        values["slot"] += 1
    return word(language, key, variant=index, count=values.get("deletes"), **values)


def _is_label(value: object) -> bool:
    return value is True or isinstance(value, str)
