"""Choose the board among the candidates, and say how sure that choice is."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from solver.text.errors import InputError
from solver.text.translation import _, listed
from solver.watch.conduct import Conduct
from solver.watch.finding import Candidate
from solver.watch.printed import SMALLEST, PrintedBoard, read_output
from solver.watch.record import Record
from solver.watch.request import Request
from solver.watch.search import Search, searches_in, transposed

MOST_RIVALS: Final = 12  # candidates whose last board is compared with the result
LAST_EVENTS: Final = 50  # from which a variable's last board is read


class Method(Enum):
    """A method is the way in which a program was seen to work on its board."""

    TREE = auto()  # it adds one queen at a time
    ENUMERATION = auto()  # it goes through whole boards in order
    LOCAL = auto()  # it changes whole boards, and ends on the one that it gives
    UNKNOWN = auto()  # so the variable is only a guess, and nothing follows from it


@dataclass
class Board:
    """A board is the variable that Reinas plays, with a search for each size that it held."""

    name: str
    method: Method
    searches: list[Search]
    search: Search  # the one on show

    @property
    def is_certain(self) -> bool:
        """Say whether the variable was seen to be the board, and is no mere guess."""
        return self.method is not Method.UNKNOWN


def board_among(
    candidates: list[Candidate], record: Record, request: Request
) -> Generator[None, None, Board | None]:
    """Return the board, or None if nothing shows that the program is about queens."""
    candidates = _named(candidates, request.variable)
    if not candidates:
        return None
    best = candidates[0]
    searches = searches_in(record, best.reading, best.variable.events)
    yield
    method = _method_of(record, searches)
    may_be_queens = record.source.is_about_queens or record.is_log
    if method is Method.UNKNOWN and record.source.is_about_queens:
        if holder := (yield from _holder_of_the_result(record, candidates)):
            best = holder
            searches = searches_in(record, best.reading, best.variable.events)
            method = Method.LOCAL
    elif method is Method.UNKNOWN and record.is_log and searches[-1].ends_on_a_solution:
        method = Method.LOCAL
    if method is Method.UNKNOWN and not may_be_queens and not request.variable:
        return None
    if not record.threaded_sites.isdisjoint(best.variable.sites):
        method = Method.UNKNOWN  # the searches of several threads are mixed up in it

    of_the_size = [each for each in searches if request.size in (None, each.puzzle.rows)]
    if not of_the_size:
        sizes = listed([each.puzzle.size for each in searches])
        raise InputError(_("The program searched only {sizes}.").format(sizes=sizes))
    return Board(request.variable or best.name, method, searches, of_the_size[-1])


def _named(candidates: list[Candidate], wanted: str) -> list[Candidate]:
    """Return those that go by the name that the user gave, or all of them if none was given."""
    if not wanted:
        return candidates
    named = [each for each in candidates if wanted in (each.name, each.name.rpartition(".")[2])]
    return named or [each for each in candidates if wanted in each.aliases]


def _method_of(record: Record, searches: list[Search]) -> Method:
    """Return the method, as far as the variable's own behaviour shows it."""
    conduct = Conduct(record, max(searches, key=lambda search: len(search.states)))
    # Any pair of coordinates behaves like a tiny board.
    is_telling = conduct.search.queens >= SMALLEST or conduct.is_recursive
    is_a_search = is_telling and conduct.is_tree_search and conduct.is_about_queens
    if is_a_search or conduct.fills_whole_columns:
        return Method.TREE
    if record.source.is_about_queens and conduct.search.enumerates:
        return Method.ENUMERATION
    return Method.UNKNOWN


def _holder_of_the_result(
    record: Record, candidates: list[Candidate]
) -> Generator[None, None, Candidate | None]:
    """Return the variable that ends on the last board printed, or on a solution if none was.

    A local search keeps many boards: the current one, its neighbours, and the parameter of the
    function that scores them. The current one is assigned to, and changes least often.
    """
    rivals = [
        each
        for each in candidates
        if each.holds_whole_boards and len(each.aliases) == 1 and not each.is_only_a_parameter
    ]
    printed = read_output(record.output, record.possible_sizes).boards
    for candidate in sorted(rivals[:MOST_RIVALS], key=lambda each: len(each.variable.events)):
        last_events = candidate.variable.events[-LAST_EVENTS:]
        for search in searches_in(record, candidate.reading, last_events)[-1:]:
            is_meant = search.is_square and search.queens in record.possible_sizes
            if is_meant and _ends_on_the_result(search, printed):
                return candidate
        yield
    return None


def _ends_on_the_result(search: Search, printed: list[PrintedBoard]) -> bool:
    if not printed:
        return search.ends_on_a_solution
    given = printed[-1].queens
    return bool(given) and set(search.states[-1].path) in (set(given), set(transposed(given)))
