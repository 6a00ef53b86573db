"""What the card says of queens: of the run, of a watched program, or of the hand."""

from functools import partial

from app.queens.editing import QueensEditing
from app.queens.hand_message import hand_message
from app.shell.game.messages import Message, Messages, Offer
from solver.text.translation import N_, _


class QueensMessages(Messages):
    """It adds the offers that change a puzzle, and those for a board placed by hand."""

    def __init__(self, editing: QueensEditing) -> None:
        super().__init__(editing.bench, editing)
        self._queens = editing

    def goal(self) -> str:
        return _("No two queens may share a row, a column or a diagonal.")

    def ways_out(self) -> tuple[Offer, ...]:
        editing, puzzle = self._queens, self._queens.problem
        too_many = puzzle.queens - min(puzzle.rows, puzzle.columns)
        if too_many <= 0 and puzzle.has_givens:
            return (Offer("free", N_("Free the cells"), editing.free_the_board),)
        if too_many > 1:
            return (Offer("most", N_("Try as many as fit"), editing.use_fewer_queens),)
        return (Offer("fewer", N_("Try one queen fewer"), editing.use_fewer_queens),)

    def message(self) -> Message:
        editing = self._queens
        if not editing.shows_run:
            return self._about_the_hand()
        message = super().message()
        if self.bench.editor.document.shows_guest:
            return editing.program.message(message)
        if editing.problem.initial and editing.uses_first_board and not message.offers:
            forget = partial(editing.set_first_board, ())
            return message._replace(offers=(Offer("random", N_("Random board"), forget),))
        return message

    def _about_the_hand(self) -> Message:
        editing, hand = self._queens, self._queens.hand
        offers = []
        if not hand.solution_shown:
            offers.append(Offer("clear", N_("Clear"), editing.clear_hand))
        if hand.verdict.attacks:
            offers.append(Offer("search", N_("Repair"), editing.search_from_hand))
        offers.append(Offer("watch", N_("Watch"), editing.show_run))
        hint = Offer("hint", N_("Hint"), editing.ask_for_hint)
        return hand_message(hand, self.bench.settings.base, hint, tuple(offers))
