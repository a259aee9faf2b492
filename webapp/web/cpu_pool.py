"""Runs CPU-bound work in threads, so that it does not block other requests."""

import sys
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

from webapp.storage.threads import in_thread

T = TypeVar("T")


class WorkQueue(Enum):
    """Separate queues, so that a class's reviews delay neither a move nor a sign-in."""

    PLAY = auto()
    ANALYSIS = auto()
    FILES = auto()
    PASSWORDS = auto()
    LOADING = auto()


@cache
def _pool(_queue: WorkQueue) -> ThreadPool:
    # A request releases the GIL at each query and each send, then waits this long for it.
    # Windows counts in whole milliseconds: any less is no wait at all, and spins a core.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    # One thread each: more would only take the GIL from the requests more often.
    return ThreadPool(1)


def compute(work: Callable[[], T], queue: WorkQueue = WorkQueue.PLAY) -> T:
    """Run `work`, which must need no request or database, while other requests go on."""
    if not monkey.is_module_patched("socket"):
        return work()
    return in_thread(work, _pool(queue))
