"""How a variable behaves: is a search really working on it, and is that search about queens?

Many lists grow one entry at a time: a route through a maze, a permutation, a copy for printing.
What sets a search for queens apart is the cells that it passes over.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from itertools import combinations, islice, pairwise
from typing import Final, NamedTuple

from solver.queens.puzzle import is_at_peace
from solver.text.cells import Cell
from solver.watch.measuring import Queens
from solver.watch.readings import Form
from solver.watch.record import Record
from solver.watch.safety import SafetyTest, safety_test
from solver.watch.search import Search, common_start, depth_first

MOST_BOARDS: Final = 400  # that are looked at, from the start of a search
TELLING_REFUSALS: Final = 3  # on a diagonal; fewer may be chance
TELLING_BRANCHES: Final = 3  # boards with more than one child
TELLING_NODES: Final = 8  # with three queens or more; so many are not at peace by chance


class Refusal(NamedTuple):
    """A refusal is a cell that the search passed over, on its way to a later one in that level."""

    board: Queens
    cell: Cell

    @property
    def attackers(self) -> list[Cell]:
        """Return the queens of the board that attack the cell."""
        offsets = {queen: offset_between(queen, self.cell) for queen in self.board}
        return [queen for queen, (down, across) in offsets.items() if abs(across) in (0, down)]


class Conduct:
    """A conduct holds the evidence on one search, each piece worked out when it is first wanted."""

    def __init__(self, record: Record, search: Search) -> None:
        self.record = record
        self.search = search
        self._boards = list(islice(search.boards, MOST_BOARDS))
        self._built_on = search.built_on[:MOST_BOARDS]

    @cached_property
    def is_tree_search(self) -> bool:
        """Say whether a search adds these queens. If not, they may be a copy or a random start."""
        search = self.search
        if not search.is_tree:
            return False
        if not self.dives and not self._fills_levels_in_order:
            return False  # they are a local search's whole boards, misread as parts
        if self.record.is_log or self.is_recursive:
            return True
        if list(search.boards) == [((0, 0),)]:  # it gives up after its first queen
            return self.has_diagonal_test and self._is_tested and not search.states[-1].path
        if search.reading.form is Form.PREFIX and (self._jumps_down or not self.dives):
            return False  # it goes through the neighbours of a whole board
        if self._explores:
            return True
        # So short a run could be a copy or a greedy start. Then its text must show a search.
        source = self.record.source
        is_guarded = self.prunes_diagonals or (self.has_diagonal_test and self._is_tested)
        return is_guarded and source.has_a_search_loop and not source.uses_chance

    @property
    def _explores(self) -> bool:
        """Say whether it tries so many alternatives that nothing but a search would."""
        search = self.search
        if search.enumerates:
            return self.refuses_only_attacked_cells
        has_branched = sum(len(cells) > 1 for cells in self._children.values()) >= TELLING_BRANCHES
        if has_branched and self._diagonal_refusals >= TELLING_REFUSALS:
            return True
        is_long = len(search.nodes) >= 2 * search.queens and self.keeps_the_peace
        return is_long and (self._meets_dead_ends or self.begins_as_dfs(search.nodes))

    @cached_property
    def is_about_queens(self) -> bool:
        """Say whether a tree search is one for queens, by what it does or by what its text says."""
        source = self.record.source
        if not source.names_queens and (source.names_another_puzzle or self._places_kings):
            return False
        if self._diagonal_refusals >= (1 if self.record.is_log else TELLING_REFUSALS):
            return True
        telling = [node for node in self.search.nodes[:MOST_BOARDS] if len(node) > 2]
        if self.keeps_the_peace and len(telling) >= TELLING_NODES:
            return True
        # What it does proves nothing, so its text must speak, and what it does must not disagree.
        if source.names_queens:
            return self.safety_test is not None or self.refuses_only_attacked_cells
        if self.has_diagonal_test:
            is_consistent = self.keeps_the_peace or self.refuses_only_attacked_cells
            return is_consistent or source.has_the_textbook_test
        tests_them_later = source.tests_diagonals and bool(self.search.solutions)
        return tests_them_later and self.refuses_only_attacked_cells

    @property
    def fills_whole_columns(self) -> bool:
        """Say whether it searches on a grid whose rows are one list, so a queen lands in each."""
        if not self.record.one_row_grid or self.search.reading.form is not Form.GRID:
            return False
        lands_in_each = any(len(first) == self.search.queens for first in self._boards[:1])
        return lands_in_each and self.record.source.is_about_queens and self.has_diagonal_test

    @cached_property
    def safety_test(self) -> SafetyTest | None:
        """Return the program's test that lets a queen be placed, if one stands out."""
        if not self._boards:
            return None
        # The very first queen may be placed by a line of her own.
        event = self.search.first_event(max(self._boards[:3], key=len))
        return safety_test(self.record.source, self.record.sites[event.site].file, event.line)

    @property
    def _is_tested(self) -> bool:
        """Say whether the safety test reads this variable."""
        sites = {state.event.site for state in self.search.states[:MOST_BOARDS]}
        names = {self.record.sites[site].name.rpartition(".")[2] for site in sites}
        return self.safety_test is not None and bool(names & self.safety_test.reads)

    @property
    def has_diagonal_test(self) -> bool:
        return self.safety_test is not None and self.safety_test.tests_diagonals

    @cached_property
    def is_recursive(self) -> bool:
        """Say whether most queens are placed in a deeper call than the queen before."""
        search = self.search
        is_deeper = []
        for board in self._boards:
            if board[:-1] in search.boards:
                event, before = search.first_event(board), search.first_event(board[:-1])
                if event.site == before.site:  # two functions' depths say nothing
                    is_deeper.append(event.depth > before.depth)
        return sum(is_deeper) > len(is_deeper) / 2

    @cached_property
    def keeps_the_peace(self) -> bool:
        """Say whether it never goes deeper from a board with an attack."""
        return all(map(is_at_peace, self._built_on))

    def begins_as_dfs(self, nodes: list[Queens]) -> bool:
        """Say whether these are the first nodes of `dfs`, from the left or from the right."""
        last = self.search.width - 1
        mirrored = [tuple((level, last - place) for level, place in node) for node in nodes]
        return bool(nodes) and any(
            common_start(each, depth_first(self.search.shape)) == len(nodes)
            for each in (nodes, mirrored)
        )

    @cached_property
    def refuses_only_attacked_cells(self) -> bool:
        return bool(self._children) and all(refusal.attackers for refusal in self.refusals)

    @property
    def prunes_diagonals(self) -> bool:
        """Say whether it keeps to a part of the queens' rule, and that part has a diagonal."""
        return self._diagonal_refusals > 0

    @cached_property
    def _diagonal_refusals(self) -> int:
        """Count the refusals that only a diagonal explains. Return 0 if any has no explanation.

        A refusal is explained by an attacker at an offset which the search never accepts.
        """
        count = 0
        for refusal in self.refusals:
            offsets = {
                offset_between(queen, refusal.cell) for queen in refusal.attackers
            } - self._accepted
            if not offsets:
                return 0
            if all(across != 0 for _down, across in offsets):
                count += 1
        return count

    @cached_property
    def refusals(self) -> list[Refusal]:
        """Return the cells that the search has passed over, each with the board that it had."""
        if not self.writes_every_cell:
            return self._passed_over(self._children)
        # Then a cell is accepted only if the search goes on from it.
        built_on = set(self.search.built_on)
        accepted = {
            board: [cell for cell in cells if (*board, cell) in built_on]
            for board, cells in self._children.items()
        }
        return self._passed_over(accepted)

    @cached_property
    def writes_every_cell(self) -> bool:
        """Say whether it puts a queen down first, and tests her afterwards."""
        return not self._passed_over(self._children)

    @cached_property
    def _children(self) -> dict[Queens, list[Cell]]:
        """Map each board to the cells that it was given in the next level, in order."""
        children: defaultdict[Queens, list[Cell]] = defaultdict(list)
        for board in self._boards:
            level, _place = board[-1]
            if level > 0 and level == len(board) - 1:
                children[board[:-1]].append(board[-1])
        return children

    @cached_property
    def dives(self) -> bool:
        """Say whether it goes on from a board at once, if at all, as a depth-first search does."""
        built_on = set(self._built_on)
        at_once = [
            after[:-1] == board for board, after in pairwise(self._boards) if board in built_on
        ]
        return sum(at_once) >= 0.9 * len(at_once)

    @property
    def _jumps_down(self) -> bool:
        """Say whether it ever gains several queens at once."""
        lengths = [len(state.path) for state in self.search.states[:MOST_BOARDS]]
        return any(after > before + 1 for before, after in pairwise(lengths))

    @property
    def _fills_levels_in_order(self) -> bool:
        levels = [[level for level, _place in board] for board in self._boards]
        return all(max(each) - min(each) + 1 == len(each) for each in levels)

    @property
    def _meets_dead_ends(self) -> bool:
        """Say whether most of the boards that it gives up have no safe cell in their next level."""
        search = self.search
        given_up = set(search.nodes[:MOST_BOARDS]) - set(search.built_on) - set(search.solutions)
        dead_ends = [node for node in given_up if not search.children(node)]
        return len(dead_ends) > len(given_up) / 2

    @property
    def _places_kings(self) -> bool:
        """Say whether it seats one piece to a column, and only keeps neighbours from touching."""
        if self.has_diagonal_test or self.keeps_the_peace:
            return False
        return all(across != 0 and (down, abs(across)) != (1, 1) for down, across in self._accepted)

    @cached_property
    def _accepted(self) -> set[tuple[int, int]]:
        """Return the offsets between the queens of the boards that it goes deeper from."""
        pairs = (pair for board in self._built_on for pair in combinations(board, 2))
        return {offset_between(one, other) for one, other in pairs}

    @cached_property
    def _goes_backwards(self) -> bool:
        """Say whether it tries the cells of a level from the last to the first."""
        pairs = [pair for cells in self._children.values() for pair in pairwise(cells)]
        if pairs:
            return sum(one > other for one, other in pairs) > len(pairs) / 2
        return self._boards[:1] == [((0, self.search.width - 1),)]

    def _passed_over(self, children: dict[Queens, list[Cell]]) -> list[Refusal]:
        refusals = []
        for board, cells in children.items():
            taken = [place for _level, place in cells]
            if self._goes_backwards:
                reached = range(min(taken, default=self.search.width), self.search.width)
            else:
                reached = range(max(taken, default=0))
            refusals += [Refusal(board, (len(board), at)) for at in reached if at not in taken]
        return refusals


def offset_between(one: Cell, other: Cell) -> tuple[int, int]:
    """Return how far down and across one cell is from another."""
    (level, place), (other_level, other_place) = one, other
    return other_level - level, other_place - place
