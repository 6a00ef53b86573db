"""Numba's decorators. Importing this, or any kernel, loads Numba: go through `loader`."""

import contextlib
from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

import numba
from numba.cpython.unsafe import numbers

Function = TypeVar("Function", bound=Callable[..., Any])

CORES: Final[int] = numba.config.NUMBA_NUM_THREADS

signed: Callable[[Any], int] = numba.int64  # mixing in an unsigned number would make a float
lowest_bit: Callable[[Any], Any] = numbers.trailing_zeros


def inlined(function: Function) -> Function:
    return cast(Function, numba.njit(inline="always")(function))


def compiled(function: Function) -> Function:
    result = numba.njit(nogil=True)(function)
    with contextlib.suppress(RuntimeError):  # nowhere to write a cache: compile at each start
        result.enable_caching()
    return cast(Function, result)


@inlined
def bit_count(word: Any) -> int:
    """LLVM knows this loop, and puts the processor's own instruction in its place."""
    count = 0
    while word:
        word &= word - numba.uint64(1)
        count += 1
    return count
