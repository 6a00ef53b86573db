"""What every search on a stack has in common."""

from typing import ClassVar

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.frontiers.narration import FIRST_QUEEN, StackNarrator
from solver.queens.strategies.frontiers.quizzes import next_move
from solver.queens.strategies.frontiers.skipping import Skipping
from solver.queens.strategies.frontiers.stack import SavedStack, Stack, StackSnapshot
from solver.queens.strategies.frontiers.strategy import TreeStrategy
from solver.queens.strategies.frontiers.trees import BoardTree, fold_a_stack
from solver.queens.strategies.frontiers.walk import Accelerator
from solver.queens.words.tree_labels import BoardLabels
from solver.search.events import ADD
from solver.search.tree_search import tree_search
from solver.text.translation import N_
from solver.timeline.code import Code, code_of
from solver.timeline.parameter import Values
from solver.timeline.parts import Landmark
from solver.timeline.tree import MOST_NODES
from solver.timeline.walk import Acceleration


class StackStrategy(TreeStrategy[SavedStack]):
    """Depth-first search on a stack, with its tree, quiz and narrator.

    `uses_threads` lets the census skip subtrees. That is right only for a stack that the census
    can count, which `Stack.subtree_under` describes to it.
    """

    starts_whole: ClassVar[bool] = False  # Its tree is unfolded at first, however large it gets.

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = StackNarrator(self.levels)
        self.tree = self.new_tree(rows_vary=False)
        self.quizzer = next_move
        self.landmark = Landmark(N_("Run to the next dead end"), _is_dead_end, lasts=False)

    def new_frontier(self) -> Stack:
        return Stack(self.levels)

    def new_tree(self, rows_vary: bool, most_nodes: int = MOST_NODES) -> BoardTree[SavedStack]:
        """Return the tree part. Its rows vary if one level can have nodes in different rows."""
        labels = BoardLabels(rows_vary)
        return BoardTree(self.observed_walk, fold_a_stack, labels, self.starts_whole, most_nodes)

    def new_accelerator(self, frontier: Stack, acceleration: Acceleration) -> Accelerator | None:
        if not self.uses_threads:
            return None
        return Skipping(frontier, self.new_frontier, self.search, acceleration)

    def code(self) -> Code:
        return code_of(tree_search, same_lines={FIRST_QUEEN: ADD})


def _is_dead_end(_start: StackSnapshot, now: StackSnapshot) -> bool:
    return now.is_dead_end
