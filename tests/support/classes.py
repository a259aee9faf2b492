"""A teacher, their class and its tablets, all through the pages."""

from urllib.parse import urlsplit

from tests.support.client import Visitor, text_of
from webapp.command.accounts import teachers_entry_address
from webapp.evidence.reading import progress_of
from webapp.games.registry import game_or_404
from webapp.storage.people import Learner
from webapp.storage.session import db

PASSWORD = "three green otters"
NAMES = ["Adam", "Chloé", "Inès", "Léa", "Noé", "Yanis", "Zoé"]


def push(visitor, selector, *, htmx=False, **changes):
    """Press a button as a browser would, with its name, its value and its own address."""
    page = visitor.page
    button = page.one(selector)
    form = button.find_parent("form")
    fields = page.fields(form) | {name.replace("_", "-"): v for name, v in changes.items()}
    if button.get("name"):
        fields[button["name"]] = button["value"]
    address = button.get("formaction") or form["action"]
    return visitor.post(address.partition("#")[0], fields, htmx=htmx)


def follow(visitor, selector):
    return visitor.get(visitor.page.one(selector)["href"])


def redraw(visitor):
    """What the page's script fetches once its poll has news."""
    page = visitor.page
    since = page.soup.find(id="since")
    address = page.url.partition("?")[0]
    return visitor.get(f"{address}?since={since['value'] if since else ''}", htmx=True)


def has_news(visitor):
    """Whether the page's long poll would answer now. Tests shorten its wait."""
    return visitor.client.get(visitor.page.one("#news")["data-watch"]).status_code == 200


def sign_up(app, link=None, name="Mme Dupont", language="en"):
    teacher = Visitor(app, language)
    teacher.get(urlsplit(link or teachers_entry_address(app, "/")[0]).path)
    teacher.submit(name=name, password=PASSWORD, again=PASSWORD)
    return teacher


def sign_in(visitor, name="Mme Dupont", password=PASSWORD, **more):
    visitor.get("/teacher/sign-in")
    return visitor.submit(name=name, password=password, **more)


def colleague_of(teacher, name="M. Martin", page="/teacher/account"):
    teacher.get(page)
    link = push(teacher, "#invite").text("#invitation")
    return sign_up(teacher.client.application, link, name)


class Class:
    def __init__(self, teacher, names=NAMES):
        self.teacher, self.app = teacher, teacher.client.application
        teacher.get("/teacher/classes/new")
        teacher.submit("#import", name="CE2", names="\n".join(names))
        page = teacher.submit("#offer-1")
        self.url, self.code = page.url.removesuffix("/projector"), page.text("#code")
        self.ids = {
            text_of(link): int(link["href"].rpartition("/")[2])
            for link in self.open("/pupils").all("a.tile")
        }

    def open(self, path=""):
        return self.teacher.get(self.url + path)

    def pupil_page(self, name, path=""):
        return self.open(f"/pupils/{self.ids[name]}{path}")

    def tablet(self, *names, language="en"):
        return self.join(Visitor(self.app, language), *names)

    def join(self, tablet, *names):
        if tablet.get("/join").all("#code"):
            tablet.submit(".code-form", code=self.code)
        for name in names:
            tablet.get("/join")
            push(tablet, f"#name-{self.ids[name]}")
        return tablet

    def push(self, selector, path="", **changes):
        self.open(path)
        return push(self.teacher, selector, **changes)

    def confirm(self, path):
        self.open(path)
        return self.teacher.submit("#confirm")

    def next_lesson(self):
        self.confirm("/end")
        return self.push("#start")

    def levels(self, name, game="cocofors"):
        """Of each skill that has been seen, which no page shows to a pupil in class."""
        with self.app.app_context():
            course = game_or_404(game).teaching.course
            progress = progress_of(db().get(Learner, self.ids[name]), course)
        return {skill: progress[skill].level for skill in course.skills if skill in progress}

    def send(self, place, *names):
        """Press an activity's tile, for these pupils or for everybody."""
        self.open("/plans/today/add?now=1")
        return self.teacher.submit("#choosing", place=place, pupil=[self.ids[n] for n in names])

    def free(self, name):
        return self.push("#free", f"/pupils/{self.ids[name]}/observations")

    def observe(self, name, item, level):
        return self.push(f"#seen-{item}-{level}", f"/pupils/{self.ids[name]}/observations")

    def make_plan(self, *activities):
        """Keep a plan. An activity is a code, or a list of workshops' codes. Returns its path."""
        path = self.push("#new-plan", "/plans").url.removeprefix(self.url)
        for number, codes in enumerate(activities):
            for workshop, code in enumerate([codes] if isinstance(codes, str) else codes):
                self.open(f"{path}/add" + f"?beside={number}" * bool(workshop))
                self.teacher.submit("#choosing", place=code)
        return path

    def set_options(self, **answers):
        self.open("/table-options")
        return self.teacher.submit("#table-options", **answers)

    def arrange(self, **tables):
        self.open("/arrangement")
        chosen = {f"table-{self.ids[name]}": number for name, number in tables.items()}
        return self.teacher.submit("#arrangement", **chosen)

    def seat(self, *tablets):
        if self.open().all("#seat"):
            push(self.teacher, "#seat")
        else:
            self.push("[id^=place-tables-]", "/plans/today/add?now=1")
        return [go(tablet) for tablet in tablets]

    def tables(self):
        """The names at each, as the teacher's page lists them."""
        lists = self.open("/tables").texts("#table-list .help")
        return [sorted(text.replace(" and ", ", ").split(", ")) for text in lists]

    def where(self, name):
        """The heading above a pupil on the page to lead from, then any note beside the name."""
        row = self.open().one(f"#row-{self.ids[name]}")
        return ", ".join(map(text_of, [row.find_parent("section").h2, *row.select(".state")]))


def go(tablet):
    tablet.get("/class")
    return push(tablet, "#go")
