"""The map, the lessons' games, and coming back on a later day."""

import re
import time
from pathlib import Path

import pytest
from sqlalchemy import select

import webapp
from tests.engine.learning import COURSES
from tests.storage.test_limits import purged
from tests.support.classes import follow, push
from tests.support.client import Visitor, next_action, text_of
from tests.support.learning import answer_all, do_lesson, levels, play_game, solve_with_help
from tests.support.tables import sit_down, stored_match
from webapp.games.registry import PRESENTERS
from webapp.learn.friends import FRIENDS
from webapp.storage.days_of_use import DaysOfUse
from webapp.storage.learning import StoredEvidence
from webapp.storage.purging import GUEST_GAMES_KEPT
from webapp.storage.session import db
from webapp.web.i18n import speaking

pytestmark = pytest.mark.own_queries
DAY = 24 * 3600
HAND = ["leaf-8", "leaf-3", "stone-2", "stone-4"]
POSITION = {"hands": [HAND, ["branch-2", "branch-4"]], "discard": ["leaf-7"], "draw": ["branch-6"]}


def go_on(visitor):
    return follow(visitor, "#next") if visitor.page.all("a#next") else push(visitor, "#next")


def marked(page):
    return bool(page.all("#hand [aria-disabled=true]"))


def first_game(visitor):
    do_lesson(visitor, "cocofors-higher")
    do_lesson(visitor, "cocofors-chifumi")
    return go_on(visitor)


def obey(page, words):
    """The button that these words end by naming, or else the one that asks for more help."""
    last = re.split(r"(?<=[.?!]) ", words)[-1].lower()
    for button in page.all("#board button[name=action]"):
        name = text_of(button.select_one(".word, .label, .amount, .visually-hidden") or button)
        if "pile" not in button["class"] and button["value"] in ("tap", "keep", "continue"):
            name = text_of(button)
        parts = name.lower().split(", ")
        names = [parts[0], " and ".join(parts[:2])]
        forms = ("play {}.", "play your {} card.", "press {}.", "choose “{}”.", "choose {} (")
        if any(last.startswith(form.format(one)) for one in names for form in forms):
            return button["value"]
    return "help"


@pytest.mark.parametrize("channel", ["the guide's words", "the announcements"])
@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)
@pytest.mark.sqlite
@pytest.mark.long
def test_a_player_who_only_obeys_finishes_the_course(visitor, course, channel):
    """It knows no rule. In a game it tries any card that is not said to be unplayable."""
    page, steps, games = visitor.get(f"/learn/{course.game}"), set(), []
    for _ in range(1000):
        if page.url == f"/learn/{course.game}" and not page.all("#next"):
            break
        if page.all("#next"):
            page = visitor.get(go_on(visitor).url, htmx=True)
            games += [len(steps)] * page.url.startswith("/table/")
            continue
        words = page.said if channel == "the announcements" else page.text("#status")
        if page.url.startswith("/table/"):
            action = next_action(page)
        else:
            steps.add((page.url, page.soup.main["data-step"]))
            action = obey(page, words)
        page = visitor.press(action, htmx=True)
        assert "mistaken" not in page.html
    assert len(steps) == sum(len(lesson.parts) for lesson in course.lessons)
    assert (games[0] <= 8, len(games)) == (True, sum(bool(one.game) for one in course.lessons))
    assert page.text("#status") == "You know the whole game!"
    assert len(page.all(".path > .done")) == len(course.lessons)


@pytest.mark.long
def test_after_the_basic_rules_the_map_says_so_and_offers_free_play_and_the_real_cards(visitor):
    for name in ("matching", "several", "nothing", "hearts"):
        assert not visitor.get("/learn/finito").all("#status, #free-play")
        do_lesson(visitor, f"finito-{name}")
        play_game(visitor)
    page = go_on(visitor)
    assert page.text("#status") == "You know the basic rules!"
    assert page.one("#next")["href"] == "/learn/finito/choosing"
    assert page.one("#mission")["href"] == "/companion/finito/mission-hearts"
    assert not push(visitor, "#free-play").all("#notice")


def test_the_map_leads_to_a_game_that_waits_and_it_is_the_same_table(visitor):
    table = first_game(visitor)
    visitor.get("/learn/cocofors")
    assert go_on(visitor).url == table.url


def test_play_deals_the_size_that_is_reached_and_the_whole_game_is_one_press_away(visitor):
    def size(button):
        visitor.get("/")
        push(visitor, button)
        return stored_match(visitor).rules.size

    assert (size("#play-cocofors"), size("#play-whole-cocofors")) == ("small", "whole")
    do_lesson(visitor, "cocofors-seated")
    play_game(visitor)
    assert (size("#play-cocofors"), size("#play-finito")) == ("medium", "small")


def test_a_game_stays_done_once_its_table_is_deleted_and_again_deals_the_same_kind(app, visitor):
    do_lesson(visitor, "cocofors-chifumi")
    play_game(visitor)
    visitor.press("again")
    assert not any(card.diamond for card in stored_match(visitor).view(0).hand)
    assert stored_match(visitor).record()["position"]
    assert "tables" not in purged(app, DaysOfUse(), range(1, GUEST_GAMES_KEPT + 2))
    assert visitor.get("/learn/cocofors").texts(".done .stop > b") == ["The chifumi"]


