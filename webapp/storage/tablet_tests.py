"""The model for the results of "Test with one tablet". A teacher has one test at a time."""

from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.base import Base, now, owner_key
from webapp.storage.teachers import Teacher


class TabletTest(Base):
    __tablename__ = "tablet_tests"

    code: Mapped[str] = mapped_column(primary_key=True)
    teacher_id: Mapped[int] = owner_key(Teacher.id, unique=True)
    started_at: Mapped[float] = mapped_column(default=now)
    version: Mapped[int] = mapped_column(default=0)
    reached: Mapped[str | None]
    """This server's address, from the tablet's Host header. Nothing identifies the tablet."""
    cookies: Mapped[bool | None]
    """None until it is checked, as are the next two."""
    live: Mapped[bool | None]
    speech: Mapped[bool | None]
