"""Holds presses during a pause, and tells a device that its names were freed."""

from flask import current_app, flash, redirect, request, session, url_for
from werkzeug.wrappers import Response

from webapp.classroom.period.pausing import is_paused
from webapp.classroom.presence import NOT_PAGES
from webapp.identity.visitors import visitor
from webapp.storage.classes import Pupil
from webapp.storage.session import db
from webapp.web.i18n import gettext
from webapp.web.pages import go_to, is_update

_JOINED, _AT_HOME = "pupils", "card"
"""In the session: who was on the device, so that it can be told what became of their names."""
_ALLOWED_IN_A_PAUSE = ("join", "classroom", "settings", "companion")
"""The companion only notes what was done with real cards, and typed scores would be lost."""


def guard() -> Response | None:
    if request.endpoint in NOT_PAGES or "teacher" in request.blueprints:
        return None
    if visitor().at_home:
        session.setdefault(_AT_HOME, True)
    elif session.pop(_AT_HOME, None) and not visitor().pupils and request.blueprint != "join":
        flash(gettext("This card no longer works. Ask your teacher for a new one."))
        return go_to(url_for("join.card"))
    if not (pupils := visitor().in_class):
        if not (joined := session.pop(_JOINED, None)) or request.blueprint == "join":
            return None
        flash(_why_nameless(joined))
        return go_to(url_for("join.start"))
    if (before := session.get(_JOINED, [])) != (ids := [pupil.id for pupil in pupils]):
        session[_JOINED] = ids
        # Workshops have rotated, and the page or the press was that of the pupils who have left.
        replaced = any(p.called and (p.id not in before or p.team is not None) for p in pupils)
        joining = request.blueprint == "join" and not is_update()
        if replaced and not joining and request.endpoint != "classroom.home":
            return go_to(url_for("classroom.home"))
    held = request.method == "POST" and request.blueprint not in _ALLOWED_IN_A_PAUSE
    if held and is_paused(pupils):
        is_page = current_app.url_map.bind("").test(request.path, "GET")
        return redirect(
            request.script_root + request.path if is_page else url_for("classroom.home"), 303
        )
    return None


def _why_nameless(ids: list[int]) -> str:
    pupils = [pupil for number in ids if (pupil := db().get(Pupil, number))]
    if not pupils:
        return gettext("Your teacher has deleted your name and your work from Cartable.")
    if len(pupils) < len(ids) or any(pupil.has_lapsed for pupil in pupils):
        return gettext("Who is on this tablet today?")
    return gettext("Your name has left this tablet. Your work is saved.")


def forget_joining() -> None:
    """The device gave its names back itself, so it needs no telling."""
    session.pop(_AT_HOME, None)
    session.pop(_JOINED, None)
