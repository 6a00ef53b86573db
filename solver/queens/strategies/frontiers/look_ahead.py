"""What every search that looks ahead has in common. A new variant of backtracking starts here."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.domain_narration import LookAheadNarrator
from solver.queens.strategies.frontiers.domain_stack import DomainStack
from solver.queens.strategies.frontiers.narration import ATTACKED, FIRST_QUEEN, REVISED
from solver.queens.strategies.frontiers.policy import Policy, forward_check, next_row
from solver.queens.strategies.frontiers.stack_strategy import StackStrategy
from solver.search.backtracking import backtracking
from solver.search.events import ADD, PRUNE
from solver.timeline.code import Code, Function, code_of
from solver.timeline.parameter import Values
from solver.timeline.strategy import CONSTRAINTS
from solver.timeline.tree import MOST_NODES

FEW_ROWS: Final = 10


class LookAhead(StackStrategy):
    """Backtracking with domains.

    A variant needs only a name, a title, a summary, its rules and its policy. The Code panel then
    shows that policy's functions, and the narrator says only what the stack has recorded.
    """

    group = CONSTRAINTS
    shows_tries = True
    uses_start = False  # The policy chooses the first queen too, unless a variant says otherwise.
    policy: Policy

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.levels = Levels(puzzle, self.uses_start)
        self.narrator = LookAheadNarrator(self.levels, self.policy, self.uses_start)
        # A node takes longer the more domains it has, and the window waits for a whole tree.
        most_nodes = MOST_NODES * FEW_ROWS // max(puzzle.rows, FEW_ROWS)
        rows_vary = self.policy.select_row is not next_row
        self.tree = self.new_tree(rows_vary, most_nodes)

    def new_frontier(self) -> DomainStack:
        return DomainStack(self.levels, self.policy, self.uses_start)

    def search(self, frontier: DomainStack) -> Iterator[tuple[int, Board]]:
        infer, select_row, order_cells = self.policy
        return backtracking(frontier, infer, select_row, order_cells)

    def further_inference(self) -> list[Function]:
        """Return the functions that infer more than forward checking does, for the Code panel."""
        return [] if self.policy.infer is forward_check else [self.policy.infer]

    def code(self) -> Code:
        """Return the policy's functions, the search, and the call that puts them together."""
        further = self.further_inference()
        inference: list[Function] = [forward_check, *further]
        functions: list[Function] = [*inference, self.policy.select_row, self.policy.order_cells]
        code = code_of(
            *functions,
            backtracking,
            called_for={
                ADD: functions,
                PRUNE: inference,
                ATTACKED: [forward_check],
                REVISED: further,
            },
            same_lines={FIRST_QUEEN: ADD},
        )
        arguments = "".join(f"    {function.__name__},\n" for function in self.policy)
        return replace(code, text=f"{code.text}\n\nbacktracking(\n    stack,\n{arguments})")
