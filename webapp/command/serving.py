"""`cartable` without a subcommand: serve the app, or say in one line why not."""

import errno
import os
import socket
import sys
import webbrowser
from collections.abc import Callable
from functools import partial

from flask import Flask

from webapp import create_app
from webapp.command.accounts import teachers_entry_address
from webapp.command.arguments import Arguments
from webapp.command.errors import CommandFailed, UsageError
from webapp.command.server import address_of, listen, print_addresses, serve
from webapp.command.single_instance import excluding_laptop_instance
from webapp.command.storage_errors import explaining_storage, on_loss, say_how_to_restore
from webapp.storage.engines import CONNECTIONS_PER_PROCESS, free_connections
from webapp.storage.errors import MissingExtra
from webapp.storage.location import URL_VARIABLE
from webapp.web.terminal import gettext as _

__all__ = ["run_server"]


def run_server(arguments: Arguments) -> None:
    serve_app = _serving(arguments.workers)
    # Bind the port first, so that a second instance stops before it touches the data.
    with (
        _listener(arguments.host, arguments.port) as listener,
        excluding_laptop_instance(arguments.data, address_of(listener)),
    ):
        app = _app(arguments)
        _check_connections(app, arguments.workers)
        address = address_of(listener)
        host, port = app.config["LISTENING"] = listener.getsockname()[:2]
        for_a_teacher = arguments.classroom and not app.extensions["database"].damage
        page, description = teachers_entry_address(app, address) if for_a_teacher else (address, "")

        def welcome() -> None:
            print_addresses(address, host, port)
            if description:
                print(description)
            print(_("To stop it, press Ctrl+C."), flush=True)
            on_loss(app, say_how_to_restore)
            if not arguments.no_browser:
                webbrowser.open(page)

        serve_app(app, listener, welcome)


def _listener(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, UnicodeError) as error:
        raise CommandFailed(_why_not_listening(error, host, port)) from error


def _why_not_listening(error: Exception, host: str, port: int) -> str:
    if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
        return _(
            "Port %(port)d is already in use, perhaps by Cartable itself. "
            "Close that program, or choose another port with --port.",
            port=port,
        )
    if isinstance(error, PermissionError):
        return _(
            "This computer does not let Cartable use port %(port)d. Choose another with --port.",
            port=port,
        )
    return _(
        "“%(host)s” is not an address of this computer. Check --host, or leave it out.", host=host
    )


def _app(arguments: Arguments) -> Flask:
    with explaining_storage():
        return create_app({"DATA_DIR": arguments.data, "PROXY": arguments.proxy})


def _check_connections(app: Flask, workers: int) -> None:
    """Fail at start-up if PostgreSQL allows too few connections, not on the first busy day."""
    database = app.extensions["database"]
    if not database.location.url:
        return
    with explaining_storage(), database.location.translating_errors():
        free = free_connections(database.engine)
    # The extra connection is for backups.
    if (needed := workers * CONNECTIONS_PER_PROCESS + 1) > free:
        raise CommandFailed(
            _(
                "With --workers %(workers)d, Cartable needs %(needed)d connections, and "
                "PostgreSQL has %(free)d free. "
                "Use fewer workers, or raise its limit, such as max_connections.",
                workers=workers,
                needed=needed,
                free=free,
            )
        )


def _serving(workers: int) -> Callable[[Flask, socket.socket, Callable[[], None]], None]:
    if workers == 1:
        return serve
    # Only PostgreSQL can tell one process what another has changed.
    if sys.platform == "win32" or not os.environ.get(URL_VARIABLE):
        raise UsageError(
            _("Several workers need Linux or macOS, and PostgreSQL in CARTABLE_DATABASE_URL.")
        )
    with explaining_storage():
        try:
            from webapp.command.workers import serve_with_workers
        except ImportError as error:
            raise MissingExtra from error
    return partial(serve_with_workers, workers=workers)
