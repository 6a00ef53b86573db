"""What each mark on a board of queens means."""

from dataclasses import replace

from app.queens.drawing import QueensDrawing
from app.shell.game.display import Legend, Sample
from solver.queens.levels import Levels
from solver.queens.puzzle import make_puzzle
from solver.queens.words.narration import AttackCounts, Marks
from solver.text.translation import _


def queens_legend() -> Legend:
    """Return a sample of each mark, cut from small boards that have it."""
    corner, attacked, safe = (0, 0), (1, 1), (1, 2)
    empty = QueensDrawing(Levels(make_puzzle(4)), ())
    one = replace(empty, queens=(corner,))
    shaded = replace(one, shaded=True)
    tried = replace(shaded, marks=Marks(rejected=(attacked,), spent=(safe,)))
    pruned = replace(shaded, marks=Marks(domains={1: 0b1100}, pruned={1: 0b0011}))
    revised = replace(shaded, marks=Marks(domains={1: 0b1000}, pruned={1: 0b0100}))
    lifted = replace(empty, marks=Marks(cause=corner), lifted=corner)
    put_back = replace(one, marks=Marks(are_put_back=True))
    in_conflict = replace(one, marks=Marks(conflicts=((corner, attacked),)))
    counted = replace(empty, marks=Marks(attack_counts=lambda *_view: AttackCounts({corner: 3}, 3)))
    givens = QueensDrawing(Levels(make_puzzle(4, pins=[corner], blocked=[attacked])), ())
    samples = [
        Sample(shaded, safe, _("free: no queen attacks it")),
        Sample(shaded, attacked, _("attacked")),
        Sample(tried, attacked, _("just tried and rejected; a line leads to its attacker")),
        Sample(tried, safe, _("safe, but tried already")),
        Sample(pruned, attacked, _("just removed from its row's domain")),
        Sample(revised, safe, _("not attacked, but just removed by arc consistency")),
        Sample(replace(one, newest=corner), corner, _("just placed")),
        Sample(lifted, corner, _("just lifted")),
        Sample(put_back, corner, _("put back, to show a board of the queue")),
        Sample(in_conflict, corner, _("under attack")),
        Sample(
            counted, corner, _("the attacks that a move here would leave; filled if it is the best")
        ),
        Sample(replace(empty, start=corner), corner, _("the start cell")),
        Sample(givens, corner, _("pinned: she never moves")),
        Sample(givens, attacked, _("blocked")),
    ]
    words = {
        _("node"): _("a board that the search has made"),
        _("step"): _("one queen placed or lifted; in a local search, one move"),
        _("tried"): _("cells looked at, safe or not"),
        _("frontier"): _("the nodes that wait for their turn"),
        _("domain"): _("the cells that are still possible for a row's queen"),
    }
    return Legend(samples, words)
