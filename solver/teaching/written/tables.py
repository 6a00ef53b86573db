"""Read the nodes out of a table that has headings, such as an exam's or one of Reinas's own."""

import csv
import re
from itertools import takewhile
from typing import Final, NamedTuple

from solver.teaching.written import labels
from solver.teaching.written.notation import Notation, TokenKind
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

_LONGEST_HEADER: Final = 300
_DELIMITERS: Final = "\t|;,"
_ACTIONS: Final = ("add", "take", "drop", "goal", "restart", "place", "remove", "put-back")
_DATA: Final = re.compile(r"[=\d]")  # "Step 3, OPEN = {}" is no header.
_NOTHING: Final = " \t-–—∅"  # A cell that has only these is empty.
_LINE_NUMBER: Final = re.compile(r"\s*(?P<number>\d{1,9})[.):]?(?:\s+|$)(?P<no_node>[-–—∅]\s\s)?")


class Row(NamedTuple):
    """One line of a table. Its nodes are still text, since their base is not known yet."""

    node: str
    later_nodes: list[str]  # These stand to the right of it, as in the open and closed lists.
    action: str = ""  # Only the CSV of a run's steps has this.


def is_header(line: str, notation: Notation) -> bool:
    """Tell whether a line is the headings of a table."""
    if len(line) > _LONGEST_HEADER or ":" in line:
        return False
    words = labels.words_in(line)
    known = [word for word in words if word in labels.HEADINGS]
    heads_lists = len(known) > 1 and not labels.LISTS.isdisjoint(known) and not _DATA.search(line)
    if not heads_lists and not _has_a_column_of_nodes(set(known)):
        return False
    cells = [cell.strip(' "').lower() for cell in re.split(f"[{_DELIMITERS}]", line)]
    if len(known) < 2 and known != words and labels.NODE_HEADINGS.isdisjoint(cells):
        return False
    nodes = [token.text for token in notation.tokens(line) if token.kind is TokenKind.NODE]
    return all(node.lower() in labels.HEADINGS for node in nodes)


def _has_a_column_of_nodes(words: set[str]) -> bool:
    has_cells = words & labels.ROW_HEADINGS and words & labels.COLUMN_HEADINGS
    return bool(has_cells or words & labels.NODE_HEADINGS)


