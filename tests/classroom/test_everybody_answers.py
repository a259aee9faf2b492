import pytest

from tests.engine.learning import LESSONS, presses_through
from tests.support.classes import Class, go, has_news, push, redraw, sign_up


@pytest.fixture
def room(app, monkeypatch):
    monkeypatch.setattr("webapp.live.routes.LONGEST_WAIT", 0)
    return Class(sign_up(app))


def project(room, name, step, *tablets):
    course, lesson = LESSONS[name]
    room.send(f"projector/{course.game}/{lesson.name}")
    for presses in presses_through(course, lesson)[:step]:
        for action in presses:
            room.teacher.press(action, htmx=True)
    for tablet in tablets:
        go(tablet)
    return presses_through(course, lesson)[step]


def counts(page):
    return [int(text) for text in page.texts("#tally b")]


def test_whoever_has_answered_a_demonstration_is_no_longer_told_what_to_choose(room):
    lea = room.tablet("Léa")
    right, *_ = project(room, "cocofors-higher", 0, lea)
    assert "choose this" in lea.page.text("#hand")
    wrong = next(action for action in lea.page.available if action != right)
    assert "choose this" not in lea.press(wrong).text("#hand")


@pytest.mark.long
def test_the_projector_counts_then_shows_how_the_answers_fell_and_names_nobody(room):
    lea, three = room.tablet("Léa"), room.tablet("Noé", "Zoé", "Adam")
    right, *_ = project(room, "cocofors-higher", 1, lea, three)
    wrong = next(action for action in lea.page.available if action != right)
    teacher = room.teacher
    assert redraw(teacher).text("#turnout") == "Answers: 0 of 4"

    assert lea.press(right, htmx=True).said.startswith("Your answer is in.")
    assert has_news(teacher)
    assert not has_news(three), "a classmate's answer interrupts nobody"
    page = lea.press(wrong, htmx=True)
    assert [card["value"] for card in page.all("#hand .tagged-right")] == [wrong]
    turns = []
    for action in (right, wrong, right):
        turns.append(three.page.text("#whose"))
        assert not three.page.all("#hand [class*=tagged]"), "nothing is left of the last answer"
        three.press(action)
    assert sorted(turns) == ["Turn: Adam", "Turn: Noé", "Turn: Zoé"]
    assert three.page.available == []
    page = redraw(teacher)
    assert (page.text("#turnout"), page.all("#tally")) == ("Answers: 4 of 4", [])

    page = teacher.press("reveal", htmx=True)
    assert "which is right: 2 answers." in page.said
    assert "is bigger than" in page.text("#status")
    for shown in (page, redraw(lea), redraw(three)):
        assert sorted(counts(shown)) == [0, 2, 2]
        assert not any(name in shown.text() for name in room.ids)
    assert "which is right: 2 answers." in lea.page.said
    assert room.levels("Léa") == {}

    page = teacher.press("go-on", htmx=True)
    assert page.text("#progress").startswith("Step 3")
    assert page.text("#turnout") == "Answers: 0 of 4"


@pytest.mark.long
def test_each_pupil_answers_in_their_own_settings_and_in_any_order(room):
    room.pupil_page("Noé")
    room.teacher.submit("#settings-form", scanning="step")
    pair = room.tablet("Léa", "Noé")
    right, *_ = project(room, "cocofors-higher", 0, pair)
    assert not pair.page.soup.html.has_attr("data-scanning")
    page = push(pair, f"#take-{room.ids['Noé']}")
    assert (page.text("#whose"), page.soup.html["data-scanning"]) == ("Turn: Noé", "step")
    twice = pair.page
    pair.press(right)
    assert pair.press(right, page=twice).text("#whose") == "Turn: Léa"
    assert redraw(room.teacher).text("#turnout") == "Answers: 1 of 2"
    page = room.teacher.press("reveal")
    assert not page.all("#tally"), "it could only be Noé's"


def test_an_answer_that_is_late_paused_or_impossible_is_not_counted(room):
    lea = room.tablet("Léa")
    right, *_ = project(room, "cocofors-higher", 1, lea)
    asked = lea.page
    assert "not part of this step" in lea.press("help", htmx=True).said
    room.push("#pause")
    lea.press(right, page=asked)
    room.push("#pause")
    assert room.open("/projector").text("#turnout") == "Answers: 0 of 1"
    room.teacher.press("reveal")
    assert "The class has moved on." in lea.press(right, page=asked, htmx=True).said
    assert room.open("/projector").text("#turnout") == "Answers: 0 of 1"


@pytest.mark.parametrize("name", ["cocofors-hat", "finito-matching"])
@pytest.mark.long
def test_two_buttons_take_the_class_through_a_lesson_and_no_answer_is_kept(room, name):
    pair = room.tablet("Léa", "Noé")
    project(room, name, 0, pair)
    while room.teacher.page.phase != "over":
        pair.get("/class/projector")
        while pair.page.available:
            pair.press(pair.page.available[-1])
        page = room.teacher.press("reveal", htmx=True)
        assert page.all("#tally .right")
        room.teacher.press("go-on", htmx=True)
    export = room.teacher.client.post(
        f"{room.url}/pupils/{room.ids['Léa']}/export",
        data=room.pupil_page("Léa", "/export").fields(room.teacher.page.one("#confirm")),
    )
    assert [row["answer"] for row in export.json["pupils"]] == [{}]
