"""The languages that Reinas speaks, and which one the system asks for."""

import locale
import os
import re
from collections.abc import Sequence

LANGUAGES = {"en": "English", "es": "Español"}


def system_language(preferred: Sequence[str] = ()) -> str:
    """Return the code of the first language that the system asks for and Reinas speaks.

    The environment variables decide. Without them, the `preferred` locales do, and then Python's.
    """
    wanted = _locales_in_environment() or preferred or [locale.setlocale(locale.LC_CTYPE)]
    for locale_name in wanted:
        code = _language_code(locale_name)
        if code in LANGUAGES:
            return code
    return "en"


def _locales_in_environment() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        value = os.environ.get(variable, "")
        name, _dot, _encoding = value.partition(".")
        # "C" asks for no language, and terminals often set it on a desktop that has one.
        if value and name not in ("C", "POSIX"):
            return value.split(":")
    return []


def _language_code(locale_name: str) -> str:
    """Return "es" for a name such as "es_MX.UTF-8"."""
    language, *_rest = re.split("[-_.@]", locale_name)
    # Windows names its locales in English ("Spanish_Mexico"), which `normalize` translates.
    return locale.normalize(language)[:2]
