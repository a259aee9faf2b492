"""The server's memory and its other pages, during a class's export and a burst of workbooks."""

import json
import re
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection
from io import BytesIO
from typing import Any
from urllib.parse import urlencode

import psutil

from benchmarks.figures import at_most, note, percentile, quick
from benchmarks.school import new_school
from benchmarks.years import FIRST_DAY, YEAR, fill
from tests.spreadsheets.workbooks import xlsx
from tests.storage.remote import Remote
from tests.storage.stored import all_at_once
from tests.support.client import Visitor
from tests.support.serving import Server

WORKBOOKS = 8


def _ask(port: int, path: str, cookie: str = "", form: str | None = None) -> bytes:
    headers = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("GET" if form is None else "POST", path, form, headers)
        return connection.getresponse().read()


def _during(what: str, server: Server, work: Callable[[], Any], megabytes: int) -> tuple[bool, Any]:
    _ask(server.port, "/")
    usual = peak = server.megabytes()
    waits, began = [], time.perf_counter()
    with ThreadPoolExecutor() as pool:
        working = pool.submit(work)
        while not working.done():
            started = time.perf_counter()
            _ask(server.port, "/")
            waits.append(1000 * (time.perf_counter() - started))
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, server.megabytes())
            time.sleep(0.02)
    note(what, time.perf_counter() - began, "s")
    small = at_most("  Memory above the usual", peak - usual, megabytes, "MB")
    prompt = at_most("  The home page, at the 95th percentile", percentile(waits, 95), 100, "ms")
    return small and prompt, working.result()


def _export(server: Server, address: str, cookie: str) -> bool:
    token = re.search(rb'name="csrf_token" value="([^"]+)"', _ask(server.port, address, cookie))
    assert token
    export = partial(_ask, server.port, address, cookie, urlencode({"csrf_token": token[1]}))
    held, file = _during("The export of a class", server, export, 50)
    note("  Its size", len(file) / 1e6, "MB")
    note("  Its games", sum(len(pupil["seats"]) for pupil in json.loads(file)["pupils"]))
    return held


def _workbooks(server: Server) -> bool:
    sparse, uploads = xlsx({"Sheet": {"A1": "near", "Z73000": "far"}}), []  # type: ignore[no-untyped-call]
    for _ in range(WORKBOOKS):
        guest: Any = Visitor(Remote(server.port))  # type: ignore[no-untyped-call]
        form = guest.get("/decks").one("input[type=file]").find_parent("form")
        uploads.append(partial(guest.submit, form, file=(BytesIO(sparse), "box.xlsx")))
    what = f"{WORKBOOKS} workbooks at once, each of 1.9 million cells"
    return _during(what, server, partial(all_at_once, uploads), 150)[0]


def main() -> int:
    use = FIRST_DAY if quick(__doc__) else YEAR
    with new_school() as school:
        room = fill(school, use)
        with school.serve() as server:
            address = f"{room.address}/export"
            held = [_export(server, address, room.teachers_cookie), _workbooks(server)]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
