"""Translate the texts of the solver, the command line and the window, from one catalogue.

The names `_`, `N_`, `ngettext` and `pgettext` are those of gettext, whose tools look for them.
"""

import gettext
from functools import cache

import resources

_catalogue = gettext.NullTranslations()


def set_language(code: str) -> None:
    """Translate into this language from now on. English needs no catalogue."""
    global _catalogue
    folder = resources.FOLDER / "translations"
    is_english = code == "en"
    _catalogue = gettext.translation("reinas", folder, [code], fallback=is_english)


def language() -> str:
    """Return the code of the current language, such as "es"."""
    return _catalogue.info().get("language", "en")


def _(text: str) -> str:
    """Return an English text in the current language."""
    return _catalogue.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    """Return the translated singular or plural, with `{n}` replaced by the count."""
    return _catalogue.ngettext(one, many, count).replace("{n}", number(count))


def pgettext(context: str, text: str) -> str:
    """Return the translation of a text that has several meanings; `context` says which one."""
    return _catalogue.pgettext(context, text)


def N_(text: str) -> str:
    """Mark a text for the catalogue and return it in English, to be translated when it is shown."""
    return text


def number(value: float, decimals: int = 0) -> str:
    """Return a number with the thousands separator and decimal mark of the current language."""
    # A whole number is not formatted as a float, which would lose the digits of a large count.
    english = f"{value:,.{decimals}f}" if decimals else f"{round(value):,}"
    return english.translate(_marks_of(_catalogue))


@cache
def _marks_of(_current: gettext.NullTranslations) -> dict[int, str]:
    """Return a table that translates the marks in a number. Each catalogue makes it once."""
    marks = {",": pgettext("thousands separator", ","), ".": pgettext("decimal mark", ".")}
    return str.maketrans(marks)


def listed(items: list[str]) -> str:
    """Return the items joined as in a sentence: "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return _("{first} and {last}").format(first=", ".join(items[:-1]), last=items[-1])
