"""Models for learners, who own settings, progress and seats, and for their devices."""

from typing import Any

from sqlalchemy import UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship, validates

from webapp.storage.base import Base, now, owner_key

LONGEST_NAME = 40


_INITIAL = "initial-"


def initial_picture(name: str) -> str:
    return _INITIAL + name[:1].upper()


class Learner(Base):
    """A guest or a pupil."""

    __tablename__ = "learners"
    # Without it SQLite gives a deleted learner's id to the next one.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(default="")
    picture: Mapped[str | None]
    """An avatar, for those who cannot read. Only a `Pupil` row marks a learner as a pupil."""
    settings: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """Only the settings that differ from the defaults."""
    created_at: Mapped[float] = mapped_column(default=now)
    active_at: Mapped[float] = mapped_column(default=now)
    """When their device last changed something, to the nearest day."""
    host_id: Mapped[int | None] = mapped_column(index=True)
    """For a guest made on a pupil's tablet, that pupil. They join, leave and are erased as one."""
    stints: Mapped[list[Any]] = mapped_column(default=list, deferred=True)
    """Each item is a `PastSeating` (a "stint"): a seat that a teacher moved the learner off."""

    @validates("name")
    def _keep_initial_in_step(self, _column: str, name: str) -> str:
        if self.picture and self.picture.startswith(_INITIAL):
            self.picture = initial_picture(name)
        return name

    __allow_unmapped__ = True
    device_owner: "Learner | None" = None
    """Not stored. For a pupil, the guest whose settings are in force on this request's device."""


class DeviceLink(Base):
    """Lets a device act for a learner. Deleting the row revokes that."""

    __tablename__ = "device_links"
    __table_args__ = (UniqueConstraint("device", "learner_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    device: Mapped[str]
    """A digest of the secret in the device's cookie."""
    learner_id: Mapped[int] = owner_key(Learner.id, index=True)
    place: Mapped[int | None]
    """For a guest who gave no name: their place among the people sharing the device."""
    personal: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether a pupil's personal card made the link, which is then independent of lessons."""

    # Not an inner join: nested in a pupil's outer one, it would have SQLite read every link.
    learner: Mapped[Learner] = relationship(lazy="joined")
