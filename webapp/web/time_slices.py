"""Makes a long request take turns with the others, as they all share one thread."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from flask import Flask, g, has_app_context
from sqlalchemy import event

from webapp.storage.threads import let_others_run

T = TypeVar("T")

_SLICE_SECONDS = 0.01


def start_slicing() -> None:
    """From now on this request may pause before any query, as every request does on PostgreSQL."""
    g.slice_ends = time.monotonic() + _SLICE_SECONDS


def end_slice_if_due(*_arguments: object) -> None:
    if has_app_context() and "slice_ends" in g and time.monotonic() > g.slice_ends:
        let_others_run()
        start_slicing()


def sliced(items: Iterable[T]) -> Iterator[T]:
    """For a loop that runs no query. Templates have it as a filter."""
    for item in items:
        end_slice_if_due()
        yield item


def init_app(app: Flask) -> None:
    event.listen(app.extensions["database"].engine, "before_cursor_execute", end_slice_if_due)
    app.add_template_filter(sliced)
