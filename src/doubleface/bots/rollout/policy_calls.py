"""Call a compiled policy by its address, so that one cached loop serves every mix of bots.

Numba cannot cache a function that takes other functions as arguments.
"""

from functools import cache
from typing import Any, cast

import numba
from numba.extending import intrinsic

from doubleface.kernel.layout import GENERATOR, SECRETS, TABLE

_ARGUMENTS = tuple(numba.from_dtype(record) for record in (TABLE, SECRETS, GENERATOR))


# The cache also keeps the policy, and so its code, alive.
@cache
def address_of(policy: Any) -> int:
    """Compiles `policy` if need be."""
    if not hasattr(policy, "overloads"):
        raise TypeError(f"{policy!r} is not a compiled policy")
    policy.compile(_ARGUMENTS)
    result = policy.overloads[_ARGUMENTS]
    if numba.types.unliteral(result.signature.return_type) != numba.int64:
        raise TypeError(f"{policy.__name__} must return an int64")
    return int(result.library.get_pointer_to_function(result.fndesc.llvm_func_name))


def _call_policy(_: Any, address: Any, table: Any, secrets: Any, generator: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        convention = context.call_conv
        function_type = convention.get_function_type(numba.int64, _ARGUMENTS)
        function = builder.inttoptr(values[0], function_type.as_pointer())
        status, result = convention.call_function(builder, function, numba.int64, _ARGUMENTS, values[1:])
        with builder.if_then(status.is_error, likely=False):
            convention.return_status_propagate(builder, status)
        return result

    return numba.int64(numba.int64, *_ARGUMENTS), emit


call_policy = cast(Any, intrinsic(_call_policy))
