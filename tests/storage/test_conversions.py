"""What earlier releases stored as JSON is converted once, by a migration."""

import shutil
from pathlib import Path

import pytest
from sqlalchemy import MetaData

from tests.storage import sample
from webapp.storage import schema
from webapp.storage.engines import engine_for, file_url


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


def test_the_referees_marks(convert):
    pick = {"symbol": "stone", "number": 2}
    data = {"card": pick | {"marks": ["diamond"]}, "marks": {"leaf-3": []}}
    shared, private = convert("companion_notes", tool="referee", data=data)
    assert shared.data == {"card": pick}
    assert (private.tool, private.data["marks"]) == (
        "referee/1",
        {"leaf-3": [], "stone-2": ["diamond"]},
    )
