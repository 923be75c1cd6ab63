"""What follows from the table and one seat's secrets: all that a bot may reason from."""

from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import MAX_SPOTS, NONE, ROLE_KINDS, SECURITY, SPY, UNDERCOVER
from doubleface.kernel.record_types import DealRecord, SecretsRecord, TableRecord

# An action is a move as one number, below this.
ACTIONS = MAX_SPOTS * ROLE_KINDS


@inlined
def action_of(role: int, spot: int) -> int:
    return spot * ROLE_KINDS + role


@inlined
def role_and_spot(action: int) -> tuple[int, int]:
    return action % ROLE_KINDS, action // ROLE_KINDS


@inlined
def spot_of(row: int, slot: int, cards_each: int) -> int:
    return row * cards_each + slot


@inlined
def row_and_slot(spot: int, cards_each: int) -> tuple[int, int]:
    return spot // cards_each, spot % cards_each


@inlined
def is_over(table: TableRecord) -> bool:
    return bool(table["ending"] != NONE)


@inlined
def next_seat(table: TableRecord, seat: int) -> int:
    return seat + 1 if seat + 1 < table["rules"]["players"] else 0


@inlined
def row_spots(table: TableRecord, seat: int) -> int:
    cards_each = int(table["rules"]["cards_each"])
    return (only(cards_each) - 1) << spot_of(int(seat), 0, cards_each)


@inlined
def row_range(table: TableRecord, seat: int) -> range:
    """The same spots as `row_spots`, to loop over."""
    cards_each = int(table["rules"]["cards_each"])
    return range(spot_of(seat, 0, cards_each), spot_of(seat, cards_each, cards_each))


@inlined
def deal_of(table: TableRecord, spot: int) -> DealRecord:
    """The `DEAL` that the face-down card at `spot` came from, with what its owner claimed of it."""
    deal: DealRecord = table["deals"][table["dealt_in"][spot], table["rules"]["row_of"][spot]]
    return deal


@inlined
def locker_of(table: TableRecord, spot: int) -> int:
    """The seat whose role card lies on `spot`, or NONE."""
    if not contains(int(table["locked"]), spot):
        return NONE
    return int(table["history"][table["lock_moves"][spot]]["seat"])


@inlined
def targets(table: TableRecord, seat: int) -> int:
    """The spots that `seat` may place on."""
    return int(table["face_down"]) & ~row_spots(table, seat)


@inlined
def roles_in_hand(secrets: SecretsRecord) -> int:
    roles = 0
    for role in range(ROLE_KINDS):
        roles |= int(secrets["hand"][role] > 0) << role
    return roles


@inlined
def factions(secrets: SecretsRecord) -> int:
    """Spy, Undercover or both by the role cards owned now; otherwise Security."""
    special = int(secrets["owned"][SPY] > 0) << SPY | int(secrets["owned"][UNDERCOVER] > 0) << UNDERCOVER
    return special if special else only(SECURITY)


@inlined
def is_legal(table: TableRecord, secrets: SecretsRecord, action: int) -> bool:
    if is_over(table) or table["turn"] != secrets["seat"] or not 0 <= action < ACTIONS:
        return False
    role, spot = role_and_spot(action)
    return bool(secrets["hand"][role] > 0) and contains(targets(table, secrets["seat"]), spot)
