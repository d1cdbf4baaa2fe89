"""Compiling the kernel with numba. Importing this raises ImportError where numba cannot be used."""

import hashlib
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic, overload, register_jitable

from cardtable.games.hearts.hard import kernel, playouts, policy, sampling

F = TypeVar("F", bound=Callable[..., Any])

MODULES = (kernel, policy, sampling, playouts)


def _size(context: Any, cards: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


def _lowest(context: Any, cards: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), emit


def _register() -> None:
    """Let compiled code call the kernel's functions, two of which become single instructions."""
    instructions = {kernel.size: intrinsic(_size), kernel.lowest: intrinsic(_lowest)}
    for module in MODULES:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function in instructions and module is kernel:
                _replace(function, instructions[function])
            elif function.__module__ == module.__name__:
                register_jitable(forceinline=True, error_model="numpy")(function)


def _replace(function: Callable[[int], int], instruction: Any) -> None:
    overload(function, strict=False)(lambda cards: lambda cards: instruction(cards))


def native(function: F) -> F:
    """One of the kernel's functions as machine code, made at its first call and kept on disk if possible."""
    sources = hashlib.sha256("".join(map(inspect.getsource, MODULES)).encode()).hexdigest()

    def entry(*args: Any) -> Any:
        _ = sources  # numba watches only this file and this closure, so the other files must show in it
        return function(*args)

    entry.__qualname__ = function.__name__  # names the cache's files
    try:
        return cast(F, numba.njit(cache=True)(entry))
    except RuntimeError:  # neither the installation nor the user's cache folder can be written
        return cast(F, numba.njit(entry))


_register()
