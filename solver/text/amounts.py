"""Write rates, times and sizes for people to read, with only the digits that matter."""

from typing import Final

from solver.text.translation import _, number

_MINUTE: Final = 60
_HOUR: Final = 60 * _MINUTE
_DAY: Final = 24 * _HOUR
_DAYS_IN_A_YEAR: Final = 365
_MEMORY_UNITS: Final = ("B", "KiB", "MiB", "GiB", "TiB", "PiB")
_SUPERSCRIPTS: Final = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def rounded(value: float) -> str:
    """Return a number with three significant digits at most: 2.5, 12,300, 4.6 billion or 3×10¹⁵."""
    if value < 1e6:
        three_digits = float(f"{value:.3g}")
        if 0 < value < 9.95 and value != int(value):
            return number(three_digits, decimals=1)
        return number(three_digits)
    if value < 1e9:
        return _("{amount} million").format(amount=rounded(value / 1e6))
    if value < 1e12:
        return _("{amount} billion").format(amount=rounded(value / 1e9))
    digits = str(int(value))
    exponent = str(len(digits) - 1).translate(_SUPERSCRIPTS)
    return f"{digits[0]}×10{exponent}"


def duration(seconds: float) -> str:
    """Return a time in the unit that suits it: 2.5 s, 40 min or 3 days."""
    if seconds < 10:
        return f"{number(seconds, decimals=1)} s"
    if seconds < 100:
        return f"{number(seconds)} s"
    if seconds < 100 * _MINUTE:
        return f"{number(seconds / _MINUTE)} min"
    if seconds < 2 * _DAY:
        return f"{number(seconds / _HOUR)} h"
    days = int(seconds) // _DAY  # in whole numbers, because an estimate can outgrow any float
    if days < 2 * _DAYS_IN_A_YEAR:
        return _("{amount} days").format(amount=number(days))
    return _("{amount} years").format(amount=rounded(days // _DAYS_IN_A_YEAR))


def memory(size: int) -> str:
    """Return a number of bytes in the unit that suits it, such as 1.5 GiB."""
    for power, unit in enumerate(_MEMORY_UNITS):
        if size < 1024 ** (power + 1):
            return f"{rounded(size / 1024**power)} {unit}"
    return f"{rounded(size)} B"


def plain(value: float) -> str:
    """Return a number with only the decimals that it needs, up to six: 1,000 or 0.95."""
    _whole, _point, decimals = f"{value:.6f}".partition(".")
    return number(value, len(decimals.rstrip("0")))


def percent(share: float) -> str:
    """Return a share from 0 to 1 as a percentage: 40%, 2.5% or <0.1%."""
    if 0 < share < 0.001:
        return "<" + percent(0.001)
    decimals = 1 if 0 < share < 0.095 else 0
    return _("{amount}%").format(amount=number(100 * share, decimals))
