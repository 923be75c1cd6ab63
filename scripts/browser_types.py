"""Write the browser's types from the protocol's structs: `python scripts/browser_types.py`."""

import json
import textwrap
from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import NODEFAULT, Struct, UnsetType, structs

from doubleface.bots.review import Review
from doubleface.server.guide.route import Guide
from doubleface.server.guide.script import Act
from doubleface.server.protocol.bodies import Config, LinkBase, NewRoom, RoomCreated
from doubleface.server.protocol.commands import Command, Hello
from doubleface.server.protocol.messages import Message
from doubleface.values.events import Event
from doubleface.values.talk import Remark

TYPES = Path(__file__).parents[1] / "src" / "doubleface" / "web" / "types" / "protocol.d.ts"
HEADER = "// Written from the server's structs by `python scripts/browser_types.py`. Do not edit.\n"
LINE_WIDTH = 110

# What the browser sends. It may leave out any field that has a default.
SENT = {"Hello": [Hello], "Command": get_args(Command), "NewRoom": [NewRoom]}
ANSWERS = (Config, LinkBase, RoomCreated, Guide, Review)
UNIONS = {"Message": Message, "GameEvent": Event, "Act": Act, "Remark": Remark}
# Every other struct and enum keeps its Python name. The browser's `Player` is whoever is drawn in a seat.
RENAMED = {"Player": "RecordedPlayer"}
SCALARS = {NoneType: "null", bool: "boolean", int: "number", float: "number", str: "string"}


class Declarations:
    """TypeScript for Python's types. Each struct or enum is declared when it is first met.

    It reads the annotations itself: `msgspec.inspect` refuses a union that cannot be decoded, like `Act`.
    """

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}
        self._classes: dict[str, type] = {}
        for name, choices in SENT.items():
            shapes = "".join(f"\n  | {self._fields(struct, is_sent=True)}" for struct in choices)
            self.by_name[name] = f"type {name} ={shapes};"
        for name, union in UNIONS.items():
            self.by_name[name] = f"type {name} = {' | '.join(map(self._spell, get_args(union)))};"
        for answer in ANSWERS:
            self._declare(answer)

    def _spell(self, annotation: Any) -> str:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if annotation in SCALARS:
            return SCALARS[annotation]
        if origin is Annotated:
            return self._spell(arguments[0])
        if origin is Literal:
            return _literals(arguments)
        if origin in (Union, UnionType):
            return self._union([member for member in arguments if member is not UnsetType])
        if origin is dict:
            return f"Record<{', '.join(map(self._spell, arguments))}>"
        if origin is tuple and ... not in arguments:
            return f"[{', '.join(map(self._spell, arguments))}]"
        if origin in (tuple, list):
            item = self._spell(arguments[0])
            return f"Array<{item}>" if "|" in item else f"{item}[]"
        if origin is None and issubclass(annotation, Struct | Enum):
            return self._declare(annotation)
        raise TypeError(f"{annotation} has no TypeScript form yet")

    def _union(self, members: list[Any]) -> str:
        for name, union in UNIONS.items():
            if set(get_args(union)) <= set(members):
                others = (member for member in members if member not in get_args(union))
                return " | ".join([name, *map(self._spell, others)])
        return " | ".join(map(self._spell, members))

    def _declare(self, kind: type[Struct] | type[Enum]) -> str:
        name = RENAMED.get(kind.__name__, kind.__name__)
        if self._classes.setdefault(name, kind) is not kind:
            raise TypeError(f"Two types are called {name}: rename one")
        if issubclass(kind, Enum):
            self.by_name[name] = f"type {name} = {_literals(member.value for member in kind)};"
        else:
            self.by_name[name] = f"interface {name} {self._fields(kind, is_sent=False)}"
        return name

    def _fields(self, struct: type[Struct], *, is_sent: bool) -> str:
        config = struct.__struct_config__
        fields = [f'{config.tag_field}: "{config.tag}"'] if config.tag_field else []
        for field in structs.fields(struct):
            spelled = self._spell(field.type)
            if config.omit_defaults and field.default is None:
                spelled = spelled.removesuffix(" | null")
            is_optional = not field.required if is_sent else config.omit_defaults and _can_be_omitted(field)
            fields.append(f"{field.encode_name}{'?' if is_optional else ''}: {spelled}")
        return f"{{ {'; '.join(fields)} }}"


def _can_be_omitted(field: structs.FieldInfo) -> bool:
    """Of the defaults that come from a factory, msgspec omits only empty ones."""
    return not field.required and (field.default_factory is NODEFAULT or not field.default_factory())


def _literals(values: Iterable[object]) -> str:
    return " | ".join(map(json.dumps, values))


def _wrapped(line: str) -> str:
    """A long line breaks between its fields. No-break spaces keep each field whole meanwhile."""
    fields = "; ".join(field.replace(" ", "\xa0") for field in line.split("; "))
    return textwrap.fill(fields, LINE_WIDTH, subsequent_indent="    ", break_long_words=False).replace(
        "\xa0", " "
    )


def typescript() -> str:
    lines = "\n".join(text for _, text in sorted(Declarations().by_name.items())).splitlines()
    return "\n".join([HEADER, *map(_wrapped, lines), ""])


if __name__ == "__main__":
    TYPES.write_text(typescript(), encoding="utf-8", newline="\n")
