"""Follows every kind of link and presses every kind of button, and times the server for each."""

# mypy: disable-error-code="no-untyped-call"

import gc
import re
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qs, urljoin, urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request, request_finished

from tests.support.client import Page, Visitor

_NAMING = ("game", "name", "grade", "view")
"""The parts of an address that change the work. The others only say whose data it is."""
_NOT_NAMING = {"back", "csrf_token", "next", "seal", "since", "version", "who"}
_MOST_GARBAGE = 500_000
_TURNED_AWAY = ("/teacher/sign-in", "/join")
_LEADING_THERE = ("classroom.leave", "join.scan", "join.type_code", "teacher.accounts.sign_out")


class Stopwatch:
    """Milliseconds of CPU, in all threads, for each call of each kind."""

    def __init__(self) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, kind: str) -> Iterator[None]:
        started = time.process_time()
        yield
        self.times[kind].append(1000 * (time.process_time() - started))


class TimedApp:
    """Times an app's requests, apart from the client's work, and notes the routes that served."""

    def __init__(self, app: Flask, stopwatch: Stopwatch) -> None:
        self.app, self._stopwatch, self._inner = app, stopwatch, app.wsgi_app
        self.unserved = {
            f"{method} {rule.endpoint}"
            for rule in app.url_map.iter_rules()
            for method in {"GET", "POST"}.intersection(rule.methods or ())
        }
        app.wsgi_app = self._serve  # type: ignore[method-assign]
        request_finished.connect(self._note, app)

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if gc.get_count()[0] > _MOST_GARBAGE:
            gc.collect()
        started = time.process_time()
        answer = self._inner(environ, start_response)
        body = list(answer)  # A download is made as it is read.
        getattr(answer, "close", list)()
        kind = environ.get("kind", "GET live.wait")  # A signed poll does not reach Flask.
        self._stopwatch.times[kind].append(1000 * (time.process_time() - started))
        return body

    def _note(self, _app: Flask, response: Response) -> None:
        address, action = request.full_path, request.form.get("action", "")
        request.environ["kind"] = kind_of(self.app, request.method, address, action)
        assert response.status_code != 500, address
        turned_away = urlsplit(response.location or "").path in _TURNED_AWAY
        if response.status_code < 400 and (request.endpoint in _LEADING_THERE or not turned_away):
            self.unserved.discard(f"{request.method} {request.endpoint}")


def kind_of(app: Flask, method: str, address: str, action: str = "") -> str:
    """Such as "POST play.press draw"."""
    parts = urlsplit(address)
    if not app.url_map.bind("").test(parts.path, method):
        return f"{method} nowhere"
    endpoint, values = app.url_map.bind("").match(parts.path, method)
    if endpoint in ("static", "live.wait"):
        return f"{method} {endpoint}"
    named = [str(values[name]) for name in _NAMING if name in values]
    query = [f"?{name}" for name in sorted(parse_qs(parts.query).keys() - _NOT_NAMING)]
    return " ".join([method, endpoint, *named, *query, *re.findall("^[a-z]+", action)])


def send(visitor: Visitor, address: str, **fields: object) -> Page:
    """Post to an address, without looking for its button."""
    token = visitor.get("/play/finito").all("[name=csrf_token]")[0]["value"]
    page: Page = visitor.post(address, {"csrf_token": token, **fields})
    return page


def explore(visitor: Visitor, *addresses: str, but: Collection[str] = (), depth: int = 9) -> None:
    """Try one of each kind of link and button that these pages lead to, `but` for some routes."""
    app, seen = visitor.client.application, set()

    def is_new(method: str, address: str, action: str = "", button: str = "") -> bool:
        kind = kind_of(app, method, address, action)
        if (kind, button) in seen or any(part in kind for part in but):
            return False
        seen.add((kind, button))
        return True

    pages = [visitor.get(address) for address in addresses]
    for _ in range(depth):
        found = []
        for page in filter(lambda one: one.response.mimetype == "text/html", pages):
            links = (link["href"].partition("#")[0] for link in page.all("a[href^='/']"))
            found += [visitor.get(link) for link in links if is_new("GET", link)]
            for button in page.all("form[method=post] button:not([type=button])"):
                address, fields = _submission(page, button)
                if is_new("POST", address, fields.get("action", [""])[0], button.get("name", "")):
                    found.append(visitor.post(address, fields | _version_now(visitor, page)))
        pages = found


def _submission(page: Page, button: Any) -> tuple[str, dict[str, Any]]:
    form = button.find_parent("form")
    fields = page.fields(form)
    if button.get("name"):
        fields[button["name"]] = [button.get("value", "")]
    address = urljoin(page.url, button.get("formaction") or form.get("action", ""))
    return address.partition("#")[0], fields


def _version_now(visitor: Visitor, page: Page) -> dict[str, str]:
    """Earlier presses have changed it, and a press on an old version would do no work."""
    if not page.all("#version") or page.response.request.method != "GET":
        return {}
    return {field["name"]: field["value"] for field in visitor.get(page.url).all("#version")}
