"""Models for learning: progress in lessons and drills, evidence, summaries and mistakes."""

from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, Index
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.base import Base, now, owner_key
from webapp.storage.people import Learner


class StoredRun(Base):
    """A learner's place in one activity: a lesson, its game, a challenge or a kind of drills."""

    __tablename__ = "runs"

    learner_id: Mapped[int] = owner_key(Learner.id, primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    """A lesson's name. Any other has a slash, such as "drills/" and the skill that was chosen."""
    version: Mapped[int] = mapped_column()
    state: Mapped[dict[str, Any]]
    """For a lesson or drills, `Run.data()`."""
    finished: Mapped[bool] = mapped_column(default=False)
    """Whether the run has ever been finished. Restarting it does not reset this."""
    changed_at: Mapped[float] = mapped_column(default=now, onupdate=now)

    # Optimistic locking: an update increments the version, and fails if it has changed.
    __mapper_args__ = {"version_id_col": version}  # noqa: RUF012


class Source(StrEnum):
    LESSON = "lesson"
    DRILL = "drill"
    CHECK = "check"
    GAME = "game"
    EARLIER = "earlier"
    """A level that release 0.1.0 stored."""


class StoredEvidence(Base):
    """A stored `Evidence`. Rows are append-only, and lists of names are space-separated."""

    __tablename__ = "evidence"
    __table_args__ = (Index(None, "learner_id", "game", "at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = owner_key(Learner.id)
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
    """The ids of a mistake's cards, by their role in it."""


DERIVED = "derived"
"""A `Table.info` key: the table is rebuilt from the evidence, so exports and quotas skip it."""


class ProgressSummary(Base):
    """The stored summary of a learner's evidence in one game."""

    __tablename__ = "progress_summaries"
    __table_args__ = ({"info": {DERIVED: True}},)

    learner_id: Mapped[int] = owner_key(Learner.id, primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[dict[str, Any]]


class KnownSkills(Base):
    """The skills that a learner knew from a date on, until the next row."""

    __tablename__ = "known_skills"
    __table_args__ = (Index(None, "learner_id", "game", "since"), {"info": {DERIVED: True}})

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = owner_key(Learner.id)
    game: Mapped[str]
    since: Mapped[float]
    skills: Mapped[str]


class ActiveTimes(Base):
    """When a learner gave evidence. It grows, so it is kept out of the often-rewritten summary."""

    __tablename__ = "active_times"
    __table_args__ = ({"info": {DERIVED: True}},)

    learner_id: Mapped[int] = owner_key(Learner.id, primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    quarters: Mapped[list[Any]]
    """Quarters of an hour since 1970: the first and the last of each UTC day."""


class MistakenIdea(Base):
    """A running count of one mistake, so that the dashboard need not read all the evidence."""

    __tablename__ = "mistaken_ideas"

    learner_id: Mapped[int] = owner_key(Learner.id, primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    idea: Mapped[str] = mapped_column(primary_key=True)
    times: Mapped[int]
    lately: Mapped[int]
    """Each mistake adds one. Avoiding its trap takes one off, and leaves less than `RECURRING`."""
    cards: Mapped[list[Any]]
    """The ids of the cards in the latest occurrence."""
    parts: Mapped[dict[str, Any]] = mapped_column(server_default="{}")
    """The same ids, by their role in the mistake."""
    last_at: Mapped[float]
