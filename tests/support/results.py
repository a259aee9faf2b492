"""Giving a pupil a past: real drills, answered right or with one mistaken idea."""

import time
from functools import cache
from unittest.mock import patch

from sqlalchemy import select

from rules_engine.teaching.evidence import Evidence, Outcome
from rules_engine.teaching.tasks import Mistake, Question
from webapp.evidence.crediting import credit
from webapp.storage.learning import Source, StoredEvidence
from webapp.storage.people import Learner
from webapp.storage.session import db, writing

DAY = 24 * 3600


@cache
def _drill(course, idea):
    return course.drill(course.ideas[idea], 1, trap=idea)


def right_answers(course, *skills, shown=()):
    """Enough for each skill to be known."""
    steps = [_drill(course, idea) for skill in skills for idea in course.traps[skill]]
    return [
        Evidence(
            s.skill, Outcome.ALONE, None, course.odds(s), shown, course.work_of(s.skill, s.task)
        )
        for s in steps
    ] * 6


def _verdicts(course, step, match):
    for action in course.tries(step, match):
        yield (after := course.judge(step.task, match, action))
        if not (isinstance(after, Mistake) or step.task.met(after)):
            yield from _verdicts(course, step, after)


def wrong_answers(course, idea, times=3):
    step = _drill(course, idea)
    task = step.task
    if isinstance(task, Question):
        verdicts = task.wrong.values()
    else:
        verdicts = _verdicts(course, step, step.match)
    mistake = next(one for one in verdicts if isinstance(one, Mistake) and one.idea == idea)
    return [Evidence(step.skill, Outcome.WRONG, mistake, course.odds(step))] * times


def record(app, learner_id, course, evidence, days_ago=0):
    then = patch("webapp.evidence.crediting.now", lambda: time.time() - days_ago * DAY)
    with app.app_context(), writing(), then:
        credit(db().get(Learner, learner_id), course, evidence, Source.DRILL)


def stored_evidence(app, learner_id=None):
    """In the order in which it was stored."""
    with app.app_context():
        rows = db().execute(select(StoredEvidence.__table__).order_by(StoredEvidence.id)).all()
    return [row for row in rows if learner_id in (None, row.learner_id)]
