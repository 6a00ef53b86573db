"""Costs and values of h: numbers from 0 up, with few enough decimals that sums are exact."""

import re
from typing import Final

from solver.text.errors import InputError, excerpt
from solver.text.translation import _, number

DECIMALS: Final = 6
LARGEST: Final = 10**9

NUMBER: Final = r"[-+−]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][-+]?[0-9]{1,3})?"
_NUMBER: Final = re.compile(NUMBER)
_LIKE_THOUSANDS: Final = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[.,])[0-9]{3}")


def is_number(text: str) -> bool:
    return len(text) < 40 and _NUMBER.fullmatch(text) is not None


def parse_number(text: str, unsure_mark: str = ",") -> float:
    """Return the value of 3, 2.5 or 2,5. The `unsure_mark` is refused where it may be thousands."""
    if not is_number(text):
        message = _("“{text}” is not a number, such as 3 or 2.5.")
        raise InputError(message.format(text=excerpt(text)))
    like_thousands = _LIKE_THOUSANDS.fullmatch(text)
    if like_thousands and like_thousands["mark"] == unsure_mark:
        message = _("“{text}” may be {whole}, or have decimals. Write {whole} or {decimal}.")
        decimal = text.translate(str.maketrans(".,", ",."))
        whole = text.replace(unsure_mark, "")
        raise InputError(message.format(text=text, whole=whole, decimal=decimal))
    return float(text.replace(",", ".").replace("−", "-"))


def checked_figure(value: float) -> float:
    """Return a cost or a value of h as it is kept, which is 3 rather than 3.0; or refuse it."""
    if value < 0:
        raise InputError(_("Neither a cost nor h can be negative."))
    if not value <= LARGEST:  # This also refuses NaN.
        message = _("Neither a cost nor h can be more than {most}.")
        raise InputError(message.format(most=number(LARGEST)))
    value = round(value, DECIMALS)
    return int(value) if value == int(value) else value


def figure_text(value: float) -> str:
    """Return a figure as a graph's text has it, which is the same in every language."""
    return f"{value:.{DECIMALS}f}".rstrip("0").removesuffix(".")


def decimals_of(value: float) -> int:
    _whole, _point, decimals = figure_text(value).partition(".")
    return len(decimals)
