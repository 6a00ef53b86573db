"""A strategy that is a plain generator moving queens about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Final, cast

from solver.queens.puzzle import attacking_pairs
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.recording import ATTACKS, Recording
from solver.queens.strategy import NO_ROOM, Move, Position, QueensStrategy, Reasons, plain_sentence
from solver.queens.words.remarks import lack_of_room
from solver.text.cells import Cell
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.chance import Chance
from solver.timeline.ending import GAVE_UP, Ending, Status
from solver.timeline.history import Columns, History, TapeHistory
from solver.timeline.strategy import Hurry, Walk
from solver.timeline.tape import TapeWalk

MOST_CONFLICTS: Final = 400  # more lines than this only make a smear
CANNOT_BEGIN: Final = Ending(Status.STOPPED, N_("There is no first board to begin from."))


class LocalStrategy(QueensStrategy):
    """Its generator is given a `Chessboard` and its parameters, with a `Chance` for the seed.

    After each step it yields the number of a rule, and its figures if it has any. It is stopped
    at a solution.
    """

    group = N_("Local")
    curves: ClassVar[tuple[str, ...]] = (N_("attacks"),)  # others are parameters, and figures
    gives_up: ClassVar[Ending] = GAVE_UP
    figure_count: ClassVar[int] = 0
    takes_initial = True

    @cached_property
    def tape(self) -> Recording:
        board, values = Chessboard(self.levels), cast(dict[str, Any], dict(self.values))
        if "seed" in values:
            values["chance"] = Chance(values.pop("seed"))
        ending, steps = self.ending_at_once(), iter(())
        if not ending:
            steps = self.begin(board, values)
        counts = self.figure_count, self.nodes_a_step(), self.boards_held()
        return Recording(self, board, steps, ending or self.gives_up, *counts)

    def begin(self, board: Chessboard, values: dict[str, Any]) -> Iterator[Any]:
        """Set up step 0, and start the generator."""
        board.become(self.first_board(board, values.get("chance") or Chance(0)))
        return cast(Iterator[Any], type(self).search(board, **values))

    def ending_at_once(self) -> Ending | None:
        ending = super().ending_at_once()
        return CANNOT_BEGIN if ending is NO_ROOM and not self.uses_start else ending

    def reason(self, snapshot: Position) -> str:
        shortage = lack_of_room(self.puzzle) if snapshot.ending is CANNOT_BEGIN else None
        return " ".join(filter(None, [super().reason(snapshot), shortage]))

    def first_board(self, board: Chessboard, chance: Chance) -> Sequence[Cell]:
        given = self.puzzle.first_board()
        return given if self.uses_start else board.random_queens(chance, given)

    def nodes_a_step(self) -> int:
        """With 0, each queen placed makes one."""
        return int(not self.uses_start)

    def boards_held(self) -> int:
        return 1

    def walk(self, hurry: Hurry) -> Walk[Position]:
        return TapeWalk(self.tape)

    def moves(self) -> Iterator[Sequence[Move]]:
        return (self.tape.moves_between(step - 1, step) for step in self.tape.every_step())

    def first_queens(self) -> Sequence[Cell]:
        return self.tape.snapshot_at(0, None).queens

    def new_history(self) -> History:
        def columns(*steps: int) -> Columns:
            return [self.tape.column(ATTACKS + at, *steps) for at in range(len(self.curves))]

        at_first = (self.values[name] for name in self.curves[1:])
        return TapeHistory(self.tape, columns, self.tape.row(0)[ATTACKS], *at_first)

    def explain(self, snapshot: Position, base: int, tries: int = 0) -> Reasons:
        at, attacks = snapshot, self.attacks(snapshot)
        if not at.step and not at.path:
            return super().explain(at, base)
        reasons = self.tell(at, base) if at.step else Reasons(_("The first board."))
        remain = ngettext("{n} attack remains.", "{n} attacks remain.", attacks)
        reasons = replace(
            reasons,
            sentence=reasons.sentence + " " + (remain if attacks else _("No attacks.")),
            rule=at.event if reasons.rule is None else reasons.rule,
            conflicts=tuple(
                islice(attacking_pairs(at.queens), MOST_CONFLICTS // max(len(at.path) // 200, 1))
            ),
        )
        return self.look_ahead(at, reasons) if attacks else reasons

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        return Reasons(plain_sentence(last, base), row=last[1])

    def tell(self, at: Position, base: int) -> Reasons:
        """Of any step but step 0, even one that has moved no queen."""
        return self.narrate(at, at.last, base) if at.last else Reasons(_("Nothing changes."))

    def look_ahead(self, at: Position, reasons: Reasons) -> Reasons:
        """Add what decides the next step."""
        return reasons

    def attacks(self, at: Position) -> int:
        return int(cast(Sequence[float], at.own)[0])

    def figures(self, snapshot: Position, tries: int = 0) -> list[str]:
        nodes = _("nodes {nodes}").format(nodes=number(snapshot.nodes))
        return [nodes, ngettext("{n} attack", "{n} attacks", self.attacks(snapshot))]

    def score(self, snapshot: Position) -> str:
        return " · ".join(self.figures(snapshot))
