"""Translation for terminal output, in the system's language, as there is no request."""

import ctypes
import os
import re
import sys

from webapp.web.catalogues import LANGUAGES, load_catalogue

_WINDOWS_FRENCH = 0x0C


def gettext(message: str, **values: object) -> str:
    return load_catalogue(system_language()).gettext(message) % values


def system_language() -> str:
    """The first of the user's languages that Cartable supports, or else English."""
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in _preferred_locales())
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return names.split(":")
    if sys.platform == "win32":
        # The low bits are the language, whatever the country.
        language = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return ["fr"] if language == _WINDOWS_FRENCH else []
    return []
