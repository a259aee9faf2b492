"""Where the data is: a SQLite file in the data folder, or a PostgreSQL database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import Engine
from sqlalchemy.exc import ArgumentError, DBAPIError

from webapp.storage.engines import engine_for, file_url, postgresql_url
from webapp.storage.errors import DatabaseUnavailable, MissingExtra, StorageUnavailable

FILE_NAME = "cartable.sqlite3"
URL_VARIABLE = "CARTABLE_DATABASE_URL"


@dataclass(frozen=True)
class Location:
    folder: Path
    url: str | None = None

    @property
    def file(self) -> Path:
        return self.folder / FILE_NAME

    @property
    def backups(self) -> Path:
        return self.folder / "backups"

    def __str__(self) -> str:
        """The location without secrets: a password may be before the host, or in the query."""
        if not self.url:
            return str(self.folder)
        try:
            url = postgresql_url(self.url)
        except ArgumentError:
            return URL_VARIABLE
        return url.set(drivername="postgresql", query={}).render_as_string()

    def engine(self) -> Engine:
        if not self.url:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            return engine_for(file_url(self.file))
        try:
            return engine_for(postgresql_url(self.url))
        except ImportError as error:
            raise MissingExtra from error

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        """Turn the failures of the block into `StorageUnavailable`, naming this location."""
        try:
            yield
        except (OSError, ArgumentError, DBAPIError, sqlite3.Error) as error:
            kind = DatabaseUnavailable if self.url else StorageUnavailable
            raise kind(str(self)) from error


def default_data_folder() -> Path:
    return user_data_path("Cartable", appauthor=False)
