"""The links that the launcher opens: the teacher's pages, the first account or a password reset."""

from flask import Blueprint, abort, flash, request, url_for
from sqlalchemy import select
from werkzeug.wrappers import Response

from webapp.identity.teachers import sign_in
from webapp.laptop import recovery, tickets
from webapp.laptop.presence import (
    at_the_laptop,
    check_ticket,
    consume_ticket,
    new_ticket,
    only_at_the_laptop,
)
from webapp.storage.database import database
from webapp.storage.session import db
from webapp.storage.teachers import Teacher
from webapp.teacher.accounts import passwords
from webapp.teacher.accounts.invitations import any_teacher, new_invitation
from webapp.web.data_notice import works_without_data
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext
from webapp.web.pages import go_to, render_page

blueprint = Blueprint("laptop", __name__, url_prefix="/laptop")
blueprint.before_request(only_at_the_laptop)
blueprint.add_app_template_global(at_the_laptop)
blueprint.register_blueprint(recovery.blueprint)


@blueprint.get("/open/<ticket>")
@works_without_data
def open_pages(ticket: str) -> Response:
    if database().damage:
        return _recovery("open", ticket)
    if not any_teacher():
        return _first_account("open", ticket)
    consume_ticket("open", ticket)
    return go_to(url_for("teacher.classes.index"))


@blueprint.get("/password/<ticket>")
@works_without_data
def password_form(ticket: str) -> Response:
    if database().damage:
        return _recovery("password", ticket)
    if not any_teacher():
        return _first_account("password", ticket)
    check_ticket("password", ticket)
    return _password_page(Answers())


@blueprint.post("/password/<ticket>")
def choose_password(ticket: str) -> Response:
    check_ticket("password", ticket)
    answers = Answers(request.form)
    teacher = db().get_one(Teacher, int(answers.one(_whose_account())))
    password = passwords.new_password(answers, teacher.name)
    if answers.errors:
        return _password_page(answers)
    consume_ticket("password", ticket)
    passwords.replace_password(teacher, password)
    sign_in(teacher, lasting=True)
    passwords.trust_this_browser(teacher)
    flash(gettext("Your password is changed. Your other devices are signed out."))
    return go_to(url_for("teacher.classes.index"))


@blueprint.get("/restored")
def restored() -> Response:
    return render_page("laptop/restored.html")


def _recovery(purpose: tickets.Purpose, ticket: str) -> Response:
    only_at_the_laptop()
    check_ticket(purpose, ticket)
    consume_ticket(purpose, ticket)
    return go_to(url_for(".recovery.offer", ticket=new_ticket("recover")))


def _first_account(purpose: tickets.Purpose, ticket: str) -> Response:
    check_ticket(purpose, ticket)
    consume_ticket(purpose, ticket)
    secret, recover = new_invitation(), new_ticket("recover")
    return go_to(url_for("teacher.invitations.welcome", secret=secret, recover=recover))


def _whose_account() -> Choice:
    teachers = db().scalars(select(Teacher).order_by(Teacher.id))
    accounts = [Option(str(teacher.id), teacher.name) for teacher in teachers] or abort(404)
    return Choice("teacher", gettext("Your account"), accounts, accounts[0].value)


def _password_page(answers: Answers) -> Response:
    return render_page(
        "laptop/password.html",
        account=_whose_account(),
        answers=answers,
        shortest=passwords.SHORTEST,
    )
