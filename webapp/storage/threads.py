"""Waiting for the disk without holding up the requests."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar, cast

from gevent import get_hub, monkey
from gevent.threadpool import ThreadPool

T = TypeVar("T")

_already_there = ContextVar("already_there", default=False)


def let_others_run() -> None:
    time.sleep(0.001)  # With 0, gevent would not look for new requests.


def in_thread(work: Callable[[], T], pool: ThreadPool | None = None) -> T:
    """Wait for `work`, whose connections nobody else uses meanwhile, as other requests go on."""
    if _already_there.get() or not monkey.is_module_patched("socket"):
        return work()

    def outcome() -> T | Exception:
        _already_there.set(True)
        try:
            return work()
        except Exception as error:  # noqa: BLE001 - raised below, or gevent would print it
            return error

    task = (get_hub().threadpool if pool is None else pool).spawn(outcome)
    try:
        result = cast("T | Exception", task.get())
    finally:
        task.wait()  # A request that is killed must not close a connection under the thread.
    if isinstance(result, Exception):
        raise result
    return result
