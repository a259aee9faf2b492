"""Seeded nonsense for every route: never a server error, and never a changed game.

Each request starts from one that a page of the sample database would send, and spoils a part of it.
"""

import io
import random
from collections import defaultdict
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urljoin, urlsplit

import pytest
from sqlalchemy import select

from tests.malformed.values import NASTY, THOROUGHNESS
from tests.storage import sample
from tests.storage.stored import everything, location_of
from tests.support.client import Visitor
from webapp.storage.backups import back_up, disposing
from webapp.storage.copying import copy_everything
from webapp.storage.engines import begin_writing, engine_for, file_url
from webapp.storage.tables import Entry, Seat, Table

VERSION = sample.versions()[-1]
SPOILT_REQUESTS = 6 * THOROUGHNESS
"""For each method of each route."""
NONSENSE = [text for text in NASTY if text not in ("0", "1")]
TOO_BIG = [99, 2**31, 2**63, "9" * 1000]
ARGUMENTS = ["lang", "since", "next", "who", "game", "table:x", "class:x", "at", "page"]
DECISIVE = {"csrf_token", "action", "version"}
"""A request with one of these spoilt must not touch a game."""
BODIES = [
    ("multipart/form-data", b"x"),
    ("multipart/form-data; boundary=b", b'--b\r\nContent-Disposition: form-data; name="\xff'),
    ("application/x-www-form-urlencoded", b"\xff\xfe=%ff%&&=="),
    ("application/json", b'{"action": ['),
    ("application/x-www-form-urlencoded", b"a=" + b"x" * 3_000_000),
]
HEADERS = ["Accept-Language", "Accept-Encoding", "HX-Request", "Referer", "Range", "X-CSRFToken"]


class Sound(NamedTuple):
    who: str
    values: dict
    query: dict
    fields: dict


def sound_requests(app):
    """By rule and method, what the links and forms of the sample's pages send."""
    found, tokens, seen = defaultdict(list), {}, set()

    def note(who, method, url, fields):
        rule, values = sample.route_of(app, url, method)
        query = dict(parse_qsl(urlsplit(url).query))
        found[rule.rule, method].append(Sound(who, values, query, fields))

    for who, about in sample.notes(VERSION)["people"].items():
        for page in sample.walk(sample.person(app, VERSION, who), ["/", *about["pages"]], seen):
            note(who, "GET", page.url, {})
            for watcher in page.all("[data-watch]"):
                note(who, "GET", watcher["data-watch"], {})
            for button in page.all("form[method=post] button:not([type=button], [form])"):
                form = button.find_parent("form")
                fields = {name: values[0] for name, values in page.fields(form).items()}
                tokens[who] = fields["csrf_token"]
                fields |= {button["name"]: button["value"]} if button.get("name") else {}
                address = button.get("formaction") or form.get("action", "")
                note(
                    who,
                    button.get("formmethod", "post").upper(),
                    urljoin(page.url, address),
                    fields,
                )
    return found, tokens


def guessed_requests(rule, found, tokens):
    """For a route that no page led to: everybody tries it with the values that they know."""
    everybodys = [sound for sounds in found.values() for sound in sounds]
    for who, token in tokens.items():
        known = {k: v for sound in everybodys if sound.who == who for k, v in sound.values.items()}
        values = {name: known.get(name, 1) for name in sorted(rule.arguments)}
        yield Sound(who, values, {}, {"csrf_token": token, "action": "x", "version": "0"})


def spoil(rule, method, sound, luck):
    """The arguments of a request, and whether a game must come out of it as it went in."""
    values, query, fields = dict(sound.values), dict(sound.query), dict(sound.fields)
    request, text = {"method": method, "headers": {}}, luck.choice(NONSENSE)
    parts = ["query", "header", *["path"] * 2 * bool(values)]
    part = luck.choice(parts + ["field"] * 5 + ["missing", "all", "body"] if fields else parts)
    name = luck.choice(sorted(fields) or [""])
    match part:
        case "path":
            key = luck.choice(sorted(values))
            values[key] = luck.choice(TOO_BIG) if isinstance(values[key], int) else text
        case "query":
            query[luck.choice([*query, *query, *ARGUMENTS])] = text
        case "header":
            request["headers"][luck.choice(HEADERS)] = quote(text, safe=" ;,=%")
        case "field":
            fields[name] = luck.choice([text, text, [text, text], (io.BytesIO(b"\xff"), "x")])
        case "missing":
            del fields[name]
        case "all":
            fields = {
                k: v if k == "csrf_token" else luck.choice(NONSENSE) for k, v in fields.items()
            }
    if luck.random() < 0.3:
        request["headers"].setdefault("HX-Request", "true")
    if method == "POST":
        request["data"] = fields
        if part == "body":
            request["content_type"], request["data"] = luck.choice(BODIES)
    path = rule.rule
    for key, value in values.items():
        for converter in ("", "int:", "path:"):
            path = path.replace(f"<{converter}{key}>", quote(str(value), safe=""))
    harmless = (
        method == "GET" or part == "body" or (part in ("field", "missing") and name in DECISIVE)
    )
    return {**request, "path": path, "query_string": query}, harmless


def games(app):
    with app.extensions["database"].engine.connect() as connection:
        tables = (model.__table__ for model in (Table, Seat, Entry))
        return [connection.execute(select(t).order_by(*t.primary_key)).all() for t in tables]


def put_back(app, original):
    with original.connect() as source, app.extensions["database"].engine.begin() as target:
        begin_writing(target.execution_options(writing=True))
        copy_everything(source, target)
    app.extensions.pop("log_states", None)


@pytest.mark.long
@pytest.mark.own_queries
def test_every_route(make_app, monkeypatch, tmp_path):
    monkeypatch.setattr("webapp.live.routes.LONGEST_WAIT", 0)
    faults = []
    with sample.opened(VERSION, make_app) as app:
        app.config["PROPAGATE_EXCEPTIONS"] = False
        found, tokens = sound_requests(app)
        at_first = everything(app)
        back_up(location_of(app), tmp_path / "original")
        # Whatever signs out or deletes is undone before the next route.
        with disposing(engine_for(file_url(tmp_path / "original"))) as original:
            for rule in app.url_map.iter_rules():
                for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                    sounds = found.get((rule.rule, method)) or list(
                        guessed_requests(rule, found, tokens)
                    )
                    faults += try_route(app, rule, method, sounds)
                    if method == "POST" and everything(app) != at_first:
                        put_back(app, original)
    assert faults == []


def try_route(app, rule, method, sounds):
    luck, before = random.Random(f"{method} {rule}"), games(app)
    for _ in range(SPOILT_REQUESTS):
        sound = luck.choice(sounds)
        stranger = luck.random() < 0.1
        visitor = Visitor(app) if stranger else sample.person(app, VERSION, sound.who)
        request, harmless = spoil(rule, method, sound, luck)
        with visitor.client.open(**request) as answer:
            status = answer.status_code
        after = games(app)
        if status >= 500 or (after != before and (harmless or stranger or status >= 400)):
            yield f"{status} as {sound.who}: {request!r:.400}"
        before = after
