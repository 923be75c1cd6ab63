"""Compile functions with Numba. No other module imports Numba, so that an upgrade has one file to check.

Numba's private names are used only where a benchmark shows a gain: see docs/performance.md.
"""

import hashlib
import pickle
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import cgutils
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from numba.core.typing.templates import infer_global
from numba.extending import intrinsic, lower_builtin, type_callable
from numba.np.numpy_support import as_dtype

from doubleface.kernel import code_cache

Function = TypeVar("Function", bound=Callable[..., Any])

# `_nrt` is reference counting. Unless it is given, a function takes it from the caller compiled first.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": True}
_COMPILER = repr((sys.version, numba.__version__, np.__version__, numba.config.BOUNDSCHECK))


def compiled(function: Function) -> Function:
    """Compiled at its first call, and kept on disk."""
    return compiled_with()(function)


def compiled_with(*, nogil: bool = False, fastmath: bool = False) -> Callable[[Function], Function]:
    """`nogil` is for a loop that threads share, and `fastmath` lets sums of floats be reordered."""
    return partial(_cached, nogil=nogil, fastmath=fastmath)


def inlined(function: Function) -> Function:
    """Compiled as part of each compiled caller. A call from Python runs it as plain Python."""
    # Numba's `register_jitable` does this too, but cannot widen integers. Numba holds a dispatcher only
    # weakly, so the function keeps it alive.
    dispatcher = _dispatcher(function, forceinline=True, no_cpython_wrapper=True)
    function.dispatcher = dispatcher  # type: ignore[attr-defined]
    infer_global(function, numba.typeof(dispatcher))
    return function


def entry_point(function: Function, *examples: object) -> Function:
    """Compile a plain `function` now, for Python to call once a move with arguments like `examples`.

    Such a call would spend much of its time choosing among signatures and counting references, so it does
    neither. The caller must therefore pass just such arguments, and `function` cannot allocate.
    """
    return cast(Function, _cached(function, _nrt=False).compile(tuple(map(numba.typeof, examples))))


def record_cast(record: np.dtype[np.void]) -> Callable[[Any], Any]:
    """Gives `np.frombuffer(buffer, record)[0]` for an entry point, where it does not check the length."""

    def record_in(buffer: Any) -> Any:
        return np.frombuffer(buffer, record)[0]

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, values[0]).data
        return builder.bitcast(data, context.get_value_type(signature.return_type))

    type_callable(record_in)(lambda _: lambda buffer: numba.from_dtype(record))
    lower_builtin(record_in, numba.types.Buffer)(emit)
    return record_in


def _copy_bytes(_: Any, target: Any, source: Any) -> Any:
    """Fill a record, or an array in one, with the first bytes of another. Numba would copy item by item."""
    length = as_dtype(target).itemsize

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        pointers = (
            context.make_array(kind)(context, builder, value).data if hasattr(kind, "shape") else value
            for kind, value in zip(signature.args, values, strict=True)
        )
        cgutils.raw_memcpy(builder, *pointers, cgutils.intp_t(length), 1)

    return (numba.void(target, source), emit) if length <= as_dtype(source).itemsize else None


# For compiled code only.
copy_bytes: Callable[[Any, Any], None] = intrinsic(_copy_bytes)


def calls_by_address(*records: np.dtype[np.void]) -> tuple[Callable[[Any], int], Callable[[int, Any], int]]:
    """Two tools for compiled functions that take these `records` and return an integer.

    `address_of(function)` is for Python, and `call(address, arguments)` for compiled code. One cached loop
    can then call any such function, whereas Numba compiles a loop anew for each function passed to it.
    """
    parameters = tuple(map(numba.from_dtype, records))

    @cache  # which also keeps the function, and so its code, alive
    def address_of(function: Any) -> int:
        if not hasattr(function, "overloads"):
            raise TypeError(f"{function!r} is not a compiled function")
        function.compile(parameters)
        result = function.overloads[parameters]
        if numba.types.unliteral(result.signature.return_type) != numba.int64:
            raise TypeError(f"{function.__name__} must return an int64")
        return int(result.library.get_pointer_to_function(result.fndesc.llvm_func_name))

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        convention, arguments = context.call_conv, cgutils.unpack_tuple(builder, values[1])
        pointer = convention.get_function_type(numba.int64, parameters).as_pointer()
        function = builder.inttoptr(values[0], pointer)
        status, result = convention.call_function(builder, function, numba.int64, parameters, arguments)
        with builder.if_then(status.is_error, likely=False):
            convention.return_status_propagate(builder, status)
        return result

    signature = numba.int64(numba.int64, numba.types.Tuple(parameters))
    return address_of, intrinsic(lambda _, address, arguments: (signature, emit))


def is_cached(module: str) -> bool:
    """Whether any of the module's functions has been saved."""
    return any(code_cache.folder_of(module, _COMPILER).glob("*.nbc"))


def _dispatcher(function: Callable[..., Any], **options: bool) -> Any:
    """Compiled callers pass it every signed integer as an int64.

    Otherwise it would be compiled again for each width of integer and each constant that it is given.
    """
    dispatcher = numba.njit(**_OPTIONS | options)(function)
    template_for = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else kind

    dispatcher.get_call_template = lambda args, named: template_for(tuple(map(widened, args)), named)
    return dispatcher


def _cached(function: Callable[..., Any], **options: bool) -> Any:
    dispatcher = _dispatcher(function, **options)
    if code_cache.is_watched(function.__module__):
        dispatcher._cache = _Cache(function)
    return dispatcher


class _Cache(NullCache):  # type: ignore[misc]
    """In place of Numba's cache, which runs damaged files, fails on a full disk and misses edits to a callee.

    There is one file for each signature of a function, and no index for processes to race over.
    """

    def __init__(self, function: Any) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        if saved := code_cache.read(self._path(signature, context.codegen())):
            saved_signature, parts = pickle.loads(saved)
            # A file is named after the signature as it prints, which two types may share.
            if saved_signature == signature:
                return CompileResult._rebuild(context, *parts)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        # Code that holds an address is of no use to another process.
        if not result.library.has_dynamic_globals:
            code_cache.write(self._path(signature, result.codegen), dumps((signature, result._reduce())))

    def _path(self, signature: Any, codegen: Any) -> Path:
        function = self._function
        key = repr((function.__code__.co_firstlineno, signature, codegen.magic_tuple()))
        # A closure's values are compiled into it.
        frozen = dumps([cell.cell_contents for cell in function.__closure__ or ()])
        digest = hashlib.sha256(key.encode() + frozen).hexdigest()
        return code_cache.folder_of(function.__module__, _COMPILER) / f"{function.__name__}-{digest[:16]}.nbc"
