"""One gettext catalogue for the solver, the command line and the window."""

import gettext
import locale
import os
import re
from collections.abc import Sequence

import resources

LANGUAGES = {"en": "English", "es": "Español"}

_catalogue = gettext.NullTranslations()


def system_language(preferred: Sequence[str] = ()) -> str:
    """The first language that Reinas speaks, of the environment's or else of those `preferred`."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    values = filter(None, map(os.environ.get, variables))
    # "C" asks for no language, and terminals often set it on a desktop that has one.
    named = next((value for value in values if value.partition(".")[0] not in ("C", "POSIX")), None)
    wanted = named.split(":") if named else preferred or [locale.setlocale(locale.LC_CTYPE)]
    # Windows names its locales in English ("Spanish_Mexico"), which `normalize` translates.
    codes = [locale.normalize(re.split("[-_.@]", name)[0])[:2] for name in wanted]
    return next((code for code in codes if code in LANGUAGES), "en")


def set_language(code: str) -> None:
    global _catalogue
    folder = resources.FOLDER / "translations"
    _catalogue = gettext.translation("reinas", folder, [code], fallback=code == "en")


def language() -> str:
    return _catalogue.info().get("language", "en")


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    """The singular or the plural, with `{n}` replaced by the count."""
    return _catalogue.ngettext(one, many, count).replace("{n}", number(count))


def pgettext(context: str, text: str) -> str:
    return _catalogue.pgettext(context, text)


def N_(text: str) -> str:
    """Mark a text for the catalogue; it is translated when it is shown."""
    return text


def number(value: float, decimals: int = 0) -> str:
    text = f"{value:,.{decimals}f}" if decimals else f"{round(value):,}"
    marks = {",": pgettext("thousands separator", ","), ".": pgettext("decimal mark", ".")}
    return text.translate(str.maketrans(marks))


def rounded(value: float) -> str:
    """A rate or an estimate, with no more digits than it deserves."""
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


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{first} and {last}").format(first=", ".join(items[:-1]), last=items[-1])
