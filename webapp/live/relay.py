"""Relays change notifications between processes, through PostgreSQL's LISTEN and NOTIFY."""

import json
import logging
import os
import secrets
import threading
from typing import Any

from flask import Flask
from sqlalchemy import text
from sqlalchemy.orm import Session

from webapp.live import hub
from webapp.storage.database import Database
from webapp.storage.engines import is_sqlite
from webapp.web.terminal import gettext as _

_NOTIFY = text("SELECT pg_notify('cartable', :news)")
_SECONDS_BETWEEN_TRIES = 0.5
_SECONDS_BETWEEN_CHECKS = 5
_SERVER_ID = secrets.token_hex(8)

_log = logging.getLogger(__name__)
_starting = threading.Lock()


def _this_process() -> str:
    return f"{_SERVER_ID}-{os.getpid()}"  # Workers are forked after `_SERVER_ID` is set.


def notify_other_processes(session: Session) -> None:
    """Send NOTIFY inside the transaction, so that it is delivered if and only if that commits."""
    channels = session.info.get(hub.CHANGED)
    if channels and not is_sqlite(session.get_bind()):
        for channel, version in channels.items():
            news = json.dumps([_this_process(), channel, version])
            session.connection().execute(_NOTIFY, {"news": news})


def keep_listening(app: Flask) -> None:
    """Start this process's one listener, if it needs one and has none yet."""
    source: Database = app.extensions["database"]
    with _starting:
        if "relay" not in app.extensions and not is_sqlite(source.engine):
            listener = threading.Thread(target=_listen_for_ever, args=[source], daemon=True)
            app.extensions["relay"] = listener
            listener.start()


def _listen_for_ever(source: Database) -> None:
    import psycopg  # An extra, which SQLite does without.

    arguments, settings = source.engine.dialect.create_connect_args(source.engine.url)
    connected = False
    while not source.closed.is_set():
        try:
            with psycopg.connect(*arguments, **settings, autocommit=True) as connection:
                connected = True
                _listen(connection, source)
        except psycopg.Error:
            if connected and not source.closed.is_set():
                _log.warning(_("Live updates lost their database connection. Trying again."))
            connected = False
            source.closed.wait(_SECONDS_BETWEEN_TRIES)


def _listen(connection: Any, source: Database) -> None:
    connection.execute("LISTEN cartable")
    hub.wake_all()  # Notifications sent while disconnected are lost.
    while not source.closed.is_set():
        for notice in connection.notifies(timeout=_SECONDS_BETWEEN_CHECKS):
            sender, channel, version = json.loads(notice.payload)
            if sender != _this_process():
                hub.wake(channel, version)
        connection.execute("SELECT 1")  # Detects a connection that died silently.
