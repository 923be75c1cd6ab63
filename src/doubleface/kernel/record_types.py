"""Types for the records in `layout.py`, so that mypy tells them apart. They serve only in annotations."""

from typing import TYPE_CHECKING, Any, Literal, NewType, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

# An array of records of any one kind.
Records: TypeAlias = NDArray[np.void]
GeneratorRecord = NewType("GeneratorRecord", np.void)
ChanceRecord = NewType("ChanceRecord", np.void)
DealRecord = NewType("DealRecord", np.void)
TableRecord = NewType("TableRecord", np.void)
SecretsRecord = NewType("SecretsRecord", np.void)


class WholeGame(np.void):  # type: ignore[misc]
    """A `GAME` record. Its parts are typed, so that no bot is handed the wrong one."""

    if TYPE_CHECKING:

        @overload  # type: ignore[override]
        def __getitem__(self, part: Literal["table"]) -> TableRecord: ...
        @overload
        def __getitem__(self, part: Literal["secrets"]) -> list[SecretsRecord]: ...
        @overload
        def __getitem__(self, part: Literal["hidden"]) -> np.void: ...
        def __getitem__(self, part: str) -> Any: ...
