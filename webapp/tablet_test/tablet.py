"""The tablet's side of the test. The test's code is the only credential."""

from urllib.parse import urlsplit

from flask import Blueprint, abort, redirect, request, session, url_for
from werkzeug.wrappers import Response

from webapp.storage.tablet_tests import TabletTest
from webapp.tablet_test.findings import channel, find_test, noting
from webapp.tablet_test.words import checks
from webapp.web.errors import ExplainedError
from webapp.web.i18n import gettext, language, sentences
from webapp.web.network import is_loopback
from webapp.web.pages import Announcement, is_update, render_page

blueprint = Blueprint("tablet", __name__, url_prefix="/test/<code>")

_MARK = "tablet-test"
"""A session key: if it comes back with the next request, cookies work."""
_LONGEST_HOST = 100
_ANSWERS = {"yes": True, "no": False}


@blueprint.get("")
def arrive(code: str) -> Response:
    test = _test(code)
    with noting(test):
        test.reached = request.host[:_LONGEST_HOST]
        test.cookies = test.live = test.speech = None
    session[_MARK] = test.code
    return redirect(url_for(".show", code=test.code, lang=language()), 303)


@blueprint.get("/checks")
def show(code: str) -> Response:
    test = _test(code)
    if not test.reached:
        return redirect(url_for(".arrive", code=test.code), 303)
    if test.cookies is not (cookies := session.get(_MARK) == test.code):
        with noting(test):
            test.cookies = cookies
    return _page(test)


@blueprint.post("/checks")
def report(code: str) -> Response:
    test, name = _test(code), request.form.get("check")
    passed = _ANSWERS.get(request.form.get("passed", ""))
    if name not in ("live", "speech") or passed is None:
        abort(400)
    with noting(test):
        setattr(test, name, passed)
    if is_update():
        return _page(test, said=name)
    return redirect(url_for(".show", code=test.code), 303)


@blueprint.post("/echo")
def echo(code: str) -> Response:
    """Publish a change, so that the tablet can check that its long poll receives it."""
    with noting(_test(code)):
        return Response(status=204)


def _test(code: str) -> TabletTest:
    if not (test := find_test(code)):
        advice = gettext("Scan the code that the teacher’s page shows now, or check the address.")
        raise ExplainedError(404, gettext("This test is over"), advice)
    # A computer that connects to its own address also has it as the source address.
    host = urlsplit(request.host_url).hostname or ""
    if is_loopback(host) or host == request.remote_addr:
        advice = gettext("It can always reach itself. Open this address on a pupil’s tablet.")
        raise ExplainedError(409, gettext("This is the computer that runs Cartable"), advice)
    return test


def _page(test: TabletTest, said: str = "") -> Response:
    found = checks(test)
    news = sentences(*(check.text for check in found if check.name == said))
    return render_page(
        "tablet_test/tablet.html",
        announcement=Announcement(news) if news else None,
        test=test,
        checks=found,
        channel=channel(test),
    )
