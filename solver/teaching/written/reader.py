"""Find the nodes in a student's text. Every word is a node, a label or a figure, or is refused."""

import json
import re
import unicodedata
from itertools import dropwhile
from typing import Final

from solver.queens.answers.pages import shown_text
from solver.teaching.marks import NeedsALook
from solver.teaching.written import labels
from solver.teaching.written.answer import NodeLine, WrittenAnswer
from solver.teaching.written.labels import Part
from solver.teaching.written.notation import Notation, Token, TokenKind, counts_up
from solver.teaching.written.tables import Table, is_header
from solver.text.errors import InputError
from solver.text.fields import as_whole, decode_object
from solver.text.files import require_text, without_colours
from solver.text.translation import _, number

_LONGEST_LABEL: Final = 12  # words
_A_STAR_IN_A_LABEL: Final = re.compile(r"^\s*A\*(?=[^:]{0,60}:)")  # This A is no node.
_A_STAR_AS_A_TITLE: Final = re.compile(r"(?i)\W*(?:(?:strat|estrat|algor)\w+\W+)?(?<!\*)A\*\W*")
_RULED_LINE: Final = re.compile(r"[\s|:=+-]{3,}")  # Markdown has one under a table's headings.
_FENCE: Final = re.compile(r"(?m)^```\w*\r?$")  # Markdown puts these round a block of code.
_SPECIAL_SPACE: Final = re.compile("[\u00a0\u2000-\u200a\u202f]")
_COLUMN_BREAK: Final = re.compile(r"\S *[\t|]\s*\S")
_LEFT_ARROW: Final = re.compile(r"←|<-|<=")
_STRUCK_OUT: Final = re.compile(r"(?i)</(?:s|del|strike)>|:\s*line-through|~~\w")
_STOPPED: Final = "# stopped"


def plain_text(text: str) -> str:
    """Return what a person would see of a text or a page."""
    require_text(text)
    if _STRUCK_OUT.search(text):
        raise NeedsALook(_("Some of it is struck out, so Reinas cannot tell which nodes count."))
    text = without_colours(shown_text(text, keeps_rows=True))
    text = unicodedata.normalize("NFC", text).lstrip("\ufeff")
    return _FENCE.sub("", _SPECIAL_SPACE.sub(" ", text))


def variant_named(text: str) -> int | None:
    """Return the variant that the first line names. Only the student's name may come before it."""
    for line in text.splitlines():
        if found := labels.VARIANT.search(line):
            _require_one_variant(text)
            return int(found["number"])
        if labels.words_in(line[:200]) and not labels.is_personal(line):
            break
    return None


def _require_one_variant(text: str) -> None:
    if len({int(digits) for digits in labels.VARIANT.findall(text)}) > 1:
        raise NeedsALook(_("It names more than one variant."))


def read_answer(text: str, notation: Notation, base: int) -> WrittenAnswer:
    """Return the nodes in a `plain_text`, or refuse it. The base is for a refusal's example."""
    if len(text) > notation.longest_answer:
        message = _("The answer has more than {most} characters.")
        raise InputError(message.format(most=number(notation.longest_answer)))
    if re.match(r'\s*\{\s*"[^"]*"\s*:', text):
        answer = _read_json(text, notation, base)
    else:
        answer = _LineReader(notation, base).read(text)
    if answer.has_lists and not answer.rows and not answer.lines:
        raise lists_alone()
    if not answer.rows and not answer.lines:
        raise InputError(_("There is no node here.") + " " + notation.advice(base))
    return answer


def lists_alone() -> NeedsALook:
    """Return the error for an answer that has its search only in its open and closed lists."""
    return NeedsALook(_("Reinas finds only open and closed lists here, and does not check those."))


def _read_json(text: str, notation: Notation, base: int) -> WrittenAnswer:
    """Read the lists under such keys as `path` and `expanded_order`."""
    fields, _end = decode_object(text, text.index("{"), keeps_case=True)
    answer = WrittenAnswer()
    if as_whole(fields.get("base")) in (0, 1):
        answer.base = as_whole(fields["base"])
    for key, values in fields.items():
        part = labels.part_labelled(labels.words_in(key))
        if part in (Part.VISITS, Part.RESULT) and isinstance(values, list) and values:
            nodes = [_only_node(value, notation, base) for value in values]
            answer.lines.append(NodeLine(part, key, nodes))
    return answer


def _only_node(value: object, notation: Notation, base: int) -> str:
    text = value if isinstance(value, str) else json.dumps(value)
    if not notation.is_a_node(text):
        raise notation.refusal(text, base)
    return text


