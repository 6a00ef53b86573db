"""Read the nodes out of a table that has headings, such as an exam's or one of Reinas's own."""

import csv
import re
from typing import Final, NamedTuple

from solver.teaching.written import labels
from solver.teaching.written.notation import Notation, TokenKind
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

_LONGEST_HEADER: Final = 300
_DELIMITERS: Final = "\t|;,"
_ACTIONS: Final = ("add", "take", "drop", "goal", "restart", "place", "remove", "put-back")
_LINE_NUMBER: Final = re.compile(r"^\s*\d{1,9}[.):]?(?:\s+|$)")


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
    cells = [cell.strip(' "').lower() for cell in re.split(f"[{_DELIMITERS}]", line)]
    is_plain = len(known) > 1 or known == words or not labels.NODE_HEADINGS.isdisjoint(cells)
    if not is_plain or not _has_a_column_of_nodes(set(known)):
        return False
    nodes = [token.text for token in notation.tokens(line) if token.kind is TokenKind.NODE]
    return all(node.lower() in labels.HEADINGS for node in nodes)


def _has_a_column_of_nodes(words: set[str]) -> bool:
    has_cells = words & labels.ROW_HEADINGS and words & labels.COLUMN_HEADINGS
    return bool(has_cells or words & labels.NODE_HEADINGS)


class Table:
    """It knows from its header which column has the nodes."""

    def __init__(self, header: str, notation: Notation, base: int) -> None:
        self._notation = notation
        self._base = base  # Only a refusal needs it, for its example.
        self._delimiter = next((each for each in _DELIMITERS if each in header), "")
        self._headings = [set(labels.words_in(cell)) for cell in self._cells_of(header)]
        words = labels.words_in(header)
        self._is_numbered = header.lstrip().startswith("#") or words[0] in labels.NUMBER_HEADINGS
        self.has_lists = not labels.LISTS.isdisjoint(words)
        self.counts_from_zero = "row0" in words

    def row_of(self, line: str) -> Row | None:
        """Return what a line says, or None if it has been left empty."""
        cells = self._cells_of(line)
        cells += [""] * (len(self._headings) - len(cells))
        tokens = self._notation.tokens(self._from_the_node_on(cells))
        if not tokens:
            return None
        first, *others = tokens
        if first.kind is not TokenKind.NODE:
            raise self._notation.refusal(first.text, self._base)
        later_nodes = [token.text for token in others if token.kind is TokenKind.NODE]
        return Row(first.text, later_nodes, self._action_in(cells))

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
            [line] = cells
            line = _LINE_NUMBER.sub("", line) if self._is_numbered else line
            return self._notation.tidied([line])[0]
        node = self._column(labels.NODE_HEADINGS)
        if node is not None:
            # The cells are joined again, since a comma may have split a node such as (1,2).
            return self._delimiter.join(cells[node:]) if cells[node].strip() else ""
        row, column = self._column(labels.ROW_HEADINGS), self._column(labels.COLUMN_HEADINGS)
        assert row is not None and column is not None  # `is_header` has seen to that.
        pair = cells[row].strip(), cells[column].strip()
        text = f"({','.join(pair)})" if any(pair) else ""
        if text and not self._notation.is_a_node(text):
            raise self._notation.refusal(text, self._base)
        return text

    def _column(self, headings: frozenset[str]) -> int | None:
        columns = (index for index, words in enumerate(self._headings) if words & headings)
        return next(columns, None)

    def _cells_of(self, line: str) -> list[str]:
        if not self._delimiter:
            return [line]
        try:
            return next(csv.reader([line], delimiter=self._delimiter))
        except csv.Error as error:
            message = _("This line of the table cannot be read: “{text}”.")
            raise InputError(message.format(text=excerpt(line))) from error
