import csv
import io
from itertools import chain

import pytest

from tests.classroom.test_joining import settings_of
from tests.engine.learning import LESSONS, presses_through
from tests.support.classes import NAMES, Class, follow, go, has_news, push, redraw
from tests.support.learning import answer, answer_all, do_lesson, runner_of, solve_with_help
from tests.support.tables import stored_match
from webapp.classroom.pupils.roster import by_name
from webapp.evidence.reading import progress_of
from webapp.storage.classes import Pupil
from webapp.storage.learning import MistakenIdea
from webapp.storage.session import db, writing

COURSE, HIGHER = LESSONS["cocofors-higher"]
LESSON = f"lesson/cocofors/{HIGHER.name}"
STEPS = presses_through(COURSE, HIGHER)


def credited(room):
    with room.app.app_context():
        pupils = by_name(db().get(Pupil, number) for number in room.ids.values())
        return [pupil.name for pupil in pupils if progress_of(pupil.learner, COURSE)]


def mistakes(room):
    with room.app.app_context():
        names = {number: name for name, number in room.ids.items()}
        return {names[row.learner_id] for row in db().query(MistakenIdea)}


def slip(tablet):
    """Press a card that is not the step's answer."""
    right = runner_of(tablet).solution
    tablet.press(next(a for a in tablet.page.actions if a.startswith("play") and a != right))


def stumble(room, name):
    """Make the same mistake in three steps."""
    tablet = room.tablet(name)
    tablet.get("/practise/cocofors/higher")
    with room.app.app_context(), writing():
        idea = next(idea for idea, skill in COURSE.ideas.items() if skill == "higher")
        row = {"game": "cocofors", "idea": idea, "times": 3, "lately": 3, "last_at": 0}
        db().add(MistakenIdea(learner_id=room.ids[name], cards=["leaf-3", "leaf-7"], **row))
    for _ in range(2):
        solve_with_help(tablet)
        tablet.press("continue")
    return tablet


def test_a_pupil_is_told_before_being_moved_and_keeps_their_place(room):
    lea, noe = room.tablet("Léa"), room.tablet("Noé")
    do_lesson(lea, "cocofors-higher", steps=2)
    room.send("drills/finito/", "Léa")
    assert has_news(lea)
    assert redraw(lea).said == "Now: Practice: Finito. Press Let’s go."
    assert not redraw(noe).all(".curtain")
    assert push(lea, "#go").url == "/practise/finito"
    assert room.where("Léa") == "Practice: Finito"
    room.send(LESSON)
    assert go(lea).text("#progress").startswith("Step 3")
    assert go(room.tablet("Zoé")).url == lea.page.url


def test_sending_one_pupil_sends_their_tablet_and_a_finished_lesson_starts_again(room):
    tablet = room.tablet("Léa", "Noé")
    assert do_lesson(tablet, "cocofors-higher").phase == "over"
    assert room.send(LESSON, "Noé").text("#flashes") == "Called: Léa and Noé."
    assert go(tablet).text("#progress").startswith("Step 1")


def test_eyes_on_me_covers_every_screen_and_holds_every_move(room):
    lea, noe = room.tablet("Léa"), room.tablet("Noé")
    (table,) = room.seat(lea)[:1]
    lesson = go(noe) and do_lesson(noe, "cocofors-higher", steps=0)
    position = stored_match(lea).position()
    room.push("#pause")
    assert has_news(lea)
    for page in (redraw(lea), noe.get("/"), noe.press(STEPS[0][0], page=lesson)):
        assert page.text().startswith("Look at your teacher. Your place is kept.")
        assert not page.actions
    for action in table.actions:
        lea.press(action, page=table)
    room.push("#pause")
    assert redraw(lea).text("#hand") == table.text("#hand")
    assert stored_match(lea).position() == position
    assert noe.get(lesson.url).version == lesson.version