class Table:
    """It knows from its header which column has the nodes, and adds each line to the `rows`."""

    def __init__(self, header: str, notation: Notation, base: int, rows: list[Row]) -> None:
        self._notation = notation
        self._base = base  # Only a refusal needs it, for its example.
        self._rows = rows
        self._delimiter = next((each for each in _DELIMITERS if each in header), "")
        self._has_a_left_border = header.lstrip().startswith("|")
        self._headings = [set(labels.words_in(cell)) for cell in self._cells_of(header)]
        words = labels.words_in(header)
        self._is_numbered = header.lstrip().startswith("#") or words[0] in labels.NUMBER_HEADINGS
        self._last_number: int | None = None
        self._passed_over = ""  # This line, since the last number, has had none of its own.
        self._unfinished_line = ""
        self._first_row = len(rows)
        self._part_lengths = [0] * _parts_of(words)
        self.has_lists = not labels.LISTS.isdisjoint(words)
        self.counts_from_zero = "row0" in words
        self._has_nodes = self._can_find_the_nodes(words)

    @property
    def is_inside_a_cell(self) -> bool:
        """Tell whether a quoted cell goes on in the next line, as a spreadsheet's may."""
        return bool(self._unfinished_line)

    def add_line(self, line: str) -> None:
        """Add what a line says to the rows, unless it has no node of its own."""
        if self._unfinished_line:
            line = f"{self._unfinished_line} {line}"
        self._unfinished_line = line if self._ends_inside_a_cell(line) else ""
        if self._unfinished_line or not self._has_nodes:
            return
        cells = self._cells_of(line)
        self._require_its_columns(cells, line)
        cells += [""] * (len(self._headings) - len(cells))
        tokens = self._notation.tokens(self._from_the_node_on(cells))
        if not tokens:
            return
        first, *others = tokens
        if first.kind is not TokenKind.NODE:
            raise self._notation.refusal(first.text, self._base)
        later_nodes = [token.text for token in others if token.kind is TokenKind.NODE]
        if len(self._part_lengths) > 1:
            self._add_side_by_side([first.text, *later_nodes], line)
        else:
            self._rows.append(Row(first.text, later_nodes, self._action_in(cells)))

    def _require_its_columns(self, cells: list[str], line: str) -> None:
        """Refuse a line that has a node, but ends before the column of the nodes."""
        column = self._column(labels.NODE_HEADINGS) or 0
        if len(cells) <= column:
            kinds = [token.kind for token in self._notation.tokens(line)]
            if TokenKind.NODE in kinds:
                raise _unreadable(line)

    def _add_side_by_side(self, nodes: list[str], line: str) -> None:
        """Give one node to each part of a table that is cut up, as on the sheet for queens."""
        if len(nodes) > len(self._part_lengths):
            raise _unreadable(line)
        for part, node in enumerate(nodes):
            end_of_its_part = self._first_row + sum(self._part_lengths[: part + 1])
            self._rows.insert(end_of_its_part, Row(node, []))
            self._part_lengths[part] += 1

    def _can_find_the_nodes(self, words: list[str]) -> bool:
        """Where only spaces divide the columns, no list may stand before the node."""
        if self._delimiter:
            own_columns = [each for each in self._headings if not each & labels.LISTS]
            return _has_a_column_of_nodes(set().union(*own_columns))
        before_the_lists = takewhile(lambda word: word not in labels.LISTS, words)
        return _has_a_column_of_nodes(set(before_the_lists))

    def _ends_inside_a_cell(self, line: str) -> bool:
        if not self._delimiter or '"' not in line:
            return False
        reader = csv.reader([line, ""], delimiter=self._delimiter)
        try:
            next(reader)
        except csv.Error as error:
            raise _unreadable(line) from error
        return reader.line_num > 1

    def _action_in(self, cells: list[str]) -> str:
        column = self._column(labels.ACTION_HEADINGS)
        if column is None:
            return ""
        action = cells[column].strip().lower()
        if action not in _ACTIONS:
            message = _("“{text}” is not one of the actions that Reinas writes.")
            raise InputError(message.format(text=excerpt(action)))
        return action

    def _from_the_node_on(self, cells: list[str]) -> str:
        """Return the text of a line's node, followed by the rest of the line."""
        if not self._delimiter:
            return self._notation.tidied([self._after_its_number(cells[0])])[0]
        node = self._column(labels.NODE_HEADINGS)
        if node is not None:
            if not cells[node].strip(_NOTHING):
                return ""
            # The cells are joined again, since a comma may have split a node such as (1,2).
            return self._delimiter.join(cells[node:])
        row, column = self._column(labels.ROW_HEADINGS), self._column(labels.COLUMN_HEADINGS)
        assert row is not None and column is not None  # `_can_find_the_nodes` has seen to that.
        pair = cells[row].strip(), cells[column].strip()
        text = f"({','.join(pair)})" if any(pair) else ""
        if text and not self._notation.is_a_node(text):
            raise self._notation.refusal(text, self._base)
        return text

    def _after_its_number(self, line: str) -> str:
        """Return a line without its number, or nothing if it has no node of its own."""
        if not self._is_numbered:
            return line
        found = _LINE_NUMBER.match(line)
        if found:
            if self._passed_over and int(found["number"]) - 1 != self._last_number:
                raise _unreadable(self._passed_over)
            self._last_number, self._passed_over = int(found["number"]), ""
            return "" if found["no_node"] else line[found.end() :]
        if self._last_number is None or not self.has_lists:
            return line
        self._passed_over = line  # It is the rest of a list that was too long for its line.
        return ""

    def _column(self, headings: frozenset[str]) -> int | None:
        """Return the first column with such a heading. "Open nodes" heads a list, not the node."""
        for index, words in enumerate(self._headings):
            if words & headings and not words & labels.LISTS:
                return index
        return None

    def _cells_of(self, line: str) -> list[str]:
        if not self._delimiter:
            return [line]
        if self._has_a_left_border:
            line = line.lstrip().removeprefix("|")
        try:
            return next(csv.reader([line], delimiter=self._delimiter))
        except csv.Error as error:
            raise _unreadable(line) from error


def _parts_of(header_words: list[str]) -> int:
    """Return into how many parts a table is cut, side by side, as in "# Board # Board"."""
    headings = [word for word in header_words if word not in labels.NUMBER_HEADINGS]
    return len(headings) if len(set(headings)) == 1 else 1


def _unreadable(line: str) -> InputError:
    message = _("This line of the table cannot be read: “{text}”.")
    return InputError(message.format(text=excerpt(line)))
