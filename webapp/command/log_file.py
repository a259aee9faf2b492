"""The rotating log in the data folder, which a school can send to anybody.

It holds no pupil's name and no secret. So it leaves out whatever may quote one: a request's
address, an exception's message, and anything in quotation marks.
"""

import logging
import platform
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from filelock import FileLock
from flask import has_request_context, request
from flask.logging import default_handler

from webapp.command.errors import CommandFailed, UsageError
from webapp.version import __version__
from webapp.web.terminal import gettext as _

__all__ = ["events", "log_start", "log_stop", "logging_to"]

FILE_NAME = "cartable.log"
MOST_BYTES = 1_000_000
_SECONDS_TO_WAIT = 1
_QUOTED = re.compile("['\"«»“„].*")

events = logging.getLogger("cartable")
"""For the file alone, as the console has its own words for these."""


@contextmanager
def logging_to(data: Path) -> Iterator[None]:
    """Log the block's warnings and errors, and the failure that ends it."""
    file = _SharedFile(data)
    app = logging.getLogger("webapp")
    app.addHandler(default_handler)  # Flask would leave the console out, seeing another handler.
    events.setLevel(logging.INFO)
    loggers = (events, app, logging.getLogger("gunicorn.error"))
    for logger in loggers:
        logger.addHandler(file)
    try:
        yield
    except (CommandFailed, UsageError) as error:
        events.error(str(error))
        raise
    except Exception:
        events.exception("")
        raise
    finally:
        for logger in loggers:
            logger.removeHandler(file)


def log_start(address: str) -> None:
    ready = _("Cartable is ready at %(address)s", address=address)
    events.info(
        "%s (%s, Python %s, %s)", ready, __version__, platform.python_version(), sys.platform
    )


def log_stop() -> None:
    events.info(_("Cartable has stopped"))


class _SharedFile(RotatingFileHandler):
    """Open only while it writes, under a lock, so that several processes can rotate one file."""

    def __init__(self, data: Path) -> None:
        self._data, file = data, data / "logs" / FILE_NAME
        super().__init__(file, maxBytes=MOST_BYTES, backupCount=1, encoding="utf-8", delay=True)
        self.setFormatter(_Formatter())

    def emit(self, record: logging.LogRecord) -> None:
        # A full disk must not stop the server, and a moved data folder must not be recreated.
        with suppress(OSError):
            (self._data / "logs").mkdir(exist_ok=True)
            with FileLock(f"{self.baseFilename}.lock", _SECONDS_TO_WAIT):
                super().emit(record)
                stream, self.stream = self.stream, None
                if stream:
                    stream.close()

    def doRollover(self) -> None:  # noqa: N802
        with suppress(OSError):  # Windows cannot rename a file that somebody is reading.
            super().doRollover()

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """Say nothing: by default, the console would get the record's own arguments."""


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and (error := record.exc_info[1]):
            route = f"{request.method} {request.url_rule}" if has_request_context() else ""
            text = "\n".join([route, *_tracebacks(error)])
        else:
            text = _QUOTED.sub("…", record.getMessage().partition("\n")[0])
        when = self.formatTime(record, "%Y-%m-%d %H:%M:%S%z")
        return f"{when} {record.levelname} [{record.process}] {text}"


def _tracebacks(error: BaseException | None) -> list[str]:
    """The lines of code and the type of an exception, after those of its causes."""
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or error.__context__
    return ["".join([*traceback.format_tb(one.__traceback__), type(one).__name__]) for one in chain]
