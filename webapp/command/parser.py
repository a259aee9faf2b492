"""argparse, with its help and its errors in the system's language."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from webapp.command.errors import UsageError
from webapp.storage.location import default_data_folder
from webapp.web.terminal import gettext as _

__all__ = ["Parser", "absolute_path", "not_blank"]


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog,
            description=description,
            epilog=epilog,
            formatter_class=_Formatter,
            add_help=False,
            allow_abbrev=False,
            exit_on_error=False,
        )
        self.option = self.add_argument_group().add_argument  # A group has no English heading.

    def data_option(self) -> None:
        self.option(
            "--data",
            type=absolute_path,
            default=default_data_folder(),
            metavar=_("FOLDER"),
            help=_("where to keep games and progress (default: %(folder)s)", folder="%(default)s"),
        )

    def read(self, words: Sequence[str]) -> dict[str, Any]:
        """Parse `words` into a dict of options. Raises `UsageError`; `--help` prints and exits."""
        self.option("-h", "--help", action="help", help=_("show this help"))  # Last in the list.
        try:
            known, unknown = self.parse_known_args(words)
        except argparse.ArgumentError as error:
            raise _misused(error.argument_name or " ".join(words)) from error
        if unknown:
            raise UsageError(
                _("Unknown option: %(option)s. For help, run cartable --help.", option=unknown[0])
            )
        return vars(known)

    def error(self, message: str) -> NoReturn:
        """Raise instead of printing argparse's own messages, which exist in English only."""
        raise argparse.ArgumentError(None, message)


def not_blank(text: str) -> str:
    # A blank host would mean every network, and a blank folder the current one.
    if not text.strip():
        raise ValueError(text)
    return text


def absolute_path(text: str) -> Path:
    try:
        return Path(not_blank(text)).expanduser().absolute()
    except RuntimeError as error:  # ~somebody, who does not exist
        raise ValueError(text) from error


def _misused(option: str) -> UsageError:
    return UsageError(
        _(
            "The option %(option)s has a missing or wrong value. For help, run cartable --help.",
            option=option,
        )
    )


class _Formatter(argparse.HelpFormatter):
    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Iterable[Any],
        prefix: str | None = None,
    ) -> None:
        super().add_usage(usage, actions, groups, _("Usage:") + " " if prefix is None else prefix)
