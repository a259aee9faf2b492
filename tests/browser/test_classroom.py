import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import NAMES, Lesson, classroom_server, press, shows
from tests.engine.learning import LESSONS, presses_through

COURSE, HIGHER = LESSONS["cocofors-higher"]
LESSON, STEPS = f"lesson/cocofors/{HIGHER.name}", presses_through(COURSE, HIGHER)
PHONE = {"width": 320, "height": 640}
# Leaf 5 wears a hat.
A_HAT_TO_PLAY = {
    "hands": [
        ["leaf-5", "branch-2", "mushroom-2"],
        ["leaf-8", "branch-4", "stone-4"],
        ["leaf-9", "stone-2", "branch-3"],
        ["stone-1", "stone-3", "branch-1"],
    ],
    "discard": ["stone-6"],
    "draw": ["branch-6", "branch-8", "stone-7", "stone-8", "stone-9", "branch-9"],
}


@pytest.fixture
def school(tmp_path):
    with classroom_server(tmp_path) as running:
        yield running
        assert "Traceback" not in running.output, running.output


def stack_the_deck(server, name, position):
    """Before anybody has played at that pupil's table."""
    theirs = "SELECT table_id FROM seats JOIN learners ON learner_id = id WHERE learners.name = ?"
    with closing(sqlite3.connect(server.data / "cartable.sqlite3")) as data, data:
        (table,) = data.execute(theirs, [name]).fetchone()
        data.execute("UPDATE tables SET position = ? WHERE id = ?", [json.dumps(position), table])
    server.restart()  # The teacher's board has read the deal that was there.


def split(names, sizes):
    rest = iter(names)
    return [[next(rest) for _ in range(size)] for size in sizes]


def test_a_whole_lesson_with_11_pupils_on_4_tablets(school, open_tab):
    lesson = Lesson(school, open_tab, NAMES[:11])
    teacher, groups = lesson.teacher, split(NAMES, [4, 4, 2, 1])
    assert not teacher.page.evaluate("isSecureContext")
    tablets = [lesson.tablet(*group) for group in groups]
    *_, pair, own = tablets
    (rose, sacha), (theo,) = groups[-2:]
    shows(teacher, "#count", "Here: 11 of 11")

    # A lesson on the projector, which every tablet follows.
    lesson.choose(LESSON.replace("lesson", "projector"))
    for tablet in tablets:
        press(tablet, ".curtain #go")
    for action in STEPS[0]:
        teacher.press(action)
    for tablet in tablets:
        shows(tablet, "#progress", "Step 2")
    assert sum(text.startswith("Step 2") for text in own.heard()) == 1

    # The same lesson on the tablets, in turn.
    press(teacher, "#to-board")
    press(teacher, "#other-activity")
    press(teacher, "#tiles > :first-child")
    for tablet in tablets:
        press(tablet, ".curtain #go")
    turns = set()
    for _ in STEPS:
        turns.add(pair.text("#whose"))
        while not pair.has("button.pointed"):
            pair.press("help")
        pair.click("button.pointed")
        if pair.has("#do-continue"):
            pair.press("continue")
    assert turns == {rose, sacha}
    teacher.heard()
    own.click("#need-help")
    shows(teacher, "#request-list", f"Help needed: {theo}.")
    assert teacher.heard() == [f"Help needed: {theo}."]
    teacher.click("#request-list button")

    # A table with a shared tablet, a pupil's own and the computer.
    press(lesson.open("/tables"), "#options")
    teacher.page.check("#fill-all")
    teacher.page.check("#sharing-passed")
    teacher.page.check("#specials-hat")
    press(teacher, "#table-options button")
    teacher.click("#seat")
    stack_the_deck(school, theo, A_HAT_TO_PLAY)
    for tablet in tablets:
        press(tablet, ".curtain #go")
        assert tablet.phase == "playing"
    assert own.page.locator(".player b").all_inner_texts() == [rose, sacha, "You", "Robot Fox"]
    own.page.focus("#card-stone-2")
    own.heard()
    pair.press("ready")
    pair.press("play leaf-5")
    shows(own, "#top", "Leaf 5")
    assert own.heard() == [f"{rose} plays Leaf 5, hat. {sacha} is playing."]
    assert own.focused == "card-stone-2"
    own.press("tap")
    assert "Well spotted" in own.heard()[0]

    teacher.click("#pause")
    for tablet in tablets:
        shows(tablet, "h1", "Look at your teacher.")
    assert own.heard() == ["Look at your teacher. Your place is kept."]
    teacher.click("#pause")
    for tablet in tablets:
        shows(tablet, "h1", "Cocofors")

    # A tablet dies, and its pupil takes another.
    table = own.page.url
    own.page.context.close()
    own = lesson.tablet(theo)
    press(own, "#ask")
    teacher.click("#request-list [id^=allow-]:is(button)")
    shows(own, "h1", f"Hello, {theo}!")
    press(own, "#go")
    assert (own.page.url, own.has("#card-leaf-9")) == (table, True)

    school.restart(crash=True)
    expect(pair.page.locator("#trouble")).to_be_hidden(timeout=30_000)
    for action in ("ready", "tap", "play leaf-8"):
        pair.press(action)
    shows(own, "#prompt", "Your turn")

    press(teacher, "#tab-report")
    grid = teacher.page.locator("#grid")
    expect(grid).to_be_hidden()
    teacher.page.click("summary")
    expect(grid.locator("th.name")).to_have_count(11)

    # Next week, on other tablets.
    press(teacher, "#tab-dashboard")
    teacher.page.click("#more summary")
    press(teacher, "#end")
    press(teacher, "#confirm button")
    shows(own, "h1", "Wait for your teacher")
    teacher.click("#start")
    for tablet in (*tablets[:-1], own):
        shows(tablet, "h1", "Press your name")
    own, pair = lesson.join(tablets[0], theo), lesson.join(tablets[1], sacha, rose)
    shows(teacher, "#count", "Here: 3 of 11")
    teacher.click("#seat")
    for tablet in (own, pair):
        press(tablet, ".curtain #go")
    assert own.page.url == table
    own.press("play leaf-9")
    shows(pair, "#strip", f"{theo} plays Leaf 9")


