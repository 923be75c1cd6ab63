"""What remarks other than a standing claim say about each seat's side.

The strengths are set by judgement, since no simulated table talks. No remark rules a side out, and
saying a thing twice adds nothing.
"""

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.inference.belief import BELIEF, LOYAL, NOW, OWNS_SPY, OWNS_UNDERCOVER, SIDES, Habits
from doubleface.bots.inference.propagation import deduce
from doubleface.game.view import View
from doubleface.kernel.bitsets import contains
from doubleface.kernel.record_types import SecretsRecord, TableRecord
from doubleface.values.cards import Role
from doubleface.values.talk import Accuse, Claim, RoleClaim

# Log-likelihoods. Anyone would call itself Security, so that counts for little.
_ACCUSED = 0.9
_ACCUSED_BY_SWAP_PARTNER = 1.8
_CONFESSED = 1.4
_PROFESSED_LOYALTY = 0.15
_CHANGED_CLAIM = 0.7

_SIDES = np.arange(SIDES)
_FITS = {
    Role.SECURITY: _SIDES == LOYAL,
    Role.SPY: _SIDES & OWNS_SPY != 0,
    Role.UNDERCOVER: _SIDES & OWNS_UNDERCOVER != 0,
}


def hear(view: View, table: TableRecord, secrets: SecretsRecord, habits: Habits) -> NDArray[np.float64]:
    """A `BELIEF`'s hearsay. An accuser is believed as far as it seems to be Security before any hearsay."""
    credit = np.ones(view.players)
    if any(isinstance(said.remark, Accuse) for said in view.talk):
        belief = np.zeros(1, BELIEF)[0]
        deduce(table, secrets, habits, belief)
        credit = belief["sides"][NOW, :, LOYAL]
    return _hearsay(view, table, credit)


def _hearsay(view: View, table: TableRecord, credit: NDArray[np.float64]) -> NDArray[np.float64]:
    history = table["history"][: table["moves"]].tolist()
    phases = [phase for _, _, phase, _, _ in history] + [int(table["phase"])]
    swaps = [
        (move, {seat, history[lock_move][0]})
        for move, (seat, _, _, lock_move, _) in enumerate(history)
        if contains(int(table["swaps"]), move) and history[lock_move][0] != seat
    ]

    def moment_of(moves: int, seat: int) -> int:
        """If the seat has swapped since the remark, it tells of the side that the seat was on before."""
        later = [move for move, seats in swaps if move >= moves and seat in seats]
        return phases[later[0]] if later else NOW

    # A speaker's latest word on each matter stands: (speaker, subject, moment) -> log-likelihood by side.
    words: dict[tuple[int, int, int], NDArray[np.float64]] = {}
    claims: dict[tuple[int, int], Claim] = {}
    changed: set[tuple[int, int]] = set()
    for said in view.talk:
        speaker, phase = said.seat, phases[said.moves]
        if speaker == view.seat:
            continue
        match said.remark:
            case Accuse(seat=seat, role=role):
                just_swapped = (said.moves - 1, {speaker, seat}) in swaps
                strength = credit[speaker] * (_ACCUSED_BY_SWAP_PARTNER if just_swapped else _ACCUSED)
                words[speaker, seat, moment_of(said.moves, seat)] = strength * _FITS[Role(role)]
            case RoleClaim(role=role):
                strength = _PROFESSED_LOYALTY if role is Role.SECURITY else _CONFESSED
                words[speaker, speaker, moment_of(said.moves, speaker)] = strength * _FITS[role]
            case Claim() as claim if claims.setdefault((phase, speaker), claim) != claim:
                changed.add((phase, speaker))
    hearsay = np.zeros(BELIEF["hearsay"].shape)
    for (_, seat, moment), evidence in words.items():
        hearsay[moment, seat] += evidence
    for phase, seat in changed:
        hearsay[phase, seat] += _CHANGED_CLAIM * ~_FITS[Role.SECURITY]
    return hearsay
