"""Exceptions that end a command. Each message is already in the user's language."""


class CommandFailed(Exception):
    """The command failed. The message says why, and what to do."""


class UsageError(Exception):
    """The command line is wrong. The message says how, in the user's language."""
