"""Signing in and out, and a teacher's own account."""

from flask import Blueprint, abort, flash, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import changing_all
from webapp.identity import teachers
from webapp.identity.login_throttle import TooManyGuesses
from webapp.identity.taught_classes import classes_of, classes_run_by
from webapp.storage.session import db, writing
from webapp.storage.teachers import Teacher
from webapp.teacher.accounts import passwords
from webapp.teacher.accounts.invitations import any_teacher
from webapp.teacher.addresses import public_address
from webapp.teacher.confirming import back_up_before_deletion, confirm_first, deletion_notice
from webapp.web.forms import Answers
from webapp.web.i18n import gettext
from webapp.web.pages import GET_OR_POST, go_to, is_post, render_page
from webapp.web.qr import qr_code
from webapp.web.security import local_address

blueprint = Blueprint("accounts", __name__)


@blueprint.route("/sign-in", methods=GET_OR_POST)
def sign_in() -> Response:
    answers, status = Answers(request.form), 200
    try:
        if is_post() and _signs_in(answers):
            return go_to(local_address(request.args.get("next"), url_for("teacher.classes.index")))
    except TooManyGuesses as refusal:
        answers.errors["password"], status = refusal.words, 429
    return render_page(
        "teacher/sign_in.html", status=status, answers=answers, any_teacher=any_teacher()
    )


def _signs_in(answers: Answers) -> bool:
    if teacher := passwords.check_password(answers.text("name"), answers.text("password")):
        teachers.sign_in(teacher, lasting="stay" in request.form)
        passwords.trust_this_browser(teacher)
    else:
        answers.errors["password"] = gettext("The name or the password is not right.")
    return teacher is not None


@blueprint.post("/sign-out")
def sign_out() -> Response:
    teachers.sign_out()
    return go_to(url_for("home.index"))


@blueprint.route("/account", methods=GET_OR_POST)
def account() -> Response:
    teacher, answers = teachers.teacher_or_sign_in(), Answers(request.form)
    if is_post() and _change_password(teacher, answers):
        flash(gettext("Your password is changed. Your other devices are signed out."))
        return go_to(url_for(".account"))
    return render_page(
        "teacher/account.html",
        teacher=teacher,
        answers=answers,
        address=(address := public_address(url_for("teacher.classes.index"))),
        code=qr_code(address),
        shortest=passwords.SHORTEST,
    )


def _change_password(teacher: Teacher, answers: Answers) -> bool:
    try:
        if not passwords.check_password(teacher.name, answers.text("current")):
            answers.errors["current"] = gettext("This is not your present password.")
    except TooManyGuesses as refusal:
        answers.errors["current"] = refusal.words
    password = passwords.new_password(answers, teacher.name)
    if not answers.errors:
        password_hash = passwords.hashed(password)
        with writing():
            teacher.password_hash = password_hash
            teachers.sign_out_elsewhere(teacher)
    return not answers.errors


@blueprint.route("/account/delete", methods=GET_OR_POST)
def delete() -> Response:
    _refuse_with_classes(teacher := teachers.teacher_or_sign_in())
    text = gettext("Your name, password and plans are erased. Pupils keep your observations.")
    confirm_first(gettext("Delete my account"), deletion_notice(text), url_for(".account"))
    back_up_before_deletion()
    with changing_all(classes_of(teacher)):
        _refuse_with_classes(teacher)  # Again: a colleague may be leaving too.
        teachers.sign_out()
        db().delete(teacher)
    flash(gettext("Your account is deleted."))
    return go_to(url_for("home.index"))


def _refuse_with_classes(teacher: Teacher) -> None:
    if any(len(room.teachers) - len(room.aides) <= 1 for room in classes_run_by(teacher)):
        flash(gettext("First delete your classes, or share them with a colleague."))
        abort(go_to(url_for(".account")))
