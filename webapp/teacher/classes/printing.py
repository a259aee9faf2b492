"""Cards to print: one for each pupil to join with, and the rules to take home."""

from flask import Blueprint, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import changing
from webapp.classroom.pupils import pictures, roster
from webapp.classroom.pupils.personal_cards import issue_card
from webapp.games.registry import all_games
from webapp.storage.classes import Classroom, Pupil
from webapp.teacher.addresses import join_address, note_address, public_address
from webapp.teacher.classes.pupils import chosen_game, chosen_pupils
from webapp.teacher.confirming import confirm_first
from webapp.web.i18n import gettext, language
from webapp.web.languages import address_here
from webapp.web.network import origins
from webapp.web.pages import GET_OR_POST, go_to, render_page
from webapp.web.qr import qr_code
from webapp.web.time_slices import sliced

blueprint = Blueprint("printing", __name__, url_prefix="/classes/<class_id>")


@blueprint.get("/join-cards")
def join_cards(room: Classroom) -> Response:
    join = join_address(room)
    note_address(room)
    pupils = roster.by_name(room.pupils)
    return render_page("teacher/join_cards.html", join=join, keys=pictures.KEYS, pupils=pupils)


@blueprint.get("/personal-cards")
def personal_cards(room: Classroom) -> Response:
    pupils, scanned = chosen_pupils(room), public_address(url_for("join.card", lang=language()))
    return render_page(
        "teacher/personal_cards.html",
        cards={
            one: qr_code(f"{scanned}#key={one.card_key}") for one in sliced(pupils) if one.card_key
        },
        without=sum(not one.card_key for one in pupils),
        address=public_address(url_for("join.card")),
        reachable=bool(origins()),
    )


@blueprint.post("/personal-cards")
def make_cards(room: Classroom) -> Response:
    with changing(room):
        for pupil in chosen_pupils(room):
            if not pupil.card_key:
                issue_card(pupil)
    return go_to(address_here())


@blueprint.route("/pupils/<int:pupil>/card", methods=GET_OR_POST)
def renew_card(pupil: Pupil) -> Response:
    text = gettext(
        "The present card of %(name)s stops working, and every device that used it is signed out.",
        name=pupil.name,
    )
    back = url_for(".personal_cards", pupil=pupil.id)
    confirm_first(gettext("Renew the card"), text, back, "refresh")
    with changing(pupil.room):
        issue_card(pupil)
    return go_to(back)


@blueprint.get("/reminder-cards")
def reminder_cards(room: Classroom) -> Response:
    return render_page("teacher/reminder_cards.html", game=chosen_game(room), games=all_games())
