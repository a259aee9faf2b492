"""Workshops that rotate, while the tablets stay where they are."""

import pytest

from tests.classroom.test_class_tables import play
from tests.classroom.test_joining import settings_of
from tests.support.classes import NAMES, go, push, redraw
from tests.support.learning import do_lesson

LESSON, CARDS = "lesson/cocofors/higher", "off/cards"
FIRST, SECOND = NAMES[:3], NAMES[3:]


def start(room, *activities):
    return room.push("#start-plan", room.make_plan(*activities))


def on(tablet):
    return tablet.get("/class").texts("#here b")


@pytest.mark.long
def test_arriving_pupils_get_their_own_settings_and_places_in_one_press(room):
    room.pupil_page("Zoé")
    room.teacher.submit("#settings-form", theme="dark")
    first, second = room.tablet(*FIRST), room.tablet("Zoé")
    do_lesson(second, "cocofors-higher", steps=2)
    room.free("Zoé")
    room.join(second, "Léa")
    others = [room.tablet("Noé"), room.tablet("Yanis")]
    start(room, [LESSON, CARDS], "tables/cocofors")
    tablets = [first, second, *others]
    assert sorted(name for tablet in tablets for name in on(tablet)) == FIRST
    assert {room.where(name) for name in SECOND} == {"Real cards"}

    left_behind = go(second)
    room.push("#next-step")
    assert second.press(left_behind.available[0], page=left_behind).all(".curtain #go")
    assert [room.levels(name) for name in NAMES[:-1]] == [{}] * 6, "that press was nobody's"
    zoes = next(tablet for tablet in tablets if on(tablet) == ["Zoé"])
    assert zoes.page.one("#here .friend"), "found without reading"
    assert "This tablet is for Zoé." in redraw(zoes).said
    page = push(zoes, "#go")
    assert (settings_of(page), page.text("#progress")[:6]) == ({"data-theme": "dark"}, "Step 3")

    room.push("#next-step")
    names = [tablet.get("/class").text("#to-class [translate]") for tablet in tablets[:2]]
    assert names == ["Adam, Chloé and Inès", "Léa and Zoé"]


@pytest.mark.long
def test_each_workshop_plays_its_own_game_at_one_table(room):
    tablets = [room.tablet(*NAMES[n : n + 2]) for n in range(0, 7, 2)]
    start(room, ["tables/cocofors", "tables/finito"])
    for teams in ([FIRST, SECOND], [SECOND, FIRST]):
        assert sorted(room.tables()) == [FIRST, SECOND]
        games = dict.fromkeys(NAMES, "")
        for tablet in tablets:
            names = on(tablet)
            games |= dict.fromkeys(names, push(tablet, "#go").text("h1"))
        assert [{games[name] for name in team} for team in teams] == [{"Cocofors"}, {"Finito"}]
        play(tablets, 2)
        assert not room.open().all("#request-list li")
        push(room.teacher, "#next-step")


@pytest.mark.long
def test_an_absent_pupil_keeps_nobody_waiting_and_a_latecomer_is_placed(room):
    tablet = room.tablet("Adam")
    start(room, ["tables/cocofors", CARDS])
    assert on(tablet) == FIRST
    push(tablet, f"#leave-{room.ids['Chloé']}")
    assert "the computer is standing in" in push(tablet, "#go").text("#player-list")
    assert room.where("Chloé") == "Not here"
    assert room.teacher.page.text("#count") == "Here: 6 of 7"
    assert not room.teacher.page.all("#request-list li")

    room.push("#workshop-1", f"/pupils/{room.ids['Chloé']}/observations")
    assert room.where("Chloé") == "Real cards"
    room.push("#next-step")
    assert len(on(tablet)) == 4
    assert room.open().texts(".no-tablet b") == ["Zoé"]
    assert on(room.tablet("Zoé")) == ["Zoé"]
    assert not room.open().all(".no-tablet")


def test_the_projector_shows_who_goes_where(room):
    room.tablet("Adam")
    start(room, [LESSON, CARDS])
    page = room.open("/projector")
    assert page.texts("#workshops section:first-child .pupil") == FIRST
    assert push(room.teacher, "#next-step").texts("#workshops section:first-child .pupil") == SECOND
