"""The kinds of token, and the English and Spanish words of each kind."""

import re
from enum import IntEnum, auto
from functools import lru_cache
from typing import Final


class Kind(IntEnum):
    """Every token is of one of these kinds. The grammar's patterns are written in their names."""

    NUMBER = auto()  # 4 or -1
    FIGURE = auto()  # a number that cannot be an entry: 0.25, a date, 12345678Z
    SQUARE = auto()  # b4 or Qb4, but also a name such as q1
    DIMENSIONS = auto()  # 8×8
    LINK = auto()  # = : - / ->
    COMMA = auto()  # also a semicolon, a bar or a tab
    MISSING = auto()  # what is printed for a missing value: None, ?, #N/A
    INDEX = auto()  # brackets round one number
    GROUP = auto()  # brackets round any other data

    # The rest are words. VOCABULARY, below, says which.
    ROW = auto()
    COLUMN = auto()
    ROWS = auto()
    COLUMNS = auto()
    SIZE = auto()
    HOW_MANY = auto()  # of a question that asks for the size
    ANSWER = auto()
    ANSWERS = auto()
    QUEEN = auto()
    COUNTER = auto()  # a figure of the search, such as its nodes
    START = auto()
    TOTAL = auto()
    MOVE = auto()  # the line tells of a search, not of its result
    CONSTRAINT = auto()  # cells or lines that are not queens
    DETAIL = auto()  # of a heading: who hands in which work, and when
    OTHER = auto()


WORDS: Final = frozenset(kind for kind in Kind if kind >= Kind.ROW)
PLAIN_WORDS: Final = frozenset({Kind.DETAIL, Kind.OTHER})  # they say nothing about a board

# Regular expressions for whole words in lower case; the first kind that matches wins. An accented
# letter is ".{1,2}", because it may have been saved in another encoding.
VOCABULARY: Final = {
    Kind.ROW: "row|fila|rengl.{1,2}n|l.{1,2}nea",
    Kind.COLUMN: "col|column|columna",
    Kind.ROWS: "rows|filas",
    Kind.COLUMNS: "m|cols|columns|columnas",
    Kind.SIZE: "n|size|tama.{1,2}o|dimensi.{1,2}n",
    Kind.HOW_MANY: (
        "number|n.{1,2}mero|many|cu.{1,2}ntas|cantidad|enter|ingres[ae]|introdu(ce|zca)"
    ),
    Kind.ANSWERS: "solutions|soluciones|answers|respuestas|results|resultados|models",
    Kind.ANSWER: "sol|solu.*|answer|ans|respuesta|result|resultado|vector|final|model",
    Kind.QUEEN: "qs?|queens?|reinas?|damas?|(chess)?board|tablero|pos|posi[ct]i.*|placement|fen",
    Kind.COUNTER: (
        "nod[eo]s?|steps?|pasos?|levels?|nivel(es)?|times?|tiempos?|itera.*|genera.*"
        "|depth|profundidad|conflict.*|attacks|ataques|fitness|cost[eo]?s?|seed|semilla"
    ),
    Kind.START: "start(ing)?|inicio|inicial",
    Kind.TOTAL: "total(es)?|suma?",
    Kind.MOVE: "remov.*|backtrack.*|try|trying|checking|quita.*|retir.*|retroce.*|probando",
    Kind.CONSTRAINT: (
        "(num)?diags?|diagonal(e?s)|block(s|ed)?|bloque.*|pins|init"
        "|obst.*|forbid.*|prohib.*|exclu.*|holes?|walls?|pared(es)?|disponibles"
    ),
    Kind.DETAIL: (
        # Who.
        "names?|nombres?|apellidos?|students?|estudiantes?|alumn[oa]s?|auth?or(a|e?s)?"
        "|integrantes|members|teacher|profesora?|e?mail|correo|tel|tel.{1,2}fono|phone|m.{1,2}vil"
        # Under which number.
        "|ids?|dni|nif|ni[aeu]|ru[nt]|cc|ci|c.{1,2}dula|matr.{1,2}cula|legajo|padr.{1,2}n|boleta"
        "|carn(et|.{1,2})|c.{1,2}digo|expediente|registro|cuenta|control|roll|nº|nro"
        # In which class.
        "|groups?|grupos?|team|equipo|section|secci.{1,2}n|comisi.{1,2}n|paralelo|aula|room"
        "|course|curso|class|clase|asignatura|materia|semest(er|re)|cuatrimestre|year|año"
        # Which work, and when.
        "|homework|assignment|exercises?|ejercicios?|pr.{1,2}cticas?|tareas?|questions?|preguntas?"
        "|lab|laboratorio|tema|date|fecha|hora|submitted|entrega(do)?|grade|nota|calificaci.{1,2}n"
    ),
    Kind.MISSING: "none|null|nil|nan|na|inf|infinity|undefined",
}
_ANY_WORD: Final = re.compile(
    "|".join(f"(?P<{kind.name}>{words})" for kind, words in VOCABULARY.items())
)


@lru_cache(maxsize=1024)
def kind_of_word(word: str) -> Kind:
    """Look a word up in the vocabulary, whatever its case."""
    found = _ANY_WORD.fullmatch(word.lower())
    return Kind[found.lastgroup] if found and found.lastgroup else Kind.OTHER
