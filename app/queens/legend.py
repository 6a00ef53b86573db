"""What each mark on the board means, shown by the painter itself."""

from dataclasses import replace

from app.queens.picture import Picture
from app.shell.game import Legend
from solver.queens.levels import Levels
from solver.queens.puzzle import make_puzzle
from solver.queens.strategy import Numbers, Reasons
from solver.text.translation import _


def queens_legend() -> Legend:
    plain, corner = Levels(make_puzzle(4)), (0, 0)
    givens = Levels(make_puzzle(4, pins=[corner], blocked=[(1, 1)]))
    shaded = Picture(plain, (corner,), shaded=True)
    tried = replace(shaded, reasons=Reasons("", rejected=((1, 1),), spent=((1, 2),)))
    marks = [
        (shaded, (1, 2), _("free: no queen attacks it")),
        (shaded, (1, 0), _("attacked")),
        (tried, (1, 1), _("just tried and rejected; a line leads to its attacker")),
        (tried, (1, 2), _("safe, but tried already")),
        (replace(shaded, newest=corner), corner, _("just placed")),
        (Picture(plain, (), Reasons("", cause=corner), lifted=corner), corner, _("just lifted")),
        (
            replace(shaded, reasons=Reasons("", put_back=True)),
            corner,
            _("put back, to show a board of the queue"),
        ),
        (
            Picture(plain, (corner,), Reasons("", conflicts=((corner, (1, 1)),))),
            corner,
            _("under attack"),
        ),
        (
            Picture(plain, (), Reasons("", numbers=lambda *_view: Numbers({corner: 3}, 3))),
            corner,
            _("the attacks that a move here would leave; filled if it is the best"),
        ),
        (Picture(plain, (), start=corner), corner, _("the start cell")),
        (Picture(givens, ()), corner, _("pinned: she never moves")),
        (Picture(givens, ()), (1, 1), _("blocked")),
    ]
    words = [
        (_("node"), _("a board that the search has made")),
        (_("step"), _("one queen placed or lifted; in a local search, one move")),
        (_("tried"), _("cells looked at, safe or not")),
        (_("frontier"), _("the nodes that wait for their turn")),
    ]
    return Legend(marks, words)