def test_i_need_help_names_the_tablet_s_pupils_and_is_said_once(room):
    lea = room.tablet("Léa", "Noé")
    do_lesson(lea, "cocofors-higher", steps=1)
    room.open()
    page = push(lea, "#need-help", htmx=True)
    assert page.one("#need-help")["aria-pressed"] == "true"
    assert page.text("#progress").startswith("Step 2")
    assert has_news(room.teacher)
    assert redraw(room.teacher).said == "Help needed: Léa and Noé."
    assert redraw(room.teacher).said == ""
    push(room.teacher, f"#helped-{room.ids['Léa']}")
    assert redraw(lea).one("#need-help")["aria-pressed"] == "false"


def test_the_teacher_frees_one_name_of_a_shared_tablet(room):
    tablet = room.tablet("Léa", "Noé")
    room.free("Léa")
    assert redraw(tablet).text("h1") == "Hello, Noé!"


def test_pupils_on_one_tablet_take_turns_in_their_own_settings_and_earn_their_own(room):
    room.pupil_page("Noé")
    room.teacher.submit("#settings-form", theme="dark")
    tablet, order = room.tablet("Léa", "Noé"), []
    do_lesson(tablet, "cocofors-higher", steps=0)
    for step in range(len(STEPS)):
        order.append(name := tablet.page.text("#whose").removeprefix("Turn: "))
        assert ("data-theme" in settings_of(tablet.page)) == (name == "Noé")
        assert credited(room) == sorted(set(order[:step]))
        if name == "Noé":
            assert name in tablet.page.said
            slip(tablet)
        answer(tablet)
    assert set(order) == {"Léa", "Noé"}
    assert mistakes(room) == {"Noé"}
    assert not answer_all(tablet).all(".skills")
    room.next_lesson()
    assert room.tablet("Noé").get("/learn/cocofors").all(".done [href$=higher]")


def test_drills_go_round_the_tablet(room):
    tablet, turns = room.tablet("Léa", "Noé", "Zoé"), []
    tablet.get("/practise/cocofors")
    while len(turns) < 7:
        turns.append(tablet.page.text("#whose").removeprefix("Turn: "))
        solve_with_help(tablet)
        if tablet.press("continue", htmx=True).phase == "over":
            tablet.press("again", htmx=True)
    assert turns == ["Léa", "Noé", "Zoé", "Léa", "Noé", "Zoé", "Léa"]


def test_a_projected_lesson_is_followed_in_one_s_own_settings_and_credits_nobody(room):
    lea = room.tablet("Léa", language="fr")
    lea.set(theme="dark")
    teacher = room.teacher
    room.send(f"projector/cocofors/{HIGHER.name}")
    assert settings_of(teacher.page) == {}
    page = go(lea)
    assert settings_of(page) == {"data-theme": "dark"}
    assert page.available == [action for action in teacher.page.available if "play" in action]
    assert len(page.all("#hand li")) == len(teacher.page.all("#hand li"))
    for action in STEPS[0]:
        teacher.press(action, htmx=True)
    assert has_news(lea)
    assert redraw(lea).said.startswith("Étape 2 sur")
    assert redraw(lea).one("#news").has_attr("data-no-news")
    for action in chain(*STEPS[1:]):
        teacher.press(action, htmx=True)
    assert teacher.page.phase == redraw(lea).phase == "over"
    assert credited(room) == []


@pytest.mark.long
def test_every_tile_leads_somewhere_and_the_class_s_next_lesson_comes_first(room):
    tablet, choosing = room.tablet(*NAMES[:4]), "/plans/today/add?now=1"
    assert room.open(choosing).all("#tiles button")[0]["value"] == LESSON
    assert len(room.teacher.page.all("#tiles button")) <= 10
    do_lesson(tablet, "cocofors-higher")
    codes = [tile["value"] for tile in room.open(choosing).all("#choosing button")]
    assert codes[0] == "lesson/cocofors/chifumi"
    assert {f"projector/cocofors/{one.name}" for one in COURSE.lessons} <= set(codes)
    for code in {code.partition("/")[0]: code for code in codes}.values():
        room.send(code)
        page = tablet.get("/class")
        assert page.text("#prompt").startswith("Now: "), code
        assert code.startswith("off/") or push(tablet, "#go").url != "/class", code


