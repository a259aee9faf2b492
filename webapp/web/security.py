"""Request security: CSRF tokens, session cookies, input limits and response headers."""

import re
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import IO, Any

from flask import Flask, Request, Response, abort, current_app, g, request
from flask.sessions import (
    SecureCookieSession,
    SecureCookieSessionInterface,
    SessionMixin,
    session_json_serializer,
)
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature

from webapp.web.pages import is_update

LONGEST_ADDRESS = 2000
_MOST_COOKIES = 2000
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; script-src 'self'; style-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    **_NO_SNIFFING,
    "Referrer-Policy": "same-origin",
}


class _Request(Request):
    def _get_file_stream(self, *_args: Any, **_kwargs: Any) -> IO[bytes]:
        """Buffer uploads in memory, up to the size limit: a school's file must not reach disk."""
        opener: Callable[[], IO[bytes]] = g.get("upload_opener", BytesIO)
        return opener()


def spool_uploads(opener: Callable[[], IO[bytes]]) -> None:
    """Write this request's uploads to files from `opener`, as they may be too big for memory."""
    g.upload_opener = opener


class _UnsavedSession(SecureCookieSession):
    """A session that is never saved, so the browser keeps its cookie: unneeded, or its key lost."""


@lru_cache(_MOST_COOKIES)
def _verified(_key: object, cookie: str) -> str:
    """The cookie's contents, as JSON. A device sends the same cookie with every request."""
    serializer = SecureCookieSessionInterface().get_signing_serializer(current_app)
    return session_json_serializer.dumps(serializer.loads(cookie) if serializer else {})


class _Sessions(SecureCookieSessionInterface):
    """Ignores a cookie's timestamp, as our clock may be wrong. Only the browser expires it."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # A static file with `Vary: Cookie` would drop out of the browser's cache at each renewal.
        if request.path.startswith("/static/") or app.extensions["database"].is_lost():
            return _UnsavedSession()
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        try:
            contents = _verified(app.secret_key, cookie)
        except BadSignature:
            contents = "{}"
        return self.session_class(session_json_serializer.loads(contents))

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if isinstance(session, _UnsavedSession) or not session.modified:
            return
        super().save_session(app, session, response)
        if session.permanent and self.should_set_cookie(app, session):
            # Flask sets only Expires, which by the browser's clock may be long past.
            *others, ours = response.headers.getlist("Set-Cookie")
            lifetime = int(app.permanent_session_lifetime.total_seconds())
            response.headers.setlist("Set-Cookie", [*others, f"{ours}; Max-Age={lifetime}"])

    def should_set_cookie(self, app: Flask, session: SessionMixin) -> bool:
        """Never from a long poll, whose stale cookie could undo a sign-in made while it waited."""
        return request.endpoint != "live.wait" and super().should_set_cookie(app, session)


def local_address(text: str | None, otherwise: str) -> str:
    """`text` if it is a path on this site, so that a crafted link cannot lead elsewhere."""
    return text if text and re.fullmatch(r"/(?![/\\])[!-\[\]-~]*", text) else otherwise


def _refuse_malformed_address() -> None:
    if len(request.path) + len(request.query_string) > LONGEST_ADDRESS:
        abort(414)
    if any(map(_UNSTORABLE.search, (request.path, *request.args, *request.args.values()))):
        abort(400)


def _refuse_malformed_fields() -> None:
    fields = request.form.items(multi=True) if request.method == "POST" else ()
    if any(_UNSTORABLE.search(value) for _name, value in fields):
        abort(400)


def _add_headers(response: Response) -> Response:
    # The policies only apply to documents. They would add 10% to a first visit and to a move.
    is_no_document = (request.endpoint == "static" or is_update()) and response.status_code == 200
    response.headers.update(_NO_SNIFFING if is_no_document else _HEADERS)
    # A page may hold a hand: the Back button must not bring it up for the next player.
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def init_app(app: Flask) -> None:
    app.request_class, app.session_interface = _Request, _Sessions()
    app.before_request(_refuse_malformed_address)
    CSRFProtect(app)
    app.before_request(_refuse_malformed_fields)
    app.after_request(_add_headers)
