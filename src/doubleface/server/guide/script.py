"""What happens in the guided game. The catalogue words each lesson under `guide.<name>`."""

from typing import NamedTuple, TypeAlias

from doubleface.values.cards import Role
from doubleface.values.moves import Move
from doubleface.values.talk import Accuse, Ask, Claim, React, Remark, Suggest

LEARNER, FOX, OWL, CAT = range(4)
VOICES = (None, "fox", "owl", "cat")

# Fox is the Spy, with the Leak and no Delete. Cat is the Undercover, and loses that card to the learner,
# who is dealt two Deletes in both phases.
SEED = 114689

Act: TypeAlias = Move | Remark


class Lesson(NamedTuple):
    """The bots act, the coach speaks, and the learner does the `task`, or reads on if there is none."""

    name: str
    bots: tuple[tuple[int, Act], ...] = ()
    task: Act | None = None


def _claim(deletes: int) -> Claim:
    return Claim(deletes, leak=False)


def _security_on(row: int, slot: int) -> Move:
    return Move(Role.SECURITY, row, slot)


LESSONS = (
    Lesson("goal"),
    Lesson("danger"),
    Lesson("deal"),
    Lesson("ask", task=Ask("delete")),
    Lesson("claim", ((FOX, _claim(3)), (OWL, _claim(1)), (CAT, _claim(1))), _claim(2)),
    Lesson("liar", task=Accuse(FOX, "spy")),
    Lesson("place", task=_security_on(CAT, 3)),
    Lesson("lock"),
    Lesson("hand"),
    Lesson("swap", ((FOX, _security_on(CAT, 3)),)),
    Lesson("jump"),
    Lesson("open", ((CAT, Move(Role.UNDERCOVER, OWL, 0)),), _security_on(OWL, 0)),
    Lesson("turned"),
    Lesson("new_goal"),
    Lesson(
        "phase",
        (
            (FOX, Suggest(FOX, 0, "mine")),
            (OWL, _security_on(FOX, 0)),
            (CAT, _security_on(FOX, 0)),
            (CAT, React("empty")),
        ),
    ),
    Lesson("redeal", ((FOX, _security_on(OWL, 1)), (OWL, _security_on(FOX, 3)), (CAT, _security_on(OWL, 1)))),
    Lesson("bluff", ((OWL, Ask("delete")),), _claim(0)),
    Lesson("ask_leak", task=Ask("leak")),
    Lesson(
        "believed",
        (
            (OWL, _claim(0)),
            (CAT, _claim(0)),
            (FOX, _claim(2)),
            (OWL, _security_on(FOX, 0)),
            (CAT, _security_on(FOX, 1)),
        ),
    ),
    Lesson("hunt", task=Move(Role.UNDERCOVER, FOX, 3)),
    Lesson("won"),
)
