"""Error handlers, which render a helpful page in the visitor's language."""

import sqlite3
from functools import partial

from flask import Flask, current_app, flash, redirect, request, session
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import IntegrityError, InterfaceError, NoResultFound, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError
from werkzeug.exceptions import HTTPException, NotFound, ServiceUnavailable
from werkzeug.wrappers import Response

from webapp.storage.database import database
from webapp.storage.errors import DataInUse, first_line
from webapp.web import terminal
from webapp.web.i18n import gettext, written
from webapp.web.languages import address_here
from webapp.web.pages import htmx, render_page

_DATABASE_FAILURES = (OperationalError, InterfaceError, PoolTimeoutError, sqlite3.OperationalError)
_WRITE_CONFLICTS = (IntegrityError, StaleDataError)
_JUST_DELETED = (ObjectDeletedError, NoResultFound)
"""Raised when another process deleted a row after this request first read it."""


class ExplainedError(HTTPException):
    """An HTTP error with its own title and advice, already translated."""

    def __init__(self, code: int, title: str, advice: str) -> None:
        super().__init__(advice)
        self.code, self.title, self.advice = code, title, advice


def _is_for_an_adult() -> bool:
    """Decided from the path, as an unknown URL has no blueprint."""
    return request.path.split("/")[1] in ("teacher", "laptop", "decks")


def _message_for_adults(error: HTTPException) -> tuple[str, str] | None:
    """Messages for adults, as French says "vous" to them and "tu" to pupils. None if neutral."""
    match error.code:
        case 403:
            return gettext("This page belongs to somebody else"), gettext(
                "Your account cannot open it."
            )
        case 404:
            return gettext("We cannot find this page"), gettext(
                "Check the address. What it showed may have been deleted, or be somebody else’s."
            )
        case 413 | 500 | 503:
            return None
    return gettext("We did not understand that"), gettext(
        "Nothing has changed. Please go back, reload the page and try again."
    )


def _message(error: HTTPException) -> tuple[str, str]:
    if isinstance(error, ExplainedError):
        return error.title, error.advice
    if _is_for_an_adult() and (words := _message_for_adults(error)):
        return words
    match error.code:
        case 403:
            return gettext("This page belongs to somebody else"), gettext(
                "Only its owner can open it. Go home to find your own games."
            )
        case 404:
            return gettext("We cannot find this page"), gettext(
                "Check the address. A game opens only in the browser where it was started."
            )
        case 413:
            limit = written((request.max_content_length or 0) // 1000)
            return gettext("That is too big to send"), gettext(
                "The limit is %(limit)s kB. Go back and send something smaller.", limit=limit
            )
        case 500:
            return gettext("Something went wrong on our side"), gettext(
                "What you did before is saved. Please try again."
            )
        case 503:
            return gettext("Not saved"), gettext("That was not saved. Please try again.")
    return gettext("We did not understand that"), gettext(
        "Nothing has changed. Go back, reload the page and try again."
    )


def _explain(error: HTTPException) -> Response:
    title, advice = _message(error)
    # The "bare" page reads no settings, as the database may be what failed.
    bare = (error.code or 500) >= 500 or bool(database().damage)
    page = partial(render_page, "error.html", status=error.code, title=title, advice=advice)
    try:
        response = page(bare=bare)
    except _JUST_DELETED:  # The deleted row is the visitor's own learner.
        response = page(bare=True)
    response.headers.extend((k, v) for k, v in error.get_headers() if k != "Content-Type")
    return response


def _refuse_stale_form(_error: CSRFError) -> Response:
    """Handle a CSRF failure. Calls no view and runs no query, as the later hooks were skipped."""
    advice = gettext("Nothing has changed. Please try again, with cookies allowed.")
    is_page = current_app.url_map.bind("").test(request.path, "GET")
    if is_page and htmx and session:
        flash(advice)
        return redirect(address_here(), 303)
    return render_page(
        "error.html",
        status=400,
        bare=True,
        title=gettext("Not saved"),
        advice=advice,
        retry_at=address_here() if is_page else None,
    )


def disk_is_full() -> ExplainedError:
    advice = gettext("This computer cannot write the copy. Make room on its disk.")
    return ExplainedError(507, gettext("Not saved"), advice)


def _not_saved(error: Exception) -> Response:
    cause = first_line(error)
    current_app.logger.warning(terminal.gettext("The database refused: %(cause)s", cause=cause))
    return _explain(ServiceUnavailable())


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _explain)
    app.register_error_handler(CSRFError, _refuse_stale_form)
    app.register_error_handler(DataInUse, lambda _error: _explain(ServiceUnavailable()))
    for failure in (*_DATABASE_FAILURES, *_WRITE_CONFLICTS):
        app.register_error_handler(failure, _not_saved)
    for gone in _JUST_DELETED:
        app.register_error_handler(gone, lambda _error: _explain(NotFound()))
