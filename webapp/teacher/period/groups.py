"""The buttons that keep and forget groups."""

from flask import Blueprint, flash, request
from werkzeug.wrappers import Response

from webapp.classroom.changes import changing
from webapp.classroom.pupils import groups
from webapp.classroom.pupils.roster import MOST_ON_A_DEVICE
from webapp.storage.classes import Classroom
from webapp.teacher.period.controls import back, ticked_pupils
from webapp.web.i18n import gettext, listed

blueprint = Blueprint("groups", __name__, url_prefix="/classes/<class_id>/groups")


@blueprint.post("")
def keep_tablets(room: Classroom) -> Response:
    with changing(room):
        for tablet in groups.unkept_tablets(room):
            groups.keep_together(tablet)
    flash(gettext("The groups are kept. Next time, one name brings up its whole group."))
    return back()


@blueprint.post("/ticked")
def keep_ticked(room: Classroom) -> Response:
    with changing(room):
        pupils = ticked_pupils(room)
        if 1 < len(pupils) <= MOST_ON_A_DEVICE:
            groups.keep_together(pupils)
            flash(gettext("%(names)s are now a group.", names=listed(one.name for one in pupils)))
        else:
            flash(gettext("Tick 2 to %(most)d pupils to make a group.", most=MOST_ON_A_DEVICE))
    return back()


@blueprint.post("/forget")
def forget(room: Classroom) -> Response:
    with changing(room):
        for pupil in room.pupils:
            if pupil.group_key == request.form.get("group"):
                pupil.group_key = None
    flash(gettext("The group is forgotten. Its pupils keep their games and their progress."))
    return back()
