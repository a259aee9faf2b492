"""What docs/architecture.md promises of the code, beyond the import contract."""

import pytest
from flask import render_template_string

from rules_engine import Match
from tests.support.games import GAMES
from tests.support.serving import ROOT
from webapp.games.api.parts import Line
from webapp.identity.visitors import visitor as current_visitor
from webapp.live.watching import watch
from webapp.storage.people import Learner
from webapp.storage.session import db, writing
from webapp.storage.teachers import Teacher


def test_few_modules_are_outside_a_room():
    assert len(list(ROOT.glob("webapp/*.py"))) <= 4


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        (lambda: Line("", cards=(Match.start(GAMES[0]),)), "can reach"),
        (lambda: lambda: db().get(Teacher, 1), "runs SELECT"),
        (lambda: lambda: watch("table:1", 0), "watches a channel"),
    ],
)
def test_the_guard_on_every_tests_templates_can_fail(app, given, complaint):
    with app.test_request_context(), pytest.raises(AssertionError, match=complaint):
        render_template_string("{{ thing() }}", thing=given())


def test_a_picture_does_not_make_a_pupil(app):
    with app.test_request_context():
        with writing():
            current_visitor().stored_learner().picture = "pupil-1"
        assert current_visitor().pupils == []
        assert not current_visitor().is_pupil(db().get(Learner, 1))
