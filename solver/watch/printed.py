"""Find the boards in what a program printed, given the sizes that it may have searched.

The text is cut into pieces: each list in brackets, and what is left of each line. Runs of pieces
are then read as grids, as pairs or as vectors. Whatever looks like a board and fits no size is kept
as a fragment, so that a wrong result is never overlooked for being badly formed.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from solver.queens.puzzle import is_at_peace
from solver.text.cells import Cell
from solver.text.files import without_colours

SMALLEST: Final = 4  # the side of the smallest board with a solution worth printing

_NUMPY_SCALAR: Final = re.compile(r"np\.\w+\(([^()]*)\)")  # np.int64(3)
_LIST: Final = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_BOXED_CELLS: Final = re.compile(r"(?:\[[^\[\],]{1,3}\] ?){4,}")  # [Q][ ][ ][ ]
_QUOTED: Final = re.compile(r"['\"]([^'\"]*)['\"]")
_BAR: Final = re.compile(r"[|│┃║]")
_CORNER: Final = re.compile(r"[+|\s\[\](){},│┃║┌-╋╒-╰]")
_ROW_LABEL: Final = re.compile(r"^\s*(?:[^\W\d]{3,} )?(?:\d{1,3}|[a-zA-Z])(?: ?[:)]|(?=[\s|│]))")
_ENTRY: Final = r"(?:-?\d{1,4}(?:\.0?(?!\d))?|None)"
_NUMBERS: Final = re.compile(rf"(?<![\w.]){_ENTRY}(?:[ ,;|\t]+{_ENTRY}){{2,}}(?![\w.])")
_ITEM: Final = re.compile(r"(\d{1,3})['\"]? ?(?::|->|=) ?(\d{1,3})\b")  # 0: 1
_SQUARE: Final = re.compile(r"\b([a-zA-Z])([1-9]\d?)\b")  # a2


class Layout(Enum):
    """These are the ways in which a board may be printed."""

    GRID = auto()
    VECTOR = auto()
    PAIRS = auto()


class PrintedBoard(NamedTuple):
    """A printed board has its cells from 0. A fragment has neither a size nor queens."""

    line: int  # where it ends
    layout: Layout
    size: int = 0
    queens: tuple[Cell, ...] = ()

    @property
    def is_whole(self) -> bool:
        """Say whether it has all its queens."""
        return self.size > 0 and len(self.queens) >= self.size

    @property
    def is_solution(self) -> bool:
        return self.is_whole and is_at_peace(self.queens)


class Prose(NamedTuple):
    """Prose is what remains of a line once its boards are taken out."""

    line: int
    text: str


class Output(NamedTuple):
    """An output is a program's printed text, sorted into boards and prose."""

    boards: list[PrintedBoard]
    prose: list[Prose]


class _Piece(NamedTuple):
    """A piece is a list's contents or a line's remains, with its cells if it may be a row."""

    line: int
    text: str
    is_list: bool
    cells: Sequence[str]


def read_output(text: str, sizes: Collection[int]) -> Output:
    """Sort a program's printed text into boards of these sizes, and prose."""
    return _Reader(sizes).read(text)


