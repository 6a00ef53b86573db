"""The English and Spanish words that say what the numbers beside them are."""

import re
from enum import Enum
from functools import lru_cache
from typing import Final


class Meaning(Enum):
    """The value is the letter that stands for such a word in a statement's shape."""

    ROW = "r"
    COLUMN = "c"
    SIZE = "z"
    HEIGHT = "h"
    WIDTH = "b"
    HOW_MANY = "u"
    ANSWER = "a"
    ANSWERS = "p"
    QUEEN = "q"
    COUNTER = "k"
    START = "o"
    TOTAL = "t"
    MOVE = "m"  # the line tells of a search, not of its result
    CONSTRAINT = "x"  # cells or lines that are not queens
    NOTHING = "?"  # what a language prints for a missing value
    OTHER = "w"


# A letter that was saved in another encoding is a "." here, so no accent is relied on.
_PATTERNS: Final = {
    Meaning.ROW: "row|fila|rengl.{1,2}n|l.{1,2}nea",
    Meaning.COLUMN: "col|column|columna",
    Meaning.SIZE: "n|size|tama.{1,2}o|dimensi.{1,2}n",
    Meaning.HEIGHT: "rows|filas",
    Meaning.WIDTH: "m|cols|columns|columnas",
    Meaning.HOW_MANY: "number|n.{1,2}mero|many|cu.{1,2}ntas|cantidad"
    "|enter|ingres[ae]|introdu(ce|zca)",
    Meaning.ANSWERS: "solutions|soluciones|answers|respuestas|results|resultados|models",
    Meaning.ANSWER: "sol|solu.*|answer|ans|respuesta|result|resultado|vector|final|model",
    Meaning.QUEEN: "qs?|queens?|reinas?|damas?|(chess)?board|tablero|pos|posi[ct]i.*|placement|fen",
    Meaning.COUNTER: "nod[eo]s?|steps?|pasos?|levels?|nivel(es)?|times?|tiempos?|itera.*|genera.*"
    "|depth|profundidad|conflict.*|attacks|ataques|fitness|cost[eo]?s?|seed|semilla",
    Meaning.START: "start(ing)?|inicio|inicial",
    Meaning.TOTAL: "total(es)?|suma?",
    Meaning.MOVE: "remov.*|backtrack.*|try|trying|checking|quita.*|retir.*|retroce.*|probando",
    Meaning.CONSTRAINT: "(num)?diags?|diagonal(e?s)|block(s|ed)?|bloque.*|pins|init"
    "|obst.*|forbid.*|prohib.*|exclu.*|holes?|walls?|pared(es)?|disponibles",
    Meaning.NOTHING: "none|null|nil|nan|na|inf|infinity|undefined",
}
_WORDS: Final = re.compile("|".join(f"(?P<{key.name}>{each})" for key, each in _PATTERNS.items()))


@lru_cache(maxsize=1024)
def meaning(word: str) -> Meaning:
    found = _WORDS.fullmatch(word.lower())
    return Meaning[found.lastgroup] if found and found.lastgroup else Meaning.OTHER
