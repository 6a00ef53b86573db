"""Queens, as the shell meets them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtWidgets import QWidget

from app.grid.drawing import Drawing
from app.queens.controls import QueensControls
from app.queens.hand import Hand
from app.queens.message import hand_message
from app.queens.picture import Picture, drawing_of, picture_by_hand
from app.shell.game import Command, Game, GamePanel, Legend, Message, Offer, Stroke, Tool
from app.shell.state.workbench import Workbench
from solver.document import Document
from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle
from solver.queens.strategies.genetic import Genetic
from solver.queens.strategies.solutions import Listing
from solver.queens.strategy import Position
from solver.queens.words.writers import render, vector_of, vector_text
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import N_, _
from solver.timeline.ending import ALL_FOUND

if TYPE_CHECKING:  # what the first frame does without is imported where it is used
    from app.queens.classroom import Classroom
    from app.queens.program import Program

START, PIN, BLOCK, HAND = "start", "pin", "block", "hand"


def _part(name: str) -> Callable[..., Any]:
    """It is loaded when it is first called, since the first frame does without it."""
    return lambda *arguments: resolve_name(f"{__package__}.{name}")(*arguments)


class QueensGame(Game):
    tools = (
        Tool(START, N_("A click sets the start"), N_("Sets the start"), "I"),
        Tool(PIN, N_("A click pins a queen"), N_("Pins a queen"), "P"),
        Tool(BLOCK, N_("A click blocks a cell"), N_("Blocks a cell"), "X"),
        Tool(HAND, N_("Try it yourself: play by hand"), N_("Plays by hand"), "M"),
    )
    usual_sizes = "4..12"
    drawing_of = staticmethod(drawing_of)

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.hand = Hand(bench)
        self._queens_follow = True  # the shorter side, until they are set apart
        self._check_hand()

    @property
    def puzzle(self) -> Puzzle:
        return cast(Puzzle, self.editor.latest("queens").problem)

    @property
    def shows_run(self) -> bool:
        return self.tool != HAND and not self.hand.solution_shown

    @cached_property
    def program(self) -> "Program":
        from app.queens.program import Program

        return Program(self.bench)

    @cached_property
    def classroom(self) -> "Classroom":
        from app.queens.classroom import Classroom

        return Classroom(self.bench, self.hand, partial(self.use, HAND))

    def take_files(self, paths: Sequence[Path]) -> None:
        if len(paths) > 1 or paths[0].is_dir() or paths[0].suffix.lower() == ".zip":
            self.classroom.mark(paths)
        else:
            self.program.ask_first(paths[0])

    def controls(self) -> list[QWidget]:
        return [QueensControls(self.bench, self._resize)]

    def commands(self) -> list[Command]:
        count = partial(_part("counting:count_solutions"), self.bench)
        return [
            Command("hint", "edit", N_("Hint"), "H", self._ask_for_hint),
            Command(
                "freeBoard",
                "edit",
                N_("Free pins and blocked cells"),
                "",
                self._free,
                lambda: self.puzzle.has_givens,
            ),
            Command(
                "searchFromHere",
                "run",
                N_("Search from the board placed by hand"),
                "L",
                self._search_from_hand,
                lambda: self.editor.document.by_hand,
            ),
            Command(
                "watchProgram",
                "file",
                N_("Watch my program…"),
                "Ctrl+R",
                lambda: self.program.choose(),
            ),
            Command("markClass", "file", N_("Mark a class…"), "", lambda: self.classroom.choose()),
            Command("count", "run", N_("Count solutions…"), "Ctrl+K", lambda: count(self.puzzle)),
        ]

    @cached_property
    def panels(self) -> dict[str, GamePanel]:
        def has_trace() -> bool:
            return "text" in self.bench.player.frame.main.strategy.transcripts(0)

        def has_answers() -> bool:
            return bool(
                not self.shows_run and self.hand.marking and self.hand.marking.readings[1:2]
            )

        def panel(name: str, has_content: Callable[[], bool], *more: object) -> GamePanel:
            return GamePanel(partial(_part(name), self.bench, *more), has_content)

        def is_genetic() -> bool:
            return isinstance(self.bench.player.frame.main.strategy, Genetic)

        def has_a_class() -> bool:
            return "classroom" in vars(self) and bool(self.classroom.report)

        def is_marking() -> bool:
            return (
                has_a_class()
                and not self.shows_run
                and bool(self.hand.marking or self.hand.refusal)
            )

        population = panel("population:PopulationPanel", is_genetic)
        answers = panel("answer_list:AnswerList", has_answers, self.hand, self._show_answer)
        printed = GamePanel(lambda: self.program.panel(), lambda: self._shows_a_program)
        return {
            "trace": panel("trace:TracePanel", has_trace),
            "solutions": panel("solutions:SolutionsPanel", lambda: True, self._show_solution),
            "class": GamePanel(
                lambda: self.classroom.panel(), has_a_class, is_marking, N_("Class")
            ),
            "answers": answers._replace(title=N_("Answers")),
            "generation": population._replace(title=N_("Population")),
            "printed": printed._replace(title=N_("Printed"), is_low=True),
        }

    def legend(self) -> Legend:
        from app.queens.legend import queens_legend

        return queens_legend()

    def drawing(self, index: int = 0) -> Drawing:
        if self.shows_run:
            return super().drawing(index)
        settings, hint = self.bench.settings, self.hand.hint
        picture = picture_by_hand(self._levels, self.hand.verdict, settings.base, settings.shade)
        return replace(picture, suggested=hint.queen if hint else None)

    def thumbnail(self, cells: tuple[Cell, ...]) -> Drawing:
        return Picture(self._levels, cells)

    def vector(self, index: int = 0) -> str:
        if self.shows_run:
            return super().vector(index)
        queens, base = self.hand.verdict.queens, self.bench.settings.base
        if len(dict(queens)) < len(queens):  # two in a row, which a vector cannot hold
            return " ".join(f"({row + base},{column + base})" for row, column in queens)
        return vector_text(vector_of(queens, self.puzzle.rows, base), base)

    def longest_vector(self) -> int:
        return 8 + self.puzzle.rows * (len(str(self.puzzle.columns)) + 2 - self.bench.settings.base)

    def caption(self, index: int = 0) -> str:
        return super().caption(index) if self.shows_run else self.hand.verdict.report(1).headline

    def texts(self, format_name: str) -> Iterator[str]:
        base, end = self.bench.settings.base, self.bench.player.frame.main
        if not self.shows_run:
            return (render(each, format_name, base) for each in [self.hand.verdict.report(base)])
        if end.ending is ALL_FOUND:  # the board is empty by now, and they are what was found
            return map(bytes.decode, Listing(cast(Position, end).strategy).lines(format_name, base))
        return super().texts(format_name)

    def message(self) -> Message:
        if self.shows_run and self._shows_a_program:
            return self.program.message(super().message())
        if self.shows_run:
            message, forget = super().message(), partial(self._set_initial, ())
            if self.puzzle.initial and self._is_local and not message.offers:
                return message._replace(offers=(Offer("random", N_("Random board"), forget),))
            return message
        offers = [Offer("watch", N_("Watch"), self.watch)]
        if not self.hand.solution_shown:
            offers.insert(0, Offer("clear", N_("Clear"), self._clear))
        if self.hand.verdict.attacks:
            offers[1:] = [Offer("search", N_("Repair"), self._search_from_hand), *offers[1:]]
        hint = Offer("hint", N_("Hint"), self._ask_for_hint)
        return hand_message(self.hand, self.bench.settings.base, hint, tuple(offers))

    def advice(self) -> str:
        return {
            PIN: _("Click a cell to pin a queen there, or to free her."),
            BLOCK: _("Click or drag to block cells, or to free them."),
        }.get(self.tool, "")

    def goal(self) -> str:
        return _("No two queens may share a row, a column or a diagonal.")

    def ways_out(self) -> tuple[Offer, ...]:
        excess = self.puzzle.queens - min(self.puzzle.rows, self.puzzle.columns)
        if excess <= 0 and self.puzzle.has_givens:
            return (Offer("free", N_("Free pins and blocked cells"), self._free),)
        if excess > 1:
            return (Offer("most", N_("Try as many as fit"), self._fewer),)
        return (Offer("fewer", N_("Try one queen fewer"), self._fewer),)

    def use(self, tool: str) -> None:
        if self.hand.solution_shown:
            self._check_hand()
        if tool == HAND:
            self.bench.player.pause()
        super().use(tool)

    def watch(self) -> None:
        if not self.shows_run:
            self.use(START if self.tool == HAND else self.tool)

    def touch(self, cell: Cell) -> None:
        puzzle, player = self.puzzle, self.bench.player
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
        elif self._shows_a_program:
            raise InputError(_("This board is the program's."))
        elif not player.frame.main.strategy.uses_start:  # a click moves the queen of that row
            queens = dict(cast(Position, player.frame.main).path)
            if cell[0] not in queens and queens:
                queens.popitem()
            self._set_initial((queens | {cell[0]: cell[1]}).items())
        elif player.frame.index or player.playing:
            raise InputError(_("Reset the run to move the start."))
        else:
            self.move_start(cell)

    def stroke(self, cell: Cell) -> Stroke | None:
        blocks, gesture = not self.puzzle.is_blocked(cell), object()
        if self.tool != BLOCK:
            return None
        return lambda cells: self._set(self.puzzle.with_blocked(cells, blocks), gesture)

    def resize(self, rows: int, columns: int) -> None:
        self._resize(
            rows, columns, min(rows, columns) if self._queens_follow else self.puzzle.queens, False
        )

    def move_start(self, cell: Cell) -> None:
        """A first queen that is being kept moves with it."""
        puzzle = self.puzzle
        if puzzle.start in puzzle.pins:
            puzzle = puzzle.with_pins(
                puzzle.pins - {puzzle.start} | {cell}, self.bench.settings.base
            )
        self._set(replace(puzzle, start=cell))

    def understand(self, text: str, answers: dict[str, Any]) -> Callable[[], None]:
        from app.queens.opening import understood

        content = understood(text, self.puzzle, self.bench.settings.base, answers)
        if isinstance(content, Puzzle):
            latest = self.editor.latest("queens").without_guest()
            document = replace(latest, problem=content, by_hand=frozenset(), rival=None)
            return lambda: self.bench.open(document)
        return partial(self._show_marking, content)

    def edited(self, before: Document, is_new: bool) -> None:
        now, puzzle = self.editor.document, self.puzzle
        self._check_hand()
        if is_new:
            self._queens_follow = puzzle.queens == min(puzzle.rows, puzzle.columns)
            self.tool = HAND if now.by_hand else START
        elif before.by_hand != now.by_hand and before.problem == now.problem:
            self.use(HAND)

    @property
    def _levels(self) -> Levels:
        return cast(Position, self.bench.player.frame.main).levels

    @property
    def _shows_a_program(self) -> bool:
        return self.editor.document.shows_guest

    def _show_marking(self, marking: Any) -> None:
        self.hand.show_answers(marking)
        self.use(HAND)

    @property
    def _is_local(self) -> bool:
        return cast(Position, self.bench.player.frame.main).strategy.takes_initial

    def _set_initial(self, queens: Iterable[Cell]) -> None:
        self.editor.edit(problem=self.puzzle.with_initial(queens, self.bench.settings.base))

    def _search_from_hand(self) -> None:
        document = self.editor.document
        puzzle = self.puzzle.with_initial(document.by_hand, self.bench.settings.base)
        self.editor.edit(
            problem=puzzle, strategy=document.strategy if self._is_local else "hill-climbing"
        )
        self.watch()

    def _check_hand(self) -> None:
        self.hand.check(self.puzzle, self.editor.latest("queens").by_hand)

    def _set(self, puzzle: Puzzle, gesture: object = None) -> None:
        self.editor.edit(
            gesture, problem=puzzle, by_hand=self.editor.document.by_hand - puzzle.pins
        )

    def _resize(self, rows: int, columns: int, queens: int, is_chosen: bool = True) -> None:
        before = self.puzzle
        if is_chosen:
            self._queens_follow = queens == min(rows, columns)
        after = before.resized(rows, columns, queens)
        if before.start in before.pins and after.start not in after.pins:
            with suppress(InputError):  # the first queen follows her cell inside, where she can
                after = after.with_pins(after.pins | {after.start}, 1)
        by_hand = self.editor.document.by_hand if after.size == before.size else frozenset()
        self.editor.edit(problem=after, by_hand=by_hand)

    def _fewer(self) -> None:
        puzzle = self.puzzle
        self._resize(
            puzzle.rows, puzzle.columns, min(puzzle.queens - 1, puzzle.rows, puzzle.columns)
        )

    def _free(self) -> None:
        self._set(replace(self.puzzle, pins=frozenset(), blocked=(0,) * self.puzzle.rows))

    def _clear(self) -> None:
        self.editor.edit(by_hand=frozenset())

    def _ask_for_hint(self) -> None:
        self.use(HAND)
        self.hand.ask_for_hint()
        self.bench.changed.emit()

    def _show_answer(self, index: int) -> None:
        if self.hand.marking and index != self.hand.answer_shown:
            self.hand.show_answer(self.hand.marking, index)
            self.use(HAND)

    def _show_solution(self, number: int, queens: tuple[Cell, ...]) -> None:
        self.bench.player.pause()
        self.hand.check(self.puzzle, queens)
        self.hand.solution_shown = number
        self.bench.changed.emit()
