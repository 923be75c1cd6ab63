"""How one expert differs from another that has the same weights: by its voice, and by its level."""

from typing import NamedTuple


class Temper(NamedTuple):
    """`bluff`, `boldness` and `haste` are added to the network's scores, so they only decide close calls."""

    # For a false claim: as a Spy or the Undercover, and as Security.
    bluff: float = 0.0
    boldness: float = 0.0
    # From -1 to 1: how far it goes towards ignoring claims, or towards taking them at their word.
    credulity: float = 0.0
    # For the move that looks best at first sight, with no thought for what follows.
    haste: float = 0.0

    def plus(self, other: "Temper") -> "Temper":
        return Temper(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


EVEN = Temper()
NOVICE = Temper(bluff=-1.0, boldness=-1.0, credulity=0.6, haste=5.0)

_WARY, _TRUSTING = -0.15, 0.15
VOICE_TEMPERS = {
    "fox": Temper(bluff=1.0, boldness=0.4, credulity=_WARY),
    "owl": Temper(bluff=-1.0, boldness=-1.0, credulity=_WARY),
    "bear": Temper(bluff=-1.0, boldness=-1.0, credulity=_TRUSTING),
    "cat": EVEN,
    "tanuki": Temper(bluff=1.0, boldness=0.4, credulity=_TRUSTING),
}
