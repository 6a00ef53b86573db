"""Say what a statement is, by a few rules on its shape.

A shape has a letter for each token: `n` a number, `s` a chess square, `d` a size such as 8×8, `f` a
figure that is no entry (0.25, a date), `=` any link, `,` any delimiter, `?` a missing value, and
for a word the letter of its `Meaning`. Brackets are `i` round one number, and `g` round data.
"""

import re
from typing import Final

from solver.queens.answers.answer import Form, not_queens, unreadable
from solver.queens.answers.drawn import SYMBOLS
from solver.queens.answers.numbers import counts_by_one, read_numbers, whole
from solver.queens.answers.piece import Break, Number, Piece, Queen, Row, Size
from solver.queens.answers.tokens import Token
from solver.timeline.problem import MAX_SIDE

WORD: Final = "[rczhbuapqkotmxw]"

_SIZE = re.compile(
    r"(?:(?:z(?:wq)?|[hb])=|^z,|^[^apt]{0,9}u[wu]{0,3}q(?:ww)?=?)n(?!,*n(?:,*n|$))|d"
)
_QUEENS_IN_PASSING = re.compile("n=?q|^q=n$|q(?=i=g)i")
_NAMED_CELL = re.compile(r"r=?n[,=wq]{0,9}c=?n|c=?n[,=wq]{0,9}r=?n")
_ENTRY = re.compile(rf"[ni]={WORD}{{0,3}}n|s=n|(?<=[qr])n{WORD}{{1,5}}n$")
_RUN = re.compile(r"n(?:=n){3,9999}|n(?:,{0,99}n){1,99999}")
_THOUSANDS = re.compile(r"\d{1,3}(?:[, ]\d{3}){1,12}")
_ROW_IN_PROSE = re.compile(
    r"(?<![\w.])[.·_] ?[Q♛](?!\w)|(?<!\w)[Q♛](?: ?[.·_]){2}"
    r"|^(?=(?:.?[,;\t]){4})[.,;\t]*[Q♛X1][,;\t]"  # a spreadsheet's row, and a remark
)


def apply(found: list[Token], source: str, enclosed: bool) -> list[Piece]:
    """The pieces that these tokens are. Prose gives none."""
    line = _Statement(found, source, enclosed)
    start: list[Piece] = [Break()] if "a" in line.shape and not enclosed else []
    start += line.take_sizes()
    for rule in (
        line.groups,
        line.named_cells,
        line.entries,
        line.lists,
        line.squares,
        line.number,
    ):
        if data := rule():
            return start + line.as_labelled(data)
    line.require_prose()
    return start


