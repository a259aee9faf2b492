"""The real command, with nobody looking after its console, its network or its sleep."""

import os
import pty
import re
import socket
import subprocess
import sys
import termios
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from tests.support.serving import ROOT, Server, environment
from webapp.command.console import MOST_WAITING
from webapp.web import cpu_pool

TABLET = "127.0.0.2"
"""On loopback, but not the server's own address."""
FORM = b"application/x-www-form-urlencoded"
PREPARED = """
import sys
from gevent import monkey
monkey.patch_all()
import wakepy, webapp.__main__
from functools import partial
from flask import current_app
from webapp.command import request_handler, staying_awake
from webapp.home.routes import blueprint
from webapp.web import network

class Power(wakepy.Method):
    name, mode_name = "test", "keep.running"
    def enter_mode(self): print("awake", flush=True)
    def exit_mode(self): print("may sleep", flush=True)

wakepy.keep.running = partial(wakepy.keep.running, methods=["test"])
request_handler.IDLE_SECONDS = staying_awake.QUIET_SECONDS = 1

@blueprint.get("/complain/<int:times>")
def complain(times):
    for number in range(times):
        current_app.logger.warning("complaint %d", number)
    return ""

blueprint.add_url_rule("/reached", "reached", lambda: list(network._reached))
blueprint.add_url_rule("/large", "large", lambda: bytes(30_000_000))
sys.exit(webapp.__main__.main())
"""
COMMAND = (sys.executable, "-c", PREPARED)


def get(port, path, source="127.0.0.1"):
    with closing(HTTPConnection("127.0.0.1", port, 60, (source, 0))) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        assert response.status == 200
        return response.read().decode().strip()


def wait_for(server, ending):
    deadline = time.monotonic() + 60
    while not server.output.endswith(ending):
        assert time.monotonic() < deadline, server.output
        time.sleep(0.02)


def test_devices_that_stall_or_talk_nonsense_print_nothing(tmp_path):
    beginnings = [b"GET / HTTP/1.1\r\nHost: cartable\r\n"] * 200 + [
        b"POST /join HTTP/1.1\r\nContent-Length: 99\r\nContent-Type: %b\r\n\r\ncode=" % FORM,
        b"POST /join HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nnonsense\r\n",
        b"\x16\x03\x01 as when a browser tries HTTPS first\n",
    ]
    with Server(tmp_path, COMMAND) as server, ExitStack() as devices:

        def begin(request):
            device = devices.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
            device.sendall(request)
            return device

        begin(b"GET /large HTTP/1.1\r\n\r\n").recv(1)  # And no more of the answer.
        for device in [begin(request) for request in beginnings]:
            with suppress(ConnectionResetError):
                while device.recv(65536):  # Until the server gives up on it.
                    pass
        get(server.port, "/healthz")
    assert len(server.output.splitlines()) == 2, server.output[:3000]


def test_a_tablet_keeps_the_computer_awake_and_shows_which_address_works(tmp_path):
    with Server(tmp_path, COMMAND) as server:
        assert get(server.port, "/reached") == "[]"
        assert "awake" not in server.output
        for times in (1, 2):
            assert get(server.port, "/reached", TABLET) == '["127.0.0.1"]'
            wait_for(server, "awake\nmay sleep\n" * times)
        get(server.port, "/healthz", TABLET)
        assert server.stop() == 0
    assert server.output.endswith("may sleep\n")


def test_a_paused_terminal_holds_up_no_page_and_catches_up(tmp_path):
    screen, terminal = pty.openpty()
    command = [*COMMAND, "--no-browser", "--port", "0", "--data", tmp_path]
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    with (
        os.fdopen(screen) as shown,
        subprocess.Popen(command, cwd=ROOT, env=environment(), **streams) as process,
    ):
        try:
            port = int(re.search(r":(\d+)/", shown.readline())[1])
            termios.tcflow(terminal, termios.TCOOFF)  # As Ctrl+S does.
            get(port, f"/complain/{2 * MOST_WAITING}")
            get(port, "/")
            termios.tcflow(terminal, termios.TCOON)
            process.terminate()
            complaints = []
            while "some messages are left out" not in (line := shown.readline()):
                complaints += re.findall(r"complaint (\d+)", line)
            assert complaints[:MOST_WAITING] == [str(number) for number in range(MOST_WAITING)]
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(terminal)


@pytest.mark.parametrize(("platform", "least"), [("win32", 0.001), ("linux", 0.0001)])
def test_a_request_waits_for_the_computer_player_without_spinning(monkeypatch, platform, least):
    intervals = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "setswitchinterval", intervals.append)
        patch.setattr(cpu_pool, "ThreadPool", int)
        cpu_pool._pool.__wrapped__(cpu_pool.WorkQueue.PLAY)
    assert least <= intervals[0] <= 0.001
