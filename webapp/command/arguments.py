"""The flags of `cartable` without a subcommand, which serves the app."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from ipaddress import ip_network
from pathlib import Path

from webapp.command.errors import UsageError
from webapp.command.parser import Parser, not_blank
from webapp.version import __version__
from webapp.web.terminal import gettext as _

DEFAULT_HOST = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
DEFAULT_PORT = 8340
_LAST_PORT = 65535
_MOST_WORKERS = 64


@dataclass(frozen=True)
class Arguments:
    host: str
    port: int
    data: Path
    no_browser: bool
    classroom: bool
    laptop: bool
    forgot_password: bool
    workers: int
    proxy: str | None


def parse_arguments(words: Sequence[str], subcommands: Iterable[str] = ()) -> Arguments:
    """Parse the command line. `--help`, which lists `subcommands`, and `--version` exit."""
    known = _parser(subcommands).read(words)
    known["laptop"] |= known["forgot_password"]
    known["classroom"] |= known["laptop"]
    if known["laptop"] and (known["proxy"] or known["workers"] > 1):
        raise UsageError(_("--laptop is not for a hosted server. Leave out --proxy and --workers."))
    known["host"] = known["host"] or (EVERY_NETWORK if known["classroom"] else DEFAULT_HOST)
    return Arguments(**known)


def _parser(subcommands: Iterable[str]) -> Parser:
    parser = Parser(
        prog="cartable",
        description=_("Learn and play card games in your browser."),
        epilog=_(
            "Other commands, each with its own --help: %(commands)s",
            commands=", ".join(f"cartable {name}" for name in subcommands),
        ),
    )
    option = parser.option
    option(
        "--classroom",
        action="store_true",
        help=_("open the teacher’s pages, and let the devices of the local network connect"),
    )
    option(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=_(
            "the port to listen on; 0 takes any free one (default: %(port)d)", port=DEFAULT_PORT
        ),
    )
    option(
        "--host",
        type=not_blank,
        metavar=_("ADDRESS"),
        help=_("the address to listen on (default: %(host)s)", host=DEFAULT_HOST),
    )
    parser.data_option()
    option(
        "--workers",
        type=_workers,
        default=1,
        metavar="N",
        help=_("how many processes serve; more than one needs PostgreSQL"),
    )
    option(
        "--proxy",
        type=lambda text: str(ip_network(text)),
        metavar=_("ADDRESS"),
        help=_("the IP address of the HTTPS proxy through which every visitor comes"),
    )
    option(
        "--laptop",
        action="store_true",
        help=_("--classroom on the teacher’s own computer: one copy only, with a stop button"),
    )
    option(
        "--forgot-password",
        action="store_true",
        help=_("--laptop, opening the page where a teacher chooses a new password"),
    )
    option("--no-browser", action="store_true", help=_("do not open the browser"))
    option(
        "--version",
        action="version",
        version=f"cartable {__version__}",
        help=_("show the version"),
    )
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _LAST_PORT:
        raise UsageError(
            _(
                "The port must be a number from 0 to %(last)d, not “%(text)s”.",
                last=_LAST_PORT,
                text=text,
            )
        )
    return int(text)


def _workers(text: str) -> int:
    if not 1 <= int(text) <= _MOST_WORKERS:
        raise ValueError(text)
    return int(text)
