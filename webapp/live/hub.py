"""In-process pub/sub: wakes the requests that wait for a channel, such as "table:3f2a"."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from cachetools import TTLCache
from sqlalchemy.orm import Session

CHANGED = "changed"
"""The key in `Session.info` for the transaction's changed channels and their new versions."""

_MOST_KNOWN = 10_000
_SECONDS_KNOWN = 5
"""Shorter than a long poll, so that the next poll notices a change that was not published."""


class Subscription(threading.Event):
    def __init__(self, shown: Mapping[str, int]) -> None:
        super().__init__()
        self.shown = shown
        self.news = False
        """False if woken only to check again, because a notification may have been missed."""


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


def matches_cached_versions(waiter: Subscription) -> bool:
    """Whether the waiter's versions match the cached ones, so that no query is needed."""
    with _lock:
        return all(_known.get(name) == version for name, version in waiter.shown.items())


def cache_versions(waiter: Subscription) -> None:
    """Cache the waiter's versions, which the database has just confirmed."""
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
            # Another process's notification can arrive after a newer one of our own.
            _known[channel] = max(version, _known.get(channel, 0))
        for waiter in _waiting.get(channel, ()):
            if version is None or version > waiter.shown[channel]:
                waiter.news = True
                waiter.set()


def wake_all(*, news: bool = False) -> None:
    """Make every watcher check its versions again."""
    with _lock:
        _known.clear()
        for waiters in _waiting.values():
            for waiter in waiters:
                waiter.news |= news
                waiter.set()


def invalidate_all(_sender: object) -> None:
    """Make every page refresh: after a restore, the same version may mean different data."""
    wake_all(news=True)


def wake_after_commit(session: Session) -> None:
    for channel, version in session.info.pop(CHANGED, {}).items():
        wake(channel, version)


def forget_after_rollback(session: Session) -> None:
    session.info.pop(CHANGED, None)
