"""The rules once more, as plainly as they can be written, sharing no code with the solver."""

from collections import deque
from itertools import combinations, permutations


def attack(a, b):
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


class Naive:
    """`dfs` and `bfs` list each step as (action, cell, cells tried so far, is a solution)."""

    def __init__(self, rows, columns, queens, start, pins, blocked):
        self.rows, self.columns, self.queens = rows, columns, queens
        self.start, self.pins, self.blocked = start, pins, set(blocked)
        order = [(start[0] + offset) % rows for offset in range(rows)]
        self.levels = [row for row in order if all(pin[0] != row for pin in pins)]
        self.missing = queens - len(pins)
        self.tried = 0

    def is_solution(self, queens):
        return (
            len(set(queens)) == len(queens) == self.queens
            and set(self.pins) <= set(queens)
            and all(0 <= r < self.rows and 0 <= c < self.columns for r, c in queens)
            and not self.blocked & set(queens)
            and not any(attack(a, b) for a, b in combinations(queens, 2))
        )

    def solutions(self):
        if not self.missing:
            return [frozenset(self.pins)]
        found, board = [], set(self.pins)
        for _action, cell, _tried, solved in self.dfs():
            board ^= {cell}
            if solved:
                found.append(frozenset(board))
        return found

    def safe_cells(self, level, board):
        row = self.levels[level]
        first = self.start[1] if row == self.start[0] else 0
        for offset in range(self.columns):
            cell = row, (first + offset) % self.columns
            self.tried += 1
            if cell not in self.blocked and not any(attack(cell, q) for q in [*self.pins, *board]):
                yield cell

    def may_stay_empty(self, level, board):
        return len(self.levels) - level - 1 >= self.missing - len(board)

    def dfs(self, level=0, board=()):
        for cell in self.safe_cells(level, board) if self.missing else ():
            solved = len(board) + 1 == self.missing
            yield "place", cell, self.tried, solved
            if not solved:
                yield from self.dfs(level + 1, (*board, cell))
            yield "remove", cell, self.tried, False
        if self.missing and self.may_stay_empty(level, board):
            yield from self.dfs(level + 1, board)

    def bfs(self):
        queue, shown = deque([(0, [])] if self.missing else []), []
        while queue:
            level, board = queue.popleft()
            while shown != board[: len(shown)]:
                yield "remove", shown.pop(), self.tried, False
            for cell in board[len(shown) :]:
                shown.append(cell)
                yield "put back", cell, self.tried, False
            for cell in self.safe_cells(level, board):
                solved = len(board) + 1 == self.missing
                yield "place", cell, self.tried, solved
                if not solved:
                    queue.append((level + 1, [*board, cell]))
                yield "remove", cell, self.tried, False
            if self.may_stay_empty(level, board):
                queue.append((level + 1, board))
        while shown:
            yield "remove", shown.pop(), self.tried, False


class NaiveLookAhead(Naive):
    """Forward checking and arc consistency, on domains that are lists of cells."""

    def __init__(self, strategy, next_row, next_cell, **board):
        self.is_default = (next_row, next_cell) == ("top", "left")
        super().__init__(**board | ({} if self.is_default else {"start": (0, 0)}))
        self.next_row, self.next_cell = next_row, next_cell
        self.keeps_arcs = strategy == "arc-consistency" and self.queens == self.rows

    def domains(self, rows, board):
        """The domains of some rows. With arcs, an empty one empties them all."""
        queens = [*self.pins, *board]
        domains = {}
        for row in rows:
            cells = [(row, column) for column in range(self.columns)]
            safe = [cell for cell in cells if not any(attack(cell, queen) for queen in queens)]
            domains[row] = [cell for cell in safe if cell not in self.blocked]
        before = None
        while self.keeps_arcs and domains != before:
            before = dict(domains)
            for row, other in permutations(rows, 2):
                agreed = [c for c in domains[row] if any(not attack(c, d) for d in domains[other])]
                domains[row] = agreed
        return domains

    def moves(self, rows=None, board=()):
        """Each step, as (action, cell)."""
        rows = self.levels if rows is None else rows
        domains, missing = self.domains(rows, board), self.missing - len(board)
        if missing == 0 or sum(map(bool, domains.values())) < missing:
            return
        row = rows[0] if self.next_row == "top" else min(rows, key=lambda r: len(domains[r]))
        others = [other for other in rows if other != row]
        cells = domains[row]
        if self.next_cell == "least-constraining":
            theirs = [cell for other in others for cell in domains[other]]
            cells = sorted(cells, key=lambda cell: sum(attack(cell, each) for each in theirs))
        if self.is_default and row == self.start[0]:
            cells = sorted(cells, key=lambda cell: (cell[1] - self.start[1]) % self.columns)
        for cell in cells:
            yield "place", cell
            yield from self.moves(others, (*board, cell))
            yield "remove", cell
        yield from self.moves(others, board)
