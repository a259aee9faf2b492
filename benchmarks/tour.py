"""A day in which a teacher, a class and a family do everything once."""

# mypy: disable-error-code="no-untyped-call, union-attr"

import random
import re
from io import BytesIO
from urllib.parse import urlsplit

from flask import Flask
from sqlalchemy import select

from benchmarks.exploring import explore, send
from benchmarks.years import Room
from tests.engine.learning import LESSONS, odd_deck
from tests.support.classes import PASSWORD, Class, colleague_of, go, sign_in
from tests.support.client import Page, Visitor
from tests.support.games import GAMES
from tests.support.learning import do_lesson
from tests.support.serving import ROOT
from tests.support.tables import ALL_SPECIALS
from webapp.decks.files import write_deck_file
from webapp.games.registry import game_or_404
from webapp.laptop.tickets import issue_ticket
from webapp.storage.classes import Pupil
from webapp.storage.session import db

_LEFT_FOR_LAST = (
    *("?lang", "POST teacher.accounts", "POST teacher.copies", "POST teacher.privacy.delete"),
    *("POST teacher.classes.new_code", "POST teacher.classes.remove", "POST teacher.controls.end"),
    *("POST teacher.moving", "POST teacher.stopping", "POST teacher.controls.pause"),
    *("POST decks.delete", "POST classroom.leave", "POST join", "POST my_games", "POST settings"),
)
"""They would take away what the others need."""


class _OldClass(Class):
    """A class that the data already holds."""

    def __init__(self, teacher: Visitor, room: Room) -> None:
        self.teacher, self.app, self.url = teacher, teacher.client.application, room.address
        self.ids = dict(zip(map(str, room.pupils), room.pupils, strict=True))
        self.code = self.open("/projector").text("#code")


