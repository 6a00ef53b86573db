"""The ground of a maze, and how each kind is made from a seed. There is always a route."""

from collections.abc import Callable
from typing import Final, NamedTuple

from solver.text.translation import N_
from solver.timeline.chance import Chance

WALL: Final = 0  # Any other cell holds what it costs to enter.
PLAIN: Final = 1
DEAREST: Final = 9
OPENED: Final = 0.12  # `loops` takes down this share of the inner walls.


def corridors(rows: int, columns: int, chance: Chance) -> bytearray:
    """Dig from one even cell to the next, depth first. There is one way between any two cells."""
    ground = bytearray(rows * columns)
    ground[0] = PLAIN
    path = [0]
    while path:
        here = path[-1]
        row, column = divmod(here, columns)
        moves = (
            (-columns, row > 1),
            (columns, row + 2 < rows),
            (-1, column > 1),
            (1, column + 2 < columns),
        )
        undug = [move for move, fits in moves if fits and ground[here + 2 * move] == WALL]
        if undug:
            move = chance.any_of(undug)
            ground[here + move] = ground[here + 2 * move] = PLAIN
            path.append(here + 2 * move)
        else:
            path.pop()
    # An even side leaves a strip over, which gets dead ends.
    strip: list[int] = []
    if rows % 2 == 0:
        strip += range((rows - 1) * columns, rows * columns, 2)
    if columns % 2 == 0:
        strip += range(columns - 1, rows * columns, 2 * columns)
    for cell in strip:
        ground[cell] = PLAIN if chance.random() < 0.6 else WALL
    return ground


def loops(rows: int, columns: int, chance: Chance) -> bytearray:
    """Dig corridors, and then open some walls between them."""
    ground = corridors(rows, columns, chance)
    for row in range(rows - 1 + rows % 2):
        for column in range(1 - row % 2, columns - 1 + columns % 2, 2):
            if chance.random() < 2 * OPENED:  # Half of these are open already.
                ground[row * columns + column] = PLAIN
    return ground


def rooms(rows: int, columns: int, chance: Chance) -> bytearray:
    """Divide and divide again. Walls are on odd lines and doors on even ones, so none is shut."""
    ground = bytearray([PLAIN]) * (rows * columns)
    undivided = [(range(rows), range(columns))]
    while undivided:
        down, across = undivided.pop()
        is_tall = len(down) > len(across)
        long, short = (down, across) if is_tall else (across, down)
        lines = long[3:-3:2]
        if not lines:
            continue
        line = chance.any_of(lines)
        doors = [chance.any_of(short[::2]) for _door in short[::12]]
        for along in set(short).difference(doors):
            row, column = (line, along) if is_tall else (along, line)
            ground[row * columns + column] = WALL
        for half in (range(long.start, line), range(line + 1, long.stop)):
            undivided.append((half, across) if is_tall else (down, half))
    return ground


def terrain(rows: int, columns: int, chance: Chance) -> bytearray:
    """Make hills of costly ground: random heights on a coarse grid, and slopes between them."""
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
        for column in range(columns):
            height = int(between(line[column // span], line[column // span + 1], column))
            ground.append(min(max(height, PLAIN), DEAREST))
    return ground


class Maker(NamedTuple):
    """One kind of new maze."""

    title: str
    make: Callable[[int, int, Chance], bytearray]


MAKERS: Final = {
    "corridors": Maker(N_("Corridors"), corridors),
    "loops": Maker(N_("Loops"), loops),
    "rooms": Maker(N_("Rooms"), rooms),
    "terrain": Maker(N_("Terrain"), terrain),
}
