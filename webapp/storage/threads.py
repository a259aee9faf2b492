"""Runs blocking work in a native thread, so that other requests keep running."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar, cast

from gevent import get_hub, monkey
from gevent.threadpool import ThreadPool

T = TypeVar("T")

_in_worker_thread = ContextVar("already_there", default=False)


def yield_to_requests() -> None:
    time.sleep(0.001)  # With 0, gevent would not look for new requests.


def in_thread(work: Callable[[], T], pool: ThreadPool | None = None) -> T:
    """Run `work` in a thread and wait for it. Nothing else may use its connections meanwhile."""
    if _in_worker_thread.get() or not monkey.is_module_patched("socket"):
        return work()

    def outcome() -> T | Exception:
        _in_worker_thread.set(True)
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
