"""Tell a maze's grid from the lines around it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase
from typing import Final, NamedTuple
from unicodedata import normalize

from solver.maze.maze import Maze
from solver.maze.reading.grid import BLANK, Row, SymbolGrid
from solver.maze.reading.literals import literals_in
from solver.maze.reading.other_lines import (
    is_number_line,
    is_prose,
    is_size,
    names_an_end,
    numbers_in,
)
from solver.maze.reading.splitting import (
    LONGEST_LINE,
    Splitter,
    is_a_table_with_bars,
    is_cell,
    packed,
    split_rows,
    splitter_for,
    without_end_blanks,
    without_indent,
)
from solver.text.errors import InputError, excerpt
from solver.text.files import require_text, without_colours
from solver.text.translation import _

MAP_HEADER: Final = re.compile(
    r"(?i)\s*type\s+\w+\s+(?P<sides>(?:(?:height|width)\s+\d{1,9}\s+){2})map[ \t]*\r?\n"
)
_MOST_LINES: Final = 20 * Maze.most_side
_USUAL_SYMBOLS: Final = set(" .#█ABSGEIF")
_ROW_NUMBER: Final = re.compile(r"\s*(\d{1,4})(?::\s|[\s,;|:])")
_EMPTY_FIELDS: Final = re.compile(r"""[\s,;"]*""")
_TABLE_RULE: Final = re.compile(r"\s*\|?(?:\s*:?-{3,}:?\s*\|){2,}[-: ]*")


class FoundGrid(NamedTuple):
    """This is a file's grid, with every line of the file that is not one of its rows."""

    grid: SymbolGrid
    other_lines: list[str]
    is_benchmark: bool = False


def find_grid(text: str) -> FoundGrid:
    """Return the one grid of a text. Refuse a text with none, or with several."""
    require_text(text)
    text = re.sub(r"\r\n?", "\n", without_colours(text))
    text = normalize("NFKC", text).replace("\N{VARIATION SELECTOR-16}", "")
    if text.count("\n") > _MOST_LINES:
        Maze.require_size(text.strip().count("\n") + 1, 1)
        text = text.strip("\n")
    if header := MAP_HEADER.match(text):
        return _in_a_benchmark(text[header.end() :], header["sides"].lower())
    text = re.sub("\"\"\"|'''|```", "\n", text, count=100)
    return _in_a_literal(text) or _in_plain_lines(text.split("\n"))


def _in_a_benchmark(body: str, sides: str) -> FoundGrid:
    size = {name: int(value) for name, value in re.findall(r"(\w+)\s+(\d+)", sides)}
    height, width = size.get("height", 0), size.get("width", 0)
    Maze.require_size(height, width)
    lines = [line.strip() for line in body.split("\n") if line.strip()]
    rows, rest = lines[:height], lines[height:]
    has_more_rows = any(len(line) == width and BLANK not in line for line in rest)
    if len(rows) < height or has_more_rows or any(len(row) != width for row in rows):
        message = _("The map is not {size}, as its header says.")
        raise InputError(message.format(size=f"{height}×{width}"))
    return FoundGrid(SymbolGrid(rows), rest, is_benchmark=True)


def _in_a_literal(text: str) -> FoundGrid | None:
    literals = literals_in(text)
    if not literals:
        return None
    best, *others = literals
    around = f"{text[: best.start]}\n{text[best.end :]}".split("\n")
    is_nested = text[: best.start].rstrip().endswith(("[", "{", "("))
    if not best.is_wide and not (is_nested and sum(map(bool, map(str.strip, around))) <= 2):
        return None  # These are pairs of numbers beside a grid that is drawn.
    width = max(map(len, best.rows))
    for other in others:
        if other.is_wide or (best.is_wide and len(other.rows[0]) == width):
            raise _second_grid(text[other.start : other.end])
    return FoundGrid(_checked_grid(best.rows), around)


