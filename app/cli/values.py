"""From the text of an option to its value. Each function refuses a text that is not one."""

import math
import re
from collections.abc import Callable, Collection
from typing import TypeVar

from solver.text.errors import InputError, excerpt
from solver.text.translation import _

T = TypeVar("T")


def whole_number(text: str, least: float = -math.inf, most: float = math.inf) -> int:
    if not re.fullmatch(r"\s*[-+]?\d{1,30}\s*", text):
        raise InputError(_("“{text}” is not a whole number.").format(text=excerpt(text)))
    value = int(text)
    if value < least:
        message = _("It must be {least} or more, not {value}.")
        raise InputError(message.format(least=least, value=value))
    if value > most:
        message = _("It must be {most} or less, not {value}.")
        raise InputError(message.format(most=most, value=value))
    return value


def whole_from(least: int, most: float = math.inf) -> Callable[[str], int]:
    """Return the function that reads a whole number within these limits."""
    return lambda text: whole_number(text, least, most)


def seconds(text: str) -> float:
    if not re.fullmatch(r"\s*(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?\s*", text):
        raise InputError(_("“{text}” is not a number of seconds.").format(text=excerpt(text)))
    return float(text.replace(",", "."))


def one_of(names: Collection[str]) -> Callable[[str], str]:
    """Return the function that reads one of these names, in either case."""

    def read(text: str) -> str:
        if text.lower() not in names:
            message = _("“{text}” is not one of {names}.")
            raise InputError(message.format(text=excerpt(text), names=", ".join(names)))
        return text.lower()

    return read


def as_typed(text: str) -> str:
    """Return the text without the space that the parser puts before a word such as "-1"."""
    return text.strip() or text


def read_late(option: str, read: Callable[[str], T], text: str) -> T:
    """Read an option whose meaning depends on the problem. Refuse it as the parser would."""
    try:
        return read(text)
    except InputError as error:
        message = _("argument %(argument_name)s: %(message)s")
        raise InputError(message % {"argument_name": f"--{option}", "message": error}) from error
