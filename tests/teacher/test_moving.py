import pytest

from tests.classroom.test_class_tables import play
from tests.decks.test_class_decks import give_diamonds
from tests.support.classes import NAMES, Class, colleague_of, follow, go
from tests.support.learning import do_lesson


def names_in(teacher, url):
    return teacher.get(f"{url}/pupils").texts("a.tile")


def move(room, pupil, **answers):
    room.pupil_page(pupil)
    follow(room.teacher, "a[href*='/move']")
    return room.teacher.submit("#moving", **answers)


def test_a_pupil_moves_with_settings_and_progress_and_outlives_the_old_class(room):
    other, tablet = Class(room.teacher, ["Omar"]), room.tablet("Léa")
    tablet.set(speech="on")
    place = do_lesson(tablet, "cocofors-higher", steps=1).text("#progress")
    room.observe("Léa", "waits", "alone")
    page = move(room, "Léa")
    assert page.text("#flashes") == "1 pupil has moved to CE2, with their settings and progress."
    assert page.texts("a.tile") == ["Léa", "Omar"]
    assert "Léa" not in names_in(room.teacher, room.url)
    assert tablet.get("/class").url == "/join"
    room.confirm("/delete")
    other.ids["Léa"] = room.ids["Léa"]
    page = other.tablet("Léa").get("/learn/cocofors/higher")
    assert (page.soup.html["data-speech"], page.text("#progress")) == ("on", place)
    assert "Waits their turn" in other.open("/report/pages").text(".by-adults")


@pytest.mark.parametrize("finished", [False, pytest.param(True, marks=pytest.mark.long)])
def test_no_table_waits_for_a_pupil_who_has_moved_even_if_they_come_back(room, finished):
    other, lea, noe = Class(room.teacher, ["Omar"]), room.tablet("Léa"), room.tablet("Noé")
    room.arrange(Léa=1, Noé=1)
    before = go(lea)
    go(noe)
    play([lea, noe], 4)
    if finished:
        lea.post(before.url, lea.page.fields(lea.page.one("#moves")) | {"action": "break"})
        noe.get(before.url)
        noe.play_on()
    move(room, "Léa")
    other.ids["Léa"] = room.ids["Léa"]
    lea = other.tablet("Léa")
    back = {"csrf_token": lea.get("/play/cocofors").all("[name=csrf_token]")[0]["value"]}
    back |= {"action": "back", "version": before.version}
    for page in (lea.get(before.url), lea.post(before.url, back)):
        assert page.text("h1") == "You have no seat at this table"
    noe.get(before.url)
    assert "again" in noe.play_on().actions
    if finished:
        noe.press("again")
        assert "again" in noe.play_on().actions
    (seating,) = other.confirm(f"/pupils/{room.ids['Léa']}/export").response.json["stints"]
    assert seating["entries"], "her moves stay hers"


def test_the_school_s_list_does_not_bring_a_moved_pupil_back(room):
    def import_again():
        room.open("/list")
        return room.teacher.submit("#import", names="\n".join([*NAMES, "Omar"]))

    other = Class(room.teacher, ["Omar"])
    move(room, "Léa")
    page = import_again()
    assert page.texts(".chips li") == ["Omar"], "a namesake elsewhere is new here"
    assert "Léa has moved to another class." in page.text(".not-added")
    assert room.teacher.submit("#offer-1").text("#flashes") == "1 pupil added."
    other.confirm(f"/pupils/{room.ids['Léa']}/delete")
    assert import_again().texts(".chips li") == ["Léa"]


def test_a_class_goes_on_to_next_year_with_its_deck_and_without_those_unticked(room):
    give_diamonds(room)
    room.seat(room.tablet("Léa"))
    form = room.open("/move")
    going = [room.ids[name] for name in NAMES[1:]]
    assert (
        room.teacher.submit("#moving", pupil=going).text("#errors li") == "Give the class a name."
    )
    assert room.teacher.submit("#moving", name="CM1").texts("a.tile") == NAMES[1:]
    again = room.teacher.submit("#moving", page=form, name="CM1", pupil=going)
    assert again.text("#errors li") == "Tick at least one name."
    assert (names_in(room.teacher, room.url), room.tables()) == (NAMES[:1], [])
    assert room.teacher.get("/teacher").texts("main h2") == ["CE2", "CM1"]
    assert "Class CM1" in room.teacher.get("/decks").text("#cocofors .in-use")


def test_a_namesake_or_somebody_else_s_class_stops_the_move(room):
    Class(room.teacher, ["Lea"])
    assert "That class already has: Léa." in move(room, "Léa").text("#errors")
    foreign = Class(colleague_of(room.teacher), ["Omar"])
    assert move(room, "Noé", to=foreign.url.rpartition("/")[2]).status == 422
    assert names_in(room.teacher, room.url) == NAMES
