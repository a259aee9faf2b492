"""Wakes the requests that are waiting for a channel, such as "table:3f2a", to change."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from cachetools import TTLCache
from sqlalchemy.orm import Session

CHANGED = "changed"
"""Where, in a session's `info`, its transaction's channels and their new versions are."""

_MOST_KNOWN = 10_000
_SECONDS_KNOWN = 5
"""Less than a poll's wait, so that the next poll finds a change that woke nobody."""


class Subscription(threading.Event):
    def __init__(self, shown: Mapping[str, int]) -> None:
        super().__init__()
        self.shown = shown
        self.news = False
        """False if it rang only because some news may have been missed."""


_waiting: defaultdict[str, set[Subscription]] = defaultdict(set)
_known: TTLCache[str, int] = TTLCache(_MOST_KNOWN, _SECONDS_KNOWN)
_lock = threading.Lock()


@contextmanager
def subscription(shown: Mapping[str, int]) -> Iterator[Subscription]:
    """Subscribe before reading the versions, or a change in between would be missed."""
    waiter = Subscription(shown)
    with _lock:
        for name in shown:
            _waiting[name].add(waiter)
    try:
        yield waiter
    finally:
        with _lock:
            for name in shown:
                _waiting[name].discard(waiter)
                if not _waiting[name]:
                    del _waiting[name]


def known_to_be_current(waiter: Subscription) -> bool:
    """Whether its versions are those last heard of, so that the database need not be asked."""
    with _lock:
        return all(_known.get(name) == version for name, version in waiter.shown.items())


def found_current(waiter: Subscription) -> None:
    """The database has just given the alarm's versions."""
    with _lock:
        if not waiter.is_set():
            _known.update(waiter.shown)


def changed(session: Session, channel: str, version: int | None = None) -> None:
    """Wake the channel's watchers, in every process, once this session commits.

    Giving the new version saves their next polls a query.
    """
    session.info.setdefault(CHANGED, {})[channel] = version


def wake(channel: str, version: int | None) -> None:
    with _lock:
        if version is None:
            _known.pop(channel, None)
        else:
            # Another process's news can arrive after our own, which is later.
            _known[channel] = max(version, _known.get(channel, 0))
        for waiter in _waiting.get(channel, ()):
            if version is None or version > waiter.shown[channel]:
                waiter.news = True
                waiter.set()


def wake_everybody() -> None:
    """Have every watcher look at its versions again."""
    with _lock:
        _known.clear()
        for alarms in _waiting.values():
            for waiter in alarms:
                waiter.set()


def outdate_all(_sender: object) -> None:
    """Have every page drawn again, as even the same version may now mean something else."""
    with _lock:
        _known.clear()
        for alarms in _waiting.values():
            for waiter in alarms:
                waiter.news = True
                waiter.set()


def wake_after_commit(session: Session) -> None:
    for channel, version in session.info.pop(CHANGED, {}).items():
        wake(channel, version)


def forget_after_rollback(session: Session) -> None:
    session.info.pop(CHANGED, None)