class _Reader:
    """The reader takes grids out of the pieces first, then pairs, and then vectors."""

    def __init__(self, sizes: Collection[int]) -> None:
        self._sizes = sorted(size for size in sizes if size >= SMALLEST)
        self._largest = max(self._sizes, default=0)
        self._boards: list[PrintedBoard] = []
        self._cells_by_text: dict[str, Sequence[str]] = {}

    def read(self, text: str) -> Output:
        pieces = list(self._pieces(text))
        pieces = self._take_grids(pieces)
        pieces = self._take_pairs(pieces)
        pieces = self._take_columns(pieces)
        prose = [Prose(piece.line, self._take_vectors(piece)) for piece in pieces]
        self._boards.sort(key=lambda board: board.line)
        return Output(self._boards, [each for each in prose if each.text.strip()])

    # Pieces

    def _pieces(self, text: str) -> Iterator[_Piece]:
        text = _NUMPY_SCALAR.sub(r"\1", without_colours(text)).replace("\ufe0f", "")
        text = re.sub(r"\[[^\[\]]*\]", lambda found: found[0].replace("\n", " "), text)
        for number, line in enumerate(text.splitlines()):
            if boxes := _BOXED_CELLS.search(line):
                line = "|" + "|".join(_LIST.findall(boxes[0])) + "|"
            lists = [each for each in _LIST.findall(line) if _is_data(each)]
            rest = _LIST.sub(lambda found: " " if _is_data(found[1]) else found[0], line)
            if not self._is_decoration(rest) and not (
                lists and _ROW_LABEL.fullmatch(rest.rstrip())
            ):
                yield _Piece(number, rest, False, self._cells(rest))
            for contents in lists:
                strings = _QUOTED.findall(contents)
                are_rows = bool(strings) and min(map(len, strings)) >= SMALLEST
                for part in strings if are_rows else [contents]:
                    yield _Piece(number, part, True, self._cells(part))

    def _is_decoration(self, text: str) -> bool:
        """Say whether a line is blank, or only a rule between rows or boards."""
        marks = set(_CORNER.sub("", text))
        if len(marks) > 1 or any(mark.isalnum() for mark in marks):
            return False
        is_an_empty_row = len(text.split()) in self._sizes and len(set(text.split())) == 1
        has_a_lone_queen = len(_CORNER.sub("", text)) == 1 and bool(_BAR.search(text))
        return not (is_an_empty_row or has_a_lone_queen or marks == {"."})

    def _cells(self, text: str) -> Sequence[str]:
        """Return the cells of a grid's row, if the text can be cut into some. Else return ()."""
        if text not in self._cells_by_text:
            unlabelled = _ROW_LABEL.sub("", text)
            texts = [text, unlabelled, re.sub(r" \d{1,3}\s*$", "", unlabelled)]
            rows = [cells for each in texts for cells in _cuttings(each) if _is_row(cells)]
            fitting = [cells for cells in rows if len(cells) in self._sizes]
            self._cells_by_text[text] = next(iter(fitting + rows), ())
        return self._cells_by_text[text]

    # Grids

    def _take_grids(self, pieces: list[_Piece]) -> list[_Piece]:
        rest: list[_Piece] = []
        grid_end = None  # the line on which the last grid ended
        for width, group in groupby(pieces, key=lambda piece: len(piece.cells)):
            run = list(group)
            if width == 0 or len(run) < 3:
                is_footer = grid_end is not None and _is_header(run[0])
                rest += run[1:] if is_footer else run
                grid_end = None
                continue
            if rest and _is_header(rest[-1]):
                rest.pop()
            grid_end = run[-1].line
            for block in _blocks(run):
                self._add_grids(block, width)
        return rest

    def _add_grids(self, block: list[_Piece], width: int) -> None:
        if width not in self._sizes or len(block) % width:
            self._boards.append(PrintedBoard(block[-1].line, Layout.GRID))
            return
        for start in range(0, len(block), width):
            rows = block[start : start + width]
            queens = _queens_in([row.cells for row in rows])
            self._boards.append(PrintedBoard(rows[-1].line, Layout.GRID, width, queens))

    # Pairs

    def _take_pairs(self, pieces: list[_Piece]) -> list[_Piece]:
        """Take the pairs that share a line, and then those that each have a line."""
        rest: list[_Piece] = []
        for line, group in groupby(pieces, key=lambda piece: piece.line):
            on_the_line = list(group)
            pairs = [pair for piece in on_the_line for pair in _pairs_in(piece)]
            if len(pairs) < 3 or max(map(max, pairs)) > self._largest:
                rest += on_the_line
                continue
            boards = self._boards_of_pairs(line, pairs)
            self._boards += boards or [PrintedBoard(line, Layout.PAIRS)]
            rest += [piece for piece in on_the_line if not _pairs_in(piece)]

        lines = [list(group) for _line, group in groupby(rest, key=lambda piece: piece.line)]
        rest = []
        for wording, alike in groupby(lines, key=_wording_of_a_pair):
            run = list(alike)
            pairs = [pair for each in run if (pair := _pair_on(each))]
            line = run[-1][0].line
            boards = [] if wording is None else self._boards_of_pairs(line, pairs)
            if not boards and self._lacks_one_pair(pairs):
                boards = [PrintedBoard(line, Layout.PAIRS)]
            self._boards += boards
            if not boards:
                rest += [piece for each in run for piece in each]
        return rest

    def _lacks_one_pair(self, pairs: list[Cell]) -> bool:
        size = len(pairs) + 1
        if size not in self._sizes or max(map(max, pairs)) > size:
            return False
        return all(len(set(numbers)) == len(pairs) for numbers in zip(*pairs, strict=True))

    def _boards_of_pairs(self, line: int, pairs: list[Cell]) -> list[PrintedBoard]:
        """Return the boards that these pairs make, or [] if they are something else."""
        for size in reversed(self._sizes):
            boards = [pairs[start : start + size] for start in range(0, len(pairs), size)]
            if all(_has_a_queen_on_each_level(board, size) for board in boards):
                return [_board_of_pairs(line, board) for board in boards]
        return []

    # Vectors

    def _take_columns(self, pieces: list[_Piece]) -> list[_Piece]:
        """Take the vectors that are printed with each entry on a line of its own."""

        def is_entry(piece: _Piece) -> bool:
            text = piece.text.strip()
            return text.isdecimal() and len(text) < 4 and int(text) <= self._largest

        rest = []
        for are_entries, group in groupby(pieces, key=is_entry):
            run = list(group)
            if are_entries and len(run) in self._sizes:
                self._add_vector(run[-1].line, [int(piece.text) for piece in run])
            else:
                rest += run
        return rest

    def _take_vectors(self, piece: _Piece) -> str:
        """Take the vectors within a piece, and return the rest of its text."""

        def take_numbers(found: re.Match[str]) -> str:
            words = re.findall(r"-?\d+(?:\.0)?|None", found[0])
            entries = [-1 if word == "None" else int(float(word)) for word in words]
            is_a_table = len(entries) not in self._sizes and max(entries) > self._largest
            if is_a_table or (len(entries) < SMALLEST and not piece.is_list):
                return found[0]
            self._add_vector(piece.line, entries)
            return " "

        def take_digits(found: re.Match[str]) -> str:
            entries = list(map(int, found[0]))
            if len(entries) not in self._sizes or max(entries) > len(entries):
                return found[0]
            is_labelled = bool(piece.text.replace(found[0], "").strip())
            if is_labelled and len(set(entries)) < len(entries):
                return found[0]  # as in "1020 steps"
            self._add_vector(piece.line, entries)
            return " "

        if piece.is_list and not piece.text.strip():
            self._boards.append(PrintedBoard(piece.line, Layout.VECTOR))
        text = re.sub(r"['\"]", "", piece.text)
        text = re.sub(r"(?<=\d)(?:-| - )(?=\d)", " ", text)  # 1-3-0-2
        text = _NUMBERS.sub(take_numbers, text)
        return re.sub(r"(?<![\w.])\d{4,9}(?![\w.])", take_digits, text)

    def _add_vector(self, line: int, entries: list[int]) -> None:
        size = len(entries) - 1
        has_a_spare_entry = entries[0] <= 0 and 0 not in entries[1:] and size in self._sizes
        if has_a_spare_entry and len(entries) not in self._sizes:
            entries = entries[1:]
        size = len(entries)
        base = 1 if max(entries) == size else 0
        if size not in self._sizes or max(entries) > size:
            self._boards.append(PrintedBoard(line, Layout.VECTOR))
            return
        queens = tuple((row, entry - base) for row, entry in enumerate(entries) if entry >= base)
        self._boards.append(PrintedBoard(line, Layout.VECTOR, size, queens))


