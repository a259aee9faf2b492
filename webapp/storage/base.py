"""The SQLAlchemy declarative base, and the clock for stored timestamps."""

import time
from typing import Any, ClassVar

from sqlalchemy import JSON, Double, MetaData
from sqlalchemy.orm import DeclarativeBase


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


def now() -> float:
    """Unix time. Timestamps are stored as floats, which every database reads alike."""
    return time.time()