@pytest.mark.parametrize("game", PRESENTERS, ids=lambda game: game.name)
@pytest.mark.long
def test_a_rule_that_no_step_taught_is_told_once_along_the_path(app, visitor, game):
    with app.test_request_context(), speaking("en"):
        rules = {game.teaching.rule(skill): skill for skill in game.teaching.skills}
    course, told = game.teaching.course, []
    visitor.set(hints="always")
    for lesson in [one for one in course.lessons if one.game][:3]:
        do_lesson(visitor, f"{game.name}-{lesson.name}")
        notices = [go_on(visitor).text("#notice")]
        while "again" not in visitor.page.actions:
            notices.append(visitor.press(next_action(visitor.page), htmx=True).text("#notice"))
            assert notices[-1] in visitor.page.said
        new = [skill for notice in notices for rule, skill in rules.items() if rule in notice]
        assert course.taught_by(lesson).isdisjoint(new)
        told += new
    assert 2 <= len(told) == len(set(told))


@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({}, False),
        ({"hints": "always"}, True),
        ({"scanning": "step"}, True),
        ({"shortcuts": "on"}, True),
    ],
)
def test_marks_fade_in_a_lessons_game_unless_the_pupil_needs_them(visitor, settings, kept):
    visitor.set(**settings)
    page = first_game(visitor)
    assert bool(page.all("#hand .playable")) == kept
    assert kept or visitor.press("hint").all("#hand .playable")
    assert marked(sit_down([visitor, None], "cocofors", POSITION)) or not kept
    assert marked(visitor.page), "free play keeps them"


def sit(visitor, top="leaf-7"):
    return sit_down([visitor, None], "cocofors", {**POSITION, "discard": [top]}, hints="fading")


def test_marks_fade_for_a_known_rule_stay_for_the_others_and_come_back_after_a_slip(visitor):
    assert marked(sit(visitor))
    do_lesson(visitor, "cocofors-higher")
    assert marked(sit(visitor, top="stone-9")), "the leaves go by the chifumi"
    assert not marked(sit(visitor))
    assert marked(visitor.press("play stone-2"))


def test_with_faded_marks_a_game_is_evidence(visitor):
    do_lesson(visitor, "cocofors-higher")
    sit(visitor)
    visitor.press("play leaf-8")
    with visitor.client.application.app_context():
        in_games = select(StoredEvidence.skill, StoredEvidence.outcome).filter_by(source="game")
        assert db().execute(in_games).all() == [("higher", "alone")]


def test_a_hint_or_the_coach_asked_with_marks_showing_says_nothing_against_anybody(visitor):
    for press in ("hint", "coach") * 2:
        sit(visitor)
        visitor.press(press)
        visitor.press("play leaf-8")
    assert levels(visitor, "cocofors") == {"higher": "met"}


def test_a_later_day_offers_a_few_questions_on_what_went_wrong_then_a_game(visitor, time_machine):
    do_lesson(visitor, "cocofors-higher")
    visitor.get("/learn/cocofors/chifumi")
    while visitor.page.phase == "playing":
        solve_with_help(visitor)
        visitor.press("continue")
    assert visitor.get("/learn/cocofors").text("#next > b") == "The chifumi"
    time_machine.move_to(time.time() + DAY)
    visitor.get("/learn/cocofors")
    page = go_on(visitor)
    assert (page.url, page.text("#progress")) == ("/warm-up/cocofors", "Step 1 of 3")
    assert page.all("#chifumi")
    assert follow(visitor, "#do-skip").url == "/learn/cocofors/chifumi"
    visitor.get(page.url)
    answer_all(visitor)
    assert go_on(visitor).url.startswith("/table/")
    assert not visitor.get("/learn/cocofors").all(".warm-up")


@pytest.mark.parametrize("address", ["/practise/cocofors", "/check/cocofors"])
@pytest.mark.long
def test_whoever_finishes_early_in_class_is_led_to_the_next_lesson_or_game(room, address):
    tablet = room.tablet("Léa")
    tablet.get(address)
    end = answer_all(tablet)
    assert end.one("[data-focus]") == end.one("main .main") == end.one("#next")
    assert go_on(tablet).url == "/learn/cocofors/higher"
    table = first_game(tablet)
    tablet.get(end.url if "check" in address else f"{address}?done=1")
    assert go_on(tablet).url == table.url


def test_every_friend_can_be_earned_and_then_lives_on_the_map(app, visitor):
    taught = [game.teaching.lessons.values() for game in PRESENTERS if game.teaching]
    friends = [friend for lessons in taught for words in lessons for friend in words.friends]
    sprite = (Path(webapp.__file__).parent / "static/art/forest.svg").read_text()
    assert sorted(friends) == sorted(FRIENDS)
    assert {*friends} <= {*re.findall('<symbol id="(.*?)"', sprite)}
    assert "The beaver moves in." in do_lesson(visitor, "finito-several").said
    assert visitor.get("/learn/finito").texts(".dweller") == ["The beaver"]
    assert not Visitor(app).get("/learn/finito").all(".dweller")
