"""Compile functions with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core.typing.templates import infer_global

from doubleface.kernel.code_cache import with_cache

Function = TypeVar("Function", bound=Callable[..., Any])

# Unless `_nrt` is given, a function takes it from whichever caller is compiled first.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": True}


def compiled(function: Function) -> Function:
    return compiled_with()(function)


def inlined(function: Function) -> Function:
    """Compiled as part of each compiled caller. A call from Python runs it as plain Python."""
    if numba.config.DISABLE_JIT:
        return function
    jit = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    # Numba holds a dispatcher only weakly.
    function.dispatcher = dispatcher = _widening(jit(function))  # type: ignore[attr-defined]
    infer_global(function, numba.typeof(dispatcher))
    return function


def compiled_with(**options: bool) -> Callable[[Function], Function]:
    """Pass Numba `options`, such as `nogil=True` for a loop that threads share."""

    def decorate(function: Function) -> Function:
        if numba.config.DISABLE_JIT:
            return function
        return cast(Function, _widening(with_cache(numba.njit(**_OPTIONS | options)(function))))

    return decorate


def entry_point(function: Function, *examples: object) -> Function:
    """`function` compiled for arguments like `examples`. Calls skip Numba's type dispatch and its checks."""
    if numba.config.DISABLE_JIT:
        return function
    return cast(Function, cast(Any, function).compile(tuple(numba.typeof(value) for value in examples)))


def _widening(dispatcher: Any) -> Any:
    """Compiled callers pass every signed integer as an int64, so that a function is compiled only once."""
    template_for = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else kind

    dispatcher.get_call_template = lambda args, named: template_for(tuple(map(widened, args)), named)
    return dispatcher
