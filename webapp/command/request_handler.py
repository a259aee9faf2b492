"""The gevent WSGI handler for one connection to the single-process server."""

import socket
from contextlib import suppress
from types import TracebackType

from gevent.pywsgi import WSGIHandler

from webapp.command.staying_awake import note_other_device
from webapp.web.network import note_reached

IDLE_SECONDS = 120


class RequestHandler(WSGIHandler):
    """Keeps timeouts, disconnects and malformed requests out of the teacher's console."""

    def handle(self) -> None:
        with suppress(OSError):
            # Otherwise a response's body waits 40 ms for its headers to be acknowledged.
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # A tablet that leaves the network never closes its connections.
            self.socket.settimeout(IDLE_SECONDS)
            self._own_address = self.socket.getsockname()[0]
            super().handle()

    def read_request(self, raw_requestline: str) -> bool:  # type: ignore[override]
        try:
            super().read_request(raw_requestline)
        except Exception:  # noqa: BLE001 - gevent answers 400 to them all too, after printing them
            return False
        if self.client_address[0] != self._own_address:
            note_reached(self._own_address)
            note_other_device()
        return True

    def handle_error(
        self, t: type[BaseException] | None, v: BaseException | None, tb: TracebackType | None
    ) -> None:
        if isinstance(v, TimeoutError | ConnectionError):
            self.close_connection = True
        else:
            super().handle_error(t, v, tb)

    def log_request(self) -> None:
        """Do nothing: gevent would format each line, even with the access log off."""

    def log_error(self, msg: str, *args: object) -> None:
        """gevent logs only malformed requests here."""
