"""Rates, times and sizes, with no more digits than they deserve."""

from solver.text.translation import _, number


def rounded(value: float) -> str:
    if value < 1e6:
        return number(float(f"{value:.3g}"), 1 if 0 < value < 9.95 and value % 1 else 0)
    if value < 1e9:
        return _("{amount} million").format(amount=rounded(value / 1e6))
    if value < 1e12:
        return _("{amount} billion").format(amount=rounded(value / 1e9))
    digits = str(int(value))
    return f"{digits[0]}×10" + str(len(digits) - 1).translate(_SUPERSCRIPTS)


_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def duration(seconds: float) -> str:
    if seconds < 100:
        return f"{number(seconds, 1 if seconds < 10 else 0)} s"
    if seconds < 100 * 60:
        return f"{number(seconds / 60)} min"
    if seconds < 48 * 3600:
        return f"{number(seconds / 3600)} h"
    days = int(seconds) // 86400  # whole numbers, because estimates outgrow any float
    if days < 730:
        return _("{amount} days").format(amount=number(days))
    return _("{amount} years").format(amount=rounded(days // 365))


def memory(size: int) -> str:
    for power, unit in enumerate(("B", "KiB", "MiB", "GiB", "TiB", "PiB")):
        if size < 1024 ** (power + 1):
            return f"{rounded(size / 1024**power)} {unit}"
    return f"{rounded(size)} B"


def plain(value: float) -> str:
    """A parameter's value: 1,000 or 0.95."""
    return number(value, len(f"{value:.6f}".rstrip("0").partition(".")[2]))


def percent(share: float) -> str:
    if 0 < share < 0.001:
        return "<" + percent(0.001)
    return _("{amount}%").format(amount=number(100 * share, int(0 < share < 0.095)))
