"""A set of cells as one bit mask a row, and the same cells along the board's other lines."""

from collections.abc import Iterable, Sequence


def union(masks: Iterable[int]) -> int:
    cells = 0
    for mask in masks:
        cells |= mask
    return cells


def by_columns(masks: Sequence[int], width: int) -> list[int]:
    """One mask a column, with a bit a row. Going through text is quick at any size."""
    text = "".join([bin(mask)[2:].zfill(width) for mask in reversed(masks)])
    return [int(text[at::width], 2) for at in reversed(range(width))]


def rising(masks: Sequence[int]) -> list[int]:
    """Each row shifted so that a bit stands for a rising diagonal: `column + row`."""
    return [mask << row for row, mask in enumerate(masks)]


def falling(masks: Sequence[int]) -> list[int]:
    """The same for falling diagonals: `column + rows below`."""
    return rising(masks[::-1])[::-1]
