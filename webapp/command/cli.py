"""The `cartable` command: pick the subcommand, run it, and turn a failure into an exit status."""

import io
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from webapp.command import accounts, backups, class_list
from webapp.command.arguments import parse_arguments
from webapp.command.errors import CommandFailed, UsageError
from webapp.command.laptop import run_on_laptop
from webapp.command.log_file import logging_to
from webapp.command.parser import Parser
from webapp.command.serving import run_server
from webapp.web.terminal import gettext as _

__all__ = ["run"]


class Subcommand(NamedTuple):
    purpose: str
    add_options: Callable[[Parser], None]
    run: Callable[..., None]
    """Takes each option as a keyword argument."""


def _subcommands() -> dict[str, Subcommand]:
    return {
        "backup": Subcommand(
            _("Copy all the data into one file, even while Cartable is running."),
            backups.add_options,
            backups.run_backup,
        ),
        "restore": Subcommand(
            _("Replace all the data with a backup. Stop Cartable first."),
            backups.add_options,
            backups.run_restore,
        ),
        "class-list": Subcommand(
            _("Print the names that an import of a class list would keep."),
            class_list.add_options,
            class_list.print_class_list,
        ),
        "reset-password": Subcommand(
            _("Give a teacher a new password, even while Cartable is running."),
            accounts.add_options,
            accounts.run_reset_password,
        ),
    }


def run(words: Sequence[str]) -> int:
    """Run the command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can show French.
    try:
        _dispatch(words)
    except (UsageError, CommandFailed) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    return 0


def _dispatch(words: Sequence[str]) -> None:
    subcommands = _subcommands()
    if words and (subcommand := subcommands.get(words[0])):
        parser = Parser(f"cartable {words[0]}", subcommand.purpose)
        subcommand.add_options(parser)
        subcommand.run(**parser.read(words[1:]))
    else:
        arguments = parse_arguments(words, subcommands)
        with logging_to(arguments.data):
            (run_on_laptop if arguments.laptop else run_server)(arguments)
