"""Chance is an input: a tape of secret words in a live game, a fast seeded generator in simulation."""

import numpy as np

from doubleface.kernel.bitsets import nth, size
from doubleface.kernel.jit import inlined
from doubleface.kernel.record_types import ChanceRecord, GeneratorRecord

# SplitMix64's constants.
_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIX_A = np.uint64(0xBF58476D1CE4E5B9)
_MIX_B = np.uint64(0x94D049BB133111EB)
_WORD_BITS = 32


@inlined
def mix(value: np.uint64) -> np.uint64:
    value = (value ^ value >> np.uint64(30)) * _MIX_A
    value = (value ^ value >> np.uint64(27)) * _MIX_B
    return value ^ value >> np.uint64(31)


@inlined
def next_word(generator: GeneratorRecord) -> int:
    generator["state"] += _STEP
    return np.int64(mix(generator["state"]) >> np.uint64(_WORD_BITS))  # type: ignore[return-value]


@inlined
def below(generator: GeneratorRecord, count: int) -> int:
    """A number from 0 to `count - 1`."""
    return next_word(generator) * count >> _WORD_BITS


@inlined
def pick(generator: GeneratorRecord, bits: int) -> int:
    """One member of a set."""
    return nth(bits, below(generator, size(bits)))


@inlined
def draw(chance: ChanceRecord, bits: int) -> int:
    """One member of a set, by the game's own chance."""
    if not chance["is_taped"]:
        return pick(chance["generator"], bits)
    word = int(chance["tape"][chance["drawn"]])
    chance["drawn"] += 1
    return nth(bits, word * size(bits) >> _WORD_BITS)