class _LineReader:
    """A known label holds until the next one, and the headings of a table until the next label."""

    def __init__(self, notation: Notation, base: int) -> None:
        self._notation = notation
        self._base = base
        self._answer = WrittenAnswer()
        self._part = Part.PLAIN  # This and the label hold for the lines that have no label.
        self._label = ""
        self._table: Table | None = None
        self._numbers: dict[Part, list[int]] = {}

    def read(self, text: str) -> WrittenAnswer:
        lines = self._lines_of_the_answer(text)
        for line, tidy_line in zip(lines, self._notation.tidied(lines), strict=True):
            if self._table and self._table.is_inside_a_cell:
                self._table.add_line(line)
            elif is_header(line, self._notation):
                self._begin_a_table(line)
            else:
                tidy_line = _A_STAR_IN_A_LABEL.sub("astar", tidy_line)
                self._read_line(line, self._notation.tokens(tidy_line))
        if self._table and self._table.is_inside_a_cell:
            raise InputError(_("A quotation mark in the table is never closed."))
        for part, numbers in self._numbers.items():
            self._require_numbering(part, numbers)
        return self._answer

    def _lines_of_the_answer(self, text: str) -> list[str]:
        """Leave out the student's name, the variant, and the sentences that end Reinas's text."""
        if _STOPPED in text:
            raise InputError(_("This result is marked as stopped, so it is not a whole answer."))
        lines = []
        for line in text.splitlines():
            if labels.OUTCOME.match(line):
                break
            if found := labels.VARIANT.search(line):
                lines.append(self._after_the_variant(line[found.end() :]))
            elif not labels.is_personal(line):
                lines.append(line)
        lines = [line for line in lines if line.strip() and not _RULED_LINE.fullmatch(line)]
        return list(dropwhile(_names_a_star, lines))

    def _after_the_variant(self, rest: str) -> str:
        """Return the rest of the variant's line if the answer begins there.

        The student's name or group may stand there instead, and a group may be called A.
        """
        kinds = [token.kind for token in self._notation.tokens(rest)]
        is_a_name = TokenKind.WORD in kinds and TokenKind.COLON not in kinds
        if is_a_name or TokenKind.NODE not in kinds or labels.is_personal(rest):
            return ""
        rest = rest.lstrip(":. ")
        if kinds == [TokenKind.NODE] and not _names_a_star(rest):
            return _("Variant") + f": {rest}"  # A label of its own puts this node in doubt.
        return rest

    def _begin_a_table(self, header: str) -> None:
        self._table = Table(header, self._notation, self._base, self._answer.rows)
        self._answer.has_lists |= self._table.has_lists
        if self._table.counts_from_zero:
            self._answer.base = 0

    def _read_line(self, line: str, tokens: list[Token]) -> None:
        label, rest = _split_label(tokens)
        words = labels.words_in(label)
        part = labels.part_labelled(words)
        if part is Part.ASIDE:
            self._pass_over(label, rest)
        elif label and _is_a_figure(rest):
            return
        elif self._table and part is Part.PLAIN:
            self._table.add_line(line)
        elif labels.only_counts(words):
            self._add_nodes(self._part, self._label, rest)
            self._answer.has_columns |= not label and bool(_COLUMN_BREAK.search(line))
        else:
            self._read_labelled(part, label, rest)
        if _LEFT_ARROW.search(line) and part is not Part.ASIDE:
            self._answer.points_backwards = True

    def _pass_over(self, label: str, rest: list[Token]) -> None:
        """Leave out a line such as "OPEN: A, B". After a bare "OPEN:", the list may be below."""
        if labels.LISTS.isdisjoint(labels.words_in(label)):
            return
        self._answer.has_lists = True
        if not rest:
            self._label = label

    def _read_labelled(self, part: Part, label: str, tokens: list[Token]) -> None:
        """Read a line whose label begins a part, or is not known, like "Then:" or "Goal:"."""
        self._table = None
        is_known = part is not Part.PLAIN or labels.is_plain(labels.words_in(label))
        if is_known:
            self._part = part
        self._add_nodes(self._part, label, tokens)
        if is_known or not tokens:
            self._label = label

    def _add_nodes(self, part: Part, label: str, tokens: list[Token]) -> None:
        nodes = []
        for kind, text in tokens:
            if kind is TokenKind.NODE:
                nodes.append(text)
            elif kind is TokenKind.NUMBER:
                self._numbers.setdefault(part, []).append(int(text))
            elif kind is TokenKind.WORD and text.lower() in labels.LISTS:
                self._answer.has_lists = True
                break
            elif kind is TokenKind.WORD:
                raise self._notation.refusal(text, self._base)
        if nodes:
            self._answer.lines.append(NodeLine(part, label, nodes))

    def _require_numbering(self, part: Part, numbers: list[int]) -> None:
        """Refuse numbers, unless they count the nodes or the lines. The goal may have none."""
        nodes, lines = len(self._answer.nodes(part)), len(self._answer.lines_of(part))
        if counts_up(numbers) and len(numbers) in (nodes, nodes - 1, lines, lines - 1):
            return
        out_of_turn = (each for place, each in enumerate(numbers, 1) if each != place)
        raise self._notation.refusal(str(next(out_of_turn, numbers[0])), self._base)


def _names_a_star(line: str) -> bool:
    """Tell whether a line is like "Strategy: A*", in which A is no node."""
    return bool(_A_STAR_AS_A_TITLE.fullmatch(line[:80]))


def _split_label(tokens: list[Token]) -> tuple[str, list[Token]]:
    """Return a line's label, and the rest of the line.

    Any words before a colon are a label. Without a colon, only the well-known ones are.
    """
    start = tokens[:_LONGEST_LABEL]
    first = next((token for token in start if token.kind is not TokenKind.NUMBER), None)
    if first is None:
        return "", tokens
    kinds = [token.kind for token in start]
    if TokenKind.COLON in kinds and (first.kind is TokenKind.WORD or _is_a_label(first)):
        colon = kinds.index(TokenKind.COLON)
        if colon > start.index(first):
            return _label_of(start[:colon]), tokens[colon + 1 :]
    length = 0
    while length < len(start) and kinds[length] is TokenKind.WORD and _is_a_label(start[length]):
        length += 1
    return _label_of(start[:length]), tokens[length:]


def _is_a_label(token: Token) -> bool:
    return not labels.LABELS.isdisjoint(labels.words_in(token.text)[:1])


def _label_of(tokens: list[Token]) -> str:
    """Leave out the numbers, so that "Expanded 1" and "Expanded 2" are the same label."""
    return " ".join(token.text for token in tokens if not token.text.isdecimal())


def _is_a_figure(tokens: list[Token]) -> bool:
    """Tell whether these are one number, perhaps with decimals, as after "Nodes expanded:"."""
    return len(tokens) in (1, 2) and all(token.kind is TokenKind.NUMBER for token in tokens)
