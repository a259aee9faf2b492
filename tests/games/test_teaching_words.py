"""All that the guide can say, in both languages."""

import re
from collections import defaultdict
from functools import cache

import pytest

from rules_engine.teaching.script import script_of
from tests.engine.learning import beginnings, drill, moments
from webapp.games.api.players import Players
from webapp.games.registry import PRESENTERS
from webapp.learn import guide
from webapp.web.i18n import sentences, speaking

each_game = pytest.mark.parametrize(
    "game", [game for game in PRESENTERS if game.teaching], ids=lambda game: game.name
)
each_language = pytest.mark.parametrize("language", ["fr", "en"])

# Each word of the game, in English then French, and the skill whose demonstration explains it.
WORDS = {
    "cocofors": {
        "chifumi": "chifumi",
        "diamond|diamant": "diamond",
        "draw|pile|pioch": "drawing",
        r"keep\b|garder": "play-or-keep",
        "power|pouvoir|sitting|assis": "seated",
        "starting card|carte de départ": "first-card",
        "glasses|lunettes": "glasses",
        "profil": "profile",
        r"hat\b|chapeau|tap\b|tapp|tape|tapé": "hat",
        r"race\b|course": "shown-hand",
        "point|score|marque": "round-score",
    },
    "finito": {
        "draw|pile|pioch": "turn",
        "under the pile|sous la pioche": "nothing",
        "crown|couronne|score|marque": "hearts",
        "stays on the table|reste sur la table": "played-card",
        r"tie\b|tied|égalité": "ties",
        "total": "total",
    },
}


def speech_of(game, runner):
    return guide.speech(game.teaching, runner, Players.you_and_robots(runner.match.players))


def spoken(game, runner):
    said = speech_of(game, runner)
    return sentences(said.notice, *(said.facts if guide.recalls_facts(runner) else ()), said.prompt)


def count_words(text):
    return sum(any(map(str.isalnum, word)) for word in text.split())


@cache
def every_moment(course):
    return [moment for start in beginnings(course, 1, 15) for moment in moments(start)]


@cache
def all_said(game, language):
    with speaking(language):
        return [(runner, spoken(game, runner)) for runner in every_moment(game.teaching.course)]


@each_game
def test_every_lesson_skill_and_idea_has_its_words(game):
    teaching, course = game.teaching, game.teaching.course
    assert list(teaching.lessons) == [lesson.name for lesson in course.lessons]
    assert teaching.skills.keys() == set(course.skills)
    assert teaching.ideas.keys() == course.ideas.keys()


@each_game
def test_no_words_are_unused(game):
    told = ((*script_of(one), *one.step.task.given) for one in every_moment(game.teaching.course))
    used = {said.key for notes in told for said in notes if said}
    assert game.teaching.notes.keys() - used == set()


@each_game
@each_language
@pytest.mark.long
def test_every_sentence_is_whole_and_has_at_most_twelve_words(game, language):
    with speaking(language):
        rules = map(game.teaching.rule, game.teaching.skills)
        texts = {*rules, *(said for _, said in all_said(game, language))}
    assert [text for text in texts if not re.fullmatch(r"[^%_<]+[.?!]", text)] == []
    each = {sentence for text in texts for sentence in re.split(r"(?<=[.?!]) ", text)}
    assert [sentence for sentence in each if count_words(sentence) > 12] == []
    assert [sentence for sentence in each if sentence[0].islower()] == []


@each_game
@each_language
@pytest.mark.long
def test_nothing_needs_sight_or_is_said_twice(game, language):
    for _, said in all_said(game, language):
        assert not re.search(r"(?i)\b(look|here|regarde|ici)\b", said)
        each = re.split(r"(?<=[.?!]) ", said)
        assert len(each) == len(set(each)), said


@each_game
@each_language
@pytest.mark.long
def test_the_bubble_of_a_main_rule_holds_one_sentence(game, language):
    course = game.teaching.course
    with speaking(language):
        for runner in every_moment(course):
            said = speech_of(game, runner)
            bubble = said.notice or said.prompt
            assert runner.step.skill in course.rare or not re.search(r"[.?!] ", bubble), bubble


@each_game
@each_language
def test_no_word_of_the_game_comes_before_the_step_that_explains_it(game, language):
    course = game.teaching.course
    for runner, said in all_said(game, language):
        if runner.lesson:
            taught = course.taught_by(runner.lesson)
        else:
            taught = course.skills[: course.skills.index(runner.step.skill) + 1]
        for word, skill in WORDS[game.name].items():
            assert skill in taught or not re.search(rf"(?i)\b({word})", said), (word, said)


@each_game
@each_language
@pytest.mark.long
def test_two_steps_with_different_answers_never_sound_the_same(game, language):
    """Besides the guide, a pupil hears the name of each thing that they can press."""
    course, answers = game.teaching.course, defaultdict(set)
    with speaking(language):
        for runner in beginnings(course, 3, 60):
            question, view = runner.question, runner.view
            choices = question.choices if question else view.hand
            cards = frozenset(
                game.card_label(card, view) for card in choices if hasattr(card, "id")
            )
            right = frozenset(map(str, question.right)) if question else runner.solution
            answers[spoken(game, runner), cards].add(right)
    assert [heard for heard, found in answers.items() if len(found) > 1] == []


@pytest.mark.parametrize(
    ("name", "skill", "facts"),
    [
        ("cocofors", "last-card", "glasses|sitting|both your cards"),
        ("cocofors", "profile", r"The order is: you, Robot .*(in profile|no power)"),
        ("cocofors", "round-score", r"Fox still has: \w+ \d.*Owl still has: \w+ \d"),
        ("cocofors", "game-score", r"\d+ for you, \d+ for Robot Fox.*score \d+ point"),
        ("finito", "ties", r"Hearts in \w+: \d for you, \d for Robot Fox"),
        ("finito", "matching", r"(On the table|Your card): \w+ and \w+"),
    ],
)
def test_a_question_says_the_facts_that_decide_it(name, skill, facts):
    game = next(game for game in PRESENTERS if game.name == name)
    with speaking("en"):
        for seed in range(10):
            assert re.search(facts, spoken(game, drill(game.teaching.course, skill, seed)))
