"""Mark a written search: find its first wrong node, and give the reason that Practise would."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from solver.document import Document
from solver.teaching.marks import Assignment, Grade, Mark, NeedsALook, Scene, in_doubt
from solver.teaching.written.answer import WrittenAnswer
from solver.teaching.written.labels import Part
from solver.teaching.written.notation import Node, first_difference, joined_moves
from solver.teaching.written.reader import lists_alone, plain_text, read_answer
from solver.teaching.written.search import Mistake, Order, Visit
from solver.teaching.written.searches import written_search
from solver.teaching.written.tables import Row
from solver.text.translation import _, ngettext
from solver.timeline.ending import SOLVED
from solver.timeline.snapshot import Snapshot
from solver.timeline.walk import FOREVER


class _Reading(NamedTuple):
    """The nodes that an answer may mean, in order."""

    nodes: list[Node]
    remark: str = ""


class _Comparison(NamedTuple):
    """One reading of an answer, laid beside one right order of the nodes."""

    nodes: list[Node]
    base: int
    visits: list[Visit]  # It has one more than the answer, unless the search ends first.
    right: int  # So many nodes are right, before any that is not.
    remark: str  # It says how the answer has been read, if that was a guess.

    @property
    def is_right(self) -> bool:
        is_whole = all(visit.is_optional for visit in self.visits[len(self.nodes) :])
        return is_whole and self.right == len(self.nodes)


def _compare(reading: _Reading, order: Order, base: int) -> _Comparison:
    nodes, visits = reading.nodes, order.first(len(reading.nodes) + 1)
    index = first_difference(nodes, [visit.node for visit in visits])
    right = len(nodes) if index is None else index
    return _Comparison(nodes, base, visits, right, reading.remark)


class SearchAssignment(Assignment):
    """The answer lists the nodes of one search in order. It may give the result too."""

    columns = ("first_wrong",)

    def __init__(self, document: Document, base: int = 1, is_base_fixed: bool = False) -> None:
        self._document = Document(document.problem, document.strategy, document.values)
        self._search = written_search(self._document)
        self._notation = self._search.notation
        self._orders = self._search.orders()
        self._base = base
        self._is_base_fixed = is_base_fixed or not self._notation.has_a_base
        self._mistake = cache(self._search.mistake)  # A class makes the same few mistakes.

    def notes(self) -> list[str]:
        message = _("Marked against the nodes that {strategy} visits.")
        return [message.format(strategy=self._document.strategy)]

    def fields(self) -> dict[str, object]:
        return {"problem": self._document.problem.kind, "strategy": self._document.strategy}

    def mark(self, text: str) -> Mark:
        return self.mark_plain_text(plain_text(text))

    def mark_plain_text(self, text: str) -> Mark:
        """Return the mark of a text that has no HTML left in it, or refuse it."""
        answer = read_answer(text, self._notation, self._base)
        comparison = self._best_comparison(answer)
        if comparison.is_right:
            self._require_agreement(answer, comparison.base)
            mark = self._mark_of_right_nodes(answer, comparison)
        else:
            mark = self._mark_of_a_mistake(comparison)
            self._require_no_doubt(answer, comparison.base, mark)
        remarks = [comparison.remark] if comparison.remark else []
        if comparison.base != self._base:
            remarks.append(_("The answer counts from {base}.").format(base=comparison.base))
        if answer.has_lists and mark.grade is Grade.RIGHT:
            remarks.append(_("The open and closed lists have not been checked."))
        return replace(mark, reason=" ".join([mark.reason, *remarks]))

    # Which reading of the answer is marked.

    def _best_comparison(self, answer: WrittenAnswer) -> _Comparison:
        """Compare in the usual base, unless the answer plainly counts from the other."""
        usual = self._comparison_in(answer, self._base)
        if self._is_base_fixed or usual.is_right or answer.base == self._base:
            return usual
        other = self._comparison_in(answer, 1 - self._base)
        begins_well = usual.right == 0 and other.right >= self._notation.nodes_that_show_a_base
        return other if other.is_right or begins_well or answer.base == other.base else usual

    def _comparison_in(self, answer: WrittenAnswer, base: int) -> _Comparison:
        return self._best_of(self._readings(answer, base), base)

    def _best_of(self, readings: list[_Reading], base: int) -> _Comparison:
        comparisons = [
            _compare(reading, order, base) for reading in readings for order in self._orders
        ]
        return max(comparisons, key=lambda each: (each.is_right, each.right))

    def _readings(self, answer: WrittenAnswer, base: int) -> list[_Reading]:
        """Return the nodes in order. Lines with several may be one long list, or a table."""
        if _is_in_its_table(answer):
            readings = [self._reading_of_a_table(answer.rows, base)]
            if not answer.has_lists and not answer.rows[0].action:  # A line may be a whole pass.
                texts = [text for row in answer.rows for text in (row.node, *row.later_nodes)]
                readings.append(_Reading(self._search.nodes_of_list(self._read(texts, base))))
            return readings
        rows = [self._read(line, base) for line in answer.lines_of(_part_with_the_visits(answer))]
        as_a_list = _Reading(self._search.nodes_of_list([node for row in rows for node in row]))
        if not _may_be_a_table(rows):
            return [as_a_list]
        remark = _("It has been read as a table, with a line for each node.")
        as_a_table = _Reading(self._search.nodes_of_table(rows), remark)
        first_node, *beside_it = rows[0]
        looks_like_a_table = first_node in beside_it or answer.has_columns
        if looks_like_a_table and not self._is_right(as_a_list, base):
            return [as_a_table]
        return [as_a_list, as_a_table]

    def _reading_of_a_table(self, rows: list[Row], base: int) -> _Reading:
        actions = [row.action for row in rows]
        if any(actions):
            nodes = self._read([row.node for row in rows], base)
            return _Reading(self._search.nodes_of_steps(actions, nodes))
        lines = [self._read([row.node, *row.later_nodes], base) for row in rows]
        return _Reading(self._search.nodes_of_table(lines))

    def _read(self, texts: list[str], base: int) -> list[Node]:
        return [self._notation.read(text, base) for text in texts]

    def _is_right(self, reading: _Reading, base: int) -> bool:
        return bool(reading.nodes) and self._best_of([reading], base).is_right

    # Whether that reading can be trusted.

    def _require_agreement(self, answer: WrittenAnswer, base: int) -> None:
        """Refuse a right list of nodes, if a table beside it has others."""
        if not answer.rows or _is_in_its_table(answer):
            return
        if not self._is_right(self._reading_of_a_table(answer.rows, base), base):
            raise NeedsALook(_("Its list of nodes is right, but its table has other nodes."))

    def _require_no_doubt(self, answer: WrittenAnswer, base: int, mark: Mark) -> None:
        """Refuse to call an answer wrong, if the student may have meant something else."""
        if not _is_in_its_table(answer):
            part = _part_with_the_visits(answer)
            if part is Part.RESULT and answer.has_lists:
                raise lists_alone()
            if doubt := answer.doubt_about(part):
                raise in_doubt(doubt, mark)
        if any(self._is_right(each, base) for each in self._other_readings(answer, base)):
            doubt = _("The right nodes are here, but with others that Reinas cannot account for.")
            raise in_doubt(doubt, mark)

    def _other_readings(self, answer: WrittenAnswer, base: int) -> Iterator[_Reading]:
        """Yield the pieces of an answer that may be all that the student meant as the search."""
        for piece in _pieces_of([line.nodes for line in answer.lines]):
            yield _Reading(self._search.nodes_of_list(self._read(piece, base)))
        if answer.rows:
            yield self._reading_of_a_table(answer.rows, base)
        if len(answer.rows) > 1:  # The first line may only show the lists before the search.
            yield self._reading_of_a_table(answer.rows[1:], base)

    # The mark of that reading.

    def _mark_of_right_nodes(self, answer: WrittenAnswer, comparison: _Comparison) -> Mark:
        base, end = comparison.base, self._end
        has_visits = answer.rows or _part_with_the_visits(answer) is not Part.RESULT
        texts = answer.nodes(Part.RESULT) if has_visits else []
        result = self._read(texts, base)
        if result and (why := self._why_not_the_result(result, base)):
            mark = self._mark(Grade.WRONG, comparison, Mistake(end.step, why), None)
            if doubt := answer.doubt_about(Part.RESULT):
                raise in_doubt(doubt, mark)
            return mark
        reason = ngettext(
            "The {n} node is right.", "All {n} nodes are right, and in order.", comparison.right
        )
        return self._mark(Grade.RIGHT, comparison, Mistake(end.step, reason), None)

    def _why_not_the_result(self, result: list[Node], base: int) -> str:
        if self._end.ending is not SOLVED:
            return _("The nodes are right, but the search ends with no solution.")
        right = self._search.result(self._end)
        if right in (result, joined_moves(result)):
            return ""
        message = _("The nodes are right, but the result should be {result}.")
        return message.format(result=self._notation.listed(right, base))

    def _mark_of_a_mistake(self, comparison: _Comparison) -> Mark:
        nodes, base, visits = comparison.nodes, comparison.base, comparison.visits
        index = comparison.right
        if index == len(nodes):
            message = _("The list stops too soon: the search goes on with {node}.")
            reason = message.format(node=self._notation.write(visits[index].node, base))
            mistake = Mistake(visits[index].step, reason)
        else:
            step, why = self._why_wrong(nodes[index], visits[index : index + 1], base)
            mistake = Mistake(step, f"{self._notation.objection(nodes, index, base)} {why}")
        return self._mark(Grade.WRONG, comparison, mistake, index + 1)

    def _why_wrong(self, node: Node, due: list[Visit], base: int) -> Mistake:
        """Say why a node cannot stand in the place of the visit that is due, if any is."""
        if not due:
            return Mistake(self._end.step, _("The search has ended before it."))
        [visit] = due
        if outside := self._notation.why_outside(node, base):
            step, why = visit.step, outside
        else:
            step, why = self._mistake(visit, node, base)
        return Mistake(step, f"{why} {self._notation.correction(visit.node, base)}")

    def _mark(
        self, grade: Grade, comparison: _Comparison, finding: Mistake, first_wrong: int | None
    ) -> Mark:
        nodes, base = comparison.nodes, comparison.base
        fields = {
            **self.fields(),
            "base": base,
            "visits": [self._notation.as_json(node, base) for node in nodes],
            "first_wrong": first_wrong,
        }
        summary = ngettext("{n} node right", "{n} nodes right", comparison.right)
        scene = Scene(replace(self._document, step=finding.step), base)
        return Mark(grade, finding.reason, summary, fields, scene)

    @cached_property
    def _end(self) -> Snapshot:
        """Return the end of the search. Only an answer that gets that far asks for it."""
        end: Snapshot = self._search.snapshot_at(FOREVER)
        return end


def _is_in_its_table(answer: WrittenAnswer) -> bool:
    """Tell whether the search is to be read from a table, since no list is labelled as it."""
    return bool(answer.rows) and not answer.nodes(Part.VISITS)


def _pieces_of(lines: list[list[str]]) -> Iterator[list[str]]:
    """Yield what would be left of some lines, if the rest were the route or only numbering."""
    if len(lines) < 2:
        return
    yield from (line for line in lines if len(line) > 1)
    if len(lines[-1]) > 1:
        yield [node for line in lines[:-1] for node in line]
    yield [line[-1] for line in lines]


def _may_be_a_table(rows: list[list[Node]]) -> bool:
    """Tell whether the first line, and most of the others, have more nodes beside their first."""
    with_more = sum(len(row) > 1 for row in rows)
    return len(rows) > 1 and len(rows[0]) > 1 and 2 * with_more >= len(rows)


def _part_with_the_visits(answer: WrittenAnswer) -> Part:
    """Return the part that is labelled as the search, or else the only one that there is."""
    parts = (part for part in (Part.VISITS, Part.PLAIN) if answer.nodes(part))
    return next(parts, Part.RESULT)
