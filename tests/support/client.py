"""A visitor without a browser, who checks the basics of every page that they fetch."""

import hashlib
from collections import Counter
from functools import cached_property
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup
from lxml import etree

from tests.support.html_check import keep


def text_of(element):
    return " ".join(element.get_text().replace("\xa0", " ").split())


class Page:
    def __init__(self, response):
        self.response, self.status, self.html = response, response.status_code, response.text
        self.url = response.request.full_path.removesuffix("?")
        if response.mimetype == "text/html" and self.html:
            # Ten times quicker to make than the soup, which many pages never need.
            self.tree = etree.HTML(self.html)
            self._check()
            keep(self)

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "lxml", attribute_dict_class=dict)

    def _check(self):
        find = self.tree.xpath
        assert " ".join(find("string(//title)").split()).endswith(" – Cartable")
        assert len(find("//h1")) == 1
        ids = Counter(find("//@id"))
        assert [name for name, count in ids.items() if count > 1] == []
        whole = "HX-Request" not in self.response.request.headers
        assert [tag.get("id") for tag in find("//*[@aria-live]")] == ["announcer"] * whole
        for names in find("//@aria-describedby | //@aria-labelledby | //@for"):
            assert set(names.split()) <= ids.keys(), names
        assert find("//@style") == [], "the Content-Security-Policy forbids it"

    def all(self, selector):
        return self.soup.select(selector)

    def one(self, selector):
        (element,) = self.all(selector)
        return element

    def text(self, selector="main"):
        return " ".join(map(text_of, self.all(selector)))

    def texts(self, selector):
        return list(map(text_of, self.all(selector)))

    @property
    def phase(self):
        return self.soup.main["data-phase"]

    @property
    def version(self):
        return int(self.one("#version")["value"])

    @property
    def said(self):
        """What an htmx answer announces."""
        return self.one("#news")["data-say"].replace("\xa0", " ")

    @property
    def actions(self):
        return [button["value"] for button in self.all("button[name=action]")]

    @property
    def available(self):
        return [b["value"] for b in self.all("button[name=action]:not([aria-disabled])")]

    def fields(self, form):
        """What a browser would send for the form as it stands."""
        fields = {}
        for field in form.select("input[name], select[name], textarea[name]"):
            if field.name == "select":
                value = (field.select_one("[selected]") or field.option)["value"]
            elif field.get("type") in ("radio", "checkbox") and not field.has_attr("checked"):
                continue
            else:
                value = field.text if field.name == "textarea" else field.get("value", "")
            fields.setdefault(field["name"], []).append(value)
        return fields


class Visitor:
    """`page` is the last one fetched. Field names take `_` for `-`, where the form has it."""

    def __init__(self, app, language="en"):
        self.client = app.test_client()
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.page = None

    @property
    def device(self):
        """As it is stored."""
        with self.client.session_transaction() as session:
            return hashlib.sha256(session["device"].encode()).hexdigest()

    def moved_to(self, app):
        """The same browser, talking to another process."""
        self.client.application = app
        return self

    def get(self, url, *, htmx=False):
        return self._open(url, "GET", None, htmx)

    def post(self, url, data, *, htmx=False):
        return self._open(url, "POST", data, htmx)

    def submit(self, form="main form", *, page=None, htmx=False, **changes):
        page = page or self.page
        element = page.all(form)[0] if isinstance(form, str) else form
        fields = page.fields(element)
        for name, value in changes.items():
            fields[name if element.find(attrs={"name": name}) else name.replace("_", "-")] = value
        return self.post(urljoin(page.url, element.get("action", "")), fields, htmx=htmx)

    def press(self, action, **more):
        """Press an `action` button. Its form is that of the board, if no button has that value."""
        page = more.get("page") or self.page
        button = page.soup.find("button", attrs={"name": "action", "value": action})
        form = button and button.find_parent("form")
        return self.submit(form or "#moves", action=action, **more)

    def start(self, game, **answers):
        self.get(f"/play/{game}")
        return self.submit(**answers)

    def set(self, **settings):
        """Change settings from the page that is open, and come back to it."""
        self.get(self.page.one("#to-settings")["href"] if self.page else "/settings")
        return self.submit("#settings", **settings)

    def play_on(self, until=lambda page: "again" in page.actions, *, htmx=True):
        """Press the first thing that moves the game on, again and again. Hints must be on."""
        for _ in range(3000):
            if until(self.page):
                return self.page
            self.press(next_action(self.page), htmx=htmx)
        raise AssertionError("the game went on for ever")

    def _open(self, url, method, data, htmx):
        headers = {"HX-Request": "true"} if htmx else {}
        response = self.client.open(url, method=method, data=data, headers=headers)
        if target := response.headers.get("Location") or response.headers.get("HX-Redirect"):
            assert not urlsplit(target).netloc
            return self.get(target.partition("#")[0])
        self.page = Page(response)
        return self.page


def next_action(page):
    buttons = page.all("#hand button:not([aria-disabled]), #controls button:not([aria-disabled])")
    return next(button["value"] for button in buttons if button["value"] != "tap")
