"""Non-blocking console output, so that a paused console or selected text cannot stop the server."""

import atexit
import ctypes
import io
import sys
from contextlib import suppress
from typing import Any, BinaryIO, TextIO

from gevent.monkey import get_original

from webapp.web.terminal import gettext as _

MOST_WAITING = 1000
"""The most writes that are queued. Most are one line."""

_STD_INPUT_HANDLE = -10
_ENABLE_QUICK_EDIT_MODE, _ENABLE_EXTENDED_FLAGS = 0x40, 0x80


def make_console_nonblocking() -> None:
    _turn_off_quick_edit()
    sys.stdout, sys.stderr = _spooled(sys.stdout), _spooled(sys.stderr)


def _turn_off_quick_edit() -> None:
    """In QuickEdit mode, one click in the Windows console blocks all output."""
    if sys.platform == "win32":
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(kernel.GetStdHandle(_STD_INPUT_HANDLE))
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            without = mode.value & ~_ENABLE_QUICK_EDIT_MODE | _ENABLE_EXTENDED_FLAGS
            kernel.SetConsoleMode(console, without)
            atexit.register(kernel.SetConsoleMode, console, mode.value)


def _spooled(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper) or (stream.seekable() and not stream.isatty()):
        return stream  # Writing to a file does not block.
    stream.flush()
    notice = _("The console was paused, so some messages are left out.")
    spool = _Spool(stream.buffer, f"{notice}\n".encode(stream.encoding, "replace"))
    spooled = io.TextIOWrapper(spool, stream.encoding, stream.errors, None, stream.line_buffering)
    atexit.register(spool.drain)
    atexit.register(spooled.flush)  # The last one registered runs first.
    return spooled


class _Spool(io.RawIOBase):
    """Passes writes to a native thread, which can block without stalling any greenlet."""

    name = "<console>"

    def __init__(self, console: BinaryIO, notice: bytes) -> None:
        self._console, self._notice = console, notice
        self._waiting = get_original("queue", "SimpleQueue")()
        self._drained = get_original("queue", "SimpleQueue")()
        get_original("_thread", "start_new_thread")(self._forward, ())

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._console.fileno()

    def write(self, data: Any) -> int:
        if (waiting := self._waiting.qsize()) <= MOST_WAITING:
            self._waiting.put(bytes(data) if waiting < MOST_WAITING else self._notice)
        return len(data)

    def drain(self) -> None:
        self._waiting.put(None)
        self._drained.get()

    def _forward(self) -> None:
        while (data := self._waiting.get()) is not None:
            with suppress(OSError):  # The console is closed.
                self._console.write(data)
                self._console.flush()
        self._drained.put(True)
