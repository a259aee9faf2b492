"""Turning table talk off and on for a class."""

from flask import Blueprint, flash, request
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.lesson_time import led_class
from webapp.teacher.controls import back
from webapp.web.i18n import gettext

blueprint = Blueprint("table_talk", __name__)


@blueprint.post("/classes/<class_id>/talk")
def switch(class_id: str) -> Response:
    room, off = led_class(class_id), request.form.get("talk") == "off"
    with changing(room, Audience.PUPILS):
        room.talk_off = off
    flash(gettext("Table talk is off.") if off else gettext("Table talk is on."))
    return back()
