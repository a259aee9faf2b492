"""A first-in, first-out lock with a timeout."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import TimeoutError as DatabaseTimeout


class FairLock:
    """Avoids starvation: an ordinary lock can go to a newcomer ahead of those already waiting."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._queue: deque[threading.Event] = deque()
        self._guard = threading.Lock()

    def locked(self) -> bool:
        return bool(self._queue)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Hold the lock. After `timeout` seconds, raises the same error as the connection pool."""
        turn = threading.Event()
        with self._guard:
            self._queue.append(turn)
            self._queue[0].set()
        try:
            if not turn.wait(self._timeout):
                raise DatabaseTimeout(f"No turn within {self._timeout:g} s")
            yield
        finally:
            with self._guard:
                self._queue.remove(turn)
                if self._queue:
                    self._queue[0].set()