def _in_plain_lines(lines: list[str]) -> FoundGrid:
    without_rules = [line for line in lines if not _TABLE_RULE.fullmatch(line[:2000])]
    if len(without_rules) == len(lines) - 1 and is_a_table_with_bars(
        [line for line in without_rules if "|" in line]
    ):
        lines = without_rules  # Markdown puts a rule under a table's first row.
    first, end = _largest_block(lines)
    _require_room(lines[first:end])
    block, others = _without_rulers(lines[first:end]), lines[:first] + lines[end:]
    block, trimmed = _without_other_lines(block)
    rows, split = split_rows(block)
    drawn = [cells for row in rows if (cells := without_end_blanks(row))]
    Maze.require_size(len(drawn), max(map(len, drawn), default=0))
    bare = _without_blank_columns(drawn)
    if _has_open_margins(bare):
        rows = _with_open_margins(rows)
    else:
        _require_one_grid(rows, block)
        rows = bare
    grid = _checked_grid(rows)
    _require_no_other_row(others, grid, split)
    return FoundGrid(grid, lines[:first] + trimmed + lines[end:])


def _require_room(block: list[str]) -> None:
    """Refuse at once what is far too large for a maze, however its cells are written."""
    if (rows := sum(not _is_empty(line) for line in block)) > Maze.most_side + 50:
        Maze.require_size(rows, 1)
    if (longest := max(map(len, block))) > LONGEST_LINE:
        Maze.require_size(1, longest)


def _largest_block(lines: list[str]) -> tuple[int, int]:
    """Return where the largest run of lines without words begins and ends."""
    may_be_row = [not is_prose(line) for line in lines]
    _admit_rows_of_letters(lines, may_be_row)
    blocks = []
    for is_block, run in groupby(range(len(lines)), key=may_be_row.__getitem__):
        indices = list(run)
        drawn = [lines[index] for index in indices if not _is_empty(lines[index])]
        if is_block and drawn:
            length = sum(len(line.strip()) for line in drawn)
            if not all(map(is_number_line, drawn)):
                length += 1  # Of two equal blocks, one of symbols wins over one of numbers.
            blocks.append((length, indices[0], indices[-1] + 1))
    if not blocks:
        raise _no_grid(_("There is no maze here."))
    _length, first, end = max(blocks)
    return first, end


def _admit_rows_of_letters(lines: list[str], may_be_row: list[bool]) -> None:
    """Take "xSoox" for a row and not for a word, where the other rows are like "xxoox"."""
    rows = [line for line, is_row in zip(lines, may_be_row, strict=True) if is_row]
    widths = set(map(len, rows))
    known = set("".join(row[: Maze.most_side] for row in rows))
    for index, line in enumerate(lines):
        if not may_be_row[index] and len(line) in widths:
            new = [symbol for symbol in line[: Maze.most_side] if symbol not in known]
            may_be_row[index] = len(set(new)) <= 2 <= len(line) - len(new)


def _is_empty(line: str) -> bool:
    """Tell whether a line is blank, or is a spreadsheet's empty row."""
    return bool(_EMPTY_FIELDS.fullmatch(line, 0, LONGEST_LINE))


def _without_rulers(block: list[str]) -> list[str]:
    """Drop the numbers of the columns from above a grid, and those of the rows from beside it."""
    lines = [line for line in block if not _is_empty(line)]
    top = next((index for index, line in enumerate(lines[:3]) if _is_ruler(line)), None)
    above, body = (lines[:0], lines) if top is None else (lines[:top], lines[top + 1 :])
    starts = [match for line in body if (match := _ROW_NUMBER.match(line))]
    is_numbered = len(starts) == len(body) and _counts_up([match[1] for match in starts])
    if is_numbered:
        body = [match.string[match.end() :] for match in starts]
    if not body or (top is None and not is_numbered):
        return block
    # Among many different digits, 1 2 3 4 may as well be a row or a column of costs.
    common_digits = [digit for digit in "0123456789" if "".join(body).count(digit) > 1]
    has_both = top is not None and is_numbered
    return above + body if has_both or set(common_digits) <= {"0", "1"} else block


