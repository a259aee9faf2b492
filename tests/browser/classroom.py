"""A teacher's laptop and pupils' tablets, on a server of their own."""

import re
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.conftest import SCHOOL_HOST
from tests.browser.tab import TAKE_TIME
from tests.support import same_luck
from tests.support.serving import Server

PASSWORD = "three green otters"
NAMES = [
    *("Adam", "Aïcha", "Ambre", "Arthur", "Camille", "Chloé", "Eden", "Élio", "Emma", "Gabriel"),
    *("Hugo", "Inès", "Jade", "Jules", "Léa", "Léo", "Lina", "Louis", "Maël", "Mia", "Nina"),
    *("Noé", "Omar", "Rose", "Sacha", "Théo", "Tom", "Yanis", "Yasmine", "Zoé"),
]
_COUNT_PRESSES = """
addEventListener("click", () => sessionStorage.presses = Number(sessionStorage.presses ?? 0) + 1);
"""


def classroom_server(data):
    flags = ("--no-browser", "--classroom", "--host", "127.0.0.1")
    return Server(data, same_luck.COMMAND, flags=flags)


def press(tab, selector):
    """Press what leads to another page."""
    if tab.scripts:
        tab.page.evaluate(TAKE_TIME)
    with tab.page.expect_navigation():
        tab.page.locator(selector).click()


def shows(tab, selector, text):
    expect(tab.page.locator(selector)).to_contain_text(text, timeout=30_000)


class Lesson:
    """From the first start to the class code on the projector."""

    def __init__(self, server, open_tab, names, language="en", **context):
        self.server, self.names, self.origin = server, names, f"http://{SCHOOL_HOST}:{server.port}"
        self._open_tab, self._language, self._context = open_tab, language, context
        self.teacher = teacher = self.device()
        page = teacher.page
        page.add_init_script(_COUNT_PRESSES)
        page.goto(re.search(r"/teacher/welcome/\S+", server.output)[0])
        for field, text in (("name", "Mme Dupont"), ("password", PASSWORD), ("again", PASSWORD)):
            self._type(field, text)
        press(teacher, "main form button")
        self._type("name", "CE2")
        rows = ["Nom élève;Prénom élève", *(f"DUPUIS;{name.upper()}" for name in names)]
        data = "\r\n".join(rows).encode("cp1252")
        with page.expect_file_chooser() as chooser:
            page.click("#file")
        chooser.value.set_files({"name": "onde.csv", "mimeType": "text/csv", "buffer": data})
        press(teacher, "#import button")
        press(teacher, "#offer-1 button")
        self.url = page.url.removesuffix("/projector")
        self.address, self.code = teacher.text("#address"), teacher.text("#code")

    def _type(self, field, text):
        self.teacher.page.click(f"#{field}")
        self.teacher.page.fill(f"#{field}", text)

    @property
    def presses(self):
        """The teacher's, those that put the cursor in a field included."""
        return int(self.teacher.page.evaluate("sessionStorage.presses"))

    def use_loopback(self):
        """For the devices to come. `Tab.post` cannot find the school's host name."""
        self.origin, self.address = self.server.url, f"{self.server.url}/join"

    def device(self):
        return self._open_tab(self._language, url=self.origin, **self._context)

    def tablet(self, *names):
        tab = self.device()
        tab.page.goto(self.address)
        tab.page.fill("#code", self.code.lower())
        press(tab, ".code-form button")
        return self.join(tab, *names)

    def join(self, tab, *names):
        for number, name in enumerate(names):
            if number:
                press(tab, "#add-pupil")
            press(tab, f".tile:has(b:text-is('{name}'))")
        return tab

    def join_unseen(self, *names):
        """The same requests as `tablet`, with no browser."""
        session = build_opener(ProxyHandler({}), HTTPCookieProcessor())

        def send(path, **fields):
            data = urlencode(fields).encode() if fields else None
            with session.open(self.server.url + path, data) as answer:
                return BeautifulSoup(answer.read(), "lxml")

        token = send("/join").select_one("[name=csrf_token]")["value"]
        page = send("/join", csrf_token=token, code=self.code)
        for name in names:
            send(page.find("b", string=name).find_parent("button")["formaction"], csrf_token=token)

    def choose(self, code):
        """Start an activity for everybody."""
        self.open("/plans/today/add?now=1").open_covers()
        press(self.teacher, f"#place-{code.replace('/', '-')}")

    def open(self, path=""):
        self.teacher.page.goto(self.url + path)
        return self.teacher
