"""Whatever is made on a tablet while a pupil is on it is that pupil's."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, select

from tests.classroom.test_joining import qr_address
from tests.storage.laptop import browser, laptop_on, opened_link
from tests.storage.stored import count, purge_after
from tests.support.classes import PASSWORD, Class, push
from tests.support.client import next_action
from tests.support.learning import solve_with_help
from webapp.storage import schema
from webapp.storage.backups import disposing
from webapp.storage.people import DeviceLink, Learner
from webapp.storage.session import db
from webapp.storage.tables import Seat, Table

TYPED = ["Mamie Odile", "Tonton Gaspard", "Boîte de Ninon", "Doudou Pilou", "Cousine Bérénice"]


def make_things(tablet):
    """Returns the addresses of three games: with a second person, retyped, and of a guest alone."""
    tablet.get("/decks/finito/standard/copy")
    picture = tablet.page.all("main input[type=text]:not([name=name])")[0]["name"]
    assert tablet.submit(**{"name": TYPED[2], picture: TYPED[3]}).status == 200
    tablet.get("/companion/cocofors/scores")
    tablet.press("start", players=2, name_0=TYPED[4], name_1="B")
    return [
        tablet.start("finito", seat_1="person", name_1=TYPED[0]).url,
        tablet.start("cocofors", name_0="Princesse", seat_1="person", name_1=TYPED[1]).url,
        tablet.start("cocofors", name_0=TYPED[0]).url,
    ]


def export(room, name):
    return room.confirm(f"/pupils/{room.ids[name]}/export").response


@pytest.mark.long
def test_it_is_closed_to_the_next_pupil_and_follows_its_own(room):
    tablet, other = room.tablet("Léa"), Class(room.teacher, ["Ali"])
    games = make_things(tablet)
    room.next_lesson()
    tablet.get(qr_address(other))
    for _ in ("with nobody on it", "with another class's pupil"):
        assert [tablet.get(game).status for game in games] == [404] * 3
        pages = ("/", "/games", "/play/finito", "/settings", "/decks", "/companion/cocofors/scores")
        shown = "".join(tablet.get(page).html for page in pages)
        assert [word for word in ("Léa", *TYPED) if word in shown] == []
        other.join(tablet, "Ali")

    lea = room.tablet("Léa")
    assert [lea.get(game).status for game in games] == [200] * 3
    lea.get(games[0])
    lea.play_on(lambda page: TYPED[0] in page.text("#prompt"))
    before = lea.page.version
    assert lea.play_on(lambda page: page.version > before).status == 200


def test_it_is_exported_never_purged_and_deleted(room):
    make_things(room.tablet("Léa"))
    purge_after(room.app, 500)
    answer = export(room, "Léa")
    assert [word for word in TYPED if word not in answer.text] == []
    guests = {guest["name"]: len(guest["seats"]) for guest in answer.json["guests"]}
    assert guests == {TYPED[0]: 2, TYPED[1]: 1}
    room.confirm(f"/pupils/{room.ids['Léa']}/delete")
    assert count(room.app, Table) == count(room.app, Learner, Learner.name.in_(TYPED)) == 0


def test_on_a_shared_tablet_a_guest_goes_with_the_pupil_who_plays(room):
    tablet = room.tablet("Léa", "Noé")
    games = {
        name: tablet.start("finito", name_0=name, seat_1="person", name_1="Mamie").url
        for name in ("Léa", "Noé")
    }
    push(tablet.get("/class") and tablet, f"#leave-{room.ids['Noé']}")
    assert [tablet.get(game).status for game in games.values()] == [200, 404]
    room.confirm(f"/pupils/{room.ids['Léa']}/delete")
    assert "Mamie" in room.tablet("Noé").get(games["Noé"]).text("#player-list")


def test_a_pupil_plays_nothing_as_the_tablet_s_own_guest(room, visitor):
    own = visitor.start("cocofors", name_0="Papa")
    room.join(visitor, "Léa")
    assert visitor.press(next_action(own), page=own).status == 404
    game = visitor.start("cocofors", seat_1="person", name_1="Papa").url
    room.next_lesson()
    visitor.get("/")
    assert [visitor.get(one).status for one in (own.url, game)] == [200, 404]


@pytest.mark.sqlite
@pytest.mark.long
def test_a_deleted_class_is_nowhere_in_the_data_folder(tmp_path):
    names = ["Maëlys", "Ousmane", "Philippine"]

    def found():
        files = (one for one in tmp_path.rglob("*") if "backups" not in one.parts)
        stored = b"".join(one.read_bytes() for one in files if one.is_file())
        return [
            word
            for word in (*names, *TYPED)
            if word.encode() in stored or json.dumps(word).encode() in stored
        ]

    with laptop_on(tmp_path) as server:
        teacher = browser(server)
        teacher.get(opened_link(server))
        teacher.submit(name="Mme Dupont", password=PASSWORD, again=PASSWORD)
        room = Class(teacher, names)
        pair, solo = room.join(browser(server), *names[:2]), room.join(browser(server), names[2])
        make_things(pair)
        solo.get("/learn/cocofors/higher")
        solve_with_help(solo)
        room.seat(pair, solo)
        room.next_lesson()
        assert found() == [*names, *TYPED]
        room.confirm("/delete")
        assert found() == []
    assert found() == []
    with closing(sqlite3.connect(tmp_path / "cartable.sqlite3")) as data:
        assert data.execute("SELECT count(*) FROM tables").fetchall() == [(0,)]


def test_guests_of_the_first_release_go_to_the_pupils_beside_them(nowhere, make_app):
    people = {101: "Léa", 102: "Noé", 103: "Mamie", 104: "Invited", 105: "Papa"}
    tables = {"a": (101, 103), "b": (102, 103), "c": (101, 104), "d": (101, 105), "e": (105,)}
    with disposing(nowhere.engine()) as engine:
        schema.upgrade(engine, to="0001")
        with engine.begin() as connection:
            old = MetaData()
            old.reflect(connection)

            def insert(table, **given):
                columns = (one for one in old.tables[table].c if not one.nullable)
                empty = {one.name: one.type.python_type() for one in columns if one.name != "id"}
                empty = {name: {} if type(one) is object else one for name, one in empty.items()}
                connection.execute(old.tables[table].insert(), empty | given)

            for number, name in people.items():
                insert("learners", id=number, name=name)
            insert("classes", id="a", learner_id=104)
            for pupil in (101, 102):
                insert("pupils", learner_id=pupil, class_id="a")
            for learner in (101, 103, 105):
                insert("device_links", device="tablet", learner_id=learner)
            insert("card_lists")
            for table, sitters in tables.items():
                insert("tables", id=table)
                for number, sitter in enumerate(sitters):
                    seat = {"learner_id": sitter, "invitation": "x" if sitter == 104 else None}
                    insert("seats", table_id=table, number=number, **seat)

    with make_app(DATA_DIR=nowhere.folder, DATABASE_URL=nowhere.url).app_context():
        guests = [db().get(Seat, (table, len(tables[table]) - 1)).learner for table in tables]
        hosts = [(guest.name, people.get(guest.host_id)) for guest in guests]
        assert hosts == [
            *[("Mamie", "Léa"), ("Mamie", "Noé"), ("Invited", None)],
            *[("Papa", "Léa"), ("Papa", None)],
        ]
        linked = set(db().scalars(select(DeviceLink.learner_id)))
        assert [guest.id in linked for guest in guests] == [True, False, False, True, True]
