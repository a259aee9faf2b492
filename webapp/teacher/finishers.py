"""Sending challenges to the pupils who have finished, and leaving the others in peace."""

from flask import Blueprint, flash
from werkzeug.wrappers import Response

from webapp.classroom import roster
from webapp.classroom.changes import Audience, changing
from webapp.classroom.destinations import challenges_code, destination, send
from webapp.classroom.lesson_time import led_class
from webapp.classroom.tables import SeatingPlan, table_code
from webapp.learn.turns import Team
from webapp.storage.classes import Pupil
from webapp.teacher.controls import back
from webapp.web.i18n import gettext, listed

blueprint = Blueprint("finishers", __name__)


@blueprint.post("/classes/<class_id>/challenges")
def send_challenges(class_id: str) -> Response:
    room, called = led_class(class_id), []
    with changing(room, Audience.PUPILS):
        plan = SeatingPlan(room)
        for mates in roster.by_device(roster.present(room)):
            game = _game_finished(mates, plan)
            if game and (place := destination(challenges_code(game))):
                send(room, mates, place.code)
                called += mates
    if called:
        names = listed(pupil.name for pupil in roster.by_name(called))
        flash(gettext("Called to the challenges: %(names)s.", names=names))
    else:
        flash(gettext("Nobody has finished yet."))
    return back()


def _game_finished(mates: list[Pupil], plan: SeatingPlan) -> str | None:
    """That of the table, lesson or drills that their tablet shows, if it has come to its end."""
    first = mates[0]
    if first.called:
        return None
    for table in plan.tables.values():
        if first.whereabouts == table_code(table.id):
            return table.game if table.finished else None
    place = destination(first.whereabouts)
    learners = [pupil.learner for pupil in mates]
    if place and place.activity and Team(place.activity, learners).runner.over:
        return place.activity.course.game
    return None
