"""The sample databases, the people in them, and a walk through all their pages."""

import json
from collections import deque
from contextlib import contextmanager
from urllib.parse import parse_qsl, urljoin, urlsplit

import time_machine

from tests.storage.stored import location_of
from tests.support.client import Visitor
from tests.support.serving import ROOT
from webapp.storage.restoring import restore

SAMPLES = ROOT / "tests" / "data" / "samples"


def versions():
    """Oldest first."""
    return sorted((path.stem for path in SAMPLES.glob("*.json")), key=lambda v: notes(v)["made_at"])


def notes(version):
    return json.loads((SAMPLES / f"{version}.json").read_text("utf-8"))


@contextmanager
def opened(version, make_app):
    """An app on a copy of the sample, a minute after it was made."""
    empty = make_app()
    empty.extensions["database"].close()
    restore(SAMPLES / f"{version}.sqlite3", location_of(empty))
    with time_machine.travel(notes(version)["made_at"] + 60):
        yield make_app()


def person(app, version, name):
    visitor = Visitor(app)
    visitor.client.set_cookie("cartable", notes(version)["people"][name]["cookie"])
    return visitor


def facts_of(page):
    """What a page shows of the data, by the public interface and not by its words."""
    assert page.status == 200, page.url
    facts = {
        "phase": page.soup.main.get("data-phase"),
        "version": [field["value"] for field in page.all("#version")],
        "cards": sorted(action for action in page.actions if action.startswith("play ")),
        "skills": sorted(
            item.a["href"] for item in page.all(".skills li:not(.not-seen, .covered-level)")
        ),
    }
    return {name: value for name, value in facts.items() if value}


def route_of(app, url, method="GET"):
    """Its rule and the values in its path."""
    return app.url_map.bind("").match(urlsplit(url).path, method, return_rule=True)


def walk(visitor, starts, seen):
    """Yield the pages that links lead to: one of each kind for each game, besides those `seen`."""
    app, waiting = visitor.client.application, deque(starts)
    while waiting:
        url = waiting.popleft()
        rule, values = route_of(app, url)
        kind = rule.rule, values.get("game"), *dict(parse_qsl(urlsplit(url).query))
        if kind in seen and url not in starts:
            continue
        seen.add(kind)
        page = visitor.get(url)
        assert page.status == 200, url
        yield page
        links = (urljoin(page.url, link["href"]) for link in page.all("a[href]:not([hreflang])"))
        waiting += (link.partition("#")[0] for link in links if link.startswith("/"))
        starts = [start for start in starts if start != url]
