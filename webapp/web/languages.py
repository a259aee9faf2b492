"""Chooses each request's language, and builds the links that switch it."""

from datetime import date
from functools import lru_cache
from urllib.parse import quote, urlencode

from flask import Flask, Response, current_app, request, request_started
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from webapp.web.catalogues import LANGUAGES, load_catalogue
from webapp.web.i18n import dated, language, speak, speaking

_COOKIE = "lang"
_OWN_NAMES = {"fr": "Français", "en": "English"}
_LONGEST_HEADER = 200


def _choose(_app: Flask) -> None:
    for asked in (request.args.get("lang"), request.cookies.get(_COOKIE)):
        if asked in LANGUAGES:
            speak(asked)
            return
    speak(_preferred_language(request.headers.get("Accept-Language", "")[:_LONGEST_HEADER]))


@lru_cache
def _preferred_language(header: str) -> str:
    # Werkzeug's best_match would put an exact "en" before a higher-ranked "fr-CA".
    tags = parse_accept_header(header, LanguageAccept)
    preferred = (tag[:2].lower() for tag, quality in tags if quality)
    return next((code for code in preferred if code in LANGUAGES), LANGUAGES[0])


def _remember(response: Response) -> Response:
    if (asked := request.args.get("lang")) in LANGUAGES:
        response.set_cookie(
            _COOKIE,
            asked,
            max_age=current_app.permanent_session_lifetime,
            secure=current_app.config["SESSION_COOKIE_SECURE"],
            httponly=True,
            samesite="Lax",
        )
    return response


def address_here(**changes: str) -> str:
    """This page's address, without the arguments that concern one request only."""
    kept = {key: value for key, value in request.args.items() if key not in ("lang", "since")}
    # One slash: two would name another host.
    path = f"{request.script_root}/{quote(request.path.lstrip('/'))}"
    return f"{path}?{urlencode(kept | changes)}" if kept or changes else path


def _other_languages(here: str) -> list[tuple[str, str, str]]:
    start = f"{here}{'&' if '?' in here else '?'}lang="
    return [(code, _OWN_NAMES[code], start + code) for code in LANGUAGES if code != language()]


def init_app(app: Flask) -> None:
    for code in LANGUAGES:  # Loading them during a request would block the others.
        load_catalogue(code)
        with speaking(code):
            dated(date.min)
    request_started.connect(_choose, app)  # Before any check that could refuse the request.
    app.jinja_env.globals.update(other_languages=_other_languages, address_here=address_here)
    app.after_request(_remember)
