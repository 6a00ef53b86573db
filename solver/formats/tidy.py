"""Strip what is not data: typography, and what languages print around an answer."""

import re
from collections.abc import Callable
from typing import Final

_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "\xa0": " ", "\u202f": " "}
    | dict.fromkeys("\ufeff\u200b\x1a", "")
)
_ROW = r"[\"']?\b(?:row|fila)[\"']?[ =:]+(\d+)"
_COLUMN = r"[\"']?\bcol[a-z]*[\"']?[ =:]+(\d+)"
# What languages print around an answer, and what to leave of it. The first of each three is a
# text that it cannot be there without: looking for that is far quicker in a large grid.
_WRAPPERS: Final[tuple[tuple[str, str, str | Callable[[re.Match[str]], str]], ...]] = (
    ("\x1b", r"\x1b\[[\d;]*m", ""),
    ("(", r"\b(?:np|numpy)\.(?:u?int|float)\d*\((-?[\d.]+)\)", r"\1"),
    ("=", r",\s*dtype=[\w.']+", ""),
    ("(", r"\barray\dd\((?:\s*\d+\s*\.\.\s*\d+\s*,)+\s*(\[[^\]]*\])\s*\)", r"\1"),
    ("(", r"\b(?:np\.)?(?:array|tensor|matrix)\(\s*(\[[^()]*\])\s*\)", r"\1"),
    ("e", r"(?i)\btrue\b", "1"),
    ("e", r"(?i)\bfalse\b", "0"),
    ("e+", r"\b\d\.\d{3}0+e\+0[0-3]", lambda m: str(round(float(m[0])))),
    ("", r"(?m)^ *\d+(?:\) +|\. +(?=[\[(]))", ""),
    (".", r"\.(?<=\d\.)(?<!\.\d\.)0*(?=[\s,;\])\"]|$)", ""),
    ("ol", rf"(?i)\{{?{_ROW}[ ,;:y>-]+{_COLUMN}\}}?", r"(\1,\2)"),
    ("ol", rf"(?i)\{{{_COLUMN}[ ,;]+{_ROW}\}}", r"(\2,\1)"),
    ("]", r"(?<=\]);? +(?:#|//|%).*", ""),
    ("`", r"(?m)^```\w*$", ""),
    ("sep=", r"(?m)^sep=.\r?$", ""),
)


def plain(text: str) -> str:
    return text.rstrip("\x1a") if text.isascii() else text.translate(_TYPOGRAPHY)


def unwrapped(text: str) -> str:
    for sign, pattern, replacement in _WRAPPERS:
        text = re.sub(pattern, replacement, text) if sign in text else text
    return text
