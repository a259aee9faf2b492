"""Where each learner is in lessons and drills, what they know, and what they get wrong."""

from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.base import Base, now
from webapp.storage.people import Learner


def _learner_key() -> Mapped[int]:
    return mapped_column(ForeignKey(Learner.id, ondelete="CASCADE"), primary_key=True)


class StoredRun(Base):
    """A learner's place in one lesson, or in one kind of drills."""

    __tablename__ = "runs"

    learner_id: Mapped[int] = _learner_key()
    game: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    """A lesson's name, or "drills/" followed by the skill that was chosen, if any."""
    version: Mapped[int] = mapped_column()
    state: Mapped[dict[str, Any]]
    """`Run.data()`."""
    finished: Mapped[bool] = mapped_column(default=False)
    """Whether it has ever been finished. Doing it again does not take that away."""
    changed_at: Mapped[float] = mapped_column(default=now, onupdate=now)

    # Each update adds one to the version, and fails if another request has done so first.
    __mapper_args__ = {"version_id_col": version}  # noqa: RUF012


class Source(StrEnum):
    LESSON = "lesson"
    DRILL = "drill"
    CHECK = "check"
    GAME = "game"
    EARLIER = "earlier"
    """A level that release 0.1.0 stored."""


class StoredEvidence(Base):
    """An `Evidence`. Rows are only ever added, and lists of names are parted by spaces."""

    __tablename__ = "evidence"
    __table_args__ = (Index(None, "learner_id", "game", "at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey(Learner.id, ondelete="CASCADE"))
    game: Mapped[str]
    skill: Mapped[str]
    at: Mapped[float] = mapped_column(default=now)
    source: Mapped[str]
    outcome: Mapped[str]
    choices: Mapped[int]
    guess: Mapped[float]
    traps: Mapped[str]
    help: Mapped[str]
    aids: Mapped[str]
    """The access settings that were in use."""
    work: Mapped[str]
    idea: Mapped[str | None]
    cards: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """The ids of a mistake's cards, by their part in it."""


DERIVED = "derived"
"""In a table's `info`: it is rebuilt from the evidence, so no export or quota counts it."""


class ProgressSummary(Base):
    """What a learner's evidence in one game comes to."""

    __tablename__ = "progress_summaries"
    __table_args__ = ({"info": {DERIVED: True}},)

    learner_id: Mapped[int] = _learner_key()
    game: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[dict[str, Any]]


class KnownSkills(Base):
    """The skills that a learner knew from a date on, until the next row."""

    __tablename__ = "known_skills"
    __table_args__ = (Index(None, "learner_id", "game", "since"), {"info": {DERIVED: True}})

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey(Learner.id, ondelete="CASCADE"))
    game: Mapped[str]
    since: Mapped[float]
    skills: Mapped[str]


class ActiveTimes(Base):
    """When a learner gave evidence. It grows, so it is apart from what each answer writes."""

    __tablename__ = "active_times"
    __table_args__ = ({"info": {DERIVED: True}},)

    learner_id: Mapped[int] = _learner_key()
    game: Mapped[str] = mapped_column(primary_key=True)
    quarters: Mapped[list[Any]]
    """Quarters of an hour since 1970: the first and the last of each UTC day."""


class MistakenIdea(Base):
    """A running count, so that a live board need not read a class's whole evidence."""

    __tablename__ = "mistaken_ideas"

    learner_id: Mapped[int] = _learner_key()
    game: Mapped[str] = mapped_column(primary_key=True)
    idea: Mapped[str] = mapped_column(primary_key=True)
    times: Mapped[int]
    lately: Mapped[int]
    """How many times since its lesson was last finished, or its skill was last known."""
    cards: Mapped[list[Any]]
    """The ids of the cards concerned, the last time."""
    parts: Mapped[dict[str, Any]] = mapped_column(server_default="{}")
    """The same, by their part in the mistake."""
    last_at: Mapped[float]
