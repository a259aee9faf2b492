"""One-time links to a teacher's account: the first one's, and a colleague's."""

import secrets

from flask import Blueprint, abort, flash, request, url_for
from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError
from werkzeug.wrappers import Response

from webapp.identity.taught_classes import taught_class
from webapp.identity.teachers import digest, sign_in, signed_in_teacher, teacher_or_sign_in
from webapp.storage.base import now
from webapp.storage.classes import Classroom, ClassTeacher
from webapp.storage.session import db, writing
from webapp.storage.teachers import Teacher, TeacherInvitation
from webapp.teacher.accounts import passwords
from webapp.teacher.addresses import public_address
from webapp.web.errors import ExplainedError
from webapp.web.forms import Answers
from webapp.web.i18n import gettext
from webapp.web.pages import go_to, render_page
from webapp.web.qr import qr_code

blueprint = Blueprint("invitations", __name__)

DAYS = 7
MOST_OPEN = 20
"""Per teacher. One more withdraws the oldest."""


def any_teacher() -> bool:
    return db().scalar(select(Teacher.id).limit(1)) is not None


def new_invitation(
    inviter: Teacher | None = None, room: Classroom | None = None, *, aide: bool = False
) -> str:
    """Its secret. With no inviter it is for the first account, and replaces any earlier one."""
    secret, inviter_id = secrets.token_urlsafe(24), inviter.id if inviter else None
    invitation = TeacherInvitation(digest=digest(secret), inviter_id=inviter_id, aide=aide)
    invitation.class_id, invitation.until = room.id if room else None, now() + DAYS * 24 * 3600
    theirs = select(TeacherInvitation).filter_by(inviter_id=inviter_id)
    with writing():
        newest_first = db().scalars(theirs.order_by(TeacherInvitation.until.desc())).all()
        for old in newest_first[MOST_OPEN - 1 if inviter else 0 :]:
            db().delete(old)
        db().add(invitation)
    return secret


@blueprint.post("/invitations")
def invite() -> Response:
    teacher = teacher_or_sign_in()
    room = taught_class(request.form["class"]) if request.form.get("class") else None
    aide = room is not None and request.form.get("role") == "aide"
    address = public_address(url_for(".welcome", secret=new_invitation(teacher, room, aide=aide)))
    return render_page(
        "teacher/invitation.html",
        shared=room,
        aide=aide,
        address=address,
        code=qr_code(address),
        days=DAYS,
    )


@blueprint.get("/welcome/<secret>")
def welcome(secret: str) -> Response:
    return _welcome_page(_invitation(secret), Answers())


@blueprint.post("/welcome/<secret>")
def accept(secret: str) -> Response:
    invitation, answers = _invitation(secret), Answers(request.form)
    known, aide = signed_in_teacher(), invitation.aide
    if known and not _shared_class(invitation, known):
        abort(400)
    teacher = known or _new_teacher(answers)
    if teacher is None:
        return _welcome_page(invitation, answers)
    try:
        with writing():
            used = delete(TeacherInvitation).filter_by(digest=invitation.digest)
            if not db().scalar(used.returning(TeacherInvitation.digest)):
                raise _spent()
            db().add(teacher)
            if room := _shared_class(invitation, teacher):
                teacher.only_aide = aide and (teacher.only_aide if known else True)
                db().flush()
                db().add(ClassTeacher(class_id=room.id, teacher_id=teacher.id, aide=aide))
    except IntegrityError:
        answers.errors["name"] = _name_taken()
        return _welcome_page(_invitation(secret), answers)
    if not known:
        # The first link is opened by the command, so on the teacher's own computer.
        sign_in(teacher, lasting=invitation.inviter_id is None)
        passwords.trust_this_browser(teacher)
        flash(gettext("Your account is ready."))
    return go_to(url_for("teacher.classes.index"))


def _invitation(secret: str) -> TeacherInvitation:
    found = db().get(TeacherInvitation, digest(secret))
    if found is None or found.until <= now():
        raise _spent()
    return found


def _spent() -> ExplainedError:
    advice = gettext(
        "It works once, and for %(days)d days. If your account exists, sign in from the home "
        "page. If not, ask for a new link, or start Cartable again.",
        days=DAYS,
    )
    return ExplainedError(404, gettext("This link no longer works"), advice)


def _shared_class(invitation: TeacherInvitation, teacher: Teacher | None) -> Classroom | None:
    room = db().get(Classroom, invitation.class_id) if invitation.class_id else None
    return room if room and teacher not in room.teachers else None


def _name_taken() -> str:
    return gettext("A colleague already uses this name. Add your first name, for example.")


def _new_teacher(answers: Answers) -> Teacher | None:
    name = answers.first_name("name")
    if not name:
        answers.errors["name"] = gettext("Enter your name.")
    elif passwords.teacher_named(name):
        answers.errors["name"] = _name_taken()
    password = passwords.new_password(answers, name)
    if answers.errors:
        return None
    return Teacher(
        name=name, login=passwords.login_of(name), password_hash=passwords.hashed(password)
    )


def _welcome_page(invitation: TeacherInvitation, answers: Answers) -> Response:
    teacher = signed_in_teacher()
    return render_page(
        "teacher/welcome.html",
        answers=answers,
        teacher=teacher,
        shared=_shared_class(invitation, teacher),
        aide=invitation.aide,
        shortest=passwords.SHORTEST,
    )
