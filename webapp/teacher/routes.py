"""Puts the teacher's pages together."""

from typing import Any

from flask import Blueprint, current_app, g, request

from webapp.identity.aides import is_aide, may_open
from webapp.identity.taught_classes import taught_class
from webapp.teacher import guide
from webapp.teacher.accounts import invitations, sign_in
from webapp.teacher.classes import importing, moving, printing, privacy, pupils, settings
from webapp.teacher.classes.pupils import pupil_or_404
from webapp.teacher.period import (
    controls,
    dashboard,
    groups,
    one_table,
    plans,
    projector,
    seating,
)
from webapp.teacher.reports import observations, report
from webapp.web.network import serves_the_network
from webapp.web.time_slices import start_slicing

_PAGES = (
    *(guide, invitations, sign_in),
    *(importing, moving, printing, privacy, pupils, settings),
    *(controls, dashboard, groups, one_table, plans, projector, seating),
    *(observations, report),
)


def create_blueprint(*more: Blueprint) -> Blueprint:
    """`more` are the pages that higher layers add under /teacher."""
    blueprint = Blueprint("teacher", __name__, url_prefix="/teacher")
    for function in (serves_the_network, is_aide, may_open):
        blueprint.add_app_template_global(function)
    blueprint.before_request(start_slicing)  # A whole class's work must not freeze its tablets.
    blueprint.before_request(_load_class)
    blueprint.context_processor(lambda: g.get("addressed", {}))
    blueprint.url_defaults(_stay_in_the_class)
    for part in (*(module.blueprint for module in _PAGES), *more):
        blueprint.register_blueprint(part)
    return blueprint


def _load_class() -> None:
    """Check access to the class in the address. Its view gets the `room`, or else the `pupil`."""
    values = request.view_args or {}
    if "class_id" in values:
        g.class_id = values.pop("class_id")
        g.addressed = {"room": (room := taught_class(g.class_id))}
        if "pupil" in values:
            values["pupil"] = g.addressed["pupil"] = pupil_or_404(room, values["pupil"])
        else:
            values["room"] = room


def _stay_in_the_class(endpoint: str, values: dict[str, Any]) -> None:
    """From one of a class's pages, an address need not name the class again."""
    if "class_id" in g and current_app.url_map.is_endpoint_expecting(endpoint, "class_id"):
        values.setdefault("class_id", g.class_id)
