"""How one expert differs from another that has the same weights: by its voice, and by its level."""

from typing import NamedTuple


class Temper(NamedTuple):
    """All but `credulity` are added to the network's scores, so they never overturn a clear verdict."""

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
# A beginner lies timidly, believes too much, and goes for the obvious.
NOVICE = Temper(bluff=-2.5, boldness=-1.0, credulity=0.6, haste=13.0)

# The network lets Security lie nearly as often as keeps claims useful, so no voice adds to that.
_BOLD, _SHY = Temper(bluff=0.6), Temper(bluff=-1.5, boldness=-1.5)
_WARY, _TRUSTING = Temper(credulity=-0.3), Temper(credulity=0.3)
VOICE_TEMPERS = {
    "fox": _BOLD.plus(_WARY),
    "owl": _SHY.plus(_WARY),
    "bear": _SHY.plus(_TRUSTING),
    "cat": Temper(bluff=-0.4, boldness=-0.5),
    "tanuki": _BOLD.plus(_TRUSTING),
}