def test_the_page_says_who_has_finished_and_covers_how_far_the_others_are(room):
    lea, noe = room.tablet("Léa"), room.tablet("Noé")
    room.send(LESSON)
    go(lea), go(noe)
    do_lesson(lea, "cocofors-higher")
    do_lesson(noe, "cocofors-higher", steps=1)
    assert [room.where(name) for name in ("Léa", "Noé")] == [
        "The lesson “Bigger”, Finished",
        "The lesson “Bigger”",
    ]
    covered = f"#steps-cover:not([open]) ~ * #step-{room.ids['Noé']}"
    assert room.teacher.page.text(covered) == f"1/{len(STEPS)}"


def test_names_are_in_the_order_of_the_alphabet_whatever_their_letters(room):
    other = Class(room.teacher, ["Zoé", "Øyvind", "Paul", "Łucja", "Mia", "Élio", "Léa"])
    assert list(other.ids) == ["Élio", "Léa", "Łucja", "Mia", "Øyvind", "Paul", "Zoé"]


def test_a_projected_table_shows_no_hand_even_with_open_hands(room):
    room.set_options(style="open-hands", specials=["glasses", "hat"])
    lea, zoe = room.tablet("Léa", "Noé"), room.tablet("Zoé")
    room.arrange(Léa=1, Noé=1)
    go(lea)
    shown = room.push("#project", "/tables/1")
    followed = follow(zoe.get("/class") and zoe, "a[href='/class/projector']")
    position = stored_match(lea).position()
    for page in (shown, followed):
        assert page.all(f"#top-{position['discard'][0]}")
        assert len(page.all("#board .card:not(.back, .outline)")) == 1
    assert not has_news(zoe)
    lea.press(lea.page.available[0])
    assert has_news(zoe)


def test_teams_play_at_the_laptop_with_no_other_device(room):
    room.open("/projector")
    page = room.teacher.submit("#teams-form", teams="3")
    assert page.texts(".player b") == ["Team 1", "Team 2", "Team 3"]
    assert len(page.all(".seat-sheet .face-up, #hand")) == 3
    assert room.teacher.play_on().phase == "over"


def test_the_report_says_which_rule_to_teach_again_and_to_whom(room):
    lea = stumble(room, "Léa")
    do_lesson(room.tablet("Zoé"), "cocofors-higher")
    assert "Léa" in room.open().text("details:not([open]) #troubles")
    assert "Léa" in room.open("/report").text("details:not([open]) .teach-again")
    assert "Zoé" not in room.teacher.page.text(".teach-again")
    push(room.teacher, "#next-1-lesson")
    assert go(lea).url == f"/learn/cocofors/{HIGHER.name}"
    detail = room.pupil_page("Léa").text("details:not([open])#progress-cover")
    assert "3 times. Last time with: Leaf 3 and Leaf 7." in detail


def test_the_csv_suits_french_excel_and_holds_no_formula(room):
    room.pupil_page("Adam")
    room.teacher.submit("#name-form", name="=1+1")
    stumble(room, "Léa")
    data = room.teacher.client.get(f"{room.url}/report.csv?lang=fr").data
    assert data.startswith("\ufeffÉlève;".encode())
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))
    assert [row[0] for row in rows[1:]] == ["'=1+1", *NAMES[1:]]
    assert {len(row) for row in rows} == {len(rows[0])}
    assert "le 3 de feuille" in rows[4][rows[0].index("Erreurs")].replace("\xa0", " ")


def test_cards_to_print(room):
    cards = room.open("/join-cards")
    assert cards.texts(".join-cards h2") == NAMES
    assert set(cards.texts(".join-cards .code")) == {room.code}
    assert len(cards.all(".join-cards .qr")) == len(NAMES)
    assert "Counting the points" in room.open("/reminder-cards?game=finito").text(".large-print")
