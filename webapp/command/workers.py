"""Runs several worker processes on one port under gunicorn, which restarts any that die (Unix)."""

import signal
import socket
from collections.abc import Callable
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication

from webapp.command.log_file import log_stop
from webapp.command.maintenance import start_maintenance
from webapp.command.request_handler import IDLE_SECONDS
from webapp.command.server import BACKLOG, OPEN_FILES, prepare_process

__all__ = ["serve_with_workers"]


def _init_worker(app: Flask, worker: Any) -> None:
    # With workers > 1, each accepts one connection at a time. Under overload the rest would wait in
    # the kernel's backlog, where `admission` cannot refuse them.
    worker.cfg.set("workers", 1)
    # Ctrl-C reaches every process. A worker also signalled by the master would stop noisily.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    start_maintenance(app)


def serve_with_workers(
    app: Flask, listener: socket.socket, when_ready: Callable[[], None], workers: int
) -> None:
    """Serve until Ctrl-C or SIGTERM, then exit."""
    prepare_process()
    app.extensions["database"].dispose()  # A connection must not be shared by a fork.
    settings = {
        "bind": f"fd://{listener.detach()}",
        "backlog": BACKLOG,
        "workers": workers,
        "worker_class": "gevent",
        "worker_connections": OPEN_FILES,
        "keepalive": IDLE_SECONDS,
        "graceful_timeout": 2,  # A long poll would outlast any wait; its page retries.
        "forwarded_allow_ips": "",  # Only `webapp.web.proxy` decides which headers to trust.
        "control_socket_disable": True,
        "loglevel": "warning",
        "when_ready": lambda _arbiter: when_ready(),
        "on_exit": lambda _arbiter: log_stop(),
        "post_worker_init": lambda worker: _init_worker(app, worker),
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Application().run()
