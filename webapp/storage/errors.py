"""Storage exceptions. `webapp.command.storage_errors` turns them into messages."""

from enum import StrEnum


class DataProblem(Exception):
    pass


class StorageUnavailable(DataProblem):
    """A folder or a database cannot be opened or written."""

    def __init__(self, place: str) -> None:
        """`place` is shown to the user, so it must hold no password."""
        super().__init__(place)
        self.place = place


class DatabaseUnavailable(StorageUnavailable):
    """PostgreSQL cannot be reached or written."""

    @property
    def cause(self) -> str:
        return first_line(self.__cause__)


class BackupNotWritten(StorageUnavailable):
    pass


class MissingExtra(DataProblem):
    """The `postgresql` extra is needed, and not installed."""


class NewerData(DataProblem):
    """The data was written by a newer version of Cartable."""


class NoData(DataProblem):
    """There is nothing to back up."""


class NotABackup(DataProblem):
    """The file is missing, damaged, or not Cartable's."""


class DataInUse(DataProblem):
    """A running Cartable holds the data that was to be replaced, or is replacing it."""


class Damage(StrEnum):
    MISSING = "missing"
    EMPTIED = "emptied"
    DAMAGED = "damaged"


class DataLost(DataProblem):
    """The data is missing, emptied or damaged. All access is refused until it is restored."""

    def __init__(self, damage: Damage) -> None:
        super().__init__(damage)
        self.damage = damage


def first_line(error: BaseException | None) -> str:
    """The first line of a database error. The others may quote a row's data."""
    return str(getattr(error, "orig", error)).partition("\n")[0]
