"""Which deck a visitor or a class plays with. Other packages need only this module."""

from flask import abort
from sqlalchemy import or_, select

from rules_engine.game import Json
from webapp.identity.teachers import signed_in_teacher
from webapp.identity.visitors import visitor
from webapp.storage.classes import Classroom, ClassTeacher
from webapp.storage.decks import ClassDeck, Deck
from webapp.storage.session import db
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext


def own_decks(game: str) -> list[Deck]:
    people = ((Deck.teacher_id, signed_in_teacher()), (Deck.learner_id, visitor().learner))
    theirs = [key == owner.id for key, owner in people if owner]
    if not theirs:
        return []
    query = select(Deck).filter_by(game=game).where(or_(*theirs)).order_by(Deck.created_at)
    return list(db().scalars(query))


def own_deck_or_404(game: str, deck_id: str) -> Deck:
    return next((deck for deck in own_decks(game) if deck.id == deck_id), None) or abort(404)


def new_deck(game: str) -> Deck:
    """Return an empty deck owned by the visitor, not yet added to the session."""
    if teacher := signed_in_teacher():
        return Deck(game=game, teacher_id=teacher.id)
    return Deck(game=game, learner_id=visitor().stored_learner().id)


STANDARD = "standard"
"""The id of the standard deck in a form or a URL."""


def class_deck(room: Classroom, game: str) -> Deck | None:
    """Return the class's deck, or None for the standard one or if its owner has left the class."""
    teachers = select(ClassTeacher.teacher_id).filter_by(class_id=room.id)
    chosen = select(Deck).join(ClassDeck).where(ClassDeck.class_id == room.id)
    return db().scalar(chosen.where(ClassDeck.game == game, Deck.teacher_id.in_(teachers)))


def class_options(room: Classroom, game: str) -> Json:
    return _options(class_deck(room, game))


def classes_using(deck: Deck) -> list[Classroom]:
    chosen = select(Classroom).join(ClassDeck).where(ClassDeck.deck_id == deck.id)
    rooms = db().scalars(chosen.order_by(Classroom.created_at))
    return [room for room in rooms if class_deck(room, deck.game) is deck]


def pupils_deck(game: str) -> Deck | None:
    """The deck of the class that this device has joined, if any."""
    pupils = visitor().pupils
    return class_deck(pupils[0].room, game) if pupils else None


def usual_deck(game: str) -> Deck | None:
    """Return the default deck, which for a pupil is their class's. None is the standard deck."""
    if visitor().pupils:
        return pupils_deck(game)
    return next((deck for deck in own_decks(game) if deck.in_use), None)


def usual_options(game: str) -> Json:
    return _options(usual_deck(game))


def deck_question(game: str) -> Choice:
    """Return the form field that picks a deck. A form may hide it if it has a single option."""
    options = [Option(STANDARD, gettext("Cartable’s deck"))]
    options += [Option(deck.id, deck.name) for deck in _on_offer(game).values()]
    usual = usual_deck(game)
    return Choice("deck", gettext("Which cards?"), options, usual.id if usual else STANDARD)


def chosen_deck(game: str, answers: Answers) -> Json:
    """The engine's options that the answer to `deck_question` adds."""
    return _options(_on_offer(game).get(answers.one(deck_question(game))))


def _on_offer(game: str) -> dict[str, Deck]:
    return {deck.id: deck for deck in (pupils_deck(game), *own_decks(game)) if deck}


def _options(deck: Deck | None) -> Json:
    """Return the engine options that select this deck."""
    return {"deck": deck.cards} if deck else {}
