"""Models for custom decks, which people make to match their box of cards."""

import secrets
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.base import Base, now, owner_key
from webapp.storage.classes import Classroom
from webapp.storage.people import Learner
from webapp.storage.teachers import Teacher


class Deck(Base):
    """A custom deck. It may be edited or deleted at any time, as each table has a `CardList`."""

    __tablename__ = "decks"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: secrets.token_hex(8))
    game: Mapped[str]
    name: Mapped[str]
    cards: Mapped[list[Any]]
    """The engine's `deck` option."""
    pace: Mapped[list[Any]]
    """The engine's `Pace`, measured when the cards were saved."""
    learner_id: Mapped[int | None] = owner_key(Learner.id, index=True)
    teacher_id: Mapped[int | None] = owner_key(Teacher.id, index=True)
    """The owner is either a learner or a teacher."""
    in_use: Mapped[bool] = mapped_column(default=False)
    """Whether its owner plays with it unless they choose another."""
    created_at: Mapped[float] = mapped_column(default=now)


class ClassDeck(Base):
    """The deck that a class plays a game with."""

    __tablename__ = "class_decks"

    class_id: Mapped[str] = owner_key(Classroom.id, primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    deck_id: Mapped[str] = owner_key(Deck.id, index=True)