def _is_ruler(line: str) -> bool:
    labels = re.findall(r"[^\s,;|\"]+", line[: 8 * Maze.most_side])
    if len(labels) == 1:  # Above a packed grid there is room for the last digit only.
        return line.strip().startswith(("01234", "12345"))
    return _counts_up(labels) or (len(labels) >= 4 and ascii_uppercase.startswith("".join(labels)))


def _counts_up(labels: Sequence[str]) -> bool:
    ranges = (range(base, base + len(labels)) for base in (0, 1))
    return len(labels) >= 4 and any([*labels] == [*map(str, each)] for each in ranges)


def _without_other_lines(block: list[str]) -> tuple[list[str], list[str]]:
    """Return the block's rows, and the lines at its top and bottom that are no rows."""
    lines = [line for line in block if not _is_empty(line)]
    if not lines:
        raise _no_grid(_("There is no maze here."))
    shape = _Shape(lines)
    indices = [index for index, line in enumerate(block) if shape.fits(line)]
    if not indices:
        raise _no_grid(_("There is no maze here."))
    first, end = indices[0], indices[-1] + 1
    top = block[first]
    if is_number_line(top) and is_size(numbers_in(top), len(indices) - 1, shape.width):
        first = indices[min(1, len(indices) - 1)]  # Above a narrow grid, the size fits as a row.
    while first > 0 and _is_empty(block[first - 1]):
        first -= 1
    while end < len(block) and _is_empty(block[end]):
        end += 1
    others = [line for line in block[:first] + block[end:] if not _is_empty(line)]
    return block[first:end], others


class _Shape:
    """It knows what the rows of a block have in common, which a title or a size does not share."""

    def __init__(self, lines: list[str]) -> None:
        rows = [line for line in lines if not is_number_line(line)]
        lengths = Counter(map(len, lines))
        self._length = max(lengths, key=lambda length: (lengths[length] * length, length))
        if 2 * len(rows) <= len(lines):  # The rows themselves are a few digits each.
            rows += [line for line in lines if len(line) == self._length]
        self._split = splitter_for(without_indent(rows))
        cells = [self._cells(line) for line in rows]
        self._widths = Counter(map(len, cells))
        self._rows_with = Counter(symbol for row in cells for symbol in set(row))
        self._has_digits = sum(cell.isdigit() for row in cells[:50] for cell in row) > 2
        self.width = max(self._widths, key=lambda width: (self._widths[width], width))

    def fits(self, line: str) -> bool:
        """Tell whether a line can be one of the rows."""
        if _is_empty(line):
            return False
        cells = self._cells(line)
        is_as_wide = len(cells) == self.width or len(line) == self._length
        if is_number_line(line):
            return is_as_wide and self._has_digits and all(map(is_cell, cells))
        # A title such as "M2", or a rule of dashes, has its own width and its own symbols.
        own = [each for each in cells if self._rows_with[each] <= 2 and each not in _USUAL_SYMBOLS]
        is_foreign = sum(map(len, own)) >= 2 and 2 * len(own) >= len(cells)
        return is_as_wide or self._widths[self.width] < 3 or not is_foreign

    def _cells(self, line: str) -> Row:
        return without_end_blanks(self._split(line.strip(BLANK)))


def _has_open_margins(rows: Sequence[Row]) -> bool:
    """Tell whether blanks are floor, with no border to show where the maze ends."""
    grid = SymbolGrid(rows)
    common = grid.symbols - set(grid.single_symbols) - {BLANK}
    has_other_floor = len(common) > 1 or bool(common & {".", *"23456789"})
    has_blanks_inside = any(BLANK in row for row in rows)
    is_framed = grid.has_border(grid.symbols - {BLANK})
    return not is_framed and (has_blanks_inside or not has_other_floor)


