"""Put a diagnosis into words, and into JSON. Nothing is said here that has not been checked."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Final

from solver.queens.puzzle import attacking_pairs, is_at_peace, shared_line, vector_of, vector_text
from solver.text.cells import Cell, cell_name
from solver.text.errors import excerpt
from solver.text.translation import N_, _, listed, ngettext, number
from solver.watch.board import Board, Method
from solver.watch.diagnosis import Diagnosis, Need, Verdict
from solver.watch.faults import Fault, FaultKind
from solver.watch.record import Record
from solver.watch.recorder.terms import End
from solver.watch.result import Outcome, Result
from solver.watch.safety import SafetyTest
from solver.watch.search import Search

CIRCLING: Final = 20_000  # changes in a row, to boards that it has had before

_LIMITS: Final = {
    End.TIME: N_("The time limit came first, so this is only the start of its run."),
    End.MEMORY: N_("It used too much memory, so this is only the start of its run."),
    End.FULL: N_("The record is full, so this is only the start of its run."),
}
_ERRORS: Final = {
    End.CRASH: N_("{place} stops with an error. {error}"),
    End.SYNTAX: N_("{place} is not valid in this Python. {error}"),
    End.NO_LIBRARY: N_("This Python lacks a library that the program needs. {error}"),
    End.SURROUNDINGS: N_("{place} needs something that it does not have here. {error}"),
    End.BAD_CALL: N_("The call does not work. {error}"),
}
_ACCEPTED: Final = {
    "row": N_("It accepts the queens on {cell} and {other}, which share a row."),
    "column": N_("It accepts the queens on {cell} and {other}, which share a column."),
    "diagonal": N_("It accepts the queens on {cell} and {other}, which share a diagonal."),
}


def headline(diagnosis: Diagnosis) -> str:
    """Return the verdict in a few words."""
    fault, end = diagnosis.fault, diagnosis.record.end
    if fault and not fault.line:
        return _("A mistake")
    if fault and fault.kind is FaultKind.CRASH:  # only then is the line sure to be the one to mend
        return _("A mistake on line {line}").format(line=fault.line)
    if fault:
        return _("A mistake shows on line {line}").format(line=fault.line)
    if diagnosis.verdict is Verdict.RIGHT:
        return _("Its result is right")
    if end.is_limit:
        return _("Stopped")
    if end is End.UNSUPPORTED:
        return _("Not supported")
    if diagnosis.board:
        return _("Check it yourself")
    if diagnosis.need or end in (End.SYNTAX, End.SURROUNDINGS):
        return _("It cannot start")
    return _("No board was found")


def sentences(diagnosis: Diagnosis, base: int) -> list[str]:
    """Return what was seen, the most important first. Cells are counted from `base`."""
    record, board = diagnosis.record, diagnosis.board
    if record.end is End.UNSUPPORTED:
        text = _(
            "Notebooks and other languages are not supported. Give a Python program as a .py "
            "file, or a log of the boards that a program printed."
        )
        return [text]
    said: list[str] = []
    if board and diagnosis.search_fault:
        said += _on_the_fault(board.search, diagnosis.search_fault, base)
    if test := diagnosis.safety_test:
        said.append(_on_the_safety_test(test, record))
    said += _on_the_ending(diagnosis)
    has_ended = record.end in (End.DONE, End.LOG)
    if has_ended and diagnosis.is_about_queens and not diagnosis.fault:
        said += _on_the_result(diagnosis, diagnosis.result, base)
    if record.one_row_grid and diagnosis.verdict is not Verdict.RIGHT:
        text = _("Every row of “{variable}” is one and the same list, as in [[0] * n] * n.")
        said.append(text.format(variable=record.one_row_grid))
    if board:
        said += _on_the_board(diagnosis, board, base)
    elif has_ended and not diagnosis.need:
        said += _on_having_no_board(diagnosis)
    return said


def fields(diagnosis: Diagnosis, message: str) -> dict[str, object]:
    """Return the JSON report. A figure that would rest on a guess is None."""
    board = diagnosis.board
    report: dict[str, object] = {"verdict": diagnosis.verdict.value}
    report |= dict.fromkeys(["variable", "rows", "columns", "by", "nodes", "solutions", "agrees"])
    report |= {"fault": None, "sizes": []}
    if board and board.is_certain:
        search = board.search
        report["variable"] = board.name
        report["rows"] = search.puzzle.rows
        report["columns"] = search.puzzle.columns
        report["by"] = "column" if search.by_column else "row"
        report["sizes"] = [each.puzzle.rows for each in board.searches]
        if diagnosis.has_figures or board.method is not Method.TREE:
            report["agrees"] = search.agrees_with_dfs
        if diagnosis.has_figures:
            report["nodes"] = len(search.nodes) if board.method is Method.TREE else None
            report["solutions"] = len(search.solutions)
    if fault := diagnosis.fault:
        cells = board.search.shown(fault.cells) if board else ()
        test = diagnosis.safety_test
        report["fault"] = {
            "kind": fault.kind.value,
            "line": fault.line,
            "step": diagnosis.fault_step,
            "cells": [[row + 1, column + 1] for row, column in cells],
        }
        report["safety_test"] = test and [test.first_line, test.last_line]
    report.setdefault("safety_test", None)
    report["stopped"] = diagnosis.record.end.is_limit
    report["message"] = message
    return report


def _on_the_fault(search: Search, fault: Fault, base: int) -> Iterator[str]:
    cells = search.shown(fault.cells)
    if fault.kind is FaultKind.ATTACK:
        yield _with_cells(_(_ACCEPTED[shared_line(*cells)]), cells, base)
    elif fault.kind is FaultKind.LEFT_BEHIND:
        text = _("The queen on {cell} stays on the board after the search has backed up past her.")
        yield _with_cells(text, cells, base)
    else:
        if len(search.states[-1].path) + 1 == search.queens:
            yield _("It ends one queen short: look at when it stops.")
        text = _("It never tries the safe cell {cell}, and so finds no solution.")
        yield _with_cells(text, cells, base)


def _with_cells(text: str, cells: tuple[Cell, ...], base: int) -> str:
    return text.format(cell=cell_name(cells[0], base), other=cell_name(cells[-1], base))


def _on_the_safety_test(test: SafetyTest, record: Record) -> str:
    lines = _("line {line}").format(line=test.first_line)
    if test.last_line > test.first_line:
        lines = _("lines {first} to {last}").format(first=test.first_line, last=test.last_line)
    if len(record.texts) > 1:
        lines = _("{lines} of {file}").format(lines=lines, file=Path(test.file).name)
    if test.name:
        text = _("The safety test that let them pass is “{name}”, on {lines}.")
    else:
        text = _("The safety test that let them pass is on {lines}.")
    return text.format(name=test.name, lines=lines)


def _on_the_ending(diagnosis: Diagnosis) -> Iterator[str]:
    """Say why the run did not reach its end, or did not get to its work."""
    record, error = diagnosis.record, diagnosis.record.error
    if record.end.is_limit:
        yield _(_LIMITS[record.end])
        if diagnosis.board and diagnosis.board.is_certain and _circles(diagnosis.board.search):
            yield _("It goes round in circles: it no longer makes any new board.")
        if record.last_line:
            yield _("It was last seen on line {line}.").format(line=record.last_line)
    elif error and record.end is not End.NO_INPUT:
        place = Path(error.file or record.name).name
        if error.line and not (diagnosis.fault and diagnosis.fault.line == error.line):
            place = _("Line {line} of {file}").format(line=error.line, file=place)
        text = "".join(char if char.isprintable() else " " for char in error.text)
        text = text if text.endswith((".", "?")) else f"{text}."
        yield _(_ERRORS.get(record.end, "{error}")).format(place=place, error=text)

    if diagnosis.need is Need.INPUT and record.prompt:
        yield _("It asks for input: “{prompt}”.").format(prompt=excerpt(record.prompt))
    elif diagnosis.need is Need.INPUT:
        yield _("It reads standard input.")
    elif diagnosis.need is Need.ARGUMENTS:
        yield _("It reads arguments from its command line.")
        yield from _last_words(record)
    elif diagnosis.need is Need.CALL and not error:
        names = ", ".join(record.source.signatures()[:8])
        yield _("The file never calls its functions: {names}.").format(names=names)


def _circles(search: Search) -> bool:
    return max(search.boards.values(), default=0) < len(search.states) - CIRCLING


def _last_words(record: Record) -> Iterator[str]:
    if record.last_printed_line:
        yield _("It printed “{line}” last.").format(line=excerpt(record.last_printed_line))


def _on_the_result(diagnosis: Diagnosis, result: Result, base: int) -> Iterator[str]:
    outcome = diagnosis.outcome
    if diagnosis.is_undersized and diagnosis.board:
        side = diagnosis.board.search.queens
        text = _("It holds the number {meant}, but its board has only {side} cells a side.")
        yield text.format(meant=side + 1, side=side)
    elif outcome.is_right:
        yield from _on_a_right_result(result, outcome)
    elif outcome is Outcome.BAD_BOARD:
        yield from _on_a_bad_board(result, base)
    elif outcome is Outcome.FALSE_COUNT:
        yield _("It gives the count {count}.").format(count=result.false_count())
    elif outcome is Outcome.DENIED and result.claims.denial:
        text = _("It finds a solution, and then prints “{line}”.")
        yield text.format(line=excerpt(result.claims.denial.text))
    elif outcome is Outcome.REPEATED:
        yield _("It gives the same solution more than once, and leaves out others that it reached.")
    elif outcome is Outcome.TOO_LONG:
        yield _("It printed more than Reinas keeps, so not every board was checked.")
    elif outcome is Outcome.UNREPORTED:
        reached = sum(len(search.solutions) for search in result.searches)
        yield ngettext(
            "It reached {n} solution, but did not print it in a form that Reinas can read.",
            "It reached {n} solutions, but printed none in a form that Reinas can read.",
            reached,
        )
        yield from _last_words(diagnosis.record)
    elif outcome is Outcome.UNKNOWN and diagnosis.board:
        yield _("Reinas found no result to check.")
        yield from _last_words(diagnosis.record)

    if not outcome.is_right and result.searches:
        search = result.unsolved_search() or result.searches[-1]
        if not search.solutions and not result.solutions:
            yield _on_an_unsolved_search(search, diagnosis.board)
        if outcome is Outcome.FALSE_COUNT or not search.solutions:
            yield from _true_counts(result, search, outcome)


def _on_a_right_result(result: Result, outcome: Outcome) -> Iterator[str]:
    if outcome is Outcome.LEFT_A_SOLUTION:
        yield _("It leaves a solution on its board.")
    elif outcome is Outcome.LAST_IS_A_SOLUTION:
        yield _("The last board that it gives is a solution.")
    elif outcome is Outcome.SOLUTIONS:
        yield ngettext(
            "The board that it gives is a solution.",
            "It gives {n} different boards, and each is a solution.",
            len(result.different_solutions),
        )
    if not result.is_local_search and any(map(result.gives_the_count_of, result.searches)):
        yield _("Its count of the solutions is the true one.")


def _on_a_bad_board(result: Result, base: int) -> Iterator[str]:
    board = result.bad_board()
    if board and board.is_whole:
        text = _("It gives a board on which the queens on {cell} and {other} attack each other.")
        yield _with_cells(text, next(attacking_pairs(board.queens)), base)
    else:
        yield _("It gives a board that is not complete.")


def _on_an_unsolved_search(search: Search, board: Board | None) -> str:
    if not board or board.method is not Method.TREE or not all(map(is_at_peace, search.built_on)):
        return _("It ends with no solution.")
    if search.omits_the_last_queen:  # she may be kept somewhere else
        text = _("It never places more than {placed} of {queens} queens in “{variable}”.")
        return text.format(placed=search.most_placed, queens=search.queens, variable=board.name)
    text = _("It ends with no solution: it never places more than {placed} of {queens} queens.")
    return text.format(placed=search.most_placed, queens=search.queens)


def _true_counts(result: Result, search: Search, outcome: Outcome) -> Iterator[str]:
    for each in result.searches if outcome is Outcome.FALSE_COUNT else [search]:
        if each.queens in result.true_counts:
            text = ngettext(
                "The {size} board has {n} solution.",
                "The {size} board has {n} solutions.",
                result.true_counts[each.queens],
            )
            yield text.format(size=each.puzzle.size)
        elif each.is_square:
            text = _("The {size} board has solutions, too many to count here.")
            yield text.format(size=each.puzzle.size)


def _on_the_board(diagnosis: Diagnosis, board: Board, base: int) -> Iterator[str]:
    search = board.search
    if not board.is_certain:
        if diagnosis.record.is_log:
            yield _("Reinas cannot tell whether this log is of a search for queens.")
        else:
            text = _("“{variable}” is only a guess at its board, so no figures are given.")
            yield text.format(variable=board.name)
        return

    details = [search.puzzle.size, _("by column") if search.by_column else _("by row")]
    figures = []
    if diagnosis.has_figures and board.method is Method.TREE:
        figures.append(ngettext("{n} node", "{n} nodes", len(search.nodes)))
    if diagnosis.has_figures:
        figures.append(ngettext("{n} solution", "{n} solutions", len(search.solutions)))
    text = _("The board is “{variable}”: {details}.")
    if diagnosis.record.is_log:
        text = _("The log's boards are {details}.")
    groups = [", ".join(group) for group in (details, figures) if group]
    yield text.format(variable=board.name, details="; ".join(groups))
    if figures and diagnosis.fault and diagnosis.fault.kind is FaultKind.ATTACK:
        yield _("Boards with an attack are not counted.")

    if board.method is not Method.TREE:
        yield _("It does not add one queen at a time, as DFS does.")
    elif diagnosis.has_figures and not diagnosis.fault:
        yield from _against_dfs(search, base)
    if len(board.searches) > 1:
        sizes = list(dict.fromkeys(each.puzzle.size for each in board.searches))
        yield _("It searches {sizes}.").format(sizes=listed(sizes[:20]))


def _against_dfs(search: Search, base: int) -> Iterator[str]:
    shared, ours = search.shared_with_dfs, search.next_of_dfs
    if search.agrees_with_dfs:
        yield _("Its nodes are those of DFS, in order.")
    elif ours and search.nodes:
        its_vector, our_vector = (
            vector_text(vector_of(search.shown(node), search.puzzle.rows, base), base)
            for node in (search.nodes[shared], ours)
        )
        text = _("It first differs from DFS at node {node}: {its}, where DFS has {ours}.")
        yield text.format(node=number(shared + 1), its=its_vector, ours=our_vector)


def _on_having_no_board(diagnosis: Diagnosis) -> Iterator[str]:
    record, wanted = diagnosis.record, diagnosis.request.variable
    if record.is_log:
        yield _("The log holds no series of boards: vectors, pairs or grids.")
        yield _("A program in a language other than Python is not supported.")
        return
    looked_at = dict.fromkeys(record.sites[event.site].name for event in record.events)
    names = ", ".join(islice(looked_at, 30)) or "–"
    if wanted:
        text = _("“{variable}” does not behave like a board. Looked at: {names}.")
    elif diagnosis.variables and not diagnosis.is_about_queens:
        wanted = diagnosis.variables[0]
        text = _("“{variable}” changes as a board might, but nothing shows that it holds queens.")
    else:
        text = _("No variable behaves like a board of queens. Looked at: {names}.")
    yield text.format(variable=excerpt(wanted), names=names)
    if diagnosis.verdict is not Verdict.RIGHT:
        yield from _last_words(record)
    if not diagnosis.is_about_queens:
        yield _("Programs about mazes, or anything other than queens, are not supported.")
