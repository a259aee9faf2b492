"""Notes which page each pupil has open, for the teacher's dashboard."""

from contextlib import suppress

from flask import request
from sqlalchemy import update
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.wrappers import Response

from webapp.classroom.changes import changing
from webapp.classroom.period.destinations import FOLLOW, code_of
from webapp.classroom.period.lesson_time import note_activity
from webapp.classroom.presence import pupils_here
from webapp.classroom.seating.tables import table_code
from webapp.storage.base import now
from webapp.storage.classes import Pupil
from webapp.storage.database import database
from webapp.storage.session import db, writing
from webapp.web.pages import is_update

WAITING, ELSEWHERE = "waiting", "elsewhere"
_SEEN_WITHIN = 15 * 60


def _whereabouts() -> str:
    values = request.view_args or {}
    match request.endpoint:
        case "learn.course":
            return code_of("course", values["game"])
        case "learn.lesson":
            return code_of("lesson", values["game"], values["name"])
        case "learn.check":
            return code_of("check", values["game"])
        case "learn.practise" | "learn.warm_up":
            return code_of("drills", values["game"], values.get("skill"))
        case "companion.tool" if "name" in values:
            return code_of("companion", values["game"], values["name"])
        case "challenges.index" | "challenges.puzzle":
            return code_of("challenges", values["game"])
        case "classroom.follow":
            return FOLLOW
    if "table_id" in values:
        return table_code(values["table_id"])
    return WAITING if request.blueprint in ("classroom", "join") else ELSEWHERE


def note_whereabouts(response: Response) -> Response:
    if database().damage:  # The pages that bring a copy back work without data.
        return response
    opened = request.method == "GET" and not is_update() and response.status_code == 200
    if opened and request.blueprint != "settings" and (pupils := pupils_here()):
        place = _whereabouts()
        if any(pupil.whereabouts != place for pupil in pupils):
            # The page is worth more than the teacher's knowing where it is open.
            with suppress(SQLAlchemyError), changing(pupils[0].room):
                for pupil in pupils:
                    pupil.whereabouts = place
    if (opened or request.method == "POST") and response.status_code < 400:
        with suppress(SQLAlchemyError):
            _note_use(pupils_here())
    return response


def _note_use(pupils: list[Pupil]) -> None:
    """A tablet that only redraws itself may be lying in a cupboard, so updates do not count."""
    if pupils:
        note_activity(pupils[0].room)
    if any(abs(now() - (pupil.seen_at or 0)) > _SEEN_WITHIN for pupil in pupils):
        theirs = Pupil.id.in_([pupil.id for pupil in pupils])
        with writing():
            db().execute(update(Pupil).where(theirs).values(seen_at=now()))
