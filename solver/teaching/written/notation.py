"""How the nodes of each kind of problem are written: as boards, as cells, or by name."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, Final, NamedTuple, TypeAlias

from solver.graph.graph import Graph
from solver.graph.names import unknown_node
from solver.maze.maze import Maze
from solver.queens.puzzle import Puzzle
from solver.queens.words.writers import short_vector
from solver.text.cells import Cell
from solver.text.errors import InputError, excerpt
from solver.text.files import MOST_BYTES
from solver.text.translation import _, number
from solver.timeline.problem import Problem

# A node is a cell of a maze, a name of a graph, or the set of queens that a search has placed.
Node: TypeAlias = Hashable

_NUMBER: Final = r"-?\d{1,9}"
_AMOUNT: Final = r"\d{1,12}(?:[.,]\d{1,9})?"
# A student's working, such as "g=5" or "f = 3+4 = 7", is neither checked nor refused.
_FIGURE: Final = rf"(?<!\w)[ghf] ?= ?{_AMOUNT}(?: ?[+=] ?{_AMOUNT}){{0,3}}"
_WORD: Final = r"\d+(?=[ºª])|(?![ºª])[^\W_]+"  # In "1º", the sign is only punctuation.
_COST: Final = rf"(?i:\b(?:cost|coste|costo) ?[=:]? ?){_AMOUNT}"


class TokenKind(Enum):
    """What a piece of a line is. Any other punctuation only separates the pieces."""

    NODE = auto()
    NUMBER = auto()
    WORD = auto()
    COLON = auto()  # An equals sign counts as one.


class Token(NamedTuple):
    """One piece of a line."""

    kind: TokenKind
    text: str


class Notation(ABC):
    """It finds one problem's nodes in a line of text, and writes them as a key does."""

    has_a_base: ClassVar[bool] = True  # Its nodes have numbers, which count from 0 or from 1.
    separator: ClassVar[str] = " "  # It stands between the nodes of a list.
    longest_answer: ClassVar[int] = MOST_BYTES  # characters
    # So many nodes that are right only in the other base are no coincidence.
    nodes_that_show_a_base: ClassVar[int] = 1

    @abstractmethod
    def node_pattern(self) -> str:
        """Return a regular expression that matches one node."""

    @abstractmethod
    def read(self, text: str, base: int) -> Node:
        """Return the node that a match of the pattern stands for."""

    @abstractmethod
    def write(self, node: Node, base: int) -> str:
        """Return a node as a key has it."""

    def as_json(self, node: Node, base: int) -> object:
        """Return a node as JSON has it. That of a board or a cell is a list of its numbers."""
        return [int(entry) for entry in re.findall(_NUMBER, self.write(node, base))]

    @abstractmethod
    def advice(self, base: int) -> str:
        """Return a sentence that tells a student how to write a node."""

    def why_outside(self, node: Node, base: int) -> str:
        """Return why a node does not fit the problem, or nothing if it does."""
        return ""

    def refusal(self, word: str, base: int) -> InputError:
        """Return the error for a word that is no node."""
        message = _("“{text}” is not a node.").format(text=excerpt(word))
        return InputError(f"{message} {self.advice(base)}")

    def objection(self, nodes: Sequence[Node], index: int, base: int) -> str:
        """Return the sentence that names a wrong node of an answer."""
        node = excerpt(self.write(nodes[index], base))
        return _("Node {place} cannot be {node}.").format(place=number(index + 1), node=node)

    def correction(self, node: Node, base: int) -> str:
        """Return the sentence that names the right node."""
        return _("It should be {node}.").format(node=self.write(node, base))

    def is_a_node(self, text: str) -> bool:
        """Tell whether a text is one node, and nothing else."""
        return self.tokens(text) == [Token(TokenKind.NODE, text)]

    def tidied(self, lines: list[str]) -> list[str]:
        """Return the lines, without any numbers or figures that could be taken for nodes."""
        return lines

    def tokens(self, line: str) -> list[Token]:
        """Split a line into its nodes, numbers, words and colons."""
        tokens = []
        for found in self._any_token.finditer(line):
            if found["node"]:
                tokens.append(Token(TokenKind.NODE, found["node"]))
            elif found["colon"]:
                tokens.append(Token(TokenKind.COLON, found["colon"]))
            elif word := found["word"]:
                is_a_number = word.isdecimal() and len(word) < 10
                tokens.append(Token(TokenKind.NUMBER if is_a_number else TokenKind.WORD, word))
        return tokens

    def listed(self, nodes: Iterable[Node], base: int) -> str:
        """Return some nodes in one line."""
        return self.separator.join(self.write(node, base) for node in nodes)

    @cached_property
    def _any_token(self) -> re.Pattern[str]:
        node = self.node_pattern()
        word, colon = rf"(?P<word>{_WORD})", r"(?P<colon>[:=])"
        # The first that fits wins. A figure or a cost has no group, so it makes no token.
        return re.compile(rf"{_FIGURE}|(?P<node>{node})|{_COST}|{word}|{colon}")


