"""Copy an array inside a record as one block. Numba would copy it an item at a time."""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable


def copy_array(target: Any, source: Any) -> None:
    """Both are fields of one type and shape."""
    target[...] = source


type_callable(copy_array)(lambda _: lambda target, source: types.void if target == source else None)


@lower_builtin(copy_array, types.NestedArray, types.NestedArray)  # type: ignore[untyped-decorator]
def _copy_block(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kind = signature.args[0]
    target, source = (context.make_array(kind)(context, builder, value).data for value in values)
    length = context.get_constant(types.intp, kind.nitems)
    cgutils.raw_memcpy(builder, target, source, length, kind.dtype.size)
    return context.get_dummy_value()
