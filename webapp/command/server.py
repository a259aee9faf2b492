"""Runs the app on gevent's WSGI server, where a waiting request costs almost nothing."""

import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pool import Pool
from gevent.pywsgi import WSGIServer

from webapp.command.console import make_console_nonblocking
from webapp.command.log_file import log_start, log_stop
from webapp.command.maintenance import start_maintenance
from webapp.command.request_handler import RequestHandler
from webapp.command.staying_awake import awake_for_other_devices
from webapp.web.network import reachable_addresses
from webapp.web.terminal import gettext as _

__all__ = ["address_of", "listen", "prepare_process", "print_addresses", "serve", "stop"]

BACKLOG = 1024
OPEN_FILES = 10_240  # The most that macOS grants. Its default, 256, is too few for a school.
_SECONDS_TO_FINISH = 0.5
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""At Python's 700, every request would be interrupted to scan objects that it still uses."""

_stopping = Event()


def listen(host: str, port: int) -> socket.socket:
    """Bind a listening socket. Raises OSError, or UnicodeError for a malformed host name."""
    # Encoded here, as gevent would print a traceback if it failed in the resolver's thread.
    found = socket.getaddrinfo(host.encode("idna"), port, type=socket.SOCK_STREAM)
    family, *_rest, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    return socket.create_server(address, family=family, backlog=BACKLOG)


def address_of(listener: socket.socket) -> str:
    """The address at which a browser on this computer finds the server."""
    host, port = listener.getsockname()[:2]
    everywhere = ip_address(host).is_unspecified
    if listener.family == socket.AF_INET6:
        return f"http://[{'::1' if everywhere else host}]:{port}/"
    return f"http://{'127.0.0.1' if everywhere else host}:{port}/"


def print_addresses(address: str, host: str, port: int) -> None:
    log_start(address)
    print(_("Cartable is ready at %(address)s", address=address))
    for other in reachable_addresses(host)[:1]:
        outside = f"http://{other}:{port}/"
        print(_("Other devices find it at %(address)s", address=outside))


def serve(app: Flask, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C, SIGTERM or `stop()`, then let in-flight requests finish."""
    prepare_process()
    make_console_nonblocking()
    server = WSGIServer(
        listener,
        app,
        spawn=Pool(),
        log=None,
        handler_class=RequestHandler,
        # Without a name, gevent asks the network for one, which can take many seconds.
        environ={"SERVER_NAME": listener.getsockname()[0]},
    )
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stop)
    # Stop when the terminal closes, unless running under `nohup`.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        gevent.signal_handler(signal.SIGHUP, stop)
    maintenance = start_maintenance(app)
    server.start()
    gevent.spawn(when_ready)
    with awake_for_other_devices():
        _stopping.wait()
    server.stop(_SECONDS_TO_FINISH)
    maintenance.finish()
    log_stop()


def stop() -> None:
    _stopping.set()


def prepare_process() -> None:
    _raise_open_file_limit()
    gc.freeze()  # Objects loaded so far are permanent, so the collector can skip them.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _raise_open_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
