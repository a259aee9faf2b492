"""Start a game in French over HTTP, open the guide, and fetch every file that a browser would."""

import re
from urllib.parse import urldefrag, urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from bs4 import BeautifulSoup

from webapp.web.catalogues import load_catalogue

_CONTENT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
# Stylesheets name art and other stylesheets, and scripts import other scripts.
_NAMED_INSIDE = {
    ".css": re.compile(r"""(?:url\(["']?|@import ["'])(?!data:|#|%23)([^"')]+)"""),
    ".js": re.compile(r"""\b(?:from|import) ["']([./][^"']+)"""),
}


def assert_serves_a_game_in_french(url):
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    form_url, set_up = _page(browser, f"{url}/play/cocofors?lang=fr")
    form = set_up.select_one("main form[method=post i]")
    fields = urlencode(list(_fields_as_they_come(form))).encode()
    table_url, table = _page(browser, urljoin(form_url, form.get("action", "")), fields)

    assert table_url.startswith(f"{url}/table/")
    assert table.html["lang"] == "fr"
    assert table.select("main[data-phase] button[name=action]")
    assert _french_sentences() & set(table.stripped_strings)

    guide = _files(*_page(browser, f"{url}/teacher/guide"))
    fetched = _fetch_files(browser, _files(form_url, set_up) | _files(table_url, table) | guide)
    assert {"htmx.min.js", "idiomorph-ext.min.js"} <= {name.split("/")[-1] for name in fetched}
    assert {_suffix(name) for name in fetched} >= _CONTENT_TYPES.keys()


def _page(browser, url, data=None):
    with browser.open(url, data, timeout=30) as response:
        return response.url, BeautifulSoup(response.read(), "lxml")


def _fields_as_they_come(form):
    for field in form.select("input[name]:not([disabled]), select[name]:not([disabled])"):
        if field.name == "select":
            option = field.select_one("option[selected]") or field.option
            yield field["name"], option.get("value", option.text)
        elif field.get("type") not in {"checkbox", "radio"}:
            yield field["name"], field.get("value", "")
        elif field.has_attr("checked"):
            yield field["name"], field.get("value", "on")


def _french_sentences():
    messages = load_catalogue("fr")._catalog
    return {french for english, french in messages.items() if french != english}


def _files(url, page):
    tags = page.select("link[rel=stylesheet], link[rel~=icon], script[src], img, use, image")
    names = {tag.get("src") or tag["href"] for tag in tags}
    return {_resolve(url, name) for name in names if not name.startswith(("#", "data:"))}


def _fetch_files(browser, waiting):
    fetched = set()
    while waiting:
        url = waiting.pop()
        fetched.add(url)
        with browser.open(url, timeout=30) as response:
            body = response.read()
            content_type = response.headers.get_content_type()
        assert body, url
        assert content_type == _CONTENT_TYPES.get(_suffix(url), content_type), url
        if pattern := _NAMED_INSIDE.get(_suffix(url)):
            waiting |= {_resolve(url, name) for name in pattern.findall(body.decode())} - fetched
    return {url.split("?")[0] for url in fetched}


def _resolve(base, name):
    url = urldefrag(urljoin(base, name)).url
    assert url.startswith(urljoin(base, "/")), f"{url} is on an outside host"
    return url


def _suffix(url):
    return "." + url.split("?")[0].rsplit(".")[-1]
