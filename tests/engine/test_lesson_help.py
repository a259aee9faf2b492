"""No help, sum or clue leads to a refused answer, in any step or drill."""

import pytest

from rules_engine.finito.scoring import tally
from rules_engine.teaching.runner import answer_action
from rules_engine.teaching.tasks import NOT_THERE, Seats, seats
from tests.engine.learning import COURSES, beginnings, every_try, path, press

each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)


@pytest.fixture(scope="module")
def situations():
    """By game, the moment before each good move of every step and of many drills."""
    return {
        course.game: [moment for start in beginnings(course, 4, 25) for moment in path(start)[:-1]]
        for course in COURSES
    }


def held(test):
    return lambda facts, view: [card for card in view.hand if test(card, facts)]


def seat_if(test, seat, other=()):
    return lambda facts, view: [seats(seat) if test(facts, view) else seats(*other)]


def neighbour(view, seat, step):
    return [seats((seat + step) % len(view.hand_sizes))]


def higher_of(mine, theirs):
    return [
        seats(*(seat for seat, score in enumerate((mine, theirs)) if score == max(mine, theirs)))
    ]


def glasses(facts, view):
    """Who plays next, or else who wins with their last card."""
    has = "glasses" in facts["card"].characters
    return [seats(*(() if has else (0,)))] if len(view.hand) == 1 else [seats(0 if has else 1)]


def on_the_table(facts, view):
    found = [card for card in view.table if {facts["first"], facts["second"]} & {*card.pictures}]
    return found or ["under-pile"]


# What a pupil presses who takes each clue at its word. It reads the clue and the table, no more.
FOLLOWING = {
    "cocofors": {
        "higher": held(lambda c, f: c.symbol is f["symbol"] and c.number > f["number"]),
        "chifumi": held(lambda c, f: c.symbol is f["symbol"]),
        "diamond": held(lambda c, f: c.diamond),
        "seated": held(lambda c, f: "seated" in c.characters),
        "glasses": held(lambda c, f: "glasses" in c.characters),
        "find": held(lambda c, f: (c.symbol, c.number) == (f["symbol"], f["number"])),
        "profile": held(lambda c, f: "profile" in c.characters),
        "stuck": lambda f, v: ["draw", NOT_THERE],
        "drawn": lambda f, v: [f["card"], "keep"],
        "hat": lambda f, v: ["tap"],
        "can-draw": lambda f, v: [int(len(v.discard) > 1)],
        "stops": seat_if(lambda f, v: 0 not in v.hand_sizes, 1),
        "again": glasses,
        "is-seated": lambda f, v: [seats(*range(1, len(v.hand_sizes)))],
        "not-seated": lambda f, v: [seats()],
        "first-card": lambda f, v: [seats()],
        "next": lambda f, v: neighbour(v, 0, v.direction),
        "turned": lambda f, v: neighbour(v, 0, -v.direction),
        "profile-for-two": lambda f, v: [seats(1)],
        "shows": lambda f, v: [seats(*(s for s in v.owe_tap if s or v.slap != "race"))],
        "points": lambda f, v: [sum(c.number for hand in v.shown_hands.values() for c in hand)],
        "no-points": lambda f, v: [0],
        "starts": lambda f, v: neighbour(v, f["seat"].numbers[0], 1),
        "wins": lambda f, v: higher_of(f["before"] + f["points"], f["theirs"]),
    },
    "finito": {
        "draw": lambda f, v: ["draw"],
        "picture": held(lambda c, f: f["picture"] in c.pictures),
        "find-picture": held(lambda c, f: f["picture"] in c.pictures),
        "find-colour": held(lambda c, f: c.colour is f["colour"]),
        "find-heart": held(lambda c, f: not c.number),
        "pictures": on_the_table,
        "takes": lambda f, v: ["on-table"],
        "takes-nothing": lambda f, v: ["under-pile"],
        "refill": lambda f, v: [f["size"] - f["left"]],
        "leader": lambda f, v: higher_of(f["mine"], f["theirs"]),
        "tie": lambda f, v: [seats(0, 1)],
        "nobody": lambda f, v: [seats()],
        "add": lambda f, v: [sum(c.number for c in v.taken[0] if c.colour is f["colour"])],
        "crown": lambda f, v: [c for c in v.taken[0] if tally(v.taken, c.colour).leaders == (0,)],
        "behind": lambda f, v: [0],
        "total": lambda f, v: [sum(c.number for c in v.taken[0] if c.colour in f["colours"])],
        "wins": lambda f, v: higher_of(*v.scores),
        "pile": seat_if(lambda f, v: v.pile_size, 1),
        "misses": seat_if(lambda f, v: f["count"] != f["most"], 1),
    },
}


