"""Read the maze files that courses hand out, and say how they were read."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Final, NamedTuple

from solver.maze.ground import PLAIN, WALL
from solver.maze.maze import Maze, maze_of
from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError, excerpt
from solver.text.files import require_text, without_colours
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.problem import MAX_SIDE, require_size

ENDS: Final = ("AB", "SG", "SE", "IF")  # the start's letter, and the goal's

COSTS: Final = {"#": WALL, ".": PLAIN} | {str(cost): cost for cost in range(1, 10)}
_LETTERS: Final = dict.fromkeys("".join(ENDS), PLAIN)
_TEXT: Final = COSTS | _LETTERS | {"█": WALL, " ": PLAIN}
_BINARY: Final = {"0", "1", " ", *_LETTERS}
_LAYOUT: Final = {"%": WALL} | dict.fromkeys(" P.OG1234", PLAIN)  # with capsules and ghosts
_MAP_HEADER: Final = re.compile(
    r"(?i)\s*type\s+\w+\s+((?:(?:height|width)\s+\d{1,9}\s+){2})map *\n"
)
_PROSE: Final = re.compile(r"[^\W\d_][a-zà-ÿ]{2}")
_BRACKETED: Final = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")


class WhichIsWall(InputError):
    pass


class MazeReading(NamedTuple):
    maze: Maze
    form: str
    letters: tuple[str, str] = "", ""  # that marked the start and the goal
    passed_over: tuple[str, ...] = ()

    def description(self, base: int) -> str:
        def end(cell: Cell, letter: str, otherwise: str) -> str:
            mark = _("marked “{letter}”").format(letter=letter) if letter else otherwise
            return f"{cell_name(cell, base)} ({mark})"

        text = _("Read as {form}. The start is {start}, and the goal {goal}.").format(
            form=_(self.form),
            start=end(self.maze.start, self.letters[0], _("the first floor cell")),
            goal=end(self.maze.goal, self.letters[1], _("the last floor cell")),
        )
        if lines := self.passed_over:
            text += " " + ngettext(
                "The line “{line}” was passed over.",
                "{n} lines were passed over, starting with “{line}”.",
                len(lines),
            ).format(line=excerpt(lines[0]))
        return text


def read_maze(text: str, walls: int | None = None, has_goal: bool = False) -> MazeReading:
    """`walls` is the wall's digit in a grid of 0 and 1."""
    require_text(text)
    text = re.sub(r"\r\n?", "\n", without_colours(text)).replace("\xa0", " ")
    if header := _MAP_HEADER.match(text):
        return _benchmark(text[header.end() :].split(), header[1].lower())
    lines, passed_over = _grid_lines(text)
    symbols = set("".join(lines))
    if "%" in symbols:
        reading = _layout(lines, has_goal)
    elif "0" in symbols and symbols <= _BINARY:
        reading = _binary([line for line in lines if line.strip()], walls)
    else:
        # The route in a printed solution hides only plain floor, unless there are costs.
        route = {} if symbols & set("23456789") else {"*": PLAIN}
        reading = _with_letters(lines, _TEXT | route, N_("a maze in text"))
    return reading._replace(passed_over=passed_over)


def likeness(text: str) -> int:
    """A grid of dots and hashes, or of a few ones, may be a board of queens as well."""
    if _MAP_HEADER.match(text.replace("\r", "")[:200]):
        return 2
    try:
        lines = _grid_lines(text[:30_000].replace("\r\n", "\n"))[0]
    except InputError:
        return 0
    body = "".join(lines)
    symbols, longest = set(body), max(len(lines), *map(len, lines))
    if "Q" in symbols or len(lines) < 2:
        return 0
    if "%%" in body or "█" in symbols:
        return 2
    has_ends = any(set(pair) <= symbols for pair in ENDS)
    if "0" in symbols and symbols <= _BINARY:
        return 1 + (has_ends or min(body.count("0"), body.count("1")) > 1.5 * longest)
    if has_ends or ("##" in body and " " in symbols and "." not in symbols):
        return 2 if symbols <= {*_TEXT, "*"} or "##" in body else 0
    return int(symbols <= set(COSTS) and "#" in symbols)


def ground_of(lines: list[str], meanings: Mapping[str, int]) -> Maze:
    """Short lines end in floor."""
    columns = max(map(len, lines), default=0)
    require_size(len(lines), columns)
    if strange := set("".join(lines)) - meanings.keys():
        row, column = min(_places(lines, "".join(strange)))
        message = _(
            "The maze has “{symbol}” in row {row}, column {column}, which is no wall, floor, "
            "cost from 1 to 9, start or goal."
        )
        symbol = repr(lines[row][column])[1:-1]
        raise InputError(message.format(symbol=symbol, row=row + 1, column=column + 1))
    table = str.maketrans({symbol: chr(value) for symbol, value in meanings.items()})
    text = "".join(line.translate(table).ljust(columns, chr(PLAIN)) for line in lines)
    return maze_of(text.encode(), columns)


