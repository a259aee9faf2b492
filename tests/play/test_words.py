"""What a table says unasked, and what its ask buttons answer."""

import re
from collections import Counter
from itertools import chain
from statistics import median

import pytest

from tests.support.classes import push
from tests.support.client import Visitor, next_action
from tests.support.games import GAMES, TAUGHT_GAMES
from tests.support.learning import do_lesson
from tests.support.tables import ALL_SPECIALS, sit_down, stored_match
from webapp.games.finito.names import pictures_name
from webapp.games.registry import PRESENTERS
from webapp.web.i18n import speaking

COCOFORS = {
    "hands": [["stone-6", "leaf-7"], ["leaf-8", "branch-2"], ["stone-3", "stone-4"]],
    "discard": ["leaf-4"],
    "draw": ["mushroom-8", "stone-2", "branch-3"],
}
LAST_CARD = {**COCOFORS, "hands": [["leaf-7"], ["leaf-8", "branch-2"]]}


def word_count(words):
    return len(re.findall(r"\S*\w\S*", words))


def words_per_turn(visitor, turns):
    """A turn lasts until the computer has answered it."""
    counts = [0]
    while len(counts) <= turns and visitor.page.phase == "playing":
        said = visitor.press(next_action(visitor.page), htmx=True).said
        counts[-1] += word_count(said)
        counts += [0] * ("Robot" in said)
    return counts[:-1]


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_the_median_turn_against_one_computer_has_at_most_40_words(app, game, language):
    visitor, counts = Visitor(app, language), []
    for seed in ("1", "2"):
        visitor.start(game, seed=seed)
        counts += words_per_turn(visitor, 7)
    assert len(counts) > 10
    assert median(counts) <= 40, counts


@pytest.mark.parametrize("game", TAUGHT_GAMES)
def test_a_turn_of_a_lessons_game_has_one_rule_at_most_and_none_comes_twice(visitor, game):
    teaching = next(one.teaching for one in PRESENTERS if one.name == game)
    first = next(lesson for lesson in teaching.course.lessons if lesson.game)
    visitor.set(hints="always")
    do_lesson(visitor, f"{game}-{first.name}")
    said = [push(visitor, "#next").text("#status")]
    while len(said) < 12 and visitor.page.phase == "playing":
        said.append(visitor.press(next_action(visitor.page), htmx=True).said)
    with speaking("en"):
        rules = set(map(teaching.rule, teaching.course.skills))
    told = [[rule for rule in rules if rule in words] for words in said]
    assert max(map(len, told)) == 1
    assert max(Counter(chain(*told)).values()) == 1
    assert median(map(word_count, said)) <= 50


def test_every_card_on_a_finito_table_has_been_announced(visitor):
    heard = visitor.start("finito", seed="2", players="3").text("#status")
    for _ in range(8):
        with speaking("en"):
            table = map(pictures_name, stored_match(visitor).public_view().table)
            assert [name for name in table if name not in heard] == []
        heard += visitor.press(next_action(visitor.page), htmx=True).said
    assert "New: " in heard
    assert visitor.page.text("#summary").count("On the table") == 1
    assert re.search("(has|have) the most hearts in", visitor.page.text("#summary"))


def test_the_ask_buttons_answer_with_my_cards_the_table_and_who_leads(visitor):
    position = {**COCOFORS, "scores": [3, 12, 0], "direction": -1}
    page = sit_down([visitor, None, None], "cocofors", position, hints="off")
    answers = {ask["id"]: page.text(ask["formaction"]) for ask in page.all("#asks button")}
    assert answers["ask-cards"] == "Stone 6. Leaf 7."
    assert "Top card: Leaf 4." in answers["ask-where"]
    assert "Play goes anticlockwise." in answers["ask-where"]
    assert answers["ask-leads"] == "You: 3 points. Robot Fox: 12 points. Robot Owl: 0 points."


def test_a_card_is_received_with_its_power(visitor):
    position = {**COCOFORS, "discard": ["branch-10"], "draw": ["branch-9"]}
    position["hands"] = [["leaf-2"], *COCOFORS["hands"][1:]]
    sit_down([visitor, None, None], "cocofors", position, {"specials": ALL_SPECIALS})
    assert visitor.press("draw", htmx=True).said.startswith("You draw Branch 9, hat.")


def test_undo_says_which_move_and_in_which_round(visitor):
    sit_down([visitor, None], "cocofors", LAST_CARD, {"rounds": 2})
    visitor.press("play leaf-7")
    visitor.press("deal")
    said = visitor.press("undo", htmx=True).said
    assert said.startswith("This move is taken back: “You play Leaf 7.” Round 1 of 2.")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
def test_a_table_with_no_scores_names_no_winner_and_quotes_no_points(visitor, game):
    options = {"rounds": "1"} if game == "cocofors" else {}
    table, said = visitor.start(game, seed="3", style="no-scores", **options).url, []
    while visitor.page.phase == "playing":
        if not visitor.page.all("#do-draw.main") and len(said) % 3 == 0:
            said.append(
                visitor.press("coach", htmx=True).text("#status, #controls, #helps, #behind-help")
            )
        said.append(visitor.press(next_action(visitor.page), htmx=True).said)
    said.append(visitor.get(visitor.page.one("#do-review")["href"]).text())
    said.append(visitor.get(f"{table}/log").text())
    assert re.findall(r"\b(?:wins?|points?|leads?)\b", " ".join(said)) == []
