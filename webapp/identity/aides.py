"""An aide's permissions: leading lessons and changing a pupil's accessibility settings.

This is an allowlist, so a new page is closed to aides until it is added.
"""

from flask import g, request

from webapp.web.errors import ExplainedError
from webapp.web.i18n import gettext

_VIEWS = {
    "accounts": "account delete",
    "classes": "index",
    "controls": "start pause step warn send_pupils helped place_pupil answer_move mend_table end",
    "dashboard": "show",
    "groups": "keep_tablets keep_ticked forget",
    "observations": "show note correct",
    "guide": "show picture",
    "one_table": "show hand_over undo mode",
    "plans": "index show run copy delete choose change",
    "printing": "join_cards reminder_cards",
    "projector": "show press choose play_in_teams",
    "pupils": "index show save",
    "seating": "index switch_talk reseat options arrangement",
    "stopping": "stop",
    "tablet_test": "show start note",
}
OPEN_TO_AIDES = frozenset(
    f"teacher.{blueprint}.{view}" for blueprint, views in _VIEWS.items() for view in views.split()
)


def enforce_aide_permissions() -> None:
    """Refuse this request unless aides may make it, and limit its page to what they may open."""
    g.aide = True
    if request.endpoint not in OPEN_TO_AIDES:
        raise not_for_aides()


def is_aide() -> bool:
    """Valid only after the view has called `taught_class` or `teacher_or_sign_in`."""
    return "aide" in g


def may_open(endpoint: str) -> bool:
    return endpoint in OPEN_TO_AIDES or not is_aide()


def not_for_aides() -> ExplainedError:
    advice = gettext(
        "As an aide, you lead lessons and change pupils’ settings. "
        "For anything else, ask the class’s teacher."
    )
    return ExplainedError(403, gettext("This is for the class’s teacher"), advice)