class BoardNotation(Notation):
    """A board is the column of each row's queen, as in [1,3]. Its pins may be left out."""

    nodes_that_show_a_base = 5

    _ENTRY: Final = rf"{_NUMBER}(?!\d)|[-–_·](?!\d)"  # A dash is a row without a queen.

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    def node_pattern(self) -> str:
        """Match a list in square brackets, perhaps after "R" or "Reinas="."""
        return r"(?:\bR ?=? ?|\bReinas ?= ?)?\[[-–_·\d,;\s]{0,8000}\]"

    def read(self, text: str, base: int) -> frozenset[Cell]:
        queens = set()
        for row, entry in enumerate(re.findall(self._ENTRY, text)):
            if entry[-1].isdecimal() and int(entry) != base - 1:
                queens.add((row, int(entry) - base))
        return frozenset(queens - self._puzzle.pins)

    def write(self, node: Node, base: int) -> str:
        assert isinstance(node, frozenset)
        return short_vector(sorted(node | self._puzzle.pins), base)

    def advice(self, base: int) -> str:
        text = _(
            "Write a board as the column of each row's queen, as in {example}. "
            "For an empty row above a queen, write {empty}."
        )
        return text.format(example=short_vector([(0, 0), (1, 2)], base), empty=base - 1)

    def why_outside(self, node: Node, base: int) -> str:
        assert isinstance(node, frozenset)
        if all(map(self._puzzle.contains, node)):
            return ""
        return _("It does not fit the {size} board.").format(size=self._puzzle.size)


class CellNotation(Notation):
    """A cell of a maze is its row and its column, with or without brackets."""

    # A line of a table may have one cell with any separator, and a number before it.
    _LONE_CELL: Final = re.compile(r"[\s\"|#]*(?:\d+[\s\"|,;.):]+)?(\d+)[\s\"|,;]+(\d+)[\s\"|,;]*")

    # These are a student's working beside a cell, such as "(7)" or "[3+4=7]".
    _FIGURES_IN_BRACKETS: Final = re.compile(r"[(\[]\d{1,9}(?: ?[+=] ?\d{1,9}){0,3}[)\]]")

    def __init__(self, maze: Maze) -> None:
        self._maze = maze

    def node_pattern(self) -> str:
        in_brackets = rf"[(\[] ?{_NUMBER}[,;\s]{{1,4}}{_NUMBER} ?[)\]]"
        return rf"{in_brackets}|(?<!\w)\d{{1,9}} ?, ?\d{{1,9}}(?!\w)"

    def tidied(self, lines: list[str]) -> list[str]:
        matches = map(self._LONE_CELL.fullmatch, lines)
        return [
            found.expand(r"(\1,\2)") if found else self._FIGURES_IN_BRACKETS.sub(" ", line)
            for line, found in zip(lines, matches, strict=True)
        ]

    def read(self, text: str, base: int) -> Cell:
        row, column = re.findall(_NUMBER, text)
        return int(row) - base, int(column) - base

    def write(self, node: Node, base: int) -> str:
        assert isinstance(node, tuple)
        row, column = node
        return f"({row + base},{column + base})"

    def as_json(self, node: Node, base: int) -> object:
        assert isinstance(node, tuple)
        row, column = node
        return [row + base, column + base]

    def advice(self, base: int) -> str:
        text = _("Write a cell as (row,column): A is {start}, and B is {goal}.")
        maze = self._maze
        return text.format(start=self.write(maze.start, base), goal=self.write(maze.goal, base))

    def why_outside(self, node: Node, base: int) -> str:
        assert isinstance(node, tuple)
        if self._maze.contains(node):
            return ""
        return _("It is outside the {size} maze.").format(size=self._maze.size)


