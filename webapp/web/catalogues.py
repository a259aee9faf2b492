"""Loads the translation catalogues, for both the pages and the command line."""

from functools import cache
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from webapp.web.resources import resource_folder

__all__ = ["LANGUAGES", "load_catalogue"]

LANGUAGES = ("fr", "en")


@cache
def load_catalogue(language: str) -> Translations:
    """A language's messages. Unlike Babel's loader, this raises if there are none."""
    if language not in LANGUAGES:
        raise ValueError(f"No catalogue for the language {language!r}")
    source = resource_folder("translations") / language / "LC_MESSAGES" / "messages.po"
    if not source.exists():
        return Translations(BytesIO(source.with_suffix(".mo").read_bytes()))
    # A checkout compiles in memory, so that no compiled file can fall behind its source.
    compiled = BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file, abort_invalid=True))
    compiled.seek(0)
    return Translations(compiled)
