"""Judge a program's result: what it printed, what it returned, or what it left on the board."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Final

from solver.queens.counting.count import count
from solver.queens.puzzle import make_puzzle
from solver.text.cells import Cell
from solver.watch.board import Board, Method
from solver.watch.claims import Claims, claims_in
from solver.watch.printed import SMALLEST, Layout, Output, PrintedBoard, read_output
from solver.watch.record import Record
from solver.watch.search import Search

LARGEST_COUNTED: Final = 12  # side; no program gets through a larger board within the limits


class Outcome(Enum):
    """An outcome is what Reinas found when it checked a result."""

    SOLUTIONS = auto()  # every board that it gave is one
    LAST_IS_A_SOLUTION = auto()
    TRUE_COUNT = auto()
    LEFT_A_SOLUTION = auto()
    BAD_BOARD = auto()
    FALSE_COUNT = auto()
    DENIED = auto()  # it says that there is no solution, after it has found one
    REPEATED = auto()  # it prints one solution in the place of others
    TOO_LONG = auto()  # to be checked whole
    UNREPORTED = auto()  # it reached solutions, and gave none that could be read
    NO_SOLUTION = auto()
    UNKNOWN = auto()

    @property
    def is_right(self) -> bool:
        return self in (
            Outcome.SOLUTIONS,
            Outcome.LAST_IS_A_SOLUTION,
            Outcome.TRUE_COUNT,
            Outcome.LEFT_A_SOLUTION,
        )


@dataclass
class Result:
    """A result is what a program gave as its answer, with the true counts to hold it against."""

    searches: Sequence[Search]  # only those whose variable is certain
    output: Output
    claims: Claims
    true_counts: dict[int, int]  # by size
    is_whole: bool  # nothing is missing from the middle of the output
    is_local_search: bool

    @cached_property
    def solutions(self) -> list[PrintedBoard]:
        """Return the solutions among the boards that it gave."""
        return [board for board in self.output.boards if board.is_solution]

    @cached_property
    def different_solutions(self) -> set[tuple[Cell, ...]]:
        """Return the solutions in its commonest layout, since a second may show them transposed."""
        by_layout: defaultdict[Layout, set[tuple[Cell, ...]]] = defaultdict(set)
        for board in self.solutions:
            by_layout[board.layout].add(board.queens)
        return max(by_layout.values(), key=len, default=set())

    @cached_property
    def wrong_boards(self) -> list[PrintedBoard]:
        """Return the whole boards that it gave and that are no solution."""
        return [each for each in self.output.boards if each.is_whole and not each.is_solution]

    def outcome(self) -> Outcome:
        """Return what the checks find. The first thing that is wrong decides it."""
        reached = sum(len(search.solutions) for search in self.searches)
        if bad_board := self.bad_board():
            is_unreported = reached and not self.solutions and not bad_board.is_whole
            return Outcome.UNREPORTED if is_unreported else Outcome.BAD_BOARD
        if self.false_count() is not None:
            return Outcome.FALSE_COUNT
        given = self._given()
        if given is None:
            if not self.searches:
                return Outcome.UNKNOWN
            return Outcome.UNREPORTED if reached else Outcome.NO_SOLUTION
        denial, boards = self.claims.denial, self.output.boards
        if denial and not (boards and boards[-1].line >= denial.line):
            return Outcome.DENIED
        if self._repeats_a_solution(reached):
            return Outcome.REPEATED
        if self.unsolved_search():
            return Outcome.NO_SOLUTION
        if not self.is_whole and not self.is_local_search and reached != 1:
            return Outcome.TOO_LONG
        return given

    def bad_board(self) -> PrintedBoard | None:
        """Return the first board that should have been a solution, and is not."""
        boards = self.output.boards
        if self.is_local_search:
            boards = boards[-1:]
        has_given_one = False
        for board in boards:
            # Boards that are not yet whole may lead up to the first solution, as a trace.
            if not board.is_solution and (board.is_whole or has_given_one):
                return board
            has_given_one = has_given_one or board.is_solution
        return boards[-1] if boards and not has_given_one else None

    def false_count(self) -> int | None:
        """Return a number that it gives as the count of solutions, and that is not."""
        if self.is_local_search or not self.searches:
            return None
        true = set(self.true_counts.values())
        if len(self.searches) > 1:
            true |= {0, 1}  # of the boards that are too small to be noticed
        stated = self.claims.stated
        # A bare number is a count if the search went on past a solution, or reached just so many.
        reached = [len(search.solutions) for search in self.searches]
        if not stated and (max(reached) > 1 or self.claims.bare[-1:] == [1]):
            stated = self.claims.bare
            if true & {*stated, *self.claims.mentioned}:
                return None  # the others may count anything
        elif true & set(stated):
            true |= self.claims.of_some
        return next((number for number in stated if number not in true), None)

    def gives_the_count_of(self, search: Search) -> bool:
        """Say whether it gives the true count for this search's board, and has earned it."""
        true = self.true_counts.get(search.queens)
        if not true or not search.is_square:
            return False
        # By symmetry it may visit half of them, and it need not store its last queen.
        reached = len(search.solutions)
        is_one_short = search.most_placed == search.queens - 1
        if true in (self.claims.stated or self.claims.bare):
            return 2 * reached >= true or is_one_short
        return true in self.claims.mentioned and reached == true

    def unsolved_search(self) -> Search | None:
        """Return a search that has come to nothing, though its board has solutions."""
        solved = {board.size for board in self.solutions}
        for search in self.searches:
            is_solved = search.solutions or search.queens in solved
            if search.queens >= SMALLEST and not is_solved and not self.gives_the_count_of(search):
                return search
        return None

    def _given(self) -> Outcome | None:
        """Return the way in which it gives a right answer, if it does."""
        if self.solutions:
            is_every_board = len(self.solutions) == len(self.output.boards)
            return Outcome.SOLUTIONS if is_every_board else Outcome.LAST_IS_A_SOLUTION
        counted = [each for each in self.searches if each.queens >= SMALLEST]
        if counted and not self.is_local_search and all(map(self.gives_the_count_of, counted)):
            return Outcome.TRUE_COUNT
        if counted and all(map(self._is_left_solved, counted)):
            return Outcome.LEFT_A_SOLUTION
        return None

    def _is_left_solved(self, search: Search) -> bool:
        """Say whether it stops at a solution, and prints nothing that says otherwise."""
        if not search.ends_on_a_solution or self.claims.ends_in_none:
            return False
        return self.is_local_search or (len(search.solutions) == 1 and not self.claims.bare)

    def _repeats_a_solution(self, reached: int) -> bool:
        times = Counter((board.layout, board.queens) for board in self.solutions)
        is_repeated = any(each > 1 for each in times.values())
        return is_repeated and len(self.different_solutions) < reached and not self.is_local_search