def presses_for(moment, found):
    question = moment.question
    if question is None:
        actions = (f"play {one}" if hasattr(one, "id") else one for one in found)
        return [action for action in actions if action in moment.tries]
    if question.prompt.key == "how-many-taken":
        return [answer_action(len(found))]
    return [answer_action(one) for one in found or [NOT_THERE] if one in question.choices]


@each_course
@pytest.mark.long
def test_whoever_follows_a_clue_is_right(situations, course):
    for moment in situations[course.game]:
        clue = moment.clue
        follow = FOLLOWING[course.game][clue.key.removeprefix("clue-")]
        presses = presses_for(moment, follow(clue.facts, moment.view))
        assert presses, clue
        for action in presses:
            assert moment.act(action).mistake is None, clue


# For each rule that help can state, the reasons for which the answer may then be right.
DECIDES = {
    "cocofors": {
        "reading": "found not-there", "higher": "higher", "pair": "chifumi", "diamond": "diamond",
        "maybe-none": "clue-stuck", "drawing": "draw",
        "play-or-keep": "higher chifumi diamond keep",
        "empty-pile": "reshuffle", "nothing-to-draw": "no-card", "seated": "seated",
        "only-seated": "no-seated", "first-card": "first-card", "glasses": "glasses",
        "only-glasses": "no-glasses", "glasses-first": "glasses", "last-wins": "win",
        "last-card": "last-glasses", "follow-the-order": "next", "profile": "profile turned",
        "two-players": "profile-for-two", "hat": "tap", "covered": "tap", "race": "tap shows-race",
        "shown-hand": "shows-forgot shows-paid", "round-score": "points",
        "winner-only": "no-points",
        "next-round": "starts", "game-score": "wins", "shared-win": "tie",
    },
    "finito": {
        "reading": "found not-there", "turn": "draw", "matching": "picture two-pictures",
        "several": "picture two-pictures", "nothing": "nothing", "played-card": "on-table",
        "hearts": "lead leader no-points", "own-numbers": "points", "ties": "tie points",
        "no-heart": "nobody", "refilling": "refill no-refill", "end": "pile-over pile-goes-on",
        "stuck": "misses-over misses-goes-on", "total": "total points", "highest-wins": "wins",
        "shared-win": "shared-win", "leading": "number-first", "not-leading": "heart-first",
    },
}  # fmt: skip


@each_course
def test_help_states_the_rule_that_decides(situations, course):
    for moment in situations[course.game]:
        rule, why = moment.rule, moment.why_solution.key.removeprefix("why-")
        # A last card wins, whichever rule lets it be played.
        assert why in (*DECIDES[course.game][rule.facts.get("skill", rule.key)].split(), "win")


@each_course
def test_what_is_pointed_at_is_right_and_what_is_ruled_out_is_wrong(situations, course):
    for moment in situations[course.game]:
        helped = press(moment, ["help"] * 3)
        assert helped.act(helped.pointed).mistake is None
        for action in helped.ruled_out:
            assert helped.act(action).mistake


@each_course
def test_the_sum_comes_to_the_answer(situations, course):
    summed = [one for one in situations[course.game] if one.question and one.question.sum]
    assert summed
    for moment in summed:
        total, (right,) = sum(moment.question.sum.terms), moment.question.right
        if isinstance(right, Seats):
            assert [right] == higher_of(total, moment.view.scores[1])
        else:
            assert total == right


def test_the_reason_against_a_choice_is_not_true_of_the_right_one(situations):
    for moment in situations["finito"]:
        for tried in every_try(moment) if moment.step.skill == "choosing" else ():
            if tried.mistake and tried.mistake.idea == "numbers-without-hearts":
                assert moment.why_solution.facts["card"].hearts
            elif tried.mistake:
                assert tried.mistake.explanation.facts["count"] < moment.why_solution.facts["count"]
