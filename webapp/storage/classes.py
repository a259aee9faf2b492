"""Models for a class, its teachers, its pupils and its game tables."""

import secrets
from typing import Any

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from webapp.storage.base import Base, now, owner_key
from webapp.storage.people import DeviceLink, Learner
from webapp.storage.tables import Table
from webapp.storage.teachers import Teacher

LONGEST_BREAK = 3 * 3600
_WRONG_CLOCK = 360 * 24 * 3600
"""A longer gap is a clock error: no holiday is that long, but clocks are often years out."""


class Classroom(Base):
    __tablename__ = "classes"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: secrets.token_hex(8))
    name: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    """Short enough to type."""
    key: Mapped[str] = mapped_column(unique=True)
    """The QR code's secret: too long to guess, so it needs no rate limit."""
    cards_origin: Mapped[str | None]
    """This computer's address when the join address was first shown, or the cards last made."""
    picture_codes: Mapped[bool] = mapped_column(default=False)
    talk_off: Mapped[bool] = mapped_column(default=False)
    """Whether its pupils are barred from sending remarks at a table."""
    table_answers: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """The answers to the form of table options, a list for each question.

    Each game's own questions are apart, under "games" and the game's name.
    """
    active_at: Mapped[float | None]
    """When the class was last led, or a pupil last did something. None once a lesson is ended."""
    waiting_at: Mapped[float | None]
    """When a tablet last waited for the lesson to open."""
    paused: Mapped[bool] = mapped_column(default=False)
    resumed_at: Mapped[float | None]
    """When the last pause ended. A race that it interrupted counts from then."""
    projected: Mapped[str] = mapped_column(default="")
    """A destination's code, or "table/" and a number. Empty for the join screen."""
    active_plan: Mapped[dict[str, Any]] = mapped_column(default=dict, server_default="{}")
    """The `Plan` under way, and how far it has got. Empty if none."""
    moved_out: Mapped[list[Any]] = mapped_column(default=list, server_default="[]")
    """The ids of the pupils who moved to another class, whom the school's list may still have."""
    learner_id: Mapped[int] = mapped_column(ForeignKey(Learner.id))
    """A placeholder learner for the whole class, which keeps the projector's place in lessons."""
    version: Mapped[int] = mapped_column(default=0)
    """Incremented on every change. The next two count only the changes that their pages show."""
    pupils_version: Mapped[int] = mapped_column(default=0)
    projector_version: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[float] = mapped_column(default=now)

    learner: Mapped[Learner] = relationship()
    teachers: Mapped[list[Teacher]] = relationship(secondary="class_teachers", order_by=Teacher.id)
    aides: Mapped[list[Teacher]] = relationship(
        secondary="class_teachers",
        secondaryjoin="and_(ClassTeacher.teacher_id == Teacher.id, ClassTeacher.aide)",
        viewonly=True,
    )
    """Those of `teachers` who may only lead lessons and change settings."""
    pupils: Mapped[list["Pupil"]] = relationship(
        back_populates="room", cascade="all, delete-orphan", passive_deletes=True
    )

    @property
    def lesson_is_open(self) -> bool:
        """The class code reveals pupils' names only while this is true."""
        return self.active_at is not None and abs(now() - self.active_at) < LONGEST_BREAK


class ClassTeacher(Base):
    __tablename__ = "class_teachers"

    class_id: Mapped[str] = owner_key(Classroom.id, primary_key=True)
    teacher_id: Mapped[int] = owner_key(Teacher.id, primary_key=True, index=True)
    aide: Mapped[bool] = mapped_column(default=False, server_default=false())


class Pupil(Base):
    """A learner's membership of a class."""

    __tablename__ = "pupils"

    id: Mapped[int] = mapped_column(
        "learner_id", ForeignKey(Learner.id, ondelete="CASCADE"), primary_key=True
    )
    class_id: Mapped[str] = owner_key(Classroom.id, index=True)
    picture_code: Mapped[str]
    """One digit per picture. Not hashed, as it is printed on a card."""
    card_code: Mapped[str | None] = mapped_column(index=True, unique=True)
    """The secret to type from their personal card. Not hashed, as the card can be reprinted."""
    card_key: Mapped[str | None] = mapped_column(index=True, unique=True)
    """What that card's QR code holds."""
    group_key: Mapped[str | None]
    """Shared by the pupils whom the teacher groups on one tablet."""
    # The remaining columns last until the end of the lesson.
    seen_at: Mapped[float | None]
    """When their tablet was last used, to within a quarter of an hour."""
    excused: Mapped[bool] = mapped_column(default=False)
    """Whether the teacher has sent them somewhere since pausing the class."""
    whereabouts: Mapped[str] = mapped_column(default="")
    sent_to: Mapped[str] = mapped_column(default="")
    """A destination's code."""
    called: Mapped[bool] = mapped_column(default=False)
    """True from being sent until pressing the button that goes there."""
    team: Mapped[int | None]
    """While workshops rotate, the number of the one at which they began."""
    absent: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether somebody has said that they are not here, so that no tablet is kept for them."""
    answer: Mapped[dict[str, Any]] = mapped_column(default=dict, server_default="{}")
    """A `QuizAnswer`, for as long as its question is on the projector."""
    help_asked: Mapped[int | None]
    """The class's version when they asked for help. `move_asked` works the same way."""
    move_asked: Mapped[int | None]
    wanted_by: Mapped[str | None]
    """The device that is asking the teacher to let it use this name."""

    learner: Mapped[Learner] = relationship(lazy="joined", innerjoin=True)
    room: Mapped[Classroom] = relationship(back_populates="pupils")
    stored_link: Mapped[DeviceLink | None] = relationship(
        primaryjoin="and_(foreign(DeviceLink.learner_id) == Pupil.id, ~DeviceLink.personal)",
        viewonly=True,
        lazy="joined",
    )

    @property
    def name(self) -> str:
        return self.learner.name

    @property
    def has_lapsed(self) -> bool:
        """Whether their tablet has been idle for so long that anybody may be holding it.

        The link stays stored, so that a wrong clock signs nobody out permanently.
        """
        return self.seen_at is not None and LONGEST_BREAK < now() - self.seen_at < _WRONG_CLOCK

    @property
    def link(self) -> DeviceLink | None:
        return None if self.has_lapsed else self.stored_link

    @property
    def is_here(self) -> bool:
        """On a device, or in a workshop that may need none."""
        return bool(self.link) or self.team is not None

    @property
    def device(self) -> str | None:
        """None while no device has claimed this pupil."""
        return self.link.device if self.link else None


class KeptPlan(Base):
    """A teacher's own plan, for any of their classes."""

    __tablename__ = "plans"

    id: Mapped[int] = mapped_column(primary_key=True)
    teacher_id: Mapped[int] = owner_key(Teacher.id, index=True)
    content: Mapped[dict[str, Any]]
    """`Plan.data()`."""


class Observation(Base):
    """What an adult saw a pupil do. Both `item` and `level` come from fixed lists."""

    __tablename__ = "observations"

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = owner_key(Learner.id, index=True)
    teacher_id: Mapped[int | None] = mapped_column(
        ForeignKey(Teacher.id, ondelete="SET NULL"), index=True
    )
    item: Mapped[str]
    level: Mapped[str]
    at: Mapped[float] = mapped_column(default=now)


class ClassTable(Base):
    """A table at which the teacher seated the class. Rematches keep its number."""

    __tablename__ = "class_tables"

    class_id: Mapped[str] = owner_key(Classroom.id, primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[str] = owner_key(Table.id, index=True)
    own_mode: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether the teacher chose this table's size and mode, apart from the class's options."""
