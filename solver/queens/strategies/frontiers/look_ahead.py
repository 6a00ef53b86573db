"""What every search that looks ahead has in common. A new variant of backtracking starts here."""

from collections.abc import Iterator
from dataclasses import replace

from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import REMOVE, Move
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.domain_stack import DomainStack
from solver.queens.strategies.frontiers.narration import FIRST_QUEEN, StackNarrator
from solver.queens.strategies.frontiers.policy import Policy, domains_of, forward_check, next_row
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.queens.strategies.frontiers.stack_strategy import StackStrategy
from solver.queens.words.narration import Marks, QueensExplanation, plain_sentence
from solver.search.backtracking import backtracking
from solver.search.events import ADD, PRUNE
from solver.timeline.code import Code, code_of
from solver.timeline.parameter import Values
from solver.timeline.strategy import CONSTRAINTS


class LookAhead(StackStrategy):
    """Backtracking with domains.

    A variant needs only a name, a title, a summary, its rules and its policy. The Code panel then
    shows that policy's functions, and the narrator says only what the stack has recorded.
    """

    group = CONSTRAINTS
    policy: Policy

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = LookAheadNarrator(self.levels, self.policy, self.uses_start)
        self.tree = self.new_tree(rows_vary=self.policy.select_row is not next_row)

    def new_frontier(self) -> DomainStack:
        return DomainStack(self.levels, self.policy, self.uses_start)

    def search(self, frontier: DomainStack) -> Iterator[tuple[int, Board]]:
        infer, select_row, order_cells = self.policy
        return backtracking(frontier, infer, select_row, order_cells)

    def code(self) -> Code:
        """Return the policy's functions, the search, and the call that puts them together."""
        infer, select_row, order_cells = self.policy
        inference = [forward_check] if infer is forward_check else [forward_check, infer]
        functions = [*inference, select_row, order_cells]
        code = code_of(
            *functions,
            backtracking,
            called_for={ADD: functions, PRUNE: inference},
            same_lines={FIRST_QUEEN: ADD},
        )
        arguments = "".join(f"    {function.__name__},\n" for function in self.policy)
        return replace(code, text=f"{code.text}\n\nbacktracking(\n    stack,\n{arguments})")


class LookAheadNarrator(StackNarrator):
    """It marks the domains on the board. Its sentences are true of any policy."""

    def __init__(self, levels: Levels, policy: Policy, uses_start: bool) -> None:
        super().__init__(levels, uses_start)
        self._policy = policy

    def explain(self, snapshot: StackSnapshot, base: int, tries: int = 0) -> QueensExplanation:
        explanation = super().explain(snapshot, base)
        domains = domains_of(snapshot.board, self.levels, self._policy)
        pruned = {}
        if snapshot.board.parent and snapshot.last and snapshot.last.kind != REMOVE:
            before = domains_of(snapshot.board.parent, self.levels, self._policy)
            pruned = {row: before[row] & ~domain for row, domain in domains.items()}
        return explanation.with_marks(explanation.marks._replace(domains=domains, pruned=pruned))

    def explain_placement(
        self, snapshot: StackSnapshot, move: Move, base: int
    ) -> QueensExplanation:
        return QueensExplanation(plain_sentence(move, base), snapshot.event, Marks(move.row))

    def is_first_queen(self, snapshot: StackSnapshot, move: Move) -> bool:
        """Tell whether she stands in the start row because the search begins there."""
        is_in_the_start_row = snapshot.board.depth == 1 and move.row == self.levels.rows[0]
        return self.uses_start and is_in_the_start_row

    def order_of_cells(self) -> list[str]:
        return []
