"""Jinja set-up, with caching of macros and translated strings."""

import re
from collections.abc import Callable, Hashable, Iterable, MutableMapping
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from typing import Any

from flask import Flask, get_template_attribute, request
from flask.templating import DispatchingJinjaLoader, Environment
from jinja2 import StrictUndefined, Template
from markupsafe import Markup

from webapp.version import __version__
from webapp.web.catalogues import load_catalogue
from webapp.web.cpu_pool import WorkQueue, compute
from webapp.web.i18n import filled, gettext, language, listed, pgettext

_MOST_KEPT = 1000
_GLOBAL_MACROS = {
    "components/art.html": "dots friend icon sprite stylesheet",
    "components/buttons.html": "caption control link pointer submit",
    "components/forms.html": "choice csrf error_summary form moves notes text",
}
"""Every template can use these without importing them."""

_script_root = ContextVar("script_root", default="")


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja walks its ChainMap at every import and include. Our globals are set before use.
        return {**self.globals, **(d or {})}

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        # Indentation would be sent with every page. One space stays, as it may separate two words.
        return super().preprocess(re.sub(r"(?m)^ +", " ", source), name, filename)


class _Loader(DispatchingJinjaLoader):
    def load(self, *arguments: Any) -> Template:
        """Load in a thread: compiling a template on first use would block other requests.

        Always in the same one. The first compilation imports a codec, and under gevent a second
        thread that waits for that import may never be woken.
        """
        return compute(partial(super().load, *arguments), WorkQueue.LOADING)


def cached_macro(macro: Callable[..., str]) -> Callable[..., str]:
    """Memoise a macro that depends only on its hashable arguments and the language.

    In the macro's own file: `{% set icon = cached_macro(icon) %}`.
    """

    @lru_cache(_MOST_KEPT, typed=True)
    def render(_language: str, _root: str, /, *arguments: Hashable, **named: Hashable) -> str:
        return macro(*arguments, **named)

    return lambda *arguments, **named: render(language(), _script_root.get(), *arguments, **named)


def _lazy_macro(file: str, name: str) -> Callable[..., str]:
    load = cache(partial(get_template_attribute, file, name))
    return lambda *arguments, **named: load()(*arguments, **named)  # noqa: PLW0108 - it must wait


def _each(items: Iterable[object], macro: Callable[..., str], *first: object) -> Markup:
    """`items | each(macro, a)` renders `macro(a, item)` for each, 5 times faster than a loop."""
    return Markup("".join([macro(*first, item) for item in items]))  # noqa: S704


def _note_script_root() -> dict[str, Any]:
    _script_root.set(request.script_root)
    return {}


# As in Jinja's own i18n extension, a catalogue's text is trusted and the values are escaped.
def _gettext(message: str, /, **values: object) -> Markup:
    return filled(Markup(gettext(message)), values) if values else _plain(language(), message)  # noqa: S704


@cache
def _plain(_language: str, message: str) -> Markup:
    return Markup(gettext(message)) % {}  # noqa: S704


@lru_cache(_MOST_KEPT, typed=True)
def _counted(code: str, singular: str, plural: str, num: int, /, **values: Hashable) -> Markup:
    text = load_catalogue(code).ngettext(singular, plural, num)
    return filled(Markup(text), {"num": num, **values})  # noqa: S704


def init_app(app: Flask) -> None:
    """Call this first, before anything uses `app.jinja_env`."""
    app.jinja_environment = _Environment
    app.jinja_options = {
        "loader": _Loader(app),
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "cache_size": -1,
    }
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    app.jinja_env.globals.update(
        _=_gettext,
        ngettext=lambda *forms, **values: _counted(language(), *forms, **values),
        pgettext=pgettext,
        language=language,
        app_version=__version__,
        cached_macro=cached_macro,
    )
    for file, names in _GLOBAL_MACROS.items():
        app.jinja_env.globals.update({name: _lazy_macro(file, name) for name in names.split()})
    app.add_template_filter(listed)
    app.add_template_filter(_each, "each")
    app.context_processor(_note_script_root)
