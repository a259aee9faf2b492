"""A daily storage quota per visitor, so that nobody can fill the disk.

It measures database writes from every page. Counts are in memory, so no IP address is stored.
"""

import shutil
import threading
from ipaddress import IPv6Network, ip_address
from typing import Any, NamedTuple

from cachetools import LRUCache
from flask import Flask, current_app, g, has_request_context, request

from webapp.identity.visitors import visitor
from webapp.storage.base import now
from webapp.storage.database import database
from webapp.storage.engines import before_each_statement
from webapp.storage.learning import DERIVED
from webapp.web.errors import ExplainedError
from webapp.web.i18n import gettext

MEGABYTE = 1_000_000
FOR_ONE = 5 * MEGABYTE
FOR_AN_ADDRESS = 50 * MEGABYTE
KEPT_FOR_CLASSES = 100 * MEGABYTE

_ROW_OVERHEAD = 100
"""The overhead of a row in bytes, besides its text: numbers, keys and indexes."""
_A_DAY = 24 * 3600
_UNLIMITED = {"classroom", "join", "laptop", "stopping", "teacher"}
"""Blueprints that only a teacher can use, or that add no more than a row for each pupil."""
_MOST_ACCOUNTS = 50_000

_lock = threading.Lock()


class _Account(NamedTuple):
    owner: str
    day: int
    limit: int


def _accounts() -> list[_Account]:
    """Return the quotas to charge. Pupils have their own, as guests may share their IP address."""
    today = int(now() // _A_DAY)
    if pupils := visitor().pupils:
        return [_Account(f"pupil {pupils[0].id}", today, FOR_ONE)]
    return [_Account(visitor().device, today, FOR_ONE), _Account(_network(), today, FOR_AN_ADDRESS)]


def _network() -> str:
    """Return the client's address, or with IPv6 its /64, all of which one host can use."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def _spent() -> LRUCache[_Account, int]:
    spent: LRUCache[_Account, int] = current_app.extensions["storage_quotas"]
    return spent


def reset_quotas(_sender: object) -> None:
    """Reset the counts when the database is replaced, as the same ids then mean other pupils."""
    with _lock:
        _spent().clear()


def _refuse_past_the_limit() -> None:
    if request.method != "POST" or _UNLIMITED.intersection(request.blueprints):
        return
    g.accounts = _accounts()
    with _lock:
        full = [one for one in g.accounts if _spent().get(one, 0) >= one.limit]
    if full:
        advice = gettext(
            "The limit is %(limit)d MB a day. Your games are safe. Come back tomorrow.",
            limit=full[0].limit // MEGABYTE,
        )
        raise ExplainedError(429, gettext("Too much has been saved from here today"), advice)
    if not visitor().pupils and _disk_is_nearly_full():
        advice = gettext("That was not saved. An adult must make room on Cartable’s computer.")
        raise ExplainedError(429, gettext("The disk is nearly full"), advice)


def _disk_is_nearly_full() -> bool:
    location = database().location
    return not location.url and shutil.disk_usage(location.folder).free < KEPT_FOR_CLASSES


def _weigh(context: Any) -> None:
    if not (context.isinsert or context.isupdate) or not has_request_context():
        return
    if context.compiled.statement.table.info.get(DERIVED):
        return
    rows = context.compiled_parameters
    size = sum(len(str(value).encode()) for row in rows for value in row.values())
    size += _ROW_OVERHEAD * len(rows) * context.isinsert
    with _lock:
        for account in g.get("accounts", ()):
            _spent()[account] = _spent().get(account, 0) + size


def init_app(app: Flask) -> None:
    app.extensions["storage_quotas"] = LRUCache(_MOST_ACCOUNTS)
    app.before_request(_refuse_past_the_limit)
    before_each_statement(app.extensions["database"].engine, _weigh)
