"""Pages that restore a backup when nobody can sign in: the data is lost, or the computer is new."""

import secrets
from functools import partial

from flask import Blueprint, abort, request, url_for
from werkzeug.wrappers import Response

from webapp.laptop import restoring
from webapp.laptop.presence import (
    check_ticket,
    consume_ticket,
    new_ticket,
    only_at_the_laptop,
)
from webapp.storage.contents import read_contents
from webapp.storage.database import database
from webapp.storage.retention import latest_good_backup
from webapp.storage.threads import in_thread
from webapp.teacher.accounts.invitations import any_teacher
from webapp.web.data_notice import works_without_data
from webapp.web.forms import Answers
from webapp.web.pages import go_to, render_page

blueprint = Blueprint("recovery", __name__, url_prefix="/recover/<ticket>")
restoring.init_blueprint(blueprint)


def _admit(ticket: str) -> None:
    only_at_the_laptop()
    check_ticket("recover", ticket)
    if not database().damage and any_teacher():
        abort(go_to(url_for("teacher.copies.index")))


@blueprint.get("")
@works_without_data
def offer(ticket: str) -> Response:
    _admit(ticket)
    return _offer_page(ticket, Answers())


@blueprint.post("")
@works_without_data
def upload(ticket: str) -> Response:
    _admit(ticket)
    answers = Answers(request.form)
    if name := restoring.receive_backup(answers):
        return go_to(url_for(".confirm", ticket=ticket, copy=name))
    return _offer_page(ticket, answers)


@blueprint.get("/kept/<copy>")
@works_without_data
def confirm(ticket: str, copy: str) -> Response:
    _admit(ticket)
    back = url_for(".offer", ticket=ticket)
    return restoring.confirmation_page(copy, back, bare=True)


@blueprint.post("/kept/<copy>")
@works_without_data
def restore(ticket: str, copy: str) -> Response:
    _admit(ticket)
    response = restoring.restore_backup(copy)
    consume_ticket("recover", ticket)
    return response


@blueprint.post("/afresh")
@works_without_data
def start_afresh(ticket: str) -> Response:
    _admit(ticket)
    if not database().damage:
        abort(404)
    restoring.restore_backup(None)
    consume_ticket("recover", ticket)
    return go_to(url_for("laptop.open_pages", ticket=new_ticket("open")))


def _offer_page(ticket: str, answers: Answers) -> Response:
    damage = database().damage
    latest = in_thread(partial(latest_good_backup, database().location)) if damage else None
    return render_page(
        "laptop/recovery.html",
        bare=True,
        ticket=ticket,
        answers=answers,
        damage=damage,
        latest=latest and restoring.shown(latest),
        contents=latest and in_thread(partial(read_contents, latest.file)),
        attempt=secrets.token_hex(8),
        copies=restoring.restorable_backups() if damage else [],
        gigabytes=restoring.MOST_GIGABYTES,
    )
