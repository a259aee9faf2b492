"""Cooperative time slicing: a long request yields to the others, as all share one thread."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from flask import Flask, g, has_app_context

from webapp.storage.engines import before_each_statement
from webapp.storage.threads import yield_to_requests

T = TypeVar("T")

_SLICE_SECONDS = 0.01


def start_slicing() -> None:
    """Let this request yield before any later query, as every request does on PostgreSQL."""
    g.slice_ends = time.monotonic() + _SLICE_SECONDS


def end_slice_if_due(*_arguments: object) -> None:
    if has_app_context() and "slice_ends" in g and time.monotonic() > g.slice_ends:
        yield_to_requests()
        start_slicing()


def sliced(items: Iterable[T]) -> Iterator[T]:
    """Iterate, yielding to other requests, in a loop that runs no query. Also a Jinja filter."""
    for item in items:
        end_slice_if_due()
        yield item


def init_app(app: Flask) -> None:
    before_each_statement(app.extensions["database"].engine, end_slice_if_due)
    app.add_template_filter(sliced)