def _with_open_margins(rows: list[Row]) -> list[Row]:
    """Return rows whose outer blanks are floor. Those at the end count if all rows are as long."""
    drawn = [index for index, row in enumerate(rows) if without_end_blanks(row)]
    first, end = drawn[0], drawn[-1] + 1
    widths = {len(rows[index]) for index in drawn}
    if len(widths) > 1:
        return [without_end_blanks(row) for row in rows[first:end]]
    return [row for index, row in enumerate(rows) if first <= index < end or len(row) in widths]


def _require_one_grid(rows: Sequence[Row], lines: list[str]) -> None:
    """Refuse two mazes with an empty line between them, where each has its own border."""
    runs = groupby(range(len(rows)), key=lambda index: bool(without_end_blanks(rows[index])))
    parts = [list(indices) for is_drawn, indices in runs if is_drawn]
    if len(parts) == 1:
        return
    grids = (SymbolGrid([without_end_blanks(rows[index]) for index in part]) for part in parts)
    if sum(grid.border_symbol is not None for grid in grids) > 1:
        _first, second, *_others = parts
        raise _second_grid(lines[second[0]])


def _without_blank_columns(rows: list[Row]) -> list[Row]:
    """Drop a spreadsheet's left margin."""
    margin = min(next(at for at, cell in enumerate(row) if cell != BLANK) for row in rows)
    return [row[margin:] for row in rows]


def _checked_grid(rows: Sequence[Row]) -> SymbolGrid:
    Maze.require_size(len(rows), max(map(len, rows)))
    grid = SymbolGrid(rows)
    for symbol in grid.counts:
        if not is_cell(symbol):
            message = _("This is not a grid: a cell is one symbol, and “{text}” is more.")
            raise _no_grid(message.format(text=excerpt(symbol)))
        if not symbol.isprintable() or symbol == "\N{REPLACEMENT CHARACTER}":
            row, column = grid.place_of(symbol)
            message = _(
                "Row {row}, column {column} of the grid has a tab or a character that cannot "
                "be read. Use spaces, and save the file as UTF-8."
            )
            raise InputError(message.format(row=row + 1, column=column + 1))
    common = grid.symbols - set(grid.single_symbols) - {BLANK}
    if "0" in common and len(common) > 1:  # Walls and floor have their symbols, so a blank is none.
        _require_whole_rows(rows)
    return grid


def _require_whole_rows(rows: Sequence[Row]) -> None:
    """Refuse a grid of numbers that lacks some. Nothing says what a missing one would be."""
    width = len(rows[0])
    for index, row in enumerate(rows, 1):
        if len(row) != width:
            message = _("Row {row} of the grid has {found} cells, but the first has {width}.")
            raise InputError(message.format(row=index, found=len(row), width=width))
        if BLANK in row:
            message = _("Row {row}, column {column} of the grid is empty.")
            raise InputError(message.format(row=index, column=row.index(BLANK) + 1))


def _require_no_other_row(lines: list[str], grid: SymbolGrid, split: Splitter) -> None:
    """Refuse a text in which what looks like a row stands apart, or has words beside it."""
    least_known = grid.width if split is packed else grid.width - 1
    for line in lines:
        if _is_empty(line) or names_an_end(line) or (is_number_line(line) and grid.width < 3):
            continue
        cells = split(line.strip(BLANK))[: grid.width + 1]
        known = [cell for cell in cells if cell in grid.counts]
        drawn = [cell for cell in known if grid.counts[cell] > 1 and cell != BLANK]
        if len(known) < least_known or len(drawn) < 2:
            continue
        if not is_prose(line):
            raise _second_grid(line)
        message = _("“{text}” looks like a row of the maze, but has words in it.")
        raise _no_grid(message.format(text=excerpt(line)))


def _second_grid(text: str) -> InputError:
    message = _("There is more than one grid here: another begins with “{text}”. Keep only one.")
    return InputError(message.format(text=excerpt(text)))


def _no_grid(cause: str) -> InputError:
    accepted = _(
        "Reinas reads a grid with one symbol for each cell: drawn in text, as a table, as a "
        "list of rows in a program, or as a .lay or .map file."
    )
    return InputError(f"{cause} {accepted}")
