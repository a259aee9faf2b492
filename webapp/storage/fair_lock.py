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
        self._at_once = threading.Event()

    def locked(self) -> bool:
        return bool(self._queue)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Hold the lock. After `timeout` seconds, raises the same error as the connection pool."""
        with self._guard:
            # An event is costly to make, and almost every caller finds the lock free.
            turn = threading.Event() if self._queue else self._at_once
            self._queue.append(turn)
        try:
            if turn is not self._at_once and not turn.wait(self._timeout):
                raise DatabaseTimeout(f"No turn within {self._timeout:g} s")
            yield
        finally:
            with self._guard:
                self._queue.remove(turn)
                if self._queue:
                    self._queue[0].set()
