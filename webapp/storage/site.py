"""Installation-wide stored values, such as the secret key."""

import secrets
from contextlib import suppress

from sqlalchemy import Connection, Engine, inspect, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Mapped, Session, mapped_column

from webapp.storage.base import Base

_SECRET_KEY = "secret_key"


class SiteValue(Base):
    __tablename__ = "site_values"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


def stored_key(connection: Connection) -> str | None:
    """The stored secret key. None means that the database is new or was emptied."""
    if not inspect(connection).has_table(SiteValue.__tablename__):
        return None
    return connection.scalar(select(SiteValue.value).filter_by(name=_SECRET_KEY))


def secret_key(engine: Engine) -> str:
    """Get or create the secret key. Stored so that cookies survive a restart, restore or move."""
    with Session(engine) as session:
        if not session.get(SiteValue, _SECRET_KEY):
            session.add(SiteValue(name=_SECRET_KEY, value=secrets.token_hex(32)))
            with suppress(IntegrityError):  # Another process got there first.
                session.commit()
    with Session(engine) as session:
        return session.get_one(SiteValue, _SECRET_KEY).value
