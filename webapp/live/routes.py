"""The long-poll endpoint: 200 as soon as a channel's version changes, or 204 to poll again."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Blueprint, Flask, Response, abort, current_app, request
from sqlalchemy import event

from webapp.live import hub
from webapp.live.relay import keep_listening, notify_other_processes
from webapp.live.watching import POLL_PATH, SIGNATURE, VersionReader, verified_versions, version_of
from webapp.storage.session import release_connection
from webapp.web.pages import whole_number

blueprint = Blueprint("live", __name__)

LONGEST_WAIT = 20
MOST_CHANNELS = 20


_NEWS = "news\n"
_HEADERS = (("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff"))


@blueprint.get(POLL_PATH)
def wait() -> Response:
    shown = {name: _version(text) for name, text in request.args.items() if name != SIGNATURE}
    if not 0 < len(shown) <= MOST_CHANNELS:
        abort(400)
    keep_listening(current_app)
    with hub.subscription(shown) as waiter:
        news = any(version_of(channel) != version for channel, version in shown.items())
        release_connection()
        if not news:
            hub.cache_versions(waiter)
        if news or _wait_for_change(waiter):
            return Response(_NEWS, mimetype="text/plain")
    return Response(status=204)


def _version(text: str) -> int:
    version = whole_number(text)
    return abort(400) if version is None else version


def _wait_for_change(waiter: hub.Subscription) -> bool:
    return waiter.wait(LONGEST_WAIT) and waiter.news


def init_app(app: Flask, readers: Iterable[tuple[str, VersionReader]]) -> None:
    """Set up live updates. A kind of channel has one reader per kind of access to it."""
    app.extensions["version_readers"] = list(readers)
    sessions = app.extensions["database"].session
    event.listen(sessions, "before_commit", notify_other_processes)
    event.listen(sessions, "after_commit", hub.wake_after_commit)
    event.listen(sessions, "after_rollback", hub.forget_after_rollback)
    _answer_signed_polls_first(app)


def _answer_signed_polls_first(app: Flask) -> None:
    """Add a fast path for signed polls, half of all requests: they need no cookie or query."""
    through_flask = app.wsgi_app

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_poll = (environ["REQUEST_METHOD"], environ.get("PATH_INFO")) == ("GET", POLL_PATH)
        if is_poll and (shown := verified_versions(app, environ.get("QUERY_STRING", ""))):
            keep_listening(app)
            with hub.subscription(shown) as waiter:
                if hub.matches_cached_versions(waiter):
                    return _answer(start_response, news=_wait_for_change(waiter))
        return through_flask(environ, start_response)

    app.wsgi_app = dispatch  # type: ignore[method-assign]


def _answer(start_response: StartResponse, *, news: bool) -> list[bytes]:
    if not news:
        start_response("204 No Content", [*_HEADERS])
        return []
    about = (("Content-Type", "text/plain"), ("Content-Length", str(len(_NEWS))))
    start_response("200 OK", [*_HEADERS, *about])
    return [_NEWS.encode()]
