"""Batched reads and deletes, which yield to other requests between batches."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, Select, delete, select
from sqlalchemy.orm import InstrumentedAttribute

from webapp.storage.session import db, is_writing, writing
from webapp.storage.threads import in_thread, yield_to_requests

_ROWS = 500


def _keys(query: Select[*tuple[Any, ...]], size: int) -> Iterator[list[Any]]:
    connection = db().connection()
    found = in_thread(lambda: connection.scalars(query).all())
    return (list(found[start : start + size]) for start in range(0, len(found), size))


def rows_in_batches(
    query: Select[*tuple[Any, ...]], key: InstrumentedAttribute[int]
) -> Iterator[RowMapping]:
    """Yield the rows in order of `key`, which must be its table's primary key."""
    whole = select(*query.selected_columns).order_by(key)
    for keys in _keys(query.with_only_columns(key).order_by(key), _ROWS):
        yield from db().connection().execute(whole.where(key.in_(keys))).mappings().all()
        if not is_writing():
            yield_to_requests()


def delete_in_batches(
    key: InstrumentedAttribute[Any], condition: ColumnElement[bool], size: int = _ROWS
) -> None:
    """Each batch is a transaction, in which the condition is checked again."""
    for keys in _keys(select(key).where(condition), size):
        with writing():
            db().connection().execute(delete(key.table).where(key.in_(keys), condition))
        yield_to_requests()
