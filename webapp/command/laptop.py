"""`cartable --laptop`, run by the Windows launcher for users who have no command line."""

import socket
import sys
import traceback
import webbrowser

from webapp import create_app
from webapp.command.arguments import Arguments
from webapp.command.errors import CommandFailed
from webapp.command.log_file import events
from webapp.command.server import address_of, listen, print_addresses, serve, stop
from webapp.command.single_instance import RunningInstance, SingleInstance, require_laptop_instance
from webapp.command.storage_errors import explaining_storage, name_the_loss, on_loss
from webapp.laptop.tickets import Purpose, issue_ticket
from webapp.storage.errors import Damage, StorageUnavailable
from webapp.storage.location import Location
from webapp.version import __version__
from webapp.web.terminal import gettext as _

__all__ = ["run_on_laptop"]

PORTS_TRIED = 10


def run_on_laptop(arguments: Arguments) -> None:
    try:
        _start_or_open(arguments)
    except CommandFailed as error:
        raise CommandFailed(f"{error}\n{_ask_for_help()}") from error
    except Exception as error:
        traceback.print_exc()
        events.exception("")
        advice = _("Cartable could not start. Copy its folder again, from the original zip file.")
        raise CommandFailed(f"{advice}\n{_ask_for_help()}") from error


def _ask_for_help() -> str:
    return _("If that does not help, show this window to your technician.")


def _start_or_open(arguments: Arguments) -> None:
    instance = SingleInstance(arguments.data)
    with explaining_storage():
        try:
            other = instance.claim()
        except TimeoutError:
            raise CommandFailed(
                _("Cartable is already open but is stuck. Close its other window, then try again.")
            ) from None
        except OSError as error:
            raise StorageUnavailable(str(arguments.data)) from error
    if other:
        _open_running(other, arguments)
        return
    try:
        _serve(arguments, instance)
    finally:
        instance.release()


def _open_running(other: RunningInstance, arguments: Arguments) -> None:
    require_laptop_instance(other)
    if other.version != __version__:
        raise CommandFailed(
            _("Another version of Cartable is running. Close its window, then try again.")
        )
    print(_("Cartable is already running at %(address)s", address=other.address))
    _open_browser(other.address, arguments)


def _serve(arguments: Arguments, instance: SingleInstance) -> None:
    with _first_free_port(arguments.host, arguments.port) as listener:
        address = address_of(listener)
        listening = listener.getsockname()[:2]
        with explaining_storage():
            app = create_app({"DATA_DIR": arguments.data, "LISTENING": listening, "STOP": stop})

        def welcome() -> None:
            instance.announce(address)
            print_addresses(address, *listening)
            print(_("Leave this window open: closing it stops Cartable."))
            if not app.extensions["database"].damage:
                _open_browser(address, arguments)
            on_loss(app, offer_a_backup)

        def offer_a_backup(damage: Damage, location: Location) -> None:
            print(name_the_loss(damage, location), flush=True)
            if location.folder.exists():  # Issuing the ticket would recreate a moved folder.
                _open_browser(address, arguments)

        serve(app, listener, welcome)


def _first_free_port(host: str, first: int) -> socket.socket:
    last = min(first + PORTS_TRIED - 1, 65535)
    for port in range(first, last + 1):
        try:
            return listen(host, port)
        except (OSError, UnicodeError):
            continue
    raise CommandFailed(
        _(
            "Cartable cannot use any port from %(first)d to %(last)d at the address %(host)s. "
            "Restart the computer, then try again.",
            first=first,
            last=last,
            host=host,
        )
    )


def _open_browser(address: str, arguments: Arguments) -> None:
    purpose: Purpose = "password" if arguments.forgot_password else "open"
    link = f"{address}laptop/{purpose}/{issue_ticket(arguments.data, purpose)}"
    if arguments.no_browser or not webbrowser.open(link):
        print(_("Open this address in a browser on this computer: %(address)s", address=link))
    sys.stdout.flush()
