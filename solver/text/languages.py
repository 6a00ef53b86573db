"""The languages that Reinas speaks, and which one the system asks for."""

import locale
import os
import re
from collections.abc import Sequence

LANGUAGES = {"en": "English", "es": "Español"}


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