def result_of(record: Record, board: Board | None) -> Generator[None, None, Result]:
    """Read the program's answer. What it printed counts before what it returned."""
    searches = board.searches if board and board.is_certain else []
    sizes = {search.queens for search in searches} or record.possible_sizes
    output = read_output(record.output, sizes)
    yield
    claims = claims_in(output.prose, sizes)
    if record.returned and not (output.boards or claims.stated or claims.bare):
        returned = read_output(record.returned, sizes)
        has_gone_on = any(len(search.solutions) != 1 for search in searches)
        is_a_count = record.returned.isdecimal() and has_gone_on
        if returned.boards or is_a_count:
            # What it printed has the last word, so these boards stand before the first line.
            boards = [each._replace(line=-1) for each in returned.boards]
            output = Output(boards, output.prose)
            claims = claims._replace(bare=[int(record.returned)] if is_a_count else [])
    true_counts = yield from _true_counts(searches)
    is_local = _is_local_search(record, board, output)
    return Result(searches, output, claims, true_counts, not record.has_lost_prints, is_local)


def _true_counts(searches: Iterable[Search]) -> Generator[None, None, dict[int, int]]:
    counts = {}
    for search in searches:
        side = search.queens
        if search.is_square and side <= LARGEST_COUNTED and side not in counts:
            for tally in count(make_puzzle(side)):
                counts[side] = tally.solutions
                yield
    return counts


def _is_local_search(record: Record, board: Board | None, output: Output) -> bool:
    """Tell a search whose earlier boards may be wrong from a listing, where none may be."""
    if board and board.method in (Method.TREE, Method.ENUMERATION):
        return False
    if record.source.uses_chance:
        return True
    # A listing in an order of its own gives several solutions; a local search stops at its first.
    different = {each.queens for each in output.boards if each.is_solution}
    return board is not None and board.method is Method.LOCAL and len(different) < 2
