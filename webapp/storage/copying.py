"""Copies every row between two databases at the same schema revision, SQLite or PostgreSQL."""

from sqlalchemy import (
    JSON,
    Boolean,
    Connection,
    Integer,
    MetaData,
    Table,
    Text,
    cast,
    column,
    func,
    insert,
    select,
    table,
    text,
)

from webapp.storage.engines import is_sqlite
from webapp.storage.schema import VERSION_TABLE

_BATCH = 2000


def copy_everything(source: Connection, target: Connection) -> None:
    """Replace the target's rows. Both connections must be inside a transaction.

    The tables are read from the database and not from the models, which may be newer.
    """
    found = MetaData()
    found.reflect(source if is_sqlite(source) else target)
    tables = [each for each in found.sorted_tables if each.name != VERSION_TABLE]
    for each in reversed(tables):
        target.execute(each.delete())
    for each in tables:
        _copy_rows(each, source, target)
        _copy_counter(each, source, target)


def _copy_rows(original: Table, source: Connection, target: Connection) -> None:
    # JSON goes as text, which keeps a JSON null apart from a missing value.
    as_text = {each.name for each in original.c if isinstance(each.type, JSON)}
    read = [cast(c, Text).label(c.name) if c.name in as_text else c for c in original.c]
    written = [column(c.name, None if c.name in as_text else c.type) for c in original.c]
    adding = insert(table(original.name, *written))
    query = select(*read).order_by(*original.primary_key).execution_options(yield_per=_BATCH)
    for rows in source.execute(query).mappings().partitions():
        target.execute(adding, [dict(row) for row in rows])


def _copy_counter(original: Table, source: Connection, target: Connection) -> None:
    """Copy the autoincrement counter, so that new rows reuse no existing or deleted id."""
    key = original.autoincrement_column
    if key is None:
        return
    last = max(source.scalar(select(func.max(key))) or 0, _counter(original, key.name, source))
    if not is_sqlite(target):
        # Unlike `setval`, this is rolled back if the copy fails.
        sequence = _sequence(original, key.name, target)
        target.exec_driver_sql(f"ALTER SEQUENCE {sequence} RESTART WITH {last + 1:d}")
    elif "AUTOINCREMENT" in target.scalars(_DEFINITION, {"name": original.name}).one():
        target.execute(_COUNTERS.delete().where(_COUNTERS.c.name == original.name))
        target.execute(_COUNTERS.insert().values(name=original.name, seq=last))


_COUNTERS = table("sqlite_sequence", column("name"), column("seq"))
_DEFINITION = text("SELECT sql FROM sqlite_master WHERE type = 'table' AND name = :name")


def _counter(original: Table, key: str, source: Connection) -> int:
    if is_sqlite(source):
        return source.scalar(select(_COUNTERS.c.seq).filter_by(name=original.name)) or 0
    state = select(column("last_value", Integer), column("is_called", Boolean))
    last, taken = source.execute(state.select_from(text(_sequence(original, key, source)))).one()
    return last if taken else last - 1


def _sequence(original: Table, key: str, connection: Connection) -> str:
    """The name of the key's sequence, quoted by PostgreSQL."""
    return str(connection.scalar(select(func.pg_get_serial_sequence(original.name, key))))
