"""What is stored of each answer, and how it is read."""

import time

import pytest
from sqlalchemy import event, select

from rules_engine.teaching.evidence import Outcome
from tests.engine.learning import COURSES, step_of, wrong_try
from tests.support.client import Visitor
from tests.support.learning import do_lesson, levels
from tests.support.results import stored_evidence
from tests.support.tables import sit_down
from webapp.evidence.reading import histories
from webapp.storage.people import Learner
from webapp.storage.session import db

COCOFORS, FINITO = COURSES
DAY = 24 * 3600


def history_of(app, course=COCOFORS):
    with app.app_context():
        (history,) = histories(db().scalars(select(Learner.id)).all(), course).values()
        return history


def test_a_piece_keeps_its_date_source_choices_help_and_cards(app, visitor):
    visitor.set(speech="on")
    began = time.time()
    do_lesson(visitor, "cocofors-higher", steps=2)
    step = step_of("cocofors-higher", 2)
    visitor.press(tried := wrong_try(step, "equal-number"))
    history = history_of(app)
    pieces = stored_evidence(app)
    assert [(p.source, p.outcome, p.help) for p in pieces] == [
        ("lesson", "guided", "answer"),
        ("lesson", "alone", ""),
        ("lesson", "wrong", ""),
    ]
    assert (pieces[-1].choices, pieces[-1].guess) == (4, 0.25)
    assert all(began <= piece.at <= time.time() for piece in pieces)
    assert history.aids == {"speech": 3}
    (mistake,) = map(history.mistake, history.tallies)
    assert [f"play {card}" for card in mistake.parts["card"]] == [tried]
    assert mistake.parts["top"] == [step.view.top]


@pytest.mark.long
def test_help_with_access_changes_no_level(make_app, tmp_path):
    readings = []
    for number, aids in enumerate(({}, {"speech": "on", "dots": "on", "text-size": "200"})):
        visitor = Visitor(app := make_app(DATA_DIR=tmp_path / str(number), DATABASE_URL=None))
        visitor.set(**aids)
        do_lesson(visitor, "cocofors-higher")
        readings.append(history_of(app).progress["higher"][:8])
    assert readings[0] == readings[1]


def test_a_class_is_read_in_two_queries(room):
    for name in ("Léa", "Noé"):
        do_lesson(room.tablet(name), "cocofors-higher", steps=1)
    queries = []
    with room.app.app_context():
        db().connection()
        event.listen(db().get_bind(), "before_cursor_execute", lambda *a: queries.append(a[2]))
        found = histories(list(room.ids.values()), COCOFORS)
    assert sum(query.startswith("SELECT") for query in queries) == 2
    assert [name for name, number in room.ids.items() if found[number].sources] == ["Léa", "Noé"]


@pytest.mark.long
def test_a_game_with_marks_only_meets_rules_and_stores_little(app, visitor):
    visitor.start("cocofors", rounds=2, seed=3)
    visitor.play_on()
    assert set(levels(visitor, "cocofors").values()) == {"met"}
    pieces = stored_evidence(app)
    assert len(pieces) == len({piece.skill for piece in pieces})


def test_a_finito_card_that_takes_nothing_counts_only_if_another_would_take(app, visitor):
    step = step_of("finito-matching", 1)
    sit_down([visitor, None], "finito", step.match.position(), hints="off")
    visitor.press(wrong_try(step))
    (piece,) = stored_evidence(app)
    assert (piece.source, piece.skill, piece.outcome) == ("game", "matching", Outcome.WRONG)
