"""What a course reads in a real game: mistaken ideas, skills shown, and rules coming into play."""

import pytest

from rules_engine import Match
from rules_engine.teaching.in_games import evidence_of_move
from rules_engine.teaching.rule_reminders import reminders
from tests.engine.learning import COURSES
from tests.engine.playing import random_game

COCOFORS, FINITO = COURSES


def cocofors(top, hand, **position):
    hands = [hand.split(), ["stone-9", "stone-10"], ["mushroom-9", "mushroom-10"]]
    position = {"hands": hands, "discard": top.split(), "draw": ["branch-10"], **position}
    return Match.from_position("cocofors", position, options={"specials": ["hat"]})


@pytest.mark.parametrize(
    ("top", "hand", "action", "idea"),
    [
        ("leaf-7", "leaf-3", "play leaf-3", "lower-number"),
        ("leaf-7", "branch-7", "play branch-7", "equal-number"),
        ("leaf-7", "stone-2", "play stone-2", "chifumi-backwards"),
        ("leaf-7", "branch-8", "play branch-8", "bigger-elsewhere"),
        ("leaf-7", "branch-2", "play branch-2", "chifumi-across"),
        ("leaf-1", "branch-2", "play branch-2", "anything-on-diamond"),
        ("leaf-7", "leaf-8", "draw", "needless-draw"),
        ("leaf-7", "mushroom-2", "draw", "missed-chifumi"),
        ("leaf-7", "stone-1", "draw", "missed-diamond"),
        ("leaf-7", "leaf-8", "tap", "needless-tap"),
    ],
)
def test_a_refusal_names_its_mistaken_idea(top, hand, action, idea):
    assert COCOFORS.diagnose(cocofors(top, hand), 0, action).idea == idea


@pytest.mark.parametrize(
    ("discard", "hand", "idea"),
    [
        ("leaf-5", "leaf-8 stone-2", "missed-hat"),
        ("leaf-6 leaf-5", "leaf-8 stone-2", "covered-hat"),
        ("leaf-5", "leaf-8", None),
    ],
)
def test_a_forgotten_tap_is_a_mistake_unless_the_round_ends(discard, hand, idea):
    mistake = COCOFORS.diagnose(cocofors(discard, hand, owe_tap=[0]), 0, "play leaf-8")
    assert (mistake and mistake.idea) == idea


@pytest.mark.parametrize(
    ("hand", "action", "skill"),
    [
        ("leaf-8", "play leaf-8", "higher"),
        ("mushroom-2", "play mushroom-2", "chifumi"),
        ("stone-1", "play stone-1", "diamond"),
        ("stone-2", "draw", "drawing"),
    ],
)
def test_a_real_move_shows_a_skill(hand, action, skill):
    assert COCOFORS.skills_shown(cocofors("leaf-7", hand).play(0, action)) == (skill,)


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)
def test_the_guide_tells_each_rule_once_one_to_a_turn_and_games_bring_them_all_up(course):
    heard, last = set(), course.lessons[-1].game
    options = {**last.options, **({"rounds": 2} if course is COCOFORS else {})}
    for seed in range(20):
        moments = random_game(course.game, 3, seed, options)
        said, this_turn = [], set()
        for moment in moments:
            if moment.turn != 0 or moment.phase != "playing":
                this_turn = set()
            elif due := reminders(course, moment, 0, heard).due:
                said += {due} - this_turn
                this_turn.add(due)
                assert len(this_turn) == 1
        assert len(said) == len(set(said))
        heard.update(reminders(course, moments[-1], 0, heard).told)
    assert heard == set(course.skills) - {"reading"}


def judged(course, match, action):
    pieces = evidence_of_move(course, match, match.play(0, action), (), asked=False)
    return {piece.skill: piece.outcome for piece in pieces}


def test_a_game_judges_playing_the_glasses_before_the_last_card():
    position = {"hands": [["leaf-9", "leaf-10"], ["stone-2"]], "discard": ["leaf-2"]}
    match = Match.from_position("cocofors", position, options={"specials": ["glasses"]})
    assert judged(COCOFORS, match, "play leaf-9")["last-card"] == "alone"
    assert judged(COCOFORS, match, "play leaf-10")["last-card"] == "wrong"


def test_a_game_judges_taking_several_only_against_a_card_that_takes_the_same_and_more():
    hand = ["red-1-boat-fish", "red-3-boat-chest", "red-4-cauldron-key"]
    position = {
        "hands": [hand, ["blue-1-drum-ladder", "blue-1-fish-key"]],
        "table": ["green-2-boat-ladder", "green-heart-fish-ladder", "green-3-drum-key"],
        "draw": ["blue-2-key-moon", "blue-3-boat-drum"],
    }
    match = Match.from_position("finito", position)
    assert [judged(FINITO, match, f"play {card}") for card in hand] == [
        {"matching": "alone", "several": "alone"},
        {"matching": "alone", "several": "wrong"},
        {"matching": "alone"},
    ]
