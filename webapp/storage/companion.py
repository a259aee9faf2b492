"""The model for the companion's notes on a game played with real cards."""

from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.base import Base, owner_key
from webapp.storage.people import Learner


class Notes(Base):
    """One tool's notes for one learner. A new game overwrites them."""

    __tablename__ = "companion_notes"

    learner_id: Mapped[int] = owner_key(Learner.id, primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    tool: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]
    data: Mapped[dict[str, Any]]
