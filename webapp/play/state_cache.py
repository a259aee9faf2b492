"""Each table's latest moment, kept in memory so that a request need not replay its log."""

import threading

from cachetools import LRUCache
from flask import current_app

from webapp.play.log_states import LogState

_CACHED_STATES = 30_000
_COST_OF_A_TABLE = 30
cache_lock = threading.Lock()


def state_cache() -> LRUCache[str, LogState]:
    """Committed moments only. It saves replaying, and holds nothing that cannot be reloaded."""
    if "log_states" not in current_app.extensions:
        current_app.extensions["log_states"] = LRUCache[str, LogState](
            _CACHED_STATES, lambda log_state: _COST_OF_A_TABLE + log_state.number
        )
    cache: LRUCache[str, LogState] = current_app.extensions["log_states"]
    return cache


def clear_state_cache(_sender: object) -> None:
    current_app.extensions.pop("log_states", None)
