"""The summaries say exactly what a plain replay of the evidence says, now and for any past date."""

import time
from collections import Counter
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import delete, event

from rules_engine.teaching.evidence import Evidence, Odds, Outcome
from rules_engine.teaching.mastery import Tracer
from rules_engine.teaching.tasks import Mistake
from tests.engine.learning import COURSES
from tests.storage import sample
from tests.support.client import next_action
from tests.support.learning import answer
from tests.support.results import DAY, record, right_answers, stored_evidence, wrong_answers
from webapp.evidence.crediting import credit
from webapp.evidence.reading import active_days, histories, progress_of
from webapp.evidence.summaries import rebuild_missing
from webapp.storage.learning import ProgressSummary, Source
from webapp.storage.people import Learner
from webapp.storage.session import db, writing

ZONES = [ZoneInfo(name) for name in ("Europe/Paris", "Pacific/Tahiti", "Asia/Kathmandu")]
START = 1_774_000_000  # Nine days before a change of the clocks in Paris.
COURSE = COURSES[0]


def replay(course, rows, until=None):
    """A date is read up to the first piece after it."""
    tracer = Tracer(course)
    for row in takewhile(lambda row: until is None or row.at <= until, rows):
        if row.source == "earlier":
            tracer.add_earlier(row.skill, Outcome(row.outcome), row.at)
            continue
        mistake = Mistake(row.idea, ()) if row.idea else None
        odds = Odds(row.choices, row.guess, frozenset(row.traps.split()))
        shown = tuple(row.help.split())
        tracer.add(
            Evidence(row.skill, Outcome(row.outcome), mistake, odds, shown, row.work), row.at
        )
    return tracer.progress(time.time())


def assert_as_replayed(app, learner):
    everything = stored_evidence(app, learner)
    with app.app_context():
        for course in COURSES:
            rows = [row for row in everything if row.game == course.game]
            history = histories([learner], course)[learner]
            assert (
                history.progress
                == progress_of(db().get(Learner, learner), course)
                == replay(course, rows)
            )
            times = sorted({row.at + shift for row in rows for shift in (-1, 0)})
            past = (replay(course, rows, until) for until in times)
            known = [{name for name, one in then.items() if one.level == "alone"} for then in past]
            assert [history.known_at([until])[0] for until in times] == known
            assert history.known_at(times[-5:]) == known[-5:]
            assert history.known_since().keys() == history.known
            for skill, since in history.known_since().items():
                after = [then for at, then in zip(times, known, strict=True) if at >= since]
                assert all(skill in then for then in after)
            assert history.sources == Counter(row.source for row in rows)
            assert history.aids == Counter(name for row in rows for name in row.aids.split())
            assert history.helps == Counter(name for row in rows for name in row.help.split())
        for zone in ZONES:
            days = {datetime.fromtimestamp(row.at, zone).date() for row in everything}
            assert active_days([learner], zone)[learner] == sorted(days)


@st.composite
def answers(draw):
    """Answers on one skill, and the time since the last. A wrong clock makes it negative."""
    skill = draw(st.sampled_from(["higher", "chifumi", "round-score"]))
    right = right_answers(
        COURSE, skill, shown=draw(st.sampled_from([(), (), ("sum",), ("number-line",)]))
    )
    wrong = wrong_answers(COURSE, draw(st.sampled_from(COURSE.traps[skill])))
    other = [right[0]._replace(outcome=draw(st.sampled_from(Outcome)))]
    return draw(st.sampled_from([right, wrong, other])), draw(st.integers(-2 * DAY, 4 * DAY))


@pytest.mark.long
@pytest.mark.own_queries
@settings(max_examples=25, derandomize=True, suppress_health_check=[*HealthCheck])
@given(runs=st.lists(answers(), min_size=3, max_size=10))
@pytest.mark.own_queries
def test_written_piece_by_piece_or_rebuilt(app, runs):
    with app.app_context(), writing():
        db().add(learner := Learner(settings={"speech": "on"}))
    at = START
    for evidence, elapsed in runs:
        at += elapsed
        with app.app_context(), writing(), patch("webapp.evidence.crediting.now", lambda at=at: at):
            credit(learner, COURSE, evidence, Source.DRILL)
    assert_as_replayed(app, learner.id)

    with app.app_context():
        with writing():
            db().execute(delete(ProgressSummary).filter_by(learner_id=learner.id))
        rebuild_missing()
    assert_as_replayed(app, learner.id)


@pytest.mark.long
@pytest.mark.parametrize("version", sample.versions())
def test_on_the_sample_databases(make_app, version):
    with sample.opened(version, make_app) as app:
        learners = {row.learner_id for row in stored_evidence(app)}
        assert len(learners) > 1
        for learner in learners:
            assert_as_replayed(app, learner)


def test_a_summary_is_rolled_back_with_its_evidence(app):
    with app.app_context():
        with writing():
            db().add(learner := Learner())
        with suppress(ZeroDivisionError), writing():
            credit(learner, COURSE, right_answers(COURSE, "higher"), Source.DRILL)
            assert progress_of(learner, COURSE)["higher"].level == "alone"
            raise ZeroDivisionError
        assert progress_of(learner, COURSE) == {}


@pytest.mark.sqlite
def test_no_page_reads_the_evidence(room):
    record(room.app, room.ids["Léa"], COURSE, right_answers(COURSE, "higher"), days_ago=3)
    record(room.app, room.ids["Léa"], COURSE, wrong_answers(COURSE, "lower-number"))
    tablet, queries = room.tablet("Léa"), []
    event.listen(
        room.app.extensions["database"].engine,
        "before_cursor_execute",
        lambda *query: queries.append(query[2]),
    )
    for path in ("/report", "/report.csv", "/report/pages", f"/pupils/{room.ids['Léa']}"):
        assert room.open(path).status == 200
    tablet.get("/learn/cocofors")
    tablet.get("/practise/cocofors")
    answer(tablet)
    tablet.press(next_action(tablet.start("cocofors", hints="fading")))
    assert [query for query in queries if "FROM evidence" in query and "LIMIT" not in query] == []
