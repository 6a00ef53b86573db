"""A table of edges, or a table of h. Either may have a header."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from solver.graph.figures import is_number, parse_number
from solver.graph.names import folded
from solver.graph.reading.lines import (
    LONGEST_LINE,
    Line,
    LineError,
    blamed_on,
    name_in,
    not_an_edge,
    outside_quotes,
    split_outside_quotes,
    unquoted,
    without_comment,
)
from solver.graph.reading.listing import Listing
from solver.graph.reading.words import COSTS, ESTIMATES, GOALS, HEADS, NODES, STARTS, TAILS
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

_SPACES: Final = r"\s+"
_EXCEL_HINT: Final = re.compile(r'"?sep=.?"?\s*')
_SPANISH_HEADERS: Final = (["de", "a"], ["desde", "a"])  # Their A may be a node too.
_DECIMAL_MARK: Final = re.compile(r"\b0([.,])\d|\d([.,])(?:\d{1,2}|\d{4,})\b")  # It is no 1,200.


class Row(NamedTuple):
    """A line of a table, split into cells that still have their quotes."""

    line: int
    text: str
    cells: list[str]


class Table:
    """Lines that are split by tabs, else by semicolons, else by commas, else by spaces."""

    def __init__(self, lines: list[Line]) -> None:
        texts = {}
        for line in lines:
            if len(line.text) > LONGEST_LINE:
                with blamed_on(line.number):
                    raise not_an_edge(line.text)
            if not _EXCEL_HINT.fullmatch(line.text):
                texts[line.number] = without_comment(line.text)
        bare = "\n".join(outside_quotes(text).strip() for text in texts.values())
        self.separator = next((mark for mark in "\t;," if mark in bare), _SPACES)
        self.rows = [Row(line, text, self._cells(text)) for line, text in texts.items()]
        self.rows = _without_empty_columns([row for row in self.rows if row.cells])
        self._require_one_separator()
        self._unsure_mark = self._thousands_mark(bare)

    def _thousands_mark(self, text: str) -> str:
        """Return the mark that may set thousands apart here, or nothing if neither is likely to."""
        if self.separator not in ("\t", ";"):
            return ","
        decimal_marks = {"".join(groups) for groups in _DECIMAL_MARK.findall(text)}
        if decimal_marks == {"."}:
            return ","
        return "." if decimal_marks == {","} or self.separator == ";" else ""

    def _require_one_separator(self) -> None:
        """Name the one line whose stray tab or semicolon keeps all the others from being split."""
        split = [row for row in self.rows if len(row.cells) > 1]
        if len(split) == 1 and len(self.rows) > 2 and self.separator != _SPACES:
            message = _("Only this line has {mark}, which splits a table's cells. Remove it.")
            mark = _("a tab") if self.separator == "\t" else f"“{self.separator}”"
            raise LineError(split[0].line, message.format(mark=mark))

    def _cells(self, text: str) -> list[str]:
        text = text.strip() if self.separator == _SPACES else text
        cells = split_outside_quotes(text, self.separator)
        while cells and not unquoted(cells[-1]):
            cells.pop()
        return cells

    def number_in(self, cell: str) -> float:
        return parse_number(unquoted(cell).strip(), self._unsure_mark)


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    used = {index for row in rows for index, cell in enumerate(row.cells) if unquoted(cell)}
    return [
        row._replace(cells=[cell for index, cell in enumerate(row.cells) if index in used])
        for row in rows
    ]


def _heading(cell: str) -> str:
    """Return the first word of a heading, in plain small letters."""
    word = re.search(r"[a-z]+", folded(unquoted(cell)))
    return word[0] if word else ""


def _column_of(words: set[str], header: Row) -> int | None:
    columns = [index for index, cell in enumerate(header.cells) if _heading(cell) in words]
    return columns[0] if len(columns) == 1 else None


# A table of edges.


def read_edge_table(lines: list[Line], listing: Listing) -> None:
    """Add each row to the listing as an edge that does not say whether it is two-way."""
    table = Table(lines)
    rows = table.rows
    if rows and _is_edge_header(rows[0], rows[1:]):
        rows = _in_usual_order(rows[0], rows[1:], listing)
    has_arrows = bool(listing.edges)
    for row in rows:
        with blamed_on(row.line):
            _require_an_edge(row, table.separator, has_arrows)
            tail, head, *cost = row.cells
            tail, head = name_in(tail), name_in(head)
            listing.add_edge(tail, head, table.number_in(cost[0]) if cost else 1, None, row.line)
    _require_no_other_table(rows)
    _require_no_end_as_a_row(rows)
    without_cost = [row for row in rows if len(row.cells) == 2]
    if 0 < len(without_cost) < len(rows):
        message = _("An edge with no cost, as “{text}” in line {line}, costs 1.")
        listing.note(message.format(text=excerpt(without_cost[0].text), line=without_cost[0].line))


def _is_edge_header(first: Row, others: list[Row]) -> bool:
    """Tell a header from an edge: it has no cost, and it names no node of the other rows."""
    if len(first.cells) < 2 or any(is_number(unquoted(cell)) for cell in first.cells):
        return False
    names = {unquoted(cell) for row in others for cell in row.cells}
    shared = [cell for cell in first.cells if cell and unquoted(cell) in names]
    headings = [_heading(cell) for cell in first.cells]
    if headings[:2] in _SPANISH_HEADERS and unquoted(first.cells[0]) not in names:
        return True
    if shared:  # A header is sometimes repeated, which is then an error of that line.
        return len(shared) == len(headings) and not COSTS.isdisjoint(headings)
    if len(headings) == 2:
        return set(headings) <= TAILS | HEADS | NODES
    is_like_an_edge = re.match(r"[-+]?\d|inf|nan", folded(first.cells[2])) or not others
    return not is_like_an_edge or not COSTS.isdisjoint(headings)


def _in_usual_order(header: Row, rows: list[Row], listing: Listing) -> list[Row]:
    """Return the rows as tail, head and cost, wherever the header puts those columns."""
    width = len(header.cells)
    tail, head, cost = (_column_of(words, header) for words in (TAILS, HEADS, COSTS))
    if tail is None or head is None:
        if width > 3:
            message = _("Reinas cannot tell these columns apart. Name them from, to and cost.")
            raise LineError(header.line, message)
        tail, head = [column for column in range(width) if column != cost or width == 2][:2]
        if not {*map(_heading, header.cells)} & (TAILS | HEADS | COSTS | NODES):
            message = _("Line {line}, “{text}”, was read as a header.")
            listing.note(message.format(line=header.line, text=excerpt(header.text)))
    others = [column for column in range(width) if column not in (tail, head, cost)]
    if cost is None and others:
        if len(others) > 1 or others[0] < max(tail, head):
            message = _("Reinas cannot tell these columns apart. Name them from, to and cost.")
            raise LineError(header.line, message)
        cost = others.pop()
    for column in others:
        listing.note(
            _("The column “{text}” was passed over.").format(text=excerpt(header.cells[column]))
        )
    columns = [tail, head] if cost is None else [tail, head, cost]
    return [_with_columns(row, columns, width) for row in rows]


def _with_columns(row: Row, columns: Sequence[int], width: int) -> Row:
    if len(row.cells) > width:
        raise LineError(row.line, _("This row has more cells than the header."))
    padded = row.cells + [""] * width
    cells = [padded[column] for column in columns]
    while cells and not unquoted(cells[-1]):
        cells.pop()
    return row._replace(cells=cells)


def _require_an_edge(row: Row, separator: str, has_arrows: bool) -> None:
    if len(row.cells) > 3 and separator == _SPACES:
        message = _(
            "“{text}” has more than two names and a cost. If a name has spaces, put commas "
            "between the cells."
        )
        raise InputError(message.format(text=excerpt(row.text)))
    if len(row.cells) > 3:
        message = _("“{text}” has more than two names and a cost.")
        raise InputError(message.format(text=excerpt(row.text)))
    if len(row.cells) < 2 or (has_arrows and len(row.cells) < 3):
        raise not_an_edge(row.text)
    if separator == "," and re.fullmatch(r"\S+\s+\S+\s+\d+,\d+", row.text.strip()):
        message = _("In “{text}”, the comma splits the cells. Write the cost with a point.")
        raise InputError(message.format(text=excerpt(row.text)))


def _require_no_other_table(rows: list[Row]) -> None:
    """Refuse rows that can be read as edges, but are far more likely to be something else."""
    tails = [unquoted(row.cells[0]) for row in rows]
    has_numbered_nodes = any(map(is_number, tails))
    for row in rows:
        if len(row.cells) == 2 and is_number(unquoted(row.cells[1])) and not has_numbered_nodes:
            message = _("“{text}” has only one name. If it gives h, write it as “h(A) = 4”.")
            raise LineError(row.line, message.format(text=excerpt(row.text)))
    if len(rows) > 1 and all(len(row.cells) == 3 for row in rows[1:]):
        first = rows[0]
        if (
            len(first.cells) == 2
            and first.cells[0].isdigit()
            and first.cells[1] == str(len(rows) - 1)
        ):
            message = _("“{text}” seems to count the nodes and the edges. Put # before it.")
            raise LineError(first.line, message.format(text=excerpt(first.text)))


def _require_no_end_as_a_row(rows: list[Row]) -> None:
    """Refuse "goal G", which would be an edge from a node that is named goal."""
    names = [folded(unquoted(cell)) for row in rows for cell in row.cells[:2]]
    has_costs = any(len(row.cells) == 3 for row in rows)
    for row in rows:
        word = folded(row.cells[0])
        is_an_end = word in GOALS or (word in STARTS and has_costs)
        if is_an_end and len(row.cells) == 2 and names.count(word) == 1:
            message = _("If “{text}” names an end, write it as “{word}: {name}”.")
            text = message.format(text=excerpt(row.text), word=row.cells[0], name=row.cells[1])
            raise LineError(row.line, text)


# A table of h.


def read_h_table(lines: list[Line], listing: Listing) -> None:
    """Add each row to the listing as a name and its h."""
    table = Table(lines)
    rows = table.rows
    if table.separator == _SPACES:
        rows = [_with_whole_name(row) for row in rows]
    if rows and _is_h_header(rows[0]):
        header, *rows = rows
        width = len(header.cells)
        name_column, h_column = _column_of(NODES, header), _column_of(ESTIMATES, header)
        if h_column is not None and width == 2:
            name_column = 1 - h_column
        if name_column is not None and h_column is not None:
            rows = [_with_columns(row, [name_column, h_column], width) for row in rows]
    for row in rows:
        with blamed_on(row.line):
            if len(row.cells) != 2:
                message = _("“{text}” is not a name and its h, as in “Arad 366”.")
                raise InputError(message.format(text=excerpt(row.text)))
            name, value = row.cells
            listing.add_h(name_in(name.rstrip(":= ")), table.number_in(value), row.line)


def _with_whole_name(row: Row) -> Row:
    """Join the words of a name again: all but the last word of a row are the name."""
    *words, value = row.cells
    return row._replace(cells=[" ".join(words), value]) if words else row


def _is_h_header(first: Row) -> bool:
    has_a_number = any(re.match(r"[-+]?\d", unquoted(cell)) for cell in first.cells)
    return len(first.cells) > 1 and not has_a_number
