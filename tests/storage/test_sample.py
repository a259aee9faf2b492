"""Every release opens what every earlier one stored. See "Releasing" in CONTRIBUTING.md."""

import json
import re

import pytest
from sqlalchemy import event, select

from tests.engine.learning import COURSES
from tests.storage import sample
from tests.storage.stored import everything, location_of
from tests.support.classes import sign_in
from tests.support.client import Visitor, next_action
from webapp.evidence.reading import progress_of
from webapp.play.log import TableLog
from webapp.storage.backups import back_up
from webapp.storage.location import Location
from webapp.storage.people import DeviceLink
from webapp.storage.restoring import restore
from webapp.storage.session import db
from webapp.storage.tables import Entry, EntryKind, SeatEvent, SeatEventKind, Table

LATEST = sample.versions()[-1]
ADVICE = "Add it to tests/storage/make_sample.py, and run that."


def lasting(url, facts):
    """A lesson or a drill stores a place. Its cards are dealt by the release that opens it.

    A migration that moves the place raises its version, and skills are compared apart.
    """
    dealt = url.startswith(("/learn/", "/practise/"))
    return {
        name: facts.get(name) for name in (["phase"] if dealt else ["phase", "version", "cards"])
    }


def skills_seen(app, visitor):
    """Read directly, as no level shows in class."""
    with app.app_context():
        links = select(DeviceLink).filter_by(device=visitor.device).order_by(DeviceLink.place)
        learner = db().scalars(links).first().learner
        return {
            f"/practise/{course.game}/{skill}"
            for course in COURSES
            for skill, mastery in progress_of(learner, course).items()
            if mastery.level != "not-seen"
        }


@pytest.fixture
def latest(make_app):
    with sample.opened(LATEST, make_app) as app:
        yield app


def test_the_latest_sample_holds_every_kind_of_thing(latest):
    assert [name for name, rows in everything(latest).items() if not rows] == [], ADVICE
    with latest.app_context():
        assert set(db().scalars(select(Entry.kind))) == set(EntryKind), ADVICE
        assert set(db().scalars(select(SeatEvent.kind))) == set(SeatEventKind), ADVICE


@pytest.mark.parametrize("version", sample.versions())
@pytest.mark.long
def test_a_sample_opens_whole_and_looking_stores_nothing(make_app, version):
    notes, seen = sample.notes(version), set()
    with sample.opened(version, make_app) as app:
        with app.app_context():
            for table in db().scalars(select(Table)).unique().all():
                assert (TableLog(table).match.phase == "over") == table.finished

        def stored():
            # The live board must know where a pupil is.
            live = ("classes", "pupils")
            return {n: len(rows) if n in live else rows for n, rows in everything(app).items()}

        before = stored()
        list(sample.walk(Visitor(app), ["/"], seen))
        for name, about in notes["people"].items():
            visitor = sample.person(app, version, name)
            for url, facts in about["pages"].items():
                shown = sample.facts_of(visitor.get(url))
                assert lasting(url, shown) == lasting(url, facts), url
                if "skills" in facts:
                    assert set(facts["skills"]) <= skills_seen(app, visitor), url
            list(sample.walk(visitor, ["/", *about["pages"]], seen))
        assert stored() == before

        assert sign_in(teacher := Visitor(app), *notes["sign_in"]).status == 200
        board = next(iter(notes["people"]["teacher"]["pages"]))
        assert teacher.get(board).url == board
        player = sample.person(app, version, "player")
        page = player.get(next(iter(notes["people"]["player"]["pages"])))
        assert player.press(next_action(page)).version > page.version
        assert Visitor(app).start("finito").phase == "playing"


@pytest.mark.sqlite
@pytest.mark.long
def test_no_page_reads_a_whole_table(latest):
    """Such a page would slow down year after year."""
    scanned, seen = set(), set()

    @event.listens_for(latest.extensions["database"].engine, "before_cursor_execute", named=True)
    def explain(cursor, statement, parameters, **_more):
        if statement.startswith("SELECT"):
            plan = cursor.connection.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
            scanned.update(re.findall(r"SCAN ([a-z_]+)", " ".join(row[-1] for row in plan)))

    for name, about in sample.notes(LATEST)["people"].items():
        list(sample.walk(sample.person(latest, LATEST, name), ["/", *about["pages"]], seen))
    assert scanned - {"anon_"} == {"classes", "teachers"}, "only asked whether there is one"


@pytest.mark.postgresql
def test_a_school_moves_to_postgresql_and_back_unchanged(latest, make_app, tmp_path):
    direct, back = Location(tmp_path / "direct"), Location(tmp_path / "back")
    restore(sample.SAMPLES / f"{LATEST}.sqlite3", direct)
    back_up(location_of(latest), tmp_path / "backup")
    restore(tmp_path / "backup", back)
    first, last = (make_app(DATA_DIR=one.folder, DATABASE_URL=None) for one in (direct, back))
    assert everything(first) == everything(latest) == everything(last)


def test_a_teacher_downloads_all_that_names_their_pupils(latest):
    teacher = sample.person(latest, LATEST, "teacher")
    board = next(iter(sample.notes(LATEST)["people"]["teacher"]["pages"]))
    teacher.get(f"{board}/export")
    pupils = {one["name"]: one for one in json.loads(teacher.submit("#confirm").html)["pupils"]}
    assert len(pupils) == 7
    assert all(pupils["Léa"][part] for part in ("runs", "evidence", "mistaken_ideas", "seats"))
    assert "Maëlle" not in teacher.page.html