class Tour:
    def __init__(self, app: Flask, room: Room, seed: int) -> None:
        self.app, self.luck, self.url = app, random.Random(seed), room.address
        self.teacher = Visitor(app)
        sign_in(self.teacher)
        self.room, self.pupils = _OldClass(self.teacher, room), room.pupils
        self.tablets: list[Visitor] = []

    def run(self) -> None:
        for part in (
            *(self._prepare, self._join, self._learn, self._play_at_home, self._play_in_class),
            *(
                self._project,
                self._lead,
                self._test_a_tablet,
                self._copy,
                self._tidy,
                self._recover,
            ),
        ):
            part()

    def _pupil(self, number: int) -> str:
        return f"{self.url}/pupils/{self.pupils[number]}"

    def _prepare(self) -> None:
        for game in GAMES:
            deck = self._import_deck(self.teacher, game)
            send(self.teacher, f"{self.url}/deck", game=game, deck=deck)
        colleague_of(self.teacher, "Sam", f"{self.url}/settings")
        Class(self.teacher, ["Ali", "Zoé"])
        self.room.open("/list")
        school = (ROOT / "tests/data/class-lists/home-made.xlsx").read_bytes()
        self.teacher.submit("#import", file=(BytesIO(school), "list.xlsx"))
        self.room.confirm("/end")
        self.room.push("#start")

    def _import_deck(self, visitor: Visitor, game: str) -> str:
        with self.app.test_request_context():
            editor = game_or_404(game).deck_editor
            assert editor
            file = write_deck_file(editor, odd_deck(game, self.luck))
        page = send(visitor, "/decks", file=(BytesIO(file), "Odd.csv"))
        return str(re.findall(f"/decks/{game}/([0-9a-f]{{16}})", page.html)[0])

    def _join(self) -> None:
        self.tablets = [self.room.tablet(name) for name in self.room.ids]
        first = self.pupils[-1]
        send(other := Visitor(self.app), "/join", code=self.room.code)
        explore(other, f"/join/name/{first}", depth=0)
        send(other, f"/join/name/{first}")
        send(self.teacher, f"{self._pupil(-1)}/move", allow="no")
        send(self.teacher, f"{self.url}/personal-cards")
        with self.app.app_context():
            pupil = db().scalars(select(Pupil).filter_by(id=first)).one()
            key, code = pupil.room.key, pupil.card_code
        Visitor(self.app).get(f"/join/{key}")
        phone = Visitor(self.app)
        send(phone, "/join/card", code=code)
        explore(phone, "/", "/games", "/join/card", but=_LEFT_FOR_LAST, depth=1)
        send(phone, "/join/card/leave")

    def _learn(self) -> None:
        pupil = self.tablets[1]
        for name in LESSONS:
            explore(pupil, do_lesson(pupil, name).url, depth=1, but=["GET", *_LEFT_FOR_LAST])
        for game in GAMES:
            for page in ("practise", "check", "warm-up"):
                pupil.get(f"/{page}/{game}")
                self._press_at_random(pupil, 25)
            for grade in range(1, 6):
                pupil.get(f"/challenges/{game}/{grade}")
                self._press_at_random(pupil, 8)
            pupil.get(f"/challenges/{game}")
            pupil.get(f"/next/{game}")
            explore(pupil, f"/skills/{game}", f"/learn/{game}", but=_LEFT_FOR_LAST, depth=1)
        explore(pupil, "/class", "/class/picture", "/games", but=_LEFT_FOR_LAST, depth=2)

    def _press_at_random(self, visitor: Visitor, times: int) -> None:
        for _ in range(times):
            if visitor.page.available:
                visitor.press(self.luck.choice(visitor.page.available), htmx=True)

    def _play_at_home(self) -> None:
        host = Visitor(self.app)
        for game in GAMES:
            send(host, f"/decks/{game}/use", deck=self._import_deck(host, game))
            answers = {"players": 4, "level": "strong", "rounds": 2, "specials": ALL_SPECIALS}
            table = host.start(game, seed=self.luck.getrandbits(20), **answers).url
            explore(host, table, but=[*_LEFT_FOR_LAST, "GET"], depth=2)
            host.get(table)
            host.play_on()
            host.get(f"{table}/log")
            explore(host, f"{table}/review", but=[*_LEFT_FOR_LAST, "home."], depth=3)
        table = host.start(GAMES[0], seat_1="guest", name_0="Léa").url
        link = urlsplit(host.page.text(".invitation .address")).path
        (guest := Visitor(self.app)).get(link)
        guest.submit(name="Mamie")
        explore(guest, table, but=[*_LEFT_FOR_LAST, "GET"], depth=1)
        explore(host, table, "/", but=[*_LEFT_FOR_LAST, "learn.", "challenges."])
        host.set(theme="dark")
        send(host, f"{table.replace('table', 'games')}/remove")
        for address in ("/healthz", "/waiting-for-data", "/static/0/js/page.js"):
            host.get(address)

    def _play_in_class(self) -> None:
        self.room.seat(*self.tablets)
        for tablet in self.tablets * 2:
            page = tablet.get(tablet.page.url, htmx=True)
            self._press_at_random(tablet, 1)
        self.tablets[-1].client.get(page.one("#news")["data-watch"])
        send(self.tablets[0], "/class/help")
        send(self.teacher, f"{self._pupil(0)}/helped")
        send(self.teacher, f"{self.url}/tables/1/mend")
        send(self.teacher, f"{self.url}/tables/1/undo")
        explore(self.teacher, f"{self.url}/tables/1", but=[*_LEFT_FOR_LAST, "GET"], depth=1)
        self.room.arrange()

    def _project(self) -> None:
        self.room.send("projector/cocofors/higher")
        for tablet in self.tablets:
            go(tablet)
            self._press_at_random(tablet, 1)
        explore(self.teacher, f"{self.url}/projector", but=[*_LEFT_FOR_LAST, "GET"], depth=4)
        send(self.tablets[3], "/class/leave", who=self.pupils[3])

    def _lead(self) -> None:
        self.room.observe(str(self.pupils[0]), "asks", "alone")
        plan = self.room.make_plan("tables/finito", ["drills/cocofors/", "challenges/finito"])
        send(self.teacher, f"{self.url}{plan}/run")
        explore(self.teacher, self.url, but=[*_LEFT_FOR_LAST, "home.", "settings.show"])
        for path in ("/pause", "/groups", "/groups/forget"):
            send(self.teacher, self.url + path)
        self.teacher.client.get(self.teacher.get("/teacher/guide").all("main img")[0]["src"])

    def _test_a_tablet(self) -> None:
        address = send(self.teacher, "/teacher/tablet-test").text("#address")
        tablet = self.app.test_client()
        tablet.environ_base["REMOTE_ADDR"] = "192.168.1.55"
        page = Page(tablet.get(address, follow_redirects=True))
        fields = page.fields(page.one("#speech-check")) | {"passed": "yes"}
        for path in ("/checks", "/echo"):
            tablet.post(address + path, data=fields)
        self.teacher.get("/teacher/tablet-test/note")

    def _copy(self) -> None:
        token = self.teacher.get("/teacher/copies").all("[name=csrf_token]")[0]["value"]
        download = self.teacher.client.post("/teacher/copies/download", data={"csrf_token": token})
        self._backup = download.data
        self.teacher.submit("#upload", file=(BytesIO(self._backup), "cartable.sqlite3"))
        self.teacher.submit("#confirm")
        self.teacher.get(f"/laptop/open/{issue_ticket(self.app.config['DATA_DIR'], 'open')}")
        ticket = issue_ticket(self.app.config["DATA_DIR"], "password")
        self.teacher.get(f"/laptop/password/{ticket}")
        self.teacher.submit(password=PASSWORD, again=PASSWORD)

    def _tidy(self) -> None:
        link = self.room.open("/settings").all("a[href*='/colleagues/']")[0]["href"]
        deck = self.teacher.get("/decks").all("a[href$='/delete']")[0]["href"]
        for address in (link, deck, f"{self._pupil(2)}/delete", f"{self.url}/code"):
            self.teacher.get(address)
            self.teacher.submit()
        send(self.teacher, f"{self.url}/move", to="new", name="CM1", pupil=self.pupils[:5])
        self.room.confirm("/end")
        self.room.confirm("/delete")
        send(self.teacher, "/teacher/account", current=PASSWORD, password=PASSWORD, again=PASSWORD)
        send(colleague_of(self.teacher), "/teacher/account/delete")
        send(self.teacher, "/teacher/stop")
        send(self.teacher, "/teacher/sign-out")

    def _recover(self) -> None:
        def lose_the_data() -> None:
            self.app.extensions["database"].location.file.write_bytes(b"")
            self.teacher.get(f"/laptop/open/{issue_ticket(self.app.config['DATA_DIR'], 'open')}")

        lose_the_data()
        self.teacher.submit("#upload", file=(BytesIO(self._backup), "cartable.sqlite3"))
        self.teacher.submit("#confirm")
        lose_the_data()
        page = self.teacher.page
        self.teacher.post(f"{page.url}/afresh", page.fields(page.one("#upload")))
