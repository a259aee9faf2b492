"""Lessons, their games and drills, in Chromium."""

from itertools import chain, cycle

import pytest

from tests.browser.tab import NEXT_MOVE
from tests.engine.learning import (
    COURSES,
    LESSONS,
    presses_through,
    step_of,
    wrong_try,
)

PHONE = {"width": 320, "height": 740}


def button(action):
    return f"button[name=action][value='{action}']"


def open_at(tab, name, step):
    course, lesson = LESSONS[name]
    tab.page.goto(f"/learn/{course.game}/{lesson.name}")
    for presses in presses_through(course, lesson, leading_on=True)[:step]:
        for action in presses:
            tab.enter(button(action))


@pytest.mark.parametrize(("course", "language"), list(zip(COURSES, cycle(["fr", "en"]))))
def test_a_whole_course_by_keyboard_keeps_the_focus(open_tab, course, language):
    tab = open_tab(language)
    tab.page.goto("/")
    tab.enter(f"a[href='/learn/{course.game}']")
    tab.enter("[aria-current=step]")
    first_game = next(lesson for lesson in course.lessons if lesson.game)
    for lesson in course.lessons:
        assert tab.page.url.endswith(f"/{lesson.name}")
        assert (len(tab.heard()), tab.focused) == (1, "status")
        for action in chain(*presses_through(course, lesson, leading_on=True)):
            if action == "continue":
                assert tab.focused == "do-continue"
            tab.enter(button(action))
            assert len(tab.heard()) == 1
            assert tab.focused not in ("", "main")
        assert (tab.phase, tab.focused) == ("over", "next")
        if lesson is first_game:
            tab.enter("#next")
            play_a_lessons_game(tab)
            tab.enter("#controls .main")
        elif not lesson.game:
            tab.enter("#next")
        elif lesson is not course.lessons[-1]:
            # The other games are tables like the first, and need not be played to go on.
            tab.enter("#to-course")
            later = course.lessons[course.lessons.index(lesson) + 1]
            tab.enter(f"a[href$='/{later.name}']")
    tab.enter("#to-course")
    assert tab.page.locator(".path .tick").count() == len(course.lessons)
    assert tab.page.locator(".path .played").count() == 1


def play_a_lessons_game(tab):
    for _ in range(100):
        assert len(tab.heard()) == 1
        assert tab.focused not in ("", "main")
        if tab.has(button("again")):
            return
        tab.enter(NEXT_MOVE)  # A refusal brings the marks back.
    raise AssertionError("the game went on for ever")


def test_no_caret_is_left_behind_to_draw_a_screen_reader_from_the_focus(open_tab):
    tab = open_tab()
    tab.page.goto("/learn/cocofors/higher")
    *actions, last = chain(*presses_through(*LESSONS["cocofors-higher"], leading_on=True))
    for action in actions:
        tab.enter(button(action))
    # A screen reader keeps a caret in the text that it has read.
    tab.page.locator("#status").evaluate("task => getSelection().collapse(task)")
    tab.enter(button(last))
    assert (tab.focused, tab.page.evaluate("getSelection().type")) == ("next", "None")


@pytest.mark.parametrize("scripts", [True, False], ids=["mouse", "no-javascript"])
def test_a_lesson_by_mouse(open_tab, scripts):
    tab = open_tab(java_script_enabled=scripts)
    tab.page.goto("/learn/cocofors/higher")
    tab.press(wrong_try(step_of("cocofors-higher", 0)))
    assert tab.text("#notice") == "3 is smaller than 4."
    assert scripts or tab.page.url.endswith("#status")
    for presses in presses_through(*LESSONS["cocofors-higher"], leading_on=scripts):
        for action in presses:
            tab.press(action)
    assert tab.phase == "over"


def test_a_card_drawn_by_the_last_seat_stays_on_a_phones_screen(open_tab):
    tab = open_tab("fr", viewport=PHONE)
    open_at(tab, "cocofors-seated", 0)
    tab.page.evaluate("""() => {
      window.widths = [];
      const note = () => widths.push(document.documentElement.scrollWidth);
      document.addEventListener("cartable:scene", note);
    }""")
    tab.enter(button(step_of("cocofors-seated", 0).solution))
    tab.page.wait_for_selector("#scene", state="detached")
    widths = tab.page.evaluate("widths")
    assert len(widths) > 1
    assert max(widths) == PHONE["width"]


def test_axe_finds_nothing_in_any_kind_of_state(open_tab):
    tab = open_tab("fr", viewport=PHONE)
    states = [
        ("cocofors-chifumi", 0, [wrong_try(step_of("cocofors-chifumi", 0))]),
        ("cocofors-scoring", 0, ["sum"]),
        ("cocofors-seated", 0, [step_of("cocofors-seated", 0).solution]),
        ("finito-nothing", 2, ["help", "help"]),
        ("finito-hearts", 0, []),
    ]
    for name, step, actions in states:
        open_at(tab, name, step)
        for action in actions:
            tab.enter(button(action))
        tab.check_accessibility()
    open_at(tab, "cocofors-glasses", 2)
    tab.enter("#next")
    tab.check_accessibility()
