"""The link by which somebody on another device takes a seat, and what to do if they cannot."""

from typing import NamedTuple

from flask import Blueprint, abort, flash, request, url_for
from sqlalchemy import select
from werkzeug.wrappers import Response

from rules_engine.strategy import Difficulty
from webapp.games.registry import game_or_404
from webapp.identity.naming import people_named
from webapp.identity.visitors import visitor
from webapp.play.access import visitors_log, visitors_seats
from webapp.play.leaving import free_seat
from webapp.play.log import TableLog
from webapp.play.players import name_clash, players_at
from webapp.storage.session import db, retry_on_conflict, writing
from webapp.storage.tables import Seat, Table, new_secret
from webapp.web.errors import ExplainedError
from webapp.web.forms import Answers
from webapp.web.i18n import gettext
from webapp.web.network import origins
from webapp.web.pages import go_to, render_page
from webapp.web.qr import QrCode, qr_code

blueprint = Blueprint("invitation", __name__)


class Invitation(NamedTuple):
    seat: int
    address: str
    qr: QrCode | None
    """None when no other device can reach this server."""


def seat_for_a_guest() -> Seat:
    return Seat(invitation=new_secret())


def hosted_seats(table: Table) -> dict[int, str]:
    """The invited seats that the visitor looks after, each with its player's name if it has one.

    The host is whoever sits there uninvited.
    """
    mine = visitors_seats(table)
    if table.finished or all(seat.invitation for seat in mine):
        return {}
    invited = [seat for seat in table.seats if seat.invitation and seat not in mine]
    return {s.number: players_at(table).name(s.number) if s.learner else "" for s in invited}


def open_invitations(table: Table) -> list[Invitation]:
    waiting = [seat for seat in table.seats if seat.invitation and not seat.learner]
    origin = next(iter(origins()), "") if waiting else ""
    invitations = []
    for seat in waiting:
        path = url_for("invitation.show", secret=seat.invitation)
        address = (origin or request.host_url.rstrip("/")) + path
        invitations.append(Invitation(seat.number, address, qr_code(address) if origin else None))
    return invitations


@blueprint.get("/invitation/<secret>")
def show(secret: str) -> Response:
    table, _seat = _invited_to(secret)
    if visitors_seats(table):
        return go_to(url_for("play.table", table_id=table.id))
    learner = visitor().learner
    return _page(table, Answers({"name": learner.name if learner else ""}))


@blueprint.post("/invitation/<secret>")
@retry_on_conflict
def accept(secret: str) -> Response:
    answers = Answers(request.form)
    name = answers.first_name("name")
    # The log is read before the seat, so that of two guests at once one has to try again.
    log = TableLog(_invited_to(secret)[0])
    db().expire_all()
    table, seat = _invited_to(secret)
    if not visitors_seats(table):
        _refuse_a_taken_name(answers, name, table, seat)
        if not answers.errors:
            with writing():
                seat.learner, seat.taken_after = people_named([name])[0], log.head.number
                log.hand_over(seat, None)
                log.save()
    if answers.errors:
        return _page(table, answers)
    return go_to(url_for("play.table", table_id=table.id))


@blueprint.post("/table/<table_id>/seats/<int:seat_number>")
@retry_on_conflict
def mend_seat(table_id: str, seat_number: int) -> Response:
    """For a guest who never came, or whose browser has forgotten the game."""
    log, wish = visitors_log(table_id), request.form.get("give-to")
    if seat_number not in hosted_seats(log.table):
        flash(gettext("The game had already moved on. Here is where it is now."))
    else:
        seat = log.table.seats[seat_number]
        with writing():
            if wish == "guest":
                free_seat(seat)
                seat.invitation = new_secret()
            elif wish != "computer":
                abort(400)
            elif not seat.is_computer:
                # A guest who is only away keeps their place, and can say "I am back".
                seat.invitation = seat.invitation if seat.learner else None
                log.hand_over(seat, Difficulty.GENTLE)
                log.save()
    return go_to(url_for("play.table", table_id=table_id))


def _refuse_a_taken_name(answers: Answers, name: str, table: Table, seat: Seat) -> None:
    own = visitor().learner
    if visitor().pupils:  # They keep the name that their teacher gave them.
        return
    others = (one.name for n, one in enumerate(players_at(table).seats) if n != seat.number)
    if problem := name_clash(name or (own.name if own else ""), others):
        answers.errors["name"] = problem


def _invited_to(secret: str) -> tuple[Table, Seat]:
    """The table and the seat, which is either empty or of no concern to a visitor who has one."""
    seat = db().scalar(select(Seat).filter_by(invitation=secret))
    table = db().get(Table, seat.table_id) if seat else None
    if seat and table and (not seat.learner or visitors_seats(table)):
        return table, seat
    advice = gettext("Somebody has taken this seat, or the link is incomplete. Ask for a new one.")
    raise ExplainedError(404, gettext("This invitation does not work"), advice)


def _page(table: Table, answers: Answers) -> Response:
    return render_page("play/invitation.html", game=game_or_404(table.game), answers=answers)