class _Statement:
    def __init__(self, found: list[Token], source: str, enclosed: bool) -> None:
        self._source, self._enclosed = source, enclosed
        self._read(found)
        for run in reversed(self._runs() if re.search(WORD, self.shape) else []):
            if _THOUSANDS.fullmatch(text := self._text(*run)):
                found[slice(*run)] = [Token("f", text)]
        self._read(found)

    def take_sizes(self) -> list[Piece]:
        """`N = 8`, `Enter the number of queens: 8`, `8×8`."""
        sizes: list[Piece] = []
        for found in reversed(list(_SIZE.finditer(self.shape))):
            before, name = self._tokens[max(found.start() - 1, 0)], self._tokens[found.start()]
            is_of_something_else = before.kind in "wkx" and len(before.text) > 3 and name.text[1:]
            if (is_of_something_else and name.kind in "zhb") or self._text(*found.span())[
                -2:
            ] == " 0":
                continue  # "population size: 50", "in rows: 0"
            value = whole(re.split(r"\D", self._tokens[found.end() - 1].text.lstrip("-"))[0])
            sizes.insert(0, Size(self._source, *((None, value) if name.kind == "b" else (value,))))
            self._read(self._tokens[: found.start()] + self._tokens[found.end() :])
        if mention := _QUEENS_IN_PASSING.search(self.shape):
            named = self._tokens[slice(*mention.span())]
            count = next(token for token in named if token.kind in "ni")
            is_plural = any(token.text[-2:].lower() in ("ns", "as") for token in named)
            stands_apart = count.space or count is self._tokens[0]  # not "python3 queens.py"
            is_title = mention[0] == "n=q" and named[2].space  # "Homework 5: queens"
            if (is_plural or count.kind == "i") and stands_apart and not is_title:
                sizes += [Size(self._source, whole(count.text), in_passing=True)] * (
                    whole(count.text) > 3
                )
        if self._is_header():
            sizes.append(Size(self._source, self.shape.count("s")))
        return sizes

    def groups(self) -> list[Piece]:
        """`q = [2, 4, 1, 3]`, `queen(1,2) queen(2,4)`, `[[2], [4], [1], [3]]`."""
        if re.fullmatch("[i,]+", self.shape) and self.shape.count("i") > 1:
            cells = [token.text for token in self._tokens if token.kind == "i"]
            return read_numbers(" ".join(cells), self._source, self._enclosed)
        if "g" not in self.shape:
            return []
        content = [piece for token in self._tokens for piece in token.content]
        if re.fullmatch(rf"{WORD}?g=?n,*", self.shape) and isinstance(content[0], Queen):
            if self._tokens[self.shape.index("n")].text not in ("0", "1"):  # "x[2,4] = 1"
                raise unreadable(self._source)
            content[0].is_there = self._tokens[self.shape.index("n")].text == "1"
            return content
        stray = r"(?<![=w])[n?](?!=)" if self._enclosed else r"n,*n,*[ng]|g(?:,*n|,+\?)(?:,|n|$)"
        if re.search(stray, self.shape) or self.shape.count("s") > 2 + self.shape.count("g"):
            raise unreadable(self._source)
        return content

    def named_cells(self) -> list[Piece]:
        """`Row 1, column 2`, `{"col": 2, "row": 1}`, `(x=2, y=1)`."""
        spans = [(found.span(), found[0][0] == "c") for found in _NAMED_CELL.finditer(self.shape)]
        names = [token.text.lower() for token in self._tokens[:5:4]]
        if self._enclosed and self.shape == "w=n,w=n" and {*names} in ({*"xy"}, {*"rc"}, {*"ij"}):
            spans = [((0, len(self.shape)), names[0] in "xcj")]
        if any(self._length(run) > 2 for run in self._runs()):
            return []
        return [self._queen(Form.PAIRS, *span, swapped, True) for span, swapped in spans]

    def entries(self) -> list[Piece]:
        """`q[2] = 4`, `Row 2: 4`, `Q1=2, Q2=4`, `{0: 1, 1: 3}`, `1-2, 2-4`."""
        rest = _ENTRY.sub("e", self.shape)
        if not re.fullmatch(rf"(?:{WORD}|=){{0,9}}e(?:,*{WORD}?e){{0,9999}},*", rest):
            return []
        if re.search("[kp]|a[ni]", self.shape):
            return []
        named = bool(re.search("[qrcis]", self.shape))
        by_column = bool(re.match("[^n]*cn|.*rn,*$", self.shape))
        found: list[Piece] = [
            self._queen(Form.VECTOR, *each.span(), by_column, named)
            for each in _ENTRY.finditer(self.shape)
        ]
        return found

    def lists(self) -> list[Piece]:
        """`Solution 1: 2 4 1 3`, `2-4-1-3`, `Queen at 1,2`."""
        runs = self._runs()
        long = [run for run in runs if self._length(run) > 2]
        is_cell = re.fullmatch(r"(?:(?=.*[qa])[^,]{1,5}|[ni]=|)(?:n,?n|n,n),*", self.shape)
        if not long and not (runs and is_cell):
            return []
        found: list[Piece] = []
        for index, (start, end) in enumerate(long or runs):
            label = self.shape[long[index - 1][1] if index else 0 : start]
            if self._might_be_entry(start, -1) or self._might_be_entry(end - 1, +1):
                raise unreadable(self._source)
            if index and not label.endswith("="):
                raise unreadable(self._source)
            text = self._text(start, end)
            if "=" in self.shape[start:end]:
                text = " ".join(token.text for token in self._tokens[start:end:2])
            gap = "," * label.endswith(",,")
            found += read_numbers(gap + text, self._source, self._enclosed, label.rstrip(","))
        return found

    def squares(self) -> list[Piece]:
        """`b4 d3 a2 c1`, `Queen 1: b4`."""
        found = re.fullmatch(rf"(.*=|{WORD}*,*)s[s,=]*", self.shape)
        if not found:
            return []
        names = [token.text.lower() for token in self._tokens[found.end(1) :] if token.kind == "s"]
        cells = [(int(name.lstrip("♛♕abcdefghijklmnopqrstuvwxyz")), name) for name in names]
        cells = [(rank, name.rstrip("0123456789")[-1]) for rank, name in cells]
        if self._is_header() or (
            len(cells) == 1 and not re.fullmatch(r"(?:n=)?|.*[qa].*", found[1])
        ):
            return []
        return [
            Queen(self._source, form=Form.SQUARES, cell=(rank, ord(file) - ord("a")))
            for rank, file in cells
        ]

    def number(self) -> list[Piece]:
        """`[7]`, `1:`, `Solution 1: 2413`."""
        if re.fullmatch(r"[ni][=,]*", self.shape):
            return [Number(self._source, digits=self._tokens[0].text)]
        found = re.fullmatch(rf"((?:{WORD}|n(?==)){{1,9}}=)n,*", self.shape)
        digits = self._tokens[found.end(1)].text if found else ""
        if not found or "k" in found[1] or self._enclosed or not 3 < len(digits) < MAX_SIDE:
            return []
        return [Number(self._source, digits=digits, label=found[1])]

    def as_labelled(self, data: list[Piece]) -> list[Piece]:
        """The words may say that the data are not an answer."""
        if len(data) == 1 and isinstance(data[0], Queen) and re.search("o|g.*k", self.shape):
            return []  # "The start cell (1, 1) is blocked"
        if named := re.search("x=?[gn]", self.shape):
            raise not_queens(self._tokens[named.start()].text)
        if "m" in self.shape and len(data) == 1 and isinstance(data[0], Queen):
            raise unreadable(self._source)
        if isinstance(data[0], Row) and not data[0].label:
            data[0].label = self.shape.partition("g")[0]
        return [] if re.fullmatch(r"(?:k[kw]*|t)=?(?:g|[n,]+),*", self.shape) else data

    def require_prose(self) -> None:
        """Refuse what no rule has understood, if it might be data."""
        shape = self.shape
        looks_like_data: object
        if re.search("x=$", shape):  # a heading over cells that are no queens
            raise not_queens(self._tokens[-2].text)
        if self._enclosed:
            looks_like_data = re.search(r"^[nfi?w]?,*[ni],*[nfi?]|^[nf?],[nf?]|s,*s", shape)
        elif re.search(r"[^\W\d_]{3}", self._source[:999]):
            entry = rf"^n,+\w|[n?],+\?|\?,+n|f,*n,*n|^[qr]n=(?:\?|{WORD}+)$"
            looks_like_data = re.search(entry, shape)
        else:
            symbols = sum(char in SYMBOLS for char in self._source[:99].replace(" ", ""))
            is_counter = re.fullmatch(
                rf"[,=]*(?:(?:{WORD}|s)[=n]*[nf]?{WORD}?,*|f,*){{0,9}}", shape
            )
            looks_like_data = not is_counter or (symbols > 2 and not re.search("[nfs]", shape))
        many = len(self._runs()) > 2 or (re.search("s,*s,*s", shape) and not self._is_header())
        if looks_like_data or many or _ROW_IN_PROSE.search(self._source[:999]):
            raise unreadable(self._source)

    def _is_header(self) -> bool:
        """`q1,q2,q3,q4` names the columns of a table."""
        names = [token.text.lower() for token in self._tokens if token.kind == "s"]
        files, ranks = {name[0] for name in names}, [name[1:] for name in names]
        return len(files) == 1 and len(ranks) > 2 and ranks[0] <= "1" and counts_by_one(ranks)

    def _read(self, found: list[Token]) -> None:
        self._tokens, self.shape = found, "".join(token.kind for token in found)

    def _runs(self) -> list[tuple[int, int]]:
        return [found.span() for found in _RUN.finditer(self.shape)]

    def _length(self, run: tuple[int, int]) -> int:
        return self.shape.count("n", *run)

    def _text(self, start: int, end: int) -> str:
        later = (token.space + token.text for token in self._tokens[start + 1 : end])
        return self._tokens[start].text + "".join(later)

    def _might_be_entry(self, edge: int, direction: int) -> bool:
        """Is the token beside a list, past any delimiters, anything but a word or a label's end?"""
        at = edge + direction
        while 0 <= at < len(self.shape) and self.shape[at] == ",":
            at += direction
        if not 0 <= at < len(self.shape):
            return False
        token, beyond = self._tokens[at], self.shape[at + 1 :]
        if token.kind == "=":
            return direction > 0 and beyond.strip(",") == "n"
        if direction < 0 and token.kind in "qi":
            return False
        return not re.match(WORD, token.kind) or len(token.text) < 2 or self._enclosed

    def _queen(self, form: Form, start: int, end: int, swapped: bool, named: bool) -> Queen:
        first, *_between, last = (t for t in self._tokens[start:end] if t.kind in "nis")
        cell = whole(first.text[first.kind == "s" :].lstrip("abcdefghij")), whole(last.text)
        return Queen(self._source, form=form, cell=cell[::-1] if swapped else cell, named=named)
