"""What earlier releases stored as JSON is converted once, by a migration."""

import shutil
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select

from rules_engine.teaching.runner import Drills
from tests.engine.learning import COURSES
from tests.storage import sample
from webapp.classroom.period.destinations import destination
from webapp.classroom.period.plans import Plan
from webapp.classroom.pupils.groups import kept_groups
from webapp.classroom.pupils.roster import by_name
from webapp.learn.path import Path as CoursePath
from webapp.learn.runs import Activity, Place
from webapp.play.lesson_games import size_reached
from webapp.storage import schema
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.engines import engine_for, file_url
from webapp.storage.people import Learner
from webapp.storage.session import db


@pytest.fixture
def convert(tmp_path):
    """Adds a row to the data of release 0.2.0, and gives its table's rows after the upgrade."""
    engine = engine_for(file_url(Path(shutil.copy(sample.SAMPLES / "0.2.0.sqlite3", tmp_path))))

    def upgraded(name, /, **row):
        (stored := MetaData()).reflect(engine)
        table = stored.tables[name]
        with engine.begin() as connection:
            connection.execute(table.delete())
            connection.execute(
                table.insert().values(learner_id=1, game="cocofors", version=1, **row)
            )
        schema.upgrade(engine, to="0008")
        with engine.connect() as connection:
            return connection.execute(table.select().order_by(*table.primary_key)).all()

    yield upgraded
    engine.dispose()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("chifumi", {"place": 3, "moves": ["play gone"], "solved": True}, {"place": 3}),
        ("chifumi", {"place": 4}, {"place": 7}),
        ("chifumi", {"format": 2, "place": 4, "rung": 1}, {"place": 4, "rung": 1}),
        (
            "drills/",
            {"drilled": ["hat"], "seed": 2},
            {"drilled": ["hat"], "seed": 2, "traps": [""]},
        ),
        ("games/guided", {}, {"size": "whole"}),
        ("challenges/1", {"puzzle": 3}, {"puzzle": 3}),
    ],
)
def test_a_place_in_a_lesson(convert, name, before, after):
    (run,) = convert("runs", name=name, state=before, finished=False, changed_at=0)
    assert run.state == after


def test_finished_lessons_and_friends_stay_and_other_places_lead_to_their_successors(
    tmp_path, make_app
):
    (tmp_path / "old").mkdir()
    file = Path(shutil.copy(sample.SAMPLES / "0.2.0.sqlite3", tmp_path / "old/cartable.sqlite3"))
    with closing(sqlite3.connect(file)) as old, old:
        (pupil,) = old.execute("SELECT min(learner_id) FROM pupils").fetchone()
        old.execute("DELETE FROM runs")
        old.executemany(
            "INSERT INTO runs VALUES ((SELECT min(learner_id) FROM pupils), ?, ?, 3, ?, ?, 0)",
            [
                ("cocofors", "cards", '{"lesson": "cards", "place": 4}', True),
                ("cocofors", "chifumi", '{"lesson": "chifumi", "place": 9, "closing": 2}', True),
                ("cocofors", "hat", '{"lesson": "hat", "place": 7, "picked": ["a"]}', False),
                ("finito", "refilling", '{"lesson": "refilling", "place": 2}', False),
                ("finito", "checks/", '{"check": true, "drilled": ["end"], "traps": [""]}', False),
                ("finito", "games/guided", '{"size": "medium"}', True),
            ],
        )
        old.execute("UPDATE pupils SET sent_to = 'lesson/finito/refilling'")
    app = make_app(DATA_DIR=file.parent, DATABASE_URL=None)
    with app.test_request_context():
        learner = db().get(Learner, pupil)
        cocofors, finito = (CoursePath(course, [learner]) for course in COURSES)
        assert cocofors.friends == {"squirrel", "frog"}
        assert [stop.lesson.name for stop in cocofors.stops if stop.done] == ["chifumi"]
        hat = Place(Activity(COURSES[0], COURSES[0].lesson("hat")), learner).runner
        assert (hat.run.place, hat.over) == (0, False)
        assert (finito.stops[-1].done, size_reached(learner, "finito")) == (True, "medium")
        check = Place(Activity(COURSES[1], drills=Drills.CHECK), learner).runner
        assert (check.length, check.step.skill) == (10, "end")
        assert db().get(Pupil, pupil).sent_to == "lesson/finito/several"


@pytest.mark.parametrize(
    ("plan", "coming", "timetable"),
    [
        ("cocofors/2/4", "", [("The lesson “The draw pile”", "now"), ("We play Cocofors", "next")]),
        ("", "table", [("The lesson “Bigger”", "now"), ("We play Cocofors", "next")]),
    ],
)
def test_groups_and_a_plan_under_way_stay(tmp_path, make_app, plan, coming, timetable):
    (tmp_path / "old").mkdir()
    file = Path(shutil.copy(sample.SAMPLES / "0.2.0.sqlite3", tmp_path / "old/cartable.sqlite3"))
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE classes SET plan = ?, table_answers = '{}'", [plan])
        old.execute(
            "UPDATE pupils SET group_key = 'all', sent_to = 'lesson/cocofors/higher', coming = ?",
            [coming],
        )
    with make_app(DATA_DIR=file.parent, DATABASE_URL=None).test_request_context(
        headers={"Accept-Language": "en"}
    ):
        room = db().scalars(select(Classroom)).first()
        assert kept_groups(room) == [by_name(room.pupils)]
        entries = [(one.label, one.state) for one in Plan.of(room).timetable()]
        assert [entry for entry in entries if entry[1] in ("now", "next")] == timetable


def test_every_activity_of_the_old_plans_has_a_successor(app):
    old = import_module("webapp.storage.migrations.versions.0011_add_plans_and_observations")._PLANS
    codes = {code.replace("*", name.partition("/")[0]) for name in old for code in old[name][0]}
    with app.test_request_context():
        assert [code for code in codes if not destination(code)] == []


def test_the_referees_marks(convert):
    pick = {"symbol": "stone", "number": 2}
    data = {"card": pick | {"marks": ["diamond"]}, "marks": {"leaf-3": []}}
    shared, private = convert("companion_notes", tool="referee", data=data)
    assert shared.data == {"card": pick}
    assert (private.tool, private.data["marks"]) == (
        "referee/1",
        {"leaf-3": [], "stone-2": ["diamond"]},
    )
