"""Admission control: serves requests in order of arrival, and sheds excess load with a 503.

A refused request has changed nothing. The page's script retries an update, and reports a button
press as not saved.
"""

import time
from contextlib import suppress

from flask import Flask, Response, current_app, g, request
from sqlalchemy.exc import TimeoutError as DatabaseTimeout

from webapp.storage.database import database
from webapp.storage.engines import has_a_free_connection
from webapp.storage.fair_lock import FairLock
from webapp.web.i18n import gettext
from webapp.web.pages import htmx, render_page

MOST_UNDER_WAY = 100
"""Per process. Beyond this only POST requests are admitted, as nothing retries them."""
MOST_WITH_PRESSES = 200

_LONGEST_WAIT = 8
"""Shorter than the browser's timeout, so that no work is done for a client that has given up."""
_SECONDS_BETWEEN_CHECKS = 0.002
_SECONDS_BEFORE_RETRYING = 5
_NEVER_QUEUED = ("static", "live.wait")
"""Static files and waiting long polls cost almost nothing."""


class _Queue:
    def __init__(self) -> None:
        self.under_way: set[object] = set()
        self._front = FairLock(_LONGEST_WAIT)

    def wait_for_a_turn(self) -> bool:
        deadline = time.monotonic() + _LONGEST_WAIT
        with suppress(DatabaseTimeout), self._front.held():
            # Lets gevent read newer requests, which would otherwise queue unseen in their sockets.
            time.sleep(0)
            # Waiting here, not in the pool, leaves the connections to requests already running.
            while not has_a_free_connection(database().engine):
                if time.monotonic() > deadline:
                    return False
                time.sleep(_SECONDS_BETWEEN_CHECKS)
            return True
        return False


def _admit() -> Response | None:
    if request.endpoint in _NEVER_QUEUED:
        return None
    queue: _Queue = current_app.extensions["admission"]
    if len(queue.under_way) >= (MOST_WITH_PRESSES if request.method == "POST" else MOST_UNDER_WAY):
        return _refusal()
    g.ticket = object()
    queue.under_way.add(g.ticket)
    return None if queue.wait_for_a_turn() else _refusal()


def _refusal() -> Response:
    if htmx:  # The script shows its own message, and leaves a refused link to the browser.
        return Response(status=503)
    response = render_page(
        "error.html",
        status=503,
        bare=True,
        title=gettext("Cartable is very busy"),
        advice=gettext("Nothing has changed. Wait a moment, then try again."),
    )
    if request.method == "GET":  # Retry automatically, for a pupil who cannot read.
        response.headers["Refresh"] = str(_SECONDS_BEFORE_RETRYING)
    return response


def _leave(_error: BaseException | None) -> None:
    current_app.extensions["admission"].under_way.discard(g.pop("ticket", None))


def init_app(app: Flask) -> None:
    """Call this after `security` has read the form, and before any hook that runs a query.

    A stalled client must not hold a slot, and a queued request must not hold a connection.
    """
    app.extensions["admission"] = _Queue()
    app.before_request(_admit)
    app.teardown_request(_leave)
