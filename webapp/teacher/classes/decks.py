"""Making a deck a class's default."""

from flask import Blueprint, flash, request, url_for
from sqlalchemy import delete
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.decks.choosing import STANDARD, own_deck_or_404
from webapp.games.registry import game_or_404
from webapp.identity.taught_classes import taught_class
from webapp.identity.teachers import teacher_or_sign_in
from webapp.storage.decks import ClassDeck
from webapp.storage.session import db
from webapp.web.i18n import gettext
from webapp.web.pages import go_to

blueprint = Blueprint("decks", __name__, url_prefix="/classes/<class_id>")


@blueprint.post("/deck")
def choose(class_id: str) -> Response:
    room, teacher = taught_class(class_id), teacher_or_sign_in()
    game, wanted = game_or_404(request.form.get("game", "")).name, request.form.get("deck", "")
    with changing(room, Audience.PROJECTOR):
        deck = None if wanted == STANDARD else own_deck_or_404(game, wanted)
        db().execute(delete(ClassDeck).filter_by(class_id=room.id, game=game))
        if deck:
            # One made before signing in becomes the teacher's, as a guest's would expire.
            deck.teacher_id, deck.learner_id = teacher.id, None
            db().add(ClassDeck(class_id=room.id, game=game, deck_id=deck.id))
    name = deck.name if deck else gettext("Cartable’s deck")
    flash(gettext("The class %(room)s now plays with “%(name)s”.", room=room.name, name=name))
    return go_to(url_for("decks.index"))
