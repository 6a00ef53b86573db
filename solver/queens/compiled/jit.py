"""The decorators and helpers with which Numba compiles a kernel to machine code.

Importing this module, or any kernel, loads Numba, which is slow and can fail. Other code should
therefore get a kernel from `loader`.
"""

import contextlib
from collections.abc import Callable
from typing import Final, SupportsInt, TypeVar

import numba
from numba.cpython.unsafe import numbers
from numpy import uint64

Function = TypeVar("Function", bound=Callable[..., object])
Integer = TypeVar("Integer", bound=SupportsInt)

CORES: Final[int] = numba.config.NUMBA_NUM_THREADS

# Convert to a signed number. Numba can make a float of a signed number plus an unsigned one.
signed: Callable[[SupportsInt], int] = numba.int64
# Return the position of the lowest bit that is set.
lowest_bit: Callable[[Integer], Integer] = numbers.trailing_zeros


def inlined(function: Function) -> Function:
    """Compile a helper into each kernel function that calls it, so that the call costs nothing."""
    compiled_function: Function = numba.njit(inline="always")(function)
    return compiled_function


def compiled(function: Function) -> Function:
    """Compile a function so that threads can run it side by side, and keep its code on disk."""
    dispatcher = numba.njit(nogil=True)(function)
    with contextlib.suppress(RuntimeError):  # with nowhere to keep it, compile at each start
        dispatcher.enable_caching()
    compiled_function: Function = dispatcher
    return compiled_function


@inlined
def bit_count(word: uint64) -> int:
    """Return how many bits are set. The compiler turns this loop into one instruction."""
    count = 0
    while word:
        word &= word - uint64(1)  # clears the lowest bit that is set
        count += 1
    return count
