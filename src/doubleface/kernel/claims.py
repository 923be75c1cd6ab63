"""Claims about this phase's deal, kept on the table for bots to read."""

from doubleface.kernel.jit import inlined
from doubleface.kernel.record_types import TableRecord
from doubleface.values.cards import DELETES

# A claim is one number, below CLAIMS; saying nothing is one of them.
SILENCE = 0
CLAIMS = 1 + (DELETES + 1) * 2


@inlined
def claim_of(deletes: int, leak: bool) -> int:
    return 1 + deletes * 2 + int(leak)


@inlined
def deletes_and_leak(claim: int) -> tuple[int, bool]:
    return (claim - 1) // 2, (claim - 1) % 2 == 1


@inlined
def make_claim(table: TableRecord, seat: int, claim: int) -> None:
    """A later claim replaces an earlier one."""
    if claim != SILENCE:
        deal = table["deals"][table["phase"], seat]
        deal["has_claimed"] = True
        deal["claimed_deletes"], deal["claimed_leak"] = deletes_and_leak(claim)
