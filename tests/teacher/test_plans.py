"""Ready-made plans, a teacher's own, and the one that is under way."""

import pytest

from tests.support.classes import Class, colleague_of, follow, go, has_news, push, redraw
from tests.support.learning import do_lesson
from webapp.classroom.period.plans import MOST_ACTIVITIES, ready_made
from webapp.games.registry import all_games

LESSON, TABLES = "lesson/cocofors/higher", "tables/cocofors"


def activities(page):
    return [text.partition(" Remove")[0] for text in page.texts("#activities .place-name")]


@pytest.mark.parametrize("few_tablets", [False, True])
def test_each_ready_made_plan_has_a_game_within_ten_minutes_and_half_its_time(app, few_tablets):
    def is_play(place):
        return place.kind == "tables" or not place.on_screen

    with app.test_request_context():
        for game in all_games():
            for ready in game.plans:
                plan, minute, played = ready_made(game.name, ready, few_tablets=few_tablets), 0, 0
                games = []
                for one in plan.activities:
                    assert len(one.places) == len(one.codes)
                    first = one.places[0]
                    if any(map(is_play, one.places)):
                        games.append(minute)
                    elif first.kind == "lesson" and first.activity.lesson.game:
                        games.append(minute + len(first.activity.lesson.parts))  # A minute each.
                    played += one.minutes * sum(map(is_play, one.places)) / len(one.places)
                    minute += one.minutes
                assert (games[0] <= 10, played >= minute / 2, 44 <= minute <= 45) == (True,) * 3
            taught = {name for ready in game.plans for name in ready.lessons}
            assert taught >= set(list(game.teaching.lessons)[:-1])


@pytest.mark.long
def test_one_press_for_each_activity_takes_the_class_through_a_plan(room):
    teacher, pair = room.teacher, room.tablet("Léa", "Noé")
    room.set_options(game="finito", size="3")
    room.open("/plans")
    follow(teacher, "#plan-cocofors-3")
    assert len(push(teacher, "#start-plan").all("main .main")) == 1
    assert go(pair).url == "/learn/cocofors/seated"

    twice = teacher.page
    push(teacher, "#next-step")
    teacher.page = twice
    push(teacher, "#next-step")
    assert redraw(pair).said == (
        "Now: The lesson “The glasses”. Press Let’s go. Done: The lesson “Sitting down”. "
        "Next: We play Cocofors. Last: We tidy up."
    )
    states = [entry["class"] for entry in pair.page.all("#timetable li:has(.icon)")]
    assert states == [["done"], ["now"], ["next"], ["later"], ["later"]]
    assert push(pair, "#go").url == "/learn/cocofors/glasses"

    push(teacher, "#next-step")
    assert "Cocofors" in go(pair).text("h1")
    ticked = {box["value"] for box in room.open("/table-options").all("input[checked]")}
    assert {"cocofors", "3", "seated", "glasses"} <= ticked
    room.push("#next-step")
    assert redraw(pair).text("#prompt") == "Now: Real cards."
    room.push("#step-back")
    assert room.where("Léa").startswith("Table 1")
    room.push("#next-step"), room.push("#next-step")
    assert pair.get("/class").text("#prompt") == "Now: We tidy up."
    follow(teacher, "#next-step")
    assert not teacher.submit("#confirm").all("#timetable")


def test_a_warning_is_shown_and_said_once_and_moves_nobody(room):
    lea = room.tablet("Léa")
    room.push("#start-plan", "/plans/cocofors-1")
    go(lea)
    do_lesson(lea, "cocofors-higher", steps=1)
    room.push("#warn")
    assert has_news(lea)
    assert redraw(lea).said == lea.page.text("#coming-change") == "Soon: The lesson “The chifumi”."
    assert lea.page.text("#progress").startswith("Step 2")
    assert redraw(lea).one("#news").has_attr("data-no-news")
    assert room.open("/projector").all("#coming-change")
    room.push("#next-step")
    assert not redraw(lea).all("#coming-change")


def test_with_no_plan_learning_and_playing_take_one_press_each(room):
    lea = room.tablet("Léa")
    room.push("#learn")
    assert go(lea).url == "/learn/cocofors"
    room.send("course/finito")
    room.push("#seat")
    assert go(lea).text("h1") == "Finito"


def test_a_plan_s_game_is_played_though_another_is_unfinished(room):
    lea = room.tablet("Léa")
    [table] = room.seat(lea)
    room.push("#start-plan", room.make_plan("tables/finito"))
    assert go(lea).text("h1") == "Finito"
    assert lea.get(table.url).phase == "playing", "it is still among her games"


@pytest.mark.long
def test_a_copy_is_changed_and_kept_for_the_teacher_s_other_classes_alone(room):
    teacher = room.teacher
    path = room.push("#copy-plan", "/plans/finito-1").url.removeprefix(room.url)
    push(teacher, "#remove-0")
    twice = teacher.page
    push(teacher, "#up-2")
    teacher.page = twice
    assert "already done" in push(teacher, "#up-2").text("#flashes")
    follow(teacher, "#beside-1")
    push(teacher, "#place-off-adult")
    follow(teacher, "#add-activity")
    push(teacher, "#place-off-other")
    push(teacher, "#remove-0")
    teacher.submit("#naming", title=" <b>Mardi</b> ")
    wanted = ["Real cards", "With the adult", "We play Finito", "Other work"]
    assert (teacher.page.text("h1"), activities(teacher.page)) == ("<b>Mardi</b>", wanted)

    other = Class(teacher)
    assert activities(other.open(path)) == wanted
    assert Class(colleague_of(teacher)).open(path).status == 404
    other.confirm(f"{path}/delete")
    assert room.open(path).status == 404


def test_what_is_done_or_under_way_cannot_be_changed_but_the_rest_can(room):
    lea = room.tablet("Léa")
    kept = room.make_plan(LESSON, TABLES, "off/cards")
    room.push("#start-plan", kept)
    assert not room.open("/plans/today").all("#remove-0, #up-1")
    room.teacher.submit("#editing", change="remove 0")
    push(room.teacher, "#down-1")
    assert "Next: Real cards." in redraw(lea).said
    room.send("challenges/cocofors")
    assert activities(room.open("/plans/today")) == [
        *("The lesson “Bigger”", "Challenges", "Real cards", "We play Cocofors")
    ]
    assert len(activities(room.open(kept))) == 3


@pytest.mark.long
def test_a_plan_has_limits(room):
    path = room.make_plan(["off/cards"] * 4, *["off/other"] * MOST_ACTIVITIES)
    assert f"{MOST_ACTIVITIES} activities at most" in room.teacher.page.text("#flashes")
    assert not room.teacher.page.all("#beside-0")
    room.open(f"{path}/add")
    assert room.teacher.submit("#choosing", place="lesson/cocofors/none").status == 400


@pytest.mark.parametrize("game", ["cocofors", "finito"])
def test_the_timetable_prints_with_ten_words_in_pictures(room, game):
    page = room.open(f"/plans/{game}-1-few/timetable")
    assert page.texts("#timetable li")[-3:] == ["Real cards", "With the adult", "We tidy up"]
    assert len(page.all("#glossary li:has(svg, .card) > b")) == 10
