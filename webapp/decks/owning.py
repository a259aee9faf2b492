"""Whose decks are whose: a teacher's while one is signed in, and the learner's at the screen."""

from flask import abort
from sqlalchemy import or_, select

from webapp.identity.teachers import signed_in_teacher
from webapp.identity.visitors import visitor
from webapp.storage.decks import Deck
from webapp.storage.session import db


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
    """A deck of the visitor's, still to be filled in and added."""
    if teacher := signed_in_teacher():
        return Deck(game=game, teacher_id=teacher.id)
    return Deck(game=game, learner_id=visitor().stored_learner().id)
