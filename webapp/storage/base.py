"""The SQLAlchemy declarative base, and the clock for stored timestamps."""

import time
from typing import Any, ClassVar

from sqlalchemy import JSON, Double, ForeignKey, MetaData
from sqlalchemy.orm import DeclarativeBase, InstrumentedAttribute, Mapped, mapped_column


class Base(DeclarativeBase):
    # Named constraints can be changed by later migrations, on SQLite too.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {dict[str, Any]: JSON, list[Any]: JSON, float: Double}


def owner_key(owner: InstrumentedAttribute[Any] | str, **options: Any) -> Mapped[Any]:
    """A foreign key to a row without which this one is deleted too."""
    return mapped_column(ForeignKey(owner, ondelete="CASCADE"), **options)


def now() -> float:
    """Unix time. Timestamps are stored as floats, which every database reads alike."""
    return time.time()
