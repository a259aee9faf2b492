"""Puts the teacher's pages together."""

from typing import Any

from flask import Blueprint, current_app, request

from webapp.identity.aides import is_aide, may_open
from webapp.teacher import guide
from webapp.teacher.accounts import invitations, sign_in
from webapp.teacher.classes import importing, moving, printing, privacy, pupils, settings
from webapp.teacher.period import (
    controls,
    dashboard,
    groups,
    one_table,
    plans,
    projector,
    seating,
    table_mode,
)
from webapp.teacher.reports import observations, report
from webapp.web.network import serves_the_network
from webapp.web.time_slices import start_slicing

_PAGES = (
    sign_in,
    settings,
    controls,
    dashboard,
    groups,
    guide,
    importing,
    invitations,
    moving,
    observations,
    one_table,
    plans,
    printing,
    privacy,
    projector,
    pupils,
    report,
    seating,
    table_mode,
)


def create_blueprint(*more: Blueprint) -> Blueprint:
    """`more` are the pages that higher layers add under /teacher."""
    blueprint = Blueprint("teacher", __name__, url_prefix="/teacher")
    for function in (serves_the_network, is_aide, may_open):
        blueprint.add_app_template_global(function)
    blueprint.before_request(start_slicing)  # A whole class's work must not freeze its tablets.
    blueprint.url_defaults(_stay_in_the_class)
    for part in (*(module.blueprint for module in _PAGES), *more):
        blueprint.register_blueprint(part)
    return blueprint


def _stay_in_the_class(endpoint: str, values: dict[str, Any]) -> None:
    """From one of a class's pages, an address need not name the class again."""
    class_id = (request.view_args or {}).get("class_id") if request else None
    if class_id and current_app.url_map.is_endpoint_expecting(endpoint, "class_id"):
        values.setdefault("class_id", class_id)
