import csv
import io
from itertools import chain

from tests.classroom.test_joining import settings_of
from tests.engine.learning import LESSONS, presses_through
from tests.support.classes import NAMES, follow, go, has_news, push, redraw
from tests.support.learning import answer_all, do_lesson, solve_with_help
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


def slip(tablet, step, times=1):
    """Press a card that is not the step's answer."""
    wrong = next(a for a in tablet.page.actions if a.startswith("play") and a not in STEPS[step])
    for _ in range(times):
        tablet.press(wrong, htmx=True)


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
    room.send("drills/finito/", button="#announce")
    assert has_news(lea)
    page = redraw(lea)
    assert page.text("#now-and-next") == "Next: Practice: Finito."
    assert page.text("#progress").startswith("Step 3")
    assert page.one("#news").has_attr("data-no-news")

    room.send("drills/finito/", "Léa")
    assert redraw(lea).said == "Next: Practice: Finito. Your place is kept. Press Let’s go."
    assert not redraw(noe).all(".curtain")
    assert push(lea, "#go").url == "/practise/finito"
    assert lea.page.text("#now-and-next") == "Now: Practice: Finito."
    assert room.where("Léa") == "Practice: Finito"
    room.send(LESSON)
    assert go(lea).text("#progress").startswith("Step 3")
    assert go(room.tablet("Zoé")).url == lea.page.url


def test_sending_one_pupil_sends_their_tablet_and_a_finished_lesson_starts_again(room):
    tablet = room.tablet("Léa", "Noé")
    assert do_lesson(tablet, "cocofors-higher").phase == "over"
    assert "First tick" in room.send(LESSON, button="#send-ticked").text("#flashes")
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


def test_i_need_help_reaches_the_board_and_is_said_once(room):
    lea = room.tablet("Léa")
    do_lesson(lea, "cocofors-higher", steps=1)
    room.open()
    page = push(lea, "#need-help", htmx=True)
    assert page.one("#need-help")["aria-pressed"] == "true"
    assert page.text("#progress").startswith("Step 2")
    assert has_news(room.teacher)
    assert redraw(room.teacher).said == "Léa needs help."
    assert redraw(room.teacher).said == ""
    push(room.teacher, f"#helped-{room.ids['Léa']}")
    assert redraw(lea).one("#need-help")["aria-pressed"] == "false"


def test_the_teacher_frees_one_name_of_a_shared_tablet(room):
    tablet = room.tablet("Léa", "Noé")
    room.push("#free", pupil=room.ids["Léa"])
    assert redraw(tablet).text("h1") == "Hello, Noé!"


def test_pupils_on_one_tablet_take_turns_in_their_own_settings_and_earn_their_own(room):
    room.pupil_page("Noé")
    room.teacher.submit("#settings-form", theme="dark")
    tablet = room.tablet("Léa", "Noé")
    order = ["Léa", "Noé"] * 4
    order = order[COURSE.lessons.index(HIGHER) % 2 :]
    do_lesson(tablet, "cocofors-higher", steps=0)
    for step, name in enumerate(order[:2]):
        assert tablet.page.text("#whose") == f"Turn: {name}"
        assert ("data-theme" in settings_of(tablet.page)) == (name == "Noé")
        assert credited(room) == order[:step]
        if step:
            assert f"{name}, this step is yours." in tablet.page.said
            slip(tablet, step)
        for action in STEPS[step]:
            tablet.press(action, htmx=True)
    assert mistakes(room) == {order[1]}
    for action in chain(*STEPS[2:]):
        tablet.press(action, htmx=True)
    assert not answer_all(tablet).all(".skills")
    room.next_lesson()
    assert "Done" in room.tablet("Noé").get("/learn/cocofors").text(".path .done")


def test_each_pupil_of_a_tablet_has_their_own_course_map(room):
    do_lesson(room.tablet("Noé"), "cocofors-higher")
    room.next_lesson()
    tablet = room.tablet("Léa", "Noé")
    do_lesson(tablet, "cocofors-chifumi", steps=1)
    page = tablet.get("/learn/cocofors")
    assert (page.text("#pupils [aria-current]"), page.all(".path .done")) == ("Léa", [])

    page = follow(tablet, "#pupils a:not([aria-current])")
    assert page.text("#pupils [aria-current]") == "Noé"
    assert page.all(".path .done [href$=higher]")
    assert page.all(".path .started [href$=chifumi]"), "they began it together"
    assert f"who={room.ids['Noé']}" in page.one("#to-settings")["href"]
    elsewhere = f"/learn/cocofors?who={room.ids['Zoé']}"
    assert tablet.get(elsewhere).text("#pupils [aria-current]") == "Léa"
    token = tablet.page.one("main [name=csrf_token]")["value"]
    assert tablet.post(elsewhere, {"csrf_token": token}).status == 403


def test_each_pupil_of_a_tablet_has_their_own_guided_game(room):
    tablet, games = room.tablet("Léa", "Noé"), {}
    for name in ("Léa", "Noé"):
        tablet.get(f"/learn/cocofors?who={room.ids[name]}")
        games[name] = push(tablet, "#guided-game").url
        assert f"who={room.ids[name]}" in tablet.page.one("#to-settings")["href"]
    assert games["Léa"] != games["Noé"]

    end = do_lesson(tablet, f"cocofors-{COURSE.lessons[-1].name}")
    for name, form in zip(games, end.all("#onward form[action^='/learn/cocofors?']"), strict=True):
        assert name in form.text
        assert tablet.submit(form, page=end).url == games[name]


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
    room.push("#show", "/projector", shown=LESSON)
    push(teacher, "#follow")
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


def test_every_lesson_and_drill_can_be_projected(room):
    codes = [option["value"] for option in room.open("/projector").all("#shown option")]
    assert {f"lesson/{course.game}/{one.name}" for course, one in LESSONS.values()} <= set(codes)
    for code in codes[::5]:
        assert "help" in push(room.teacher, "#show", shown=code).actions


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
    assert {len(row) for row in rows} == {len(COURSE.skills) + 7}
    assert "Feuille 3" in rows[4][-6].replace("\xa0", " ")


def test_cards_to_print(room):
    cards = room.open("/join-cards")
    assert cards.texts(".join-cards h2") == NAMES
    assert set(cards.texts(".join-cards .code")) == {room.code}
    assert len(cards.all(".join-cards .qr")) == len(NAMES)
    assert "Counting the points" in room.open("/reminder-cards?game=finito").text(".large-print")
