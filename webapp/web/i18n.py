"""Translation and locale formatting, in the language of the current request."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import lru_cache, partial, wraps
from typing import ParamSpec, TypeVar, cast

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from webapp.web.catalogues import LANGUAGES, load_catalogue

P = ParamSpec("P")
T = TypeVar("T")
S = TypeVar("S", bound=str)

_MOST_KEPT = 1500
_LOCALES = {"fr": Locale("fr"), "en": Locale("en", "GB")}
# A ContextVar: a page reads this hundreds of times, and Flask's `g` is twenty times slower.
_language = ContextVar("language", default=LANGUAGES[0])

language = _language.get
speak = _language.set


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)


def cached_by_language(function: Callable[P, T]) -> Callable[P, T]:
    """Memoise a function that depends only on its hashable arguments and the language."""

    @lru_cache(_MOST_KEPT, typed=True)
    def cached(_language: str, /, *arguments: P.args, **named: P.kwargs) -> T:
        return function(*arguments, **named)

    @wraps(function)
    def in_this_language(*arguments: P.args, **named: P.kwargs) -> T:
        return cached(language(), *arguments, **named)  # type: ignore[arg-type]

    return in_this_language


@lru_cache(_MOST_KEPT)
def _translated(code: str, message: str) -> str:
    return load_catalogue(code).gettext(message)


def filled(text: S, values: Mapping[str, object]) -> S:
    """Fill in a message. A name such as "Léa Mo." brings the full stop that ends its sentence."""
    result = text % values
    if ".." in result:
        for name in (name for name, value in values.items() if str(value).endswith(".")):
            text = cast(S, text.replace(f"%({name})s.", f"%({name})s"))
        result = text % values
    return cast(S, result)


def gettext(message: str, /, **values: object) -> str:
    text = _translated(language(), message)
    return filled(text, values) if values else text


def ngettext(singular: str, plural: str, num: int, /, **values: object) -> str:
    text = load_catalogue(language()).ngettext(singular, plural, num)
    return filled(text, {"num": num, **values})


def pgettext(context: str, message: str) -> str:
    return str(load_catalogue(language()).pgettext(context, message))


class LazyText:
    """Text that is translated each time it is shown, so that a module or a class can hold it."""

    def __init__(self, words: Callable[..., str], /, *arguments: object, **values: object) -> None:
        self._words = partial(words, *arguments, **values)

    def __str__(self) -> str:
        return self._words()


def lazy_gettext(message: str, /, **values: object) -> LazyText:
    return LazyText(gettext, message, **values)


def written(number: float) -> str:
    """Format a number, as in "1,500" or "0.5"."""
    return format_decimal(number, locale=_LOCALES[language()])


def dated(day: date, length: str = "medium") -> str:
    """Format a date, as in "3 Sept 2026", or "03/09/2026" if "short"."""
    return format_date(day, length, _LOCALES[language()])


def csv_separator() -> str:
    """The separator that Excel expects in the current language."""
    return "," if language() == "en" else ";"


def listed(items: Iterable[str]) -> str:
    """Join as "a, b and c"."""
    return format_list(list(items), locale=_LOCALES[language()])


def sentences(*parts: str) -> str:
    """Join whole sentences, leaving out the empty ones."""
    return " ".join(filter(None, parts))