def _grid_lines(text: str) -> tuple[list[str], tuple[str, ...]]:
    """A symbol for each cell, and the words above and below."""
    if text.count("\n") > 20 * MAX_SIDE:
        require_size(text.strip().count("\n") + 1, 1)
    if nested := re.fullmatch(r"(?s)[^\[{]{0,80}[\[{]\s*([\[{(].*)[\]}][\s;)]*", text):
        text = "\n".join(row.strip() for row in _BRACKETED.findall(nested[1], 0, 8 * MAX_SIDE**2))
        if _BRACKETED.sub("", nested[1]).strip(", \t\n"):
            raise InputError(_("Between the rows of the maze there is something else."))
    lines = [line.rstrip(" ") for line in text.split("\n")]
    grid = [at for at, line in enumerate(lines) if _may_be_a_row(line[:200])]
    if not grid:
        raise InputError(_("There is no maze here."))
    words = tuple(filter(str.strip, [*lines[: grid[0]], *lines[grid[-1] + 1 :]]))
    lines = [line.upper() for line in lines[grid[0] : grid[-1] + 1]]
    if any(re.search(r"[,;]|\t[^\t]", line) for line in lines):
        return [_fields(line) for line in lines], words
    lines = [line.rstrip() for line in lines]
    is_spaced = not any(line.strip()[1::2].strip() for line in lines)
    if is_spaced and any(re.search(r"[.\d]", line) for line in lines):
        lines = [line.strip()[::2] for line in lines]
    return lines, words


def _may_be_a_row(line: str) -> bool:
    """A row of a table with one bad cell is refused, and not passed over as a title."""
    fields = [each.strip() for each in re.split(r"[,;\t]", line)]
    is_mostly_cells = sum(len(field) == 1 for field in fields) > max(len(fields) / 2, 1)
    return is_mostly_cells or (any(fields) and not _PROSE.search(line))


def _fields(line: str) -> str:
    """Of a spreadsheet's row, or of a list's."""
    fields = [
        each.strip(" '\"[]") for each in re.split(r"[,;\t]", line[: 8 * MAX_SIDE].rstrip(","))
    ]
    fields = [field.removesuffix(".0") if len(field) == 3 else field for field in fields]
    if long := next((field for field in fields if len(field) > 1), None):
        message = _("A cell of a maze is one symbol, and “{text}” is more.")
        raise InputError(message.format(text=excerpt(long)))
    return "".join(field or " " for field in fields)


def _places(lines: list[str], symbols: str) -> list[Cell]:
    """The first two are enough to tell one from several."""
    pattern, found = re.compile(f"[{re.escape(symbols)}]"), list[Cell]()
    for row, line in enumerate(lines):
        found += [(row, each.start()) for each in pattern.finditer(line)]
        if len(found) > 1:
            break
    return found


def _marked(lines: list[str], maze: Maze, form: str, letters: str) -> MazeReading:
    ends, found = [maze.start, maze.goal], ["", ""]
    for index, letter in enumerate(letters):
        places = _places(lines, letter)
        if len(places) > 1:
            message = _("The maze has {count} cells marked “{letter}”, and needs one.")
            count = number(sum(line.count(letter) for line in lines))
            raise InputError(message.format(count=count, letter=letter))
        if places:
            ends[index], found[index] = places[0], letter
    return MazeReading(replace(maze, start=ends[0], goal=ends[1]), form, (found[0], found[1]))


def _with_letters(lines: list[str], meanings: Mapping[str, int], form: str) -> MazeReading:
    maze, letters = ground_of(lines, meanings), set("".join(lines)) & _LETTERS.keys()
    pair = next((pair for pair in ENDS if letters <= set(pair)), None)
    if not pair:
        message = _(
            "The start and the goal must be A and B, S and G, S and E, or I and F: not {found}."
        )
        raise InputError(message.format(found=", ".join(sorted(letters))))
    return _marked(lines, maze, form, pair)


def _binary(lines: list[str], walls: int | None) -> MazeReading:
    require_size(len(lines), len(lines[0]))
    for row, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            message = _("Row {row} of the grid has {found} cells, but the first has {width}.")
            raise InputError(message.format(row=row, found=len(line), width=len(lines[0])))
    if walls is None:
        raise WhichIsWall(
            _("In a grid of 0 and 1, either may be the wall: say which, with --walls.")
        )
    form = N_("a grid with 1 for a wall") if walls else N_("a grid with 0 for a wall")
    return _with_letters(lines, {str(walls): WALL, str(1 - walls): PLAIN} | _LETTERS, form)


def _layout(lines: list[str], has_goal: bool) -> MazeReading:
    """With several dots it is another task, unless the user has named the goal."""
    maze = ground_of(lines, _LAYOUT)
    return _marked(lines, maze, N_("a Pacman layout"), "P" if has_goal else "P.")


def _benchmark(lines: list[str], header: str) -> MazeReading:
    size = {name: int(value) for name, value in re.findall(r"(\w+)\s+(\d+)", header)}
    rows, columns = size.get("height", 0), size.get("width", 0)
    require_size(rows, columns)
    if len(lines) != rows or any(len(line) != columns for line in lines):
        raise InputError(
            _("The map is not {size}, as its header says.").format(size=f"{rows}×{columns}")
        )
    meanings = dict.fromkeys("".join(lines), WALL) | dict.fromkeys(".GS", PLAIN)
    return MazeReading(ground_of(lines, meanings), N_("a Moving AI map"))
