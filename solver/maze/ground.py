"""The ground of a maze, and how each kind is made from a seed. There is always a route."""

from collections.abc import Callable
from typing import Final

from solver.text.translation import N_
from solver.timeline.chance import Chance

WALL: Final = 0  # any other cell holds what it costs to enter
PLAIN: Final = 1
DEAREST: Final = 9

OPENED: Final = 0.12  # the share of the inner walls that `loops` takes down


def corridors(rows: int, columns: int, chance: Chance) -> bytearray:
    """Dig from one even cell to the next, depth first: one way between any two cells."""
    ground, path = bytearray(rows * columns), [0]
    ground[0] = PLAIN
    while path:
        here = path[-1]
        row, column = divmod(here, columns)
        sides = (row > 1, -columns), (row + 2 < rows, columns), (column > 1, -1)
        ways = [
            by
            for fits, by in (*sides, (column + 2 < columns, 1))
            if fits and not ground[here + 2 * by]
        ]
        if ways:
            by = chance.any_of(ways)
            ground[here + by] = ground[here + 2 * by] = PLAIN
            path.append(here + 2 * by)
        else:
            path.pop()
    # An even side leaves a strip over, which gets dead ends.
    below = range((rows - 1) * columns, rows * columns, 2) if rows % 2 == 0 else ()
    beside = range(columns - 1, rows * columns, 2 * columns) if columns % 2 == 0 else ()
    for cell in (*below, *beside):
        ground[cell] = PLAIN if chance.random() < 0.6 else WALL
    return ground


def loops(rows: int, columns: int, chance: Chance) -> bytearray:
    ground = corridors(rows, columns, chance)
    for row in range(rows - 1 + rows % 2):
        for column in range(1 - row % 2, columns - 1 + columns % 2, 2):
            if chance.random() < 2 * OPENED:  # half of these are open already
                ground[row * columns + column] = PLAIN
    return ground


def rooms(rows: int, columns: int, chance: Chance) -> bytearray:
    """Divide and divide again. Walls are on odd lines and doors on even ones, so none is shut."""
    ground, undivided = bytearray([PLAIN]) * (rows * columns), [(range(rows), range(columns))]
    while undivided:
        down, across = undivided.pop()
        is_tall = len(down) > len(across)
        long, short = (down, across) if is_tall else (across, down)
        if places := long[3:-3:2]:
            at, doors = chance.any_of(places), [chance.any_of(short[::2]) for _door in short[::12]]
            for each in set(short).difference(doors):
                ground[at * columns + each if is_tall else each * columns + at] = WALL
            for half in (range(long.start, at), range(at + 1, long.stop)):
                undivided.append((half, across) if is_tall else (down, half))
    return ground


def terrain(rows: int, columns: int, chance: Chance) -> bytearray:
    """Hills of costly ground: random heights on a coarse grid, and slopes between them."""
    span = min(max(max(rows, columns) // 6, 3), 30)
    heights = [
        [chance.random() * 20 - 7 for _x in range(columns // span + 2)]
        for _y in range(rows // span + 2)
    ]

    def between(one: float, other: float, index: int) -> float:
        return one + (other - one) * (index % span) / span

    ground = bytearray()
    for row in range(rows):
        pairs = zip(heights[row // span], heights[row // span + 1], strict=True)
        line = [between(above, below, row) for above, below in pairs]
        slope = (int(between(line[c // span], line[c // span + 1], c)) for c in range(columns))
        ground.extend(min(max(height, PLAIN), DEAREST) for height in slope)
    return ground


MAKERS: Final[dict[str, tuple[str, Callable[[int, int, Chance], bytearray]]]] = {
    "corridors": (N_("Corridors"), corridors),
    "loops": (N_("Loops"), loops),
    "rooms": (N_("Rooms"), rooms),
    "terrain": (N_("Terrain"), terrain),
}
