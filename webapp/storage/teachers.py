"""Models for teachers' accounts, sign-ins, invitations and failed attempts."""

from sqlalchemy import false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from webapp.storage.base import Base, now, owner_key


class Teacher(Base):
    __tablename__ = "teachers"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    login: Mapped[str] = mapped_column(unique=True)
    """The name without case or accents, used for lookup."""
    password_hash: Mapped[str]
    only_aide: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The account came from an aide's invitation, and has never had a class as its teacher."""
    created_at: Mapped[float] = mapped_column(default=now)


class SignIn(Base):
    """One browser's sign-in to an account. Deleting the row revokes it, whatever the cookie."""

    __tablename__ = "sign_ins"

    digest: Mapped[str] = mapped_column(primary_key=True)
    teacher_id: Mapped[int] = owner_key(Teacher.id, index=True)
    until: Mapped[float]

    teacher: Mapped[Teacher] = relationship(lazy="joined", innerjoin=True)


class TeacherInvitation(Base):
    """A single-use invitation link."""

    __tablename__ = "teacher_invitations"

    digest: Mapped[str] = mapped_column(primary_key=True)
    inviter_id: Mapped[int | None] = owner_key(Teacher.id)
    """None for the link to the first account, which the command makes."""
    class_id: Mapped[str | None] = owner_key("classes.id")
    """The class to share, if any."""
    aide: Mapped[bool] = mapped_column(default=False, server_default=false())
    until: Mapped[float]


class FailedAttempt(Base):
    """A failed or pending try at a code or password, for rate limiting. Stored in `guesses`."""

    __tablename__ = "guesses"

    id: Mapped[int] = mapped_column(primary_key=True)
    counter: Mapped[str] = mapped_column(index=True)
    """A keyed digest of what it counts against: a device, an address, an account."""
    until: Mapped[float] = mapped_column(index=True)
