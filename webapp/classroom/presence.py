"""Which pupils are at the screen that a request comes from."""

from flask import request

from webapp.identity.visitors import visitor
from webapp.storage.classes import Pupil
from webapp.web.pages import is_bare_page

NOT_PAGES = ("static", "live.wait", "home.health", "data_notice.wait", None)


def leading_pupil(pupils: list[Pupil]) -> Pupil:
    """The one whose destination counts for a shared device."""
    return max(pupils, key=lambda pupil: (pupil.called, bool(pupil.sent_to)))


def pupils_here() -> list[Pupil]:
    if request.endpoint in NOT_PAGES or "teacher" in request.blueprints or is_bare_page():
        return []
    return visitor().in_class
