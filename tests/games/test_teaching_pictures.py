"""Every moment of a main rule's step has a few pictures, from a few signs."""

from pathlib import Path

import pytest

import webapp
from tests.engine.learning import beginnings
from tests.games.test_teaching_words import each_game, every_moment, speech_of
from webapp.games.api.pictures import Figure, Sign
from webapp.games.registry import PRESENTERS
from webapp.web.i18n import speaking


def count(pictures):
    """Each sign, number, card, portrait, tick and cross is one."""
    total = 0
    for one in pictures:
        if not isinstance(one, Figure) or one.kind in ("card-with", "face", "piece", "button"):
            total += 1
        elif one.kind in ("players", "portraits"):
            total += len(one.value)
        else:
            total += count(one.parts) + (one.kind in ("right", "wrong"))
    return total


def faces(pictures):
    figures = [one for one in pictures if isinstance(one, Figure)]
    return {one.value.id for one in figures if one.kind == "face"}.union(
        *(faces(one.parts) for one in figures)
    )


def test_there_are_at_most_sixteen_signs_and_each_has_its_drawing():
    sprite = (Path(webapp.__file__).parent / "static/art/signs.svg").read_text()
    assert [sign for sign in Sign if f'<symbol id="{sign}"' not in sprite] == []
    assert sprite.count("<symbol") == len(Sign) <= 16


@each_game
def test_no_drawing_is_unused(game):
    teaching = game.teaching
    rules = {f"rule-{skill}" for skill in teaching.skills}
    assert teaching.note_drawings.keys() - teaching.notes.keys() - rules == set()


@each_game
@pytest.mark.long
def test_every_moment_of_a_main_rule_has_one_to_three_pictures(game):
    course = game.teaching.course
    with speaking("en"):
        for runner in every_moment(course):
            said = speech_of(game, runner)
            assert count(said.picture) <= 3, said
            assert said.picture or runner.step.skill in course.rare, said


@each_game
def test_no_two_answers_to_a_question_look_the_same(game):
    for runner in beginnings(game.teaching.course, 1, 12):
        choices = runner.question.choices if runner.question else ()
        assert len({game.teaching.draw_answer(choice) for choice in choices}) == len(choices)


@pytest.mark.parametrize("idea", ["lower-number", "chifumi-backwards", "same-colour"])
def test_a_wrong_try_shows_both_cards(idea):
    (game,) = (one for one in PRESENTERS if one.teaching and idea in one.teaching.ideas)
    moments = every_moment(game.teaching.course)
    runner = next(one for one in moments if one.mistake and one.mistake.idea == idea)
    drawn = faces(game.teaching.draw(runner.mistake.explanation))
    assert drawn == {*runner.mistake.card_ids}
    assert len(drawn) == 2
