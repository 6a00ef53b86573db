"""Mark a written search: find its first wrong node, and give the reason that Practise would."""

from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from solver.document import Document
from solver.teaching.marks import Assignment, Grade, Mark, Scene
from solver.teaching.written.answer import WrittenAnswer, plain_text, read_answer
from solver.teaching.written.labels import Part
from solver.teaching.written.notation import Node, first_difference
from solver.teaching.written.search import Mistake, Visit
from solver.teaching.written.searches import written_search
from solver.text.translation import _, ngettext
from solver.timeline.ending import SOLVED
from solver.timeline.snapshot import Snapshot
from solver.timeline.walk import FOREVER


class _Comparison(NamedTuple):
    """One reading of an answer, laid beside one right order of the nodes."""

    nodes: list[Node]
    base: int
    visits: list[Visit]  # It has one more than the answer, unless the search ends first.

    @property
    def right(self) -> int:
        """Return how many nodes are right, before any that is not."""
        index = first_difference(self.nodes, [visit.node for visit in self.visits])
        return len(self.nodes) if index is None else index

    @property
    def is_right(self) -> bool:
        is_whole = all(visit.is_optional for visit in self.visits[len(self.nodes) :])
        return is_whole and self.right == len(self.nodes)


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
        answer = read_answer(plain_text(text), self._notation, self._base)
        comparison = self._best_comparison(answer)
        if comparison.is_right:
            mark = self._mark_of_right_nodes(answer, comparison)
        else:
            mark = self._mark_of_a_mistake(comparison)
        remarks = []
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
        comparisons = [
            _Comparison(nodes, base, order.first(len(nodes) + 1))
            for nodes in self._readings(answer, base)
            for order in self._orders
        ]
        return max(comparisons, key=lambda each: (each.is_right, each.right))

    def _readings(self, answer: WrittenAnswer, base: int) -> list[list[Node]]:
        """Return the nodes in order. Lines with several may be one long list, or a table."""

        def read(texts: list[str]) -> list[Node]:
            return [self._notation.read(text, base) for text in texts]

        search = self._search
        if answer.rows and not answer.nodes(Part.VISITS):
            if any(row.action for row in answer.rows):
                nodes = read([row.node for row in answer.rows])
                return [search.nodes_of_steps([row.action for row in answer.rows], nodes)]
            rows = [read([row.node, *row.later_nodes]) for row in answer.rows]
            return [search.nodes_of_table(rows)]
        rows = [read(line) for line in answer.lines[_part_with_the_visits(answer)]]
        as_a_list = search.nodes_of_list([node for row in rows for node in row])
        if len(rows) == 1:
            return [as_a_list]
        as_a_table = search.nodes_of_table(rows)
        first_node, *beside_it = rows[0]
        is_a_table = first_node in beside_it or (answer.has_columns and beside_it)
        return [as_a_table] if is_a_table else [as_a_list, as_a_table]

    # The mark of that reading.

    def _mark_of_right_nodes(self, answer: WrittenAnswer, comparison: _Comparison) -> Mark:
        base, end = comparison.base, self._end
        has_visits = answer.rows or _part_with_the_visits(answer) is not Part.RESULT
        texts = answer.nodes(Part.RESULT) if has_visits else []
        result = [self._notation.read(text, base) for text in texts]
        if result and (why := self._why_not_the_result(result, base)):
            return self._mark(Grade.WRONG, comparison, Mistake(end.step, why), None)
        reason = ngettext(
            "The {n} node is right.", "All {n} nodes are right, and in order.", comparison.right
        )
        return self._mark(Grade.RIGHT, comparison, Mistake(end.step, reason), None)

    def _why_not_the_result(self, result: list[Node], base: int) -> str:
        if self._end.ending is not SOLVED:
            return _("The nodes are right, but the search ends with no solution.")
        right = self._search.result(self._end)
        if result == right:
            return ""
        message = _("The nodes are right, but the result should be {result}.")
        return message.format(result=self._notation.listed(right, base))

    def _mark_of_a_mistake(self, comparison: _Comparison) -> Mark:
        nodes, base, visits = comparison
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
        nodes, base, _visits = comparison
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


def _part_with_the_visits(answer: WrittenAnswer) -> Part:
    parts = (part for part in (Part.VISITS, Part.PLAIN) if answer.nodes(part))
    return next(parts, Part.RESULT)
