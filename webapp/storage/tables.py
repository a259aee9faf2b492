"""Models for a game table: its seed, options and deck, its seats, and its append-only log."""

import secrets
from collections.abc import Collection
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, ForeignKey, Index, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from webapp.storage.base import Base, now, owner_key
from webapp.storage.people import Learner


class CardList(Base):
    """An immutable copy of a deck, shared by all the games that were started with it."""

    __tablename__ = "card_lists"

    digest: Mapped[str] = mapped_column(primary_key=True)
    cards: Mapped[list[Any]]


class Table(Base):
    __tablename__ = "tables"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: secrets.token_hex(8))
    game: Mapped[str]
    seed: Mapped[str]
    """In decimal: 128 bits fit no database's integer."""
    computer_seed: Mapped[str]
    options: Mapped[dict[str, Any]]
    """The engine's options at the start, all but the deck."""
    card_list: Mapped[str] = mapped_column(ForeignKey(CardList.digest))
    position: Mapped[dict[str, Any] | None]
    """The starting position, for a table that was not dealt."""
    style: Mapped[list[Any]] = mapped_column(default=list)
    """`Style` values."""
    created_at: Mapped[float] = mapped_column(default=now)
    played_at: Mapped[float] = mapped_column(default=now)
    finished: Mapped[bool] = mapped_column(default=False)
    """Derived from the log, and stored so that lists need not replay every game."""
    lesson: Mapped[str | None]
    """The name of the lesson whose game this is."""
    sequel_id: Mapped[str | None]
    """The rematch's table, so that everybody who presses "play again" joins the same one."""

    seats: Mapped[list["Seat"]] = relationship(
        order_by="Seat.number", lazy="joined", cascade="all, delete-orphan", passive_deletes=True
    )


class Style(StrEnum):
    """Ways of showing a table, which change no rule."""

    KNOWN_DEAL = "known-deal"
    OPEN_HANDS = "open-hands"
    NO_SCORES = "no-scores"


class Seat(Base):
    __tablename__ = "seats"

    table_id: Mapped[str] = owner_key(Table.id, primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int | None] = mapped_column(
        ForeignKey(Learner.id, ondelete="SET NULL"), index=True
    )
    name: Mapped[str | None]
    """The name under which a guest played here, if they have since taken another."""
    level: Mapped[str | None]
    """Set while the computer plays: its own seat, or one that a learner has lent it."""
    invitation: Mapped[str | None] = mapped_column(unique=True)
    """The secret in the link by which somebody on another device takes this empty seat."""
    taken_after: Mapped[int] = mapped_column(default=0)
    """The table's version when the learner took the seat. Entries up to it are not theirs."""

    learner: Mapped[Learner | None] = relationship(lazy="joined")

    def vacate(self) -> None:
        self.learner = self.name = None

    @property
    def is_computer(self) -> bool:
        """Whether the computer plays this seat, as it also does for a deleted learner."""
        return self.level is not None or (self.learner is None and self.invitation is None)


def new_secret() -> str:
    """For `Seat.invitation`."""
    return secrets.token_urlsafe(12)


def has_seat_for(learner_ids: Collection[int]) -> ColumnElement[bool]:
    """Match tables where one of these learners sits. `Table.seats.any` would scan every table."""
    return Table.id.in_(select(Seat.table_id).where(Seat.learner_id.in_(learner_ids)))


class EntryKind(StrEnum):
    MOVE = "move"
    """`seat` took the action in `detail`."""
    UNDO = "undo"
    """The match went back to how it was after the entry whose number is in `detail`."""
    OPTIONS = "options"
    """The options in `detail`, as JSON, changed."""
    SEAT = "seat"
    """`seat` went to the computer, at the level in `detail`, or to a person if that is empty."""


class Entry(Base):
    """One entry in a table's log. The last number is the table's version.

    The primary key is the optimistic lock: two requests cannot append the same number.
    """

    __tablename__ = "entries"

    table_id: Mapped[str] = owner_key(Table.id, primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    seat: Mapped[int | None]
    detail: Mapped[str]
    by_computer: Mapped[bool]
    at: Mapped[float]


class SeatEventKind(StrEnum):
    REFUSED = "refused"
    """The seat tried the action in `detail`, which was refused."""
    WARNED = "warned"
    """The seat was asked whether it really wants the action in `detail`."""
    HINT = "hint"
    REMINDER = "reminder"
    COACH = "coach"
    """The coach suggested the action in `detail`."""
    READY = "ready"
    """The seat took the shared device or, out of turn, hid its cards to pass it on."""
    SEEN = "seen"
    """The seat stepped through the computer's moves up to the entry in `detail`."""
    OTHER_CARDS = "other-cards"
    """With few choices, the seat opened the rest of its cards or, with no `detail`, closed them."""
    COUNTED = "counted"
    """The seat has seen as many stages of the final count as `detail` says."""
    SAID = "said"
    """The seat said the phrase in `detail` to the table."""


class SeatEvent(Base):
    """Something that a seat did or was told, without changing the game. Stored in `asides`."""

    __tablename__ = "asides"
    __table_args__ = (Index(None, "table_id", "version"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[str] = owner_key(Table.id)
    seat: Mapped[int]
    version: Mapped[int]
    kind: Mapped[str]
    detail: Mapped[str]
    at: Mapped[float] = mapped_column(default=now)
