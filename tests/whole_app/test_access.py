"""Every route, as a stranger, a pupil, a classmate, another teacher and the class's own teacher."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from sqlalchemy import select

from tests.storage.stored import everything, location_of
from tests.support.classes import Class, colleague_of, go, sign_up
from tests.support.client import Visitor
from tests.support.tables import table_id
from webapp.storage.backups import BackupReason, back_up_on
from webapp.storage.session import db
from webapp.storage.teachers import Teacher

ANYBODY = ("stranger", "pupil", "classmate", "other teacher", "teacher")
TEACHERS, TEACHER = ("other teacher", "teacher"), ("teacher",)
THE_CLASS, PUPIL = ("pupil", "classmate"), ("pupil",)
NOBODY = ()
"""Without the secret that is in the address."""

# Who may use each route. The pupil has the table; the teacher has the class and the deck.
EXPECTED = {
    ANYBODY: {
        "": "static",
        "home": "index rules privacy accessibility health",
        "my_games": "index",
        "play": "setup_form start",
        "learn": "course skills onward lesson lesson_game practise check warm_up",
        "challenges": "index puzzle press",
        "settings": "show save",
        "live": "wait",
        "companion": "tool press",
        "decks": "index import_file use",
        "join": "start type_code card use_card leave_card",
        "laptop": "open_pages restored",  # Once there is an account, they only lead to /teacher.
        "data_notice": "wait",
        "teacher.accounts": "sign_in sign_out",
        "teacher.guide": "show picture",
    },
    NOBODY: {
        "invitation": "show accept",
        "join": "scan",
        "laptop": "password_form choose_password",
        "laptop.recovery": "offer upload confirm restore start_afresh",
        "tablet": "arrive show report echo",
        "teacher.invitations": "welcome accept",
    },
    THE_CLASS: {
        "join": "name take_name",
        "classroom": "home go answer ask_for_help follow leave choose_picture save_picture",
    },
    PUPIL: {
        "invitation": "mend_seat",
        "my_games": "confirm_removal remove",
        "play": "table press full_log",
        "talk": "press",
        "review": "overview show_step press",
    },
    TEACHERS: {
        "teacher.accounts": "account delete",
        "teacher.classes": "index",
        "teacher.copies": "index download upload confirm restore",
        "teacher.importing": "form",
        "teacher.invitations": "invite",
        "teacher.stopping": "stop",
        "teacher.tablet_test": "show start note",
    },
    TEACHER: {
        "decks": "copy edit export delete",
        "teacher.dashboard": "show",
        "teacher.classes": "settings new_code remove_colleague set_role choose_deck",
        "teacher.controls": "start pause step warn send_pupils helped place_pupil answer_move "
        "mend_table end",
        "teacher.groups": "keep_tablets keep_ticked forget",
        "teacher.moving": "form",
        "teacher.observations": "show note correct",
        "teacher.one_table": "show hand_over undo mode",
        "teacher.plans": "index show run copy delete choose change",
        "teacher.printing": "join_cards reminder_cards personal_cards make_cards renew_card",
        "teacher.privacy": "export_class export_pupil delete_class delete_pupil",
        "teacher.projector": "show press choose play_in_teams",
        "teacher.pupils": "index show save",
        "teacher.report": "show sheets export",
        "teacher.seating": "index switch_talk reseat options arrangement",
    },
}
ALLOWED = {
    f"{blueprint}.{name}".lstrip("."): who
    for who, blueprints in EXPECTED.items()
    for blueprint, names in blueprints.items()
    for name in names.split()
}
# What these undo, other routes need: they are tried last, in this order.
LAST = [
    "teacher.classes.remove_colleague",
    *("decks.delete", "teacher.plans.run", "teacher.plans.delete", "teacher.seating.reseat"),
    *("teacher.controls.end", "teacher.privacy.delete_pupil", "teacher.privacy.delete_class"),
    *("teacher.accounts.delete", "teacher.accounts.sign_out"),
]


class School:
    def __init__(self, app):
        teacher = sign_up(app)
        self.app, self.room = app, Class(teacher)
        room, other = self.room, colleague_of(teacher)
        Class(other, ["Ali"])
        colleague_of(teacher, "Sam", f"{room.url}/settings")
        teacher.get("/decks/cocofors/standard/copy")
        deck = teacher.submit().all("a[href$='/delete']")[0]["href"].split("/")[3]
        pupil, classmate = room.tablet("Léa"), room.tablet("Noé")
        room.arrange(Léa=1, Noé=2)
        go(classmate), go(pupil)
        self.table = table_id(pupil.play_on())
        self.plan = room.make_plan("off/cards").rpartition("/")[2]
        self.people = dict(
            zip(ANYBODY, (Visitor(app), pupil, classmate, other, teacher), strict=True)
        )
        self.tokens = {
            who: one.get("/play/cocofors").all("[name=csrf_token]")[0]["value"]
            for who, one in self.people.items()
        }
        with app.app_context():
            self.aide = db().scalar(select(Teacher.id).filter_by(name="Sam"))
        self.values = {
            **dict.fromkeys(("secret", "key", "ticket", "code"), "guessed"),
            "class_id": room.url.rpartition("/")[2],
            "table_id": self.table,
            "deck_id": deck,
            "game": "cocofors",
            "skill": "higher",
            "copy": back_up_on(BackupReason.BY_HAND, location_of(app)).name,
            "pupil": room.ids["Léa"],
            "seat": 0,
            "grade": 1,
            "seat_number": 0,
            "edition": "0",
            "topic": "plans",
            "picture": "en/table",
            "view": "timetable",
            "observation": 1,
        }

    def routes(self):
        """Each method and address of the app, and who may use it."""
        order = {endpoint: place for place, endpoint in enumerate(LAST, 1)}
        for rule in sorted(self.app.url_map.iter_rules(), key=lambda r: order.get(r.endpoint, 0)):
            allowed = ALLOWED[rule.endpoint]
            values = {name: self._value(rule, name) for name in rule.arguments}
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                address = self.app.url_map.bind("").build(rule.endpoint, values, method)
                if (method, rule.endpoint) == ("POST", "decks.copy"):
                    yield method, address, ANYBODY  # It saves its form, and reads no deck.
                else:
                    yield method, address, TEACHER if "class_id" in values else allowed

    def _value(self, rule, name):
        if name == "number":
            kind = rule.rule.partition("/<int:number>")[0].rpartition("/")[2]
            return {"tables": 1, "colleagues": self.aide}.get(kind, self.room.ids["Léa"])
        if name == "key" and "/plans/" in rule.rule:
            return self.plan
        if name == "name":
            return {"static": "css/base.css", "learn": "chifumi"}.get(
                rule.rule.split("/")[1], "hat"
            )
        return self.values[name]

    def ask(self, who, method, address):
        fields = {"action": "deal", "version": "0", "place": "follow", "how": "all"}
        fields |= {"game": "cocofors", "deck": "standard"}
        if address.endswith("/workshop") and who == "teacher":
            fields["workshop"] = "0"  # With none, the pupil would be signed out.
        fields |= {"csrf_token": self.tokens[who], "who": self.room.ids["Léa"]}
        data = fields if method == "POST" else None
        return self.people[who].client.open(address, method=method, data=data, buffered=True)


def turned_away(answer):
    target = urlsplit(answer.headers.get("Location", "")).path
    return answer.status_code in (403, 404) or target in ("/teacher/sign-in", "/join")


@pytest.fixture
def school(make_app):
    return School(make_app(STOP=lambda: None, LISTENING=("127.0.0.1", 8340)))


@pytest.mark.sqlite
def test_every_route_has_a_stated_expectation(app):
    assert {rule.endpoint for rule in app.url_map.iter_rules()} == set(ALLOWED), "see EXPECTED"


@pytest.mark.long
def test_every_route_serves_those_who_may_use_it_and_nobody_else(school, monkeypatch):
    before = everything(school.app)
    for method, address, allowed in school.routes():
        for who in set(ANYBODY) - set(allowed):
            answer = school.ask(who, method, address)
            assert turned_away(answer), (who, method, address)
            assert "Yanis" not in answer.text
            if method == "POST" and "/teacher" in address:  # With no token.
                assert "Yanis" not in school.people[who].client.post(address).text
    assert everything(school.app) == before

    for method, address, allowed in school.routes():
        for who in {"stranger", "other teacher"}.intersection(allowed) if method == "GET" else ():
            text = school.ask(who, method, address).data.decode(errors="replace")  # A picture, too.
            # A copy is of the whole laptop, whose every teacher may restore it.
            secrets = [school.room.code, *(() if "/kept/" in address else ["Léa"])]
            assert not any(word in text for word in secrets), (who, address)

    monkeypatch.setattr("webapp.live.routes.LONGEST_WAIT", 0)
    teacher, pupil = school.people["teacher"], school.people["pupil"]
    for page in (pupil.get("/class/projector"), school.room.open("/tables/1")):
        *shown, _signature = parse_qsl(urlsplit(page.one("#news")["data-watch"]).query)
        for channel, version in shown:
            # To whoever may not watch it, a channel has no version to wait on.
            polls = {who: school.ask(who, "GET", f"/live?{channel}={version}") for who in ANYBODY}
            waiting = [who for who, answer in polls.items() if answer.status_code == 204]
            assert waiting == ["pupil", "classmate", "teacher"]
    assert (
        school.ask("classmate", "GET", f"/settings?who={school.room.ids['Léa']}").status_code == 403
    )
    assert school.ask("classmate", "POST", "/class/leave").status_code == 403

    # The addresses were real ones, so it was not for being wrong that they were refused.
    for method, address, allowed in school.routes():
        restores = method == "POST" and "/copies/kept/" in address  # It would undo all the others.
        if allowed and not restores and (method, address) != ("POST", "/class/leave"):
            who = "pupil" if allowed == THE_CLASS else allowed[-1]
            answer = school.ask(who, method, address)
            assert answer.status_code < 500
            assert not turned_away(answer), (who, method, address)
    assert teacher.get("/teacher").url.startswith("/teacher/sign-in")
