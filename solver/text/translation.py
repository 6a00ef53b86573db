"""One gettext catalogue for the solver, the command line and the window."""

import gettext

import resources

_catalogue = gettext.NullTranslations()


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


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{first} and {last}").format(first=", ".join(items[:-1]), last=items[-1])