class NameNotation(Notation):
    """A node of a graph is its name. Case is ignored only in names longer than one letter."""

    has_a_base = False
    separator = ", "
    longest_answer = 1_000_000  # Every name is tried at every word.

    # This is "#1", "1." or "1)" before a node, which may itself be called 1.
    _NUMBERING: Final = re.compile(r"(?<!\S)(?:#(\d{1,9})[.):]?|(\d{1,9})[.):])(?=\s+\S)")
    # These are a student's working beside a name, as in "A (7)" or "A [3+4=7]".
    _FIGURES_IN_BRACKETS: Final = re.compile(r"(?<=\w) ?[(\[]\d[\d\s.,;+=/]{0,40}[)\]]")
    # These are the names in a printed list, such as ['S', 'A'].
    _IN_PYTHONS_QUOTES: Final = re.compile(r"(?<=[\[,])\s*'([^',]+)'(?=\s*[,\]])")

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._has_numbers = any(char.isdecimal() for name in graph.nodes for char in name)
        self._by_spelling: dict[str, list[str]] = {}
        for name in graph.nodes:
            for spelling in {name, name.replace('"', '""')}:  # CSV doubles a quote.
                self._by_spelling.setdefault(_plain(spelling), []).append(name)

    def node_pattern(self) -> str:
        spellings = {*self._graph.nodes, *(name.replace('"', '""') for name in self._graph.nodes)}
        return "|".join(map(_pattern_of_name, sorted(spellings, key=len, reverse=True)))

    def tidied(self, lines: list[str]) -> list[str]:
        lines = [self._IN_PYTHONS_QUOTES.sub(r" \1", line) for line in lines]  # S' may be a name.
        if not self._has_numbers:
            return [self._FIGURES_IN_BRACKETS.sub(" ", line) for line in lines]
        marks = [found for line in lines for found in self._NUMBERING.findall(line)]
        numbers = [int(after_hash or before_stop) for after_hash, before_stop in marks]
        if counts_up(numbers):
            return [self._NUMBERING.sub(" ", line) for line in lines]
        return lines

    def read(self, text: str, base: int) -> str:
        if text in self._graph.states:
            return text
        names = self._by_spelling.get(_plain(text), [])
        if len(names) != 1:  # Two names differ only in their case, and this is neither.
            raise self.refusal(text, base)
        return names[0]

    def write(self, node: Node, base: int) -> str:
        return str(node)

    def as_json(self, node: Node, base: int) -> object:
        return node

    def advice(self, base: int) -> str:
        return _("Write each node by its name.")

    def refusal(self, word: str, base: int) -> InputError:
        return unknown_node(word, self._graph.nodes)


def notation_of(problem: Problem) -> Notation:
    """Return the way in which a problem's nodes are written."""
    if isinstance(problem, Puzzle):
        return BoardNotation(problem)
    if isinstance(problem, Maze):
        return CellNotation(problem)
    assert isinstance(problem, Graph)
    return NameNotation(problem)


def counts_up(numbers: list[int]) -> bool:
    """Tell whether some numbers go 1, 2, 3 or 0, 1, 2, as those of a numbered list do."""
    first = 0 if numbers[:1] == [0] else 1
    return numbers == list(range(first, first + len(numbers)))


def first_difference(nodes: Sequence[Node], others: Sequence[Node]) -> int | None:
    """Return the index at which two lists part, or at which one ends. Equal lists give None."""
    for index, (node, other) in enumerate(zip(nodes, others, strict=False)):
        if node != other:
            return index
    return None if len(nodes) == len(others) else min(len(nodes), len(others))


def joined_moves(nodes: list[Node]) -> list[Node]:
    """Return the route S A G for the moves S A, A G. Any other list is returned as it is."""
    tails, heads = nodes[0::2], nodes[1::2]
    if len(nodes) >= 4 and len(tails) == len(heads) and tails[1:] == heads[:-1]:
        return [tails[0], *heads]
    return nodes


def _pattern_of_name(name: str) -> str:
    """Return a pattern that matches a name, but not as a part of a longer word."""
    pattern = r"\s+".join(map(re.escape, name.split(" ")))
    if len(name) > 1:
        pattern = f"(?i:{pattern})"
    before = r"(?<![^\W_])" if name[0].isalnum() else ""
    after = r"(?![^\W_])" if name[-1].isalnum() else ""
    return before + pattern + after


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())