def _is_data(contents: str) -> bool:
    """Tell a list's contents from a remark in brackets."""
    unquoted = re.sub(r"True|False|None", "", _QUOTED.sub("", contents))
    has_words = bool(re.search(r"[^\W\d_]{2}", unquoted))
    is_one_item = len(re.findall(r"[^\s,]+", contents)) == 1 and not _QUOTED.search(contents)
    return not has_words and not is_one_item


def _cuttings(text: str) -> Iterator[Sequence[str]]:
    """Yield the ways to cut a line into cells: at quotes, at bars, at gaps, or by character."""
    if quoted := _QUOTED.findall(text):
        yield quoted
        return
    if len(_BAR.findall(text)) > 2:
        parts = [part.strip() for part in _BAR.split(text)]
        yield parts[1:-1]
        yield parts[:-1] if not parts[-1] else parts[1:]
        yield parts
    words = re.findall(r"[^\s,;|│┃║]+", text)
    yield words
    is_numbers = len(words) > 1 and any(map(str.isdigit, words))
    if not is_numbers and not re.search(r"[^\W\d_qQxXoORD]{2}", text):
        yield "".join(words)
    if len(words) == 1 and len(words[0]) == 1 and not words[0].isdigit():  # a space is the blank
        yield text
        yield text[::2]


