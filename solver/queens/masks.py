"""Work with a set of cells that is kept as one bit mask for each row.

Bit c of a row's mask is 1 if the set has the cell in column c of that row.
"""

from collections.abc import Iterable, Sequence


def union(masks: Iterable[int]) -> int:
    """Return the bits that are set in any of the masks."""
    bits = 0
    for mask in masks:
        bits |= mask
    return bits


def has_column(mask: int, column: int) -> bool:
    """Tell whether a row's mask has the cell in this column."""
    return mask >> column & 1 == 1


def lowest_column(mask: int) -> int:
    """Return the position of the lowest bit that is set."""
    lowest_bit = mask & -mask  # negating flips every bit above the lowest one
    return lowest_bit.bit_length() - 1


def by_columns(masks: Sequence[int], width: int) -> list[int]:
    """Return the same cells as one mask for each column, with a bit for each row."""
    # Slicing a text of binary digits is far quicker on a large board than testing each bit.
    # A binary number has its highest bit first, so both the rows and the columns are reversed.
    digits = "".join([f"{mask:0{width}b}" for mask in reversed(masks)])
    return [int(digits[first::width], 2) for first in reversed(range(width))]


def rising(masks: Sequence[int]) -> list[int]:
    """Return each row shifted so that a bit stands for a rising diagonal: column + row."""
    return [mask << row for row, mask in enumerate(masks)]


def falling(masks: Sequence[int]) -> list[int]:
    """Return each row shifted so that a bit stands for a falling diagonal: column + rows below."""
    last_row = len(masks) - 1
    return [mask << (last_row - row) for row, mask in enumerate(masks)]
