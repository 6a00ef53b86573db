"""Every way to change a puzzle of queens, and the queens that are placed on it by hand."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

from app.grid.editing import GridEditing, Paint
from app.queens.hand import Hand
from app.shell.game.editing import Tool
from app.shell.state.workbench import Workbench
from solver.document import Document
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import QueensSnapshot
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import N_, _

if TYPE_CHECKING:  # The reader is not needed for the first frame.
    from app.queens.program import Program
    from solver.queens.answers.marking import Marking

START: Final = "start"
PIN: Final = "pin"
BLOCK: Final = "block"
HAND: Final = "hand"


class QueensEditing(GridEditing):
    """While the tool is the hand, the user's own queens are on show in place of the run."""

    tools = (
        Tool(START, N_("A click sets the start"), N_("Sets the start"), "I"),
        Tool(
            PIN,
            N_("A click pins a queen"),
            N_("Pins a queen"),
            "P",
            N_("Click a cell to pin a queen there, or to free her."),
        ),
        Tool(
            BLOCK,
            N_("A click blocks a cell"),
            N_("Blocks a cell"),
            "X",
            N_("Click or drag to block cells, or to free them."),
        ),
        Tool(HAND, N_("Try it yourself: play by hand"), N_("Plays by hand"), "M"),
    )

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.hand = Hand(bench)
        self._queens_follow = True  # Their number follows the shorter side, until it is set apart.
        self._check_hand()

    @property
    def problem(self) -> Puzzle:
        puzzle = self.editor.latest(Puzzle.kind).problem
        assert isinstance(puzzle, Puzzle)
        return puzzle

    @cached_property
    def program(self) -> "Program":
        """Return the part that runs a student's program. It is large, so it is made when wanted."""
        from app.queens.program import Program

        return Program(self.bench)

    @property
    def shows_run(self) -> bool:
        return self.tool != HAND and not self.hand.solution_shown

    @property
    def uses_first_board(self) -> bool:
        return self.bench.player.frame.main.strategy.uses_first_board

    # What the shell asks of it.

    def use(self, tool: str) -> None:
        if self.hand.solution_shown:
            self._check_hand()
        if tool == HAND:
            self.bench.player.pause()
        super().use(tool)

    def click_cell(self, cell: Cell) -> None:
        puzzle = self.problem
        if self.hand.solution_shown:
            self.use(self.tool)
        elif self.tool == HAND and cell in puzzle.pins:
            raise InputError(_("That queen is pinned."))
        elif self.tool == HAND:
            self.editor.edit(by_hand=self.editor.document.by_hand ^ {cell})
        elif self.tool == PIN:
            self._set(puzzle.with_pins(puzzle.pins ^ {cell}, self.bench.settings.base))
        elif self.tool == BLOCK:
            self._set(puzzle.with_blocked([cell], not puzzle.is_blocked(cell)))
        else:
            self._begin_from(cell)

    def paint_from(self, cell: Cell) -> Paint | None:
        if self.tool != BLOCK:
            return None
        blocks, gesture = not self.problem.is_blocked(cell), object()
        return lambda cells: self._set(self.problem.with_blocked(cells, blocks), gesture)

    def resize(self, rows: int, columns: int) -> None:
        queens = min(rows, columns) if self._queens_follow else self.problem.queens
        self._resize(rows, columns, queens)

    def move_start(self, cell: Cell) -> None:
        """Move the start. A first queen that is being kept there moves with it."""
        puzzle = self.problem
        if puzzle.start in puzzle.pins:
            pins = (puzzle.pins - {puzzle.start}) | {cell}
            puzzle = puzzle.with_pins(pins, self.bench.settings.base)
        self._set(replace(puzzle, start=cell))

    def understand(self, text: str, replies: Mapping[str, object]) -> Callable[[], None]:
        from app.queens.opening import understood

        content = understood(text, self.problem, self.bench.settings.base, replies)
        if isinstance(content, Puzzle):
            latest = self.editor.latest(Puzzle.kind).without_guest()
            document = replace(latest, problem=content, by_hand=frozenset(), rival=None)
            return partial(self.bench.open, document)
        return partial(self._show_marking, content)

    def take_files(self, paths: Sequence[Path]) -> None:
        self.program.ask_first(paths[0])

    def edited(self, before: Document, is_new: bool) -> None:
        now, puzzle = self.editor.document, self.problem
        self._check_hand()
        if is_new:
            self._queens_follow = puzzle.queens == min(puzzle.rows, puzzle.columns)
            self.tool = HAND if now.by_hand else START
        elif before.by_hand != now.by_hand and before.problem == now.problem:
            self.use(HAND)

    # What the game's own controls and commands ask of it.

    def show_run(self) -> None:
        if not self.shows_run:
            self.use(START if self.tool == HAND else self.tool)

    def set_queens(self, queens: int) -> None:
        """Change their number, or refuse to if a pin would have to go."""
        puzzle = self.problem
        replace(puzzle, queens=queens).with_pins(puzzle.pins, self.bench.settings.base)
        self._queens_follow = queens == min(puzzle.rows, puzzle.columns)
        self._resize(puzzle.rows, puzzle.columns, queens)

    def use_fewer_queens(self) -> None:
        puzzle = self.problem
        queens = min(puzzle.queens - 1, puzzle.rows, puzzle.columns)
        self._queens_follow = queens == min(puzzle.rows, puzzle.columns)
        self._resize(puzzle.rows, puzzle.columns, queens)

    def toggle_first_pin(self) -> None:
        """Keep the first queen on the start cell, or let her go."""
        puzzle = self.problem
        self._set(puzzle.with_pins(puzzle.pins ^ {puzzle.start}, self.bench.settings.base))

    def free_the_board(self) -> None:
        self._set(replace(self.problem, pins=frozenset(), blocked=(0,) * self.problem.rows))

    def set_first_board(self, queens: Iterable[Cell]) -> None:
        self.editor.edit(problem=self.problem.with_initial(queens, self.bench.settings.base))

    def clear_hand(self) -> None:
        self.editor.edit(by_hand=frozenset())

    def ask_for_hint(self) -> None:
        self.use(HAND)
        self.hand.ask_for_hint()
        self.bench.changed.emit()

    def search_from_hand(self) -> None:
        """Let a local search repair the board that was placed by hand."""
        document = self.editor.document
        puzzle = self.problem.with_initial(document.by_hand, self.bench.settings.base)
        strategy = document.strategy if self.uses_first_board else "hill-climbing"
        self.editor.edit(problem=puzzle, strategy=strategy)
        self.show_run()

    def show_answer(self, index: int) -> None:
        """Show another of the answers that a text holds."""
        if self.hand.marking and index != self.hand.answer_shown:
            self.hand.show_answer(self.hand.marking, index)
            self.use(HAND)

    def show_solution(self, number: int, queens: tuple[Cell, ...]) -> None:
        """Show a solution from the list, while the run waits."""
        self.bench.player.pause()
        self.hand.check(self.problem, queens)
        self.hand.solution_shown = number
        self.bench.changed.emit()

    def _begin_from(self, cell: Cell) -> None:
        """Move the start or, for a search that begins from a whole board, the queen of that row."""
        player = self.bench.player
        snapshot = player.frame.main
        assert isinstance(snapshot, QueensSnapshot)
        if self.editor.document.shows_guest:
            raise InputError(_("This board is the program's."))
        if not snapshot.strategy.uses_start and self.uses_first_board:
            row, column = cell
            columns = dict(snapshot.path)
            if row not in columns and columns:
                columns.popitem()
            self.set_first_board((columns | {row: column}).items())
        elif not snapshot.strategy.uses_start:
            raise InputError(_("This search chooses its own first cell."))
        elif player.frame.index or player.playing:
            raise InputError(_("Reset the run to move the start."))
        else:
            self.move_start(cell)

    def _show_marking(self, marking: "Marking") -> None:
        self.hand.show_answers(marking)
        self.use(HAND)

    def _check_hand(self) -> None:
        self.hand.check(self.problem, self.editor.latest(Puzzle.kind).by_hand)

    def _set(self, puzzle: Puzzle, gesture: object = None) -> None:
        by_hand = self.editor.document.by_hand - puzzle.pins
        self.editor.edit(gesture, problem=puzzle, by_hand=by_hand)

    def _resize(self, rows: int, columns: int, queens: int) -> None:
        before = self.problem
        after = before.resized(rows, columns, queens)
        if before.start in before.pins and after.start not in after.pins:
            with suppress(InputError):  # The first queen follows her cell inside, where she can.
                after = after.with_pins(after.pins | {after.start}, 1)
        by_hand = self.editor.document.by_hand if after.size == before.size else frozenset()
        self.editor.edit(problem=after, by_hand=by_hand)
