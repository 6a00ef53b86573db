"""The English and Spanish words that students put before their nodes, and above their columns."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import Final

from solver.graph.names import folded


class Part(Enum):
    """The part of an answer that a label begins."""

    PLAIN = auto()  # It has no label, or one that says nothing about the nodes.
    VISITS = auto()
    RESULT = auto()  # It is the route, or the board that solves the puzzle.
    ASIDE = auto()  # It is not marked, like the student's name.


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The words have no capitals and no accents.
LISTS: Final = _words(
    "open closed frontier fringe queue stack abiertos abierta cerrados cerrada frontera cola pila"
)
NODE_HEADINGS: Final = _words(
    "node nodes taken board boards vector cell state current expand expanded selected "
    "nodo nodos extraido tablero tableros casilla estado actual expandido seleccionado"
)
ROW_HEADINGS: Final = _words("row row0 fila")
COLUMN_HEADINGS: Final = _words("column column0 col columna")
ACTION_HEADINGS: Final = _words("action accion")
NUMBER_HEADINGS: Final = _words("step no n paso iteration iteracion")
HEADINGS: Final = (
    LISTS
    | NODE_HEADINGS
    | ROW_HEADINGS
    | COLUMN_HEADINGS
    | ACTION_HEADINGS
    | NUMBER_HEADINGS
    | _words("g h f")
)

_PERSONAL: Final = _words(
    "name surname student id course group section date email nombre nombres apellido apellidos "
    "alumno alumna estudiante dni matricula curso grupo seccion fecha correo"
)
_VISITS: Final = _words(
    "expanded expansion visited visits explored order boards "
    "expandidos visitados explorados orden tableros"
)
_RESULT: Final = _words("route path solution result ruta camino solucion resultado")
_COUNTING: Final = _words("step iteration node limit pass paso iteracion nodo limite pasada")
_PLAIN: Final = _words("answer nodes respuesta nodos")
_NEGATIONS: Final = _words("no not never sin")
LABELS: Final = _PERSONAL | _VISITS | _RESULT | _COUNTING | _PLAIN | LISTS

_NUMBER_SIGN: Final = r"(?:n(?:o|º|ro|umber|[uú]mero)?\W{0,3})?"
VARIANT: Final = re.compile(rf"(?i)\bvariante?\W{{0,4}}{_NUMBER_SIGN}(?P<number>\d{{1,9}})")
# Reinas ends a result in text with such a line, and a few more sentences.
OUTCOME: Final = re.compile(r"\s*(?:(?:Solved|Resuelto)\. \d|(?:No route|No hay ruta)\. )")


def words_in(text: str) -> list[str]:
    """Return the words of a text as the lists above have them."""
    return re.findall(r"[^\W_]+", folded(text))


def part_labelled(words: Iterable[str]) -> Part:
    """Return the part of an answer that a label with these words begins."""
    found = set(words)
    if found & _VISITS and found & (_RESULT | _NEGATIONS):
        return Part.PLAIN  # "Order of the route" and "Not visited" are not the search.
    if found & _VISITS:
        return Part.VISITS
    if found & _RESULT:
        return Part.RESULT
    return Part.ASIDE if found & (_PERSONAL | LISTS) else Part.PLAIN


def is_plain(words: Iterable[str]) -> bool:
    """Tell whether a label is like "Nodes", which ends any part that came before it."""
    return _PLAIN.issuperset(words)


def only_counts(words: Iterable[str]) -> bool:
    """Tell whether a label is missing or is like "Step 3", so that the same list goes on."""
    return _COUNTING.issuperset(words)


def is_personal(line: str) -> bool:
    """Tell whether a line is like "Name: Ana", which says who the student is."""
    label, colon, _rest = line[:200].partition(":")
    return bool(colon) and not _PERSONAL.isdisjoint(words_in(label))
