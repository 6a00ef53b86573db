"""All that can be said of a program: which variable is its board, and what it did with it."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from solver.queens.words.remarks import line_between
from solver.queens.words.writers import vector_of, vector_text
from solver.text.cells import cell_name
from solver.text.errors import InputError, excerpt
from solver.text.files import read_file
from solver.text.translation import N_, _, listed, ngettext, number
from solver.timeline.code import Code
from solver.watch.faults import TREE, Fault, first_fault
from solver.watch.finding import Candidate, candidates_in
from solver.watch.logs import read_log
from solver.watch.record import End, Record
from solver.watch.replay import Replay, Step, steps_of
from solver.watch.running import Request, record_program
from solver.watch.search import Search, depth_first, searches_in

CIRCLING = 20_000  # changes in a row, to boards that it has had before

_LIMITS = {
    End.TIME: N_("The time limit came first, so this is only the start of its run."),
    End.MEMORY: N_("It used too much memory, so this is only the start of its run."),
    End.FULL: N_("The record is full, so this is only the start of its run."),
}


def watch(request: Request) -> Iterator[Diagnosis | None]:
    """The last one is the result."""
    if request.is_program:
        record = yield from record_program(request)
    else:
        record = read_log(request.path.name, request.text or read_file(request.path))
    yield (yield from diagnose(record, request))


def diagnose(record: Record, request: Request) -> Generator[None, None, Diagnosis]:
    candidates = yield from candidates_in(record)
    wanted, names = request.variable, [*dict.fromkeys(each.name for each in candidates)]
    named = [c for c in candidates if not wanted or wanted in (c.name, c.name.rpartition(".")[2])]
    named = named or [each for each in candidates if wanted in each.names]
    if not named:
        return Diagnosis(record, request, names)
    searches = searches_in(record, named[0].reading, named[0].events)
    yield
    chosen = [each for each in searches if request.size in (None, each.puzzle.rows)]
    if not chosen:
        sizes = listed([each.puzzle.size for each in searches])
        raise InputError(_("The program searched only {sizes}.").format(sizes=sizes))
    faults = [(each, first_fault(record, each)) for each in chosen]
    search, fault = next((each for each in faults if each[1]), faults[-1])
    diagnosis = Diagnosis(record, request, names, named[0], search, fault, searches)
    _made_here = diagnosis.strategy  # not on the window's thread
    return diagnosis


@dataclass
class Diagnosis:
    record: Record
    request: Request
    variables: list[str]  # that could be the board
    candidate: Candidate | None = None
    search: Search | None = None
    mistake: Fault | None = None
    searches: list[Search] = field(default_factory=list)

    @property
    def variable(self) -> str | None:
        return self.candidate and (self.request.variable or self.candidate.name)

    @cached_property
    def fault(self) -> Fault | None:
        if self.mistake or self.record.end is not End.CRASH:
            return self.mistake
        state, place = len(self.search.states) - 1 if self.search else 0, self.record.error_place
        return Fault("crash", state, place[1] if place else None)

    @cached_property
    def steps(self) -> list[Step]:
        return steps_of(self.search, self.fault) if self.search else []

    @property
    def fault_step(self) -> int:
        state = self.fault.state if self.fault else 0
        return max(bisect_right(self.steps, state, key=lambda step: step.state) - 1, 0)

    @cached_property
    def strategy(self) -> type[Replay] | None:
        if not (search := self.search):
            return None
        events = [search.states[step.state].event for step in self.steps]
        files = [self.record.sites[event.site].file for event in events]
        file = Counter(files).most_common(1)[0][0]
        lines: list[int | None] = [
            e.line if f == file else None for e, f in zip(events, files, strict=True)
        ]
        lines[0] = None
        if self.fault and (self.record.error_place or (file,))[0] == file:
            lines[self.fault_step] = self.fault.line
        source = self.record.sources.get(file, "").splitlines()
        text = "\n".join(f"{at:<4}{line}" for at, line in enumerate(source, 1))
        marks = {at + 1: range(at, at + 1) for at in range(len(source))}
        own = {
            "steps": self.steps,
            "found": search,
            "diagnosis": self,
            "source": Code(text, marks, is_ours=False),
            "lines": lines,
            "fault": self.fault and (self.fault_step, self.fault),
            "has_tree": search.tree_share >= TREE,
        }
        return type("Program", (Replay,), own)

    def printed_by(self, step: int) -> str:
        """All of it at the last step."""
        if not self.search or step + 1 >= len(self.steps):
            return self.record.printed
        time = self.search.states[self.steps[step + 1].state].event.time
        return "".join(text for when, text in self.record.prints if when <= time)

    def fields(self) -> dict[str, Any]:
        search, fault = self.search, self.fault
        cells = search.shown(fault.cells) if search and fault else ()
        return {
            "variable": self.variable,
            "rows": search and search.puzzle.rows,
            "columns": search and search.puzzle.columns,
            "by": search and ("column" if search.by_column else "row"),
            "nodes": search and len(search.nodes),
            "solutions": search and search.solutions,
            "agrees": search and search.agrees,
            "fault": fault
            and {
                "kind": fault.kind,
                "line": fault.line,
                "step": self.fault_step,
                "cells": [[row + 1, column + 1] for row, column in cells],
            },
            "sizes": [each.puzzle.rows for each in self.searches],
            "stopped": self.record.end.is_limit,
            "message": " ".join(self.sentences(1)),
        }

    def headline(self) -> str:
        if fault := self.fault:  # only a crash's line is sure to be the one to mend
            text = (
                _("A mistake on line {line}")
                if fault.kind == "crash"
                else _("A mistake shows on line {line}")
            )
            return text.format(line=fault.line) if fault.line else _("A mistake")
        if not self.search:
            return _("No board was found")
        return _("Stopped") if self.record.end.is_limit else _("No mistake found")

    def sentences(self, base: int) -> list[str]:
        said = [self._fault_text(self.fault, base)] if self.fault else []
        if self.record.end in _LIMITS:
            said += [_(_LIMITS[self.record.end]), *self._where_it_was()]
        if name := self.record.one_row:
            text = _("Every row of “{variable}” is one and the same list, as in [[0] * n] * n.")
            said.append(text.format(variable=name))
        if self.search:
            said += self._on_the_search(self.search, base)
        elif not self.fault:
            said.append(self._why_no_board())
            if self.prompt and self.record.end is not End.ASKS:
                said.append(_("It printed “{line}” last.").format(line=excerpt(self.prompt)))
        return said

    def _where_it_was(self) -> Iterator[str]:
        search = self.search
        if search and max(search.firsts.values(), default=0) < len(search.states) - CIRCLING:
            yield _("It goes round in circles: it no longer makes any new board.")
        if self.record.last_line:
            yield _("It was last seen on line {line}.").format(line=self.record.last_line)

    def _fault_text(self, fault: Fault, base: int) -> str:
        if fault.kind == "crash" or not self.search:
            error = "".join(char if char.isprintable() else " " for char in self.record.error)
            file = Path((self.record.error_place or (self.record.name,))[0]).name
            return _("{file} stops with an error. {error}").format(file=file, error=error)
        cells = self.search.shown(fault.cells)
        names = [cell_name(cell, base) for cell in cells]
        if fault.kind == "skipped":
            text = _("It never tries the safe cell {cell}, and so finds no solution.")
            if len(self.search.states[-1].path) + 1 == self.search.queens:
                text = _("It ends one queen short: look at when it stops.") + " " + text
        elif fault.kind == "left-behind":
            text = _(
                "The queen on {cell} stays on the board after the search has backed up past her."
            )
        else:
            text = {
                "row": _("It accepts the queens on {cell} and {other}, which share a row."),
                "column": _("It accepts the queens on {cell} and {other}, which share a column."),
                "diagonal": _(
                    "It accepts the queens on {cell} and {other}, which share a diagonal."
                ),
            }[line_between(*cells)]
        return text.format(cell=names[0], other=names[-1])

    def _on_the_search(self, search: Search, base: int) -> Iterator[str]:
        text = _("The board is “{variable}”: {size}, {order}; {nodes}, {solutions}.")
        if self.record.sites[0].kind == "log":
            text = _("The log's boards are {size}, {order}; {nodes}, {solutions}.")
        yield text.format(
            variable=self.variable,
            size=search.puzzle.size,
            order=_("by column") if search.by_column else _("by row"),
            nodes=ngettext("{n} node", "{n} nodes", len(search.nodes)),
            solutions=ngettext("{n} solution", "{n} solutions", search.solutions),
        )
        if not self.fault:
            yield from self._against_dfs(search, base)
        if len(self.searches) > 1:
            sizes = listed([*dict.fromkeys(each.puzzle.size for each in self.searches)][:20])
            yield _("It searches {sizes}.").format(sizes=sizes)

    def _against_dfs(self, search: Search, base: int) -> Iterator[str]:
        ours = next(islice(depth_first(search.shape), search.in_common, None), None)
        if search.agrees:
            yield _("Its nodes are those of DFS, in order.")
        elif search.tree_share < TREE:
            yield _("It does not add one queen at a time, as DFS does.")
        elif ours and search.nodes:
            boards = [
                vector_text(vector_of(search.shown(path), search.puzzle.rows, base), base)
                for path in (search.nodes[search.in_common], ours)
            ]
            text = _("It first differs from DFS at node {node}: {its}, where DFS has {ours}.")
            yield text.format(node=number(search.in_common + 1), its=boards[0], ours=boards[1])

    def _why_no_board(self) -> str:
        record = self.record
        if record.end is End.ASKS:
            return _("It asks for input: “{prompt}”.").format(prompt=excerpt(self.prompt))
        if record.end is End.BAD_CALL:
            return _("The call does not work. {error}").format(error=record.error)
        if record.uncalled:
            text = _("The file never calls its functions: {names}.")
            return text.format(names=", ".join(record.uncalled[:8]))
        if not self.request.is_program:
            return _("The log holds no series of boards: vectors, pairs or grids.")
        names = [*dict.fromkeys(record.sites[event.site].name for event in record.events)]
        if self.request.variable:
            text = _("“{variable}” does not behave like a board. Looked at: {names}.")
        else:
            text = _("No variable behaves like a board. Looked at: {names}.")
        return text.format(
            variable=excerpt(self.request.variable), names=", ".join(names[:30]) or "–"
        )

    @property
    def prompt(self) -> str:
        return self.record.printed.rstrip().rpartition("\n")[2]
