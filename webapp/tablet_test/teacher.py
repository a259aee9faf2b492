"""The teacher's side of the tablet test: the QR code, the results and the technician's note."""

import sys
from zlib import crc32

from flask import Blueprint, abort, current_app, redirect, request, url_for
from werkzeug.wrappers import Response

from webapp.identity.teachers import teacher_or_sign_in
from webapp.live.routes import LONGEST_WAIT
from webapp.live.watching import watch
from webapp.tablet_test.findings import channel, current_test, new_test
from webapp.tablet_test.words import checks
from webapp.teacher.addresses import watch_addresses
from webapp.web.i18n import gettext, language, sentences
from webapp.web.network import listening_origins, origins, serves_the_network
from webapp.web.pages import Announcement, render_page
from webapp.web.qr import qr_code

blueprint = Blueprint("tablet_test", __name__, url_prefix="/tablet-test")


@blueprint.get("")
def show() -> Response:
    test, found = current_test(teacher_or_sign_in()), origins()
    if test is None:
        return render_page("tablet_test/start.html")
    watch(channel(test), test.version)
    watch_addresses()
    asked = request.args.get("address")
    chosen = asked if asked in found else next(iter(found), None)
    address = chosen + url_for("tablet.arrive", code=test.code) if chosen else None
    results = checks(test) if test.reached else []
    said = sentences(
        gettext("A tablet has arrived.") if test.reached else "",
        *(check.text for check in results if check.passed is not None),
    )
    # The page sends back a checksum of its announcement, as the echo wakes it with nothing new.
    told = crc32(said.encode())
    is_news = bool(said) and request.args.get("since") != str(told)
    return render_page(
        "tablet_test/teacher.html",
        announcement=Announcement(said, news=is_news),
        test=test,
        checks=results,
        told=told,
        address=address,
        code=qr_code(f"{address}?lang={language()}") if address else None,
        others=[origin for origin in found if origin != chosen],
        has_note=_has_note(),
    )


@blueprint.post("")
def start() -> Response:
    new_test(teacher_or_sign_in())
    return redirect(url_for(".show"), 303)


@blueprint.get("/note")
def note() -> Response:
    teacher_or_sign_in()
    if not _has_note():
        abort(404)
    return render_page(
        "tablet_test/note.html",
        # In a virtual environment, the firewall sees the Python that it was made from.
        program=getattr(sys, "_base_executable", sys.executable),
        port=current_app.config["LISTENING"][1],
        origins=listening_origins(),
        longest_wait=LONGEST_WAIT,
        on_windows=sys.platform == "win32",
    )


def _has_note() -> bool:
    """Whether to offer the firewall note. A hosted server's firewall is not the school's job."""
    return not current_app.config["PROXY"] and (
        serves_the_network() or "STOP" in current_app.config
    )