def test_a_class_of_30_is_seated_in_12_presses_or_fewer(school, open_tab):
    lesson = Lesson(school, open_tab, NAMES, "fr")
    # The pupils' presses are not the point here, so they need no page drawn.
    for group in split(NAMES, [4, 4, 4, 4, 4, 4, 3, 3]):
        lesson.join_unseen(*group)
    shows(lesson.teacher, "#count", "30 sur 30")
    lesson.teacher.click("#seat")
    expect(lesson.teacher.page.locator("#table-list .pupil")).to_have_count(30)
    assert lesson.presses == 9


def test_a_live_update_keeps_what_is_ticked_chosen_and_open(school, open_tab):
    lesson = Lesson(school, open_tab, NAMES[:3])
    page = lesson.open("/tables").page
    page.get_by_label("Ambre").check()
    with lesson.teacher.update():
        pupil = lesson.tablet("Adam")
    expect(page.get_by_label("Ambre")).to_be_checked()

    press(teacher := lesson.open("/plans/cocofors-1"), "#start-plan")
    press(pupil, "#go")
    step = page.locator(".covered-step")
    expect(step).to_be_hidden()
    page.click("#steps-cover summary")
    pupil.click("#need-help")
    teacher.click("#request-list button")
    expect(step).to_be_visible()

    pupil.page.goto("/play/cocofors")
    pupil.page.click("#more-choices > summary")
    pupil.page.fill("#seed", "123")
    pupil.page.check("#players-3")
    pupil.page.press("#seed", "End")
    teacher.click("#warn")
    shows(pupil, "#coming-change", "Soon: The lesson “The chifumi”.")
    pupil.page.keyboard.type("4")
    assert pupil.page.input_value("#seed") == "1234"
    expect(pupil.page.locator("#players-3")).to_be_checked()


def test_a_lesson_without_javascript(school, open_tab):
    lesson = Lesson(school, open_tab, NAMES[:2], java_script_enabled=False)
    tablets, teacher = [lesson.tablet(name) for name in NAMES[:2]], lesson.open()
    teacher.click("#seat")
    for tablet in tablets:
        tablet.click("a:has(span:text('What’s new?'))")
        tablet.click("#go")
        assert tablet.phase == "playing"
    tablets[0].click("#need-help")
    teacher.click("#pause")
    assert "Help needed: Adam." in teacher.text("#request-list")
    tablets[1].click("#hand button")
    assert tablets[1].text("h1") == "Look at your teacher."
    teacher.click("#pause")
    tablets[1].click("main a")
    assert tablets[1].phase == "playing"


def test_the_classroom_s_pages_are_accessible_on_a_phone(school, open_tab):
    lesson = Lesson(school, open_tab, NAMES[:5], "fr", viewport=PHONE)
    teacher, pupil = lesson.teacher, lesson.tablet("Adam", "Aïcha")
    pupil.check_accessibility()
    pupil.click("#need-help")
    teacher.click("#seat")
    shows(pupil, ".curtain", "table 1")
    pupil.check_accessibility()
    press(pupil, "#go")
    pupil.check_accessibility()

    lesson.open("/settings").page.check("#picture-codes")
    press(teacher, "#class-form button")
    newcomer = lesson.device()
    newcomer.page.goto("/join")
    newcomer.check_accessibility()
    newcomer.page.fill("#code", lesson.code)
    press(newcomer, ".code-form button")
    newcomer.check_accessibility()
    lesson.join(newcomer, "Ambre").check_accessibility()

    first = lesson.open("/pupils").page.get_attribute(".tile", "href").rpartition("/pupils")[2]
    paths = [
        "",
        "/projector",
        "/report",
        "/settings",
        "/list",
        "/move",
        f"/pupils{first}",
        "/join-cards",
    ]
    paths += ["/plans", "/report/pages", "/tables", f"/pupils{first}/observations"]
    paths += ["/plans/today", "/plans/today/add", "/plans/finito-1-few/timetable"]
    paths += ["/reminder-cards", "/table-options", "/arrangement", "/tables/1", "/end"]
    paths += ["/tables/1/way"]
    for path in paths:
        lesson.open(path).open_covers()
        teacher.check_accessibility()
    for path in ("/teacher", "/teacher/account", "/teacher/sign-in", "/privacy"):
        teacher.page.goto(path)
        teacher.check_accessibility()


def test_typed_scores_outlast_eyes_on_me_and_a_reload(school, open_tab):
    lesson = Lesson(school, open_tab, NAMES[:2])
    tablet, teacher = lesson.tablet(NAMES[0]), lesson.open()
    tablet.page.goto("/companion/cocofors/scores")
    tablet.click("#do-start")
    tablet.page.fill("#left-1", "4 8")
    teacher.page.click("#pause")
    shows(tablet, "h1", "Look at your teacher")
    teacher.page.click("#pause")
    expect(tablet.page.locator("#left-1")).to_have_value("4 8", timeout=30_000)
    tablet.page.reload()
    expect(tablet.page.locator("#left-1")).to_have_value("4 8")
    tablet.click("#save-0")
    assert (tablet.text("#total-0 b"), tablet.page.input_value("#left-1")) == ("12", "")