def _is_row(cells: Sequence[str]) -> bool:
    """Say whether these could be a row of a grid, where most cells are alike."""
    symbols = set(cells)
    if len(cells) < 3 or max(map(len, symbols)) > 5:
        return False
    if any(re.fullmatch(r"[^\W\d_]{3,}", each) for each in symbols - {"True", "False", "None"}):
        return len(symbols) <= 2 and len(cells) >= SMALLEST
    numbers = [each for each in symbols if re.fullmatch(r"-?[\d.]*\d[\d.]*", each)]
    if len(numbers) == len(symbols):
        return len(symbols) <= 2
    return len(numbers) <= 1 and len(symbols) <= min(4, len(cells) - 1)


def _blocks(rows: list[_Piece]) -> list[list[_Piece]]:
    """Cut a run of rows wherever more lines lie between two of them than usual."""
    gaps = [below.line - above.line for above, below in pairwise(rows)]
    usual = max(min(gaps), 1)
    blocks = [rows[:1]]
    for row, gap in zip(rows[1:], gaps, strict=True):
        if gap > usual:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _is_header(piece: _Piece) -> bool:
    """Say whether a piece only numbers a grid's columns."""
    numbers = [int(each) for each in re.findall(r"\d{1,3}", piece.text)]
    if len(numbers) < SMALLEST or piece.is_list:
        return False
    return numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _queens_in(grid: list[Sequence[str]]) -> tuple[Cell, ...]:
    counts = Counter(cell for row in grid for cell in row)
    blank, *marks = [symbol for symbol, _count in counts.most_common()]
    if counts.total() - counts[blank] != len(grid):  # then the other marks cannot all be queens
        in_each_row = [mark for mark in marks if all(list(row).count(mark) == 1 for row in grid)]
        marks = in_each_row[:1] or marks[-1:]
    return tuple(
        (row, column)
        for row, cells in enumerate(grid)
        for column, cell in enumerate(cells)
        if cell in marks
    )


def _pairs_in(piece: _Piece) -> list[Cell]:
    """Return a piece's pairs: it may be one, or hold a dictionary's items or chess squares."""
    if items := _ITEM.findall(piece.text):
        return [(int(row), int(column)) for row, column in items] if len(items) > 2 else []
    squares = _SQUARE.findall(piece.text)
    if len({file.lower() for file, _rank in squares}) > 1:
        return [(int(rank), ord(file.lower()) - ord("a") + 1) for file, rank in squares]
    pair = re.fullmatch(r"\s*(?P<row>\d{1,3})[, ] *(?P<column>\d{1,3})\s*", piece.text)
    return [(int(pair["row"]), int(pair["column"]))] if pair and piece.is_list else []


def _pair_on(line: list[_Piece]) -> Cell | None:
    """Return the cell on a line such as "Queen 3: row 2, column 0"."""
    numbers = [int(each) for piece in line for each in re.findall(r"\d{1,4}", piece.text)]
    has_words = any(char.isalpha() for piece in line for char in piece.text)
    if len(numbers) == 2 or (len(numbers) == 3 and has_words):
        return numbers[-2], numbers[-1]
    return None


def _wording_of_a_pair(line: list[_Piece]) -> str | None:
    """Return the words of a line that names one cell, or None for any other line."""
    if not _pair_on(line):
        return None
    return "".join(re.findall(r"[^\W\d]", "".join(piece.text for piece in line)))


def _has_a_queen_on_each_level(pairs: list[Cell], size: int) -> bool:
    """Tell a board from a trace of the cells that were tried, or from a table."""
    if len(pairs) != size or max(map(max, pairs)) > size:
        return False
    rows, columns = zip(*pairs, strict=True)
    fewer, more = sorted([len(set(rows)), len(set(columns))])
    return fewer > 1 and more == size


def _board_of_pairs(line: int, pairs: list[Cell]) -> PrintedBoard:
    size = len(pairs)
    rows, columns = zip(*pairs, strict=True)
    top = 1 if size in rows else 0
    left = 1 if size in columns else 0
    queens = tuple(sorted((row - top, column - left) for row, column in pairs))
    if min(map(min, queens)) < 0:  # it has both a 0 and an n
        return PrintedBoard(line, Layout.PAIRS)
    return PrintedBoard(line, Layout.PAIRS, size, queens)
