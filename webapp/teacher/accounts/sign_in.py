"""Signing in and out, and a teacher's own account."""

from contextlib import ExitStack

from flask import Blueprint, flash, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import changing
from webapp.identity import teachers
from webapp.identity.login_throttle import TooManyGuesses
from webapp.identity.taught_classes import classes_of, classes_run_by
from webapp.storage.session import db, writing
from webapp.storage.teachers import Teacher
from webapp.teacher.accounts import passwords
from webapp.teacher.accounts.invitations import any_teacher
from webapp.teacher.addresses import public_address
from webapp.teacher.confirming import back_up_before_deletion, confirmation, deletion_notice
from webapp.web.forms import Answers
from webapp.web.i18n import gettext
from webapp.web.pages import go_to, render_page
from webapp.web.qr import qr_code
from webapp.web.security import local_address

blueprint = Blueprint("accounts", __name__)


@blueprint.get("/sign-in")
def sign_in_form() -> Response:
    return _sign_in_page(Answers())


@blueprint.post("/sign-in")
def sign_in() -> Response:
    answers = Answers(request.form)
    try:
        teacher = passwords.check_password(answers.text("name"), answers.text("password"))
    except TooManyGuesses as refusal:
        answers.errors["password"] = refusal.words
        return _sign_in_page(answers, 429)
    if teacher is None:
        answers.errors["password"] = gettext("The name or the password is not right.")
        return _sign_in_page(answers)
    teachers.sign_in(teacher, lasting="stay" in request.form)
    passwords.trust_this_browser(teacher)
    return go_to(local_address(request.args.get("next"), url_for("teacher.classes.index")))


@blueprint.post("/sign-out")
def sign_out() -> Response:
    teachers.sign_out()
    return go_to(url_for("home.index"))


@blueprint.get("/account")
def account() -> Response:
    return _account_page(teachers.teacher_or_sign_in(), Answers())


@blueprint.post("/account")
def change_password() -> Response:
    teacher, answers = teachers.teacher_or_sign_in(), Answers(request.form)
    try:
        if not passwords.check_password(teacher.name, answers.text("current")):
            answers.errors["current"] = gettext("This is not your present password.")
    except TooManyGuesses as refusal:
        answers.errors["current"] = refusal.words
    password = passwords.new_password(answers, teacher.name)
    if answers.errors:
        return _account_page(teacher, answers)
    password_hash = passwords.hashed(password)
    with writing():
        teacher.password_hash = password_hash
        teachers.sign_out_elsewhere(teacher)
    flash(gettext("Your password is changed. Your other devices are signed out."))
    return go_to(url_for(".account"))


@blueprint.get("/account/delete")
def confirm_deletion() -> Response:
    if refusal := _still_has_classes(teachers.teacher_or_sign_in()):
        return refusal
    text = gettext("Your name, password and plans are erased. Pupils keep your observations.")
    return confirmation(gettext("Delete my account"), deletion_notice(text), url_for(".account"))


@blueprint.post("/account/delete")
def delete() -> Response:
    teacher = teachers.teacher_or_sign_in()
    if refusal := _still_has_classes(teacher):
        return refusal
    back_up_before_deletion()
    with writing(), ExitStack() as held:
        for room in sorted(classes_of(teacher), key=lambda room: room.id):
            held.enter_context(changing(room))
        if refusal := _still_has_classes(teacher):  # Again: a colleague may be leaving too.
            return refusal
        teachers.sign_out()
        db().delete(teacher)
    flash(gettext("Your account is deleted."))
    return go_to(url_for("home.index"))


def _still_has_classes(teacher: Teacher) -> Response | None:
    if all(len(room.teachers) - len(room.aides) > 1 for room in classes_run_by(teacher)):
        return None
    flash(gettext("First delete your classes, or share them with a colleague."))
    return go_to(url_for(".account"))


def _sign_in_page(answers: Answers, status: int = 200) -> Response:
    return render_page(
        "teacher/sign_in.html", status=status, answers=answers, any_teacher=any_teacher()
    )


def _account_page(teacher: Teacher, answers: Answers) -> Response:
    address = public_address(url_for("teacher.classes.index"))
    return render_page(
        "teacher/account.html",
        teacher=teacher,
        answers=answers,
        address=address,
        code=qr_code(address),
        shortest=passwords.SHORTEST,
    )
