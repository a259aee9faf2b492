"""Cards to print: one for each pupil to join with, and the rules to take home."""

from flask import Blueprint, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import changing
from webapp.classroom.pupils import pictures, roster
from webapp.classroom.pupils.personal_cards import issue_card
from webapp.games.registry import all_games
from webapp.identity.taught_classes import taught_class
from webapp.teacher.addresses import join_address, note_address, public_address
from webapp.teacher.classes.pupils import chosen_game, chosen_pupils, taught_pupil
from webapp.teacher.confirming import confirmation
from webapp.web.i18n import gettext, language
from webapp.web.languages import address_here
from webapp.web.network import origins
from webapp.web.pages import go_to, render_page
from webapp.web.qr import qr_code
from webapp.web.time_slices import sliced

blueprint = Blueprint("printing", __name__, url_prefix="/classes/<class_id>")


@blueprint.get("/join-cards")
def join_cards(class_id: str) -> Response:
    room = taught_class(class_id)
    join = join_address(room)
    note_address(room)
    return render_page(
        "teacher/join_cards.html",
        room=room,
        join=join,
        keys=pictures.KEYS,
        pupils=roster.by_name(room.pupils),
    )


@blueprint.get("/personal-cards")
def personal_cards(class_id: str) -> Response:
    room = taught_class(class_id)
    pupils, scanned = chosen_pupils(room), public_address(url_for("join.card", lang=language()))
    return render_page(
        "teacher/personal_cards.html",
        room=room,
        cards={
            one: qr_code(f"{scanned}#key={one.card_key}") for one in sliced(pupils) if one.card_key
        },
        without=sum(not one.card_key for one in pupils),
        address=public_address(url_for("join.card")),
        reachable=bool(origins()),
    )


@blueprint.post("/personal-cards")
def make_cards(class_id: str) -> Response:
    room = taught_class(class_id)
    with changing(room):
        for pupil in chosen_pupils(room):
            if not pupil.card_key:
                issue_card(pupil)
    return go_to(address_here())


@blueprint.get("/pupils/<int:number>/card")
def confirm_renewal(class_id: str, number: int) -> Response:
    name = taught_pupil(class_id, number).name
    text = gettext(
        "The present card of %(name)s stops working, and every device that used it is signed out.",
        name=name,
    )
    back = url_for(".personal_cards", pupil=number)
    return confirmation(gettext("Renew the card"), text, back, "refresh")


@blueprint.post("/pupils/<int:number>/card")
def renew_card(class_id: str, number: int) -> Response:
    pupil = taught_pupil(class_id, number)
    with changing(pupil.room):
        issue_card(pupil)
    return go_to(url_for(".personal_cards", pupil=number))


@blueprint.get("/reminder-cards")
def reminder_cards(class_id: str) -> Response:
    room = taught_class(class_id)
    game = chosen_game(room)
    return render_page("teacher/reminder_cards.html", room=room, game=game, games=all_games())
