"""A pupil chooses their picture."""

from tests.support.classes import redraw


def offered(tablet):
    return [button["value"] for button in tablet.get("/class/picture").all("[name=picture]")]


def test_a_picture_is_chosen_among_those_that_no_classmate_has(room):
    lea, noe = room.tablet("Léa"), room.tablet("Noé")
    hers = lea.get("/class/picture").one("[aria-current]")["value"]
    assert hers not in offered(noe)
    assert "pupil-31" in offered(lea)
    assert lea.submit("#picture-form", picture="pupil-31").all("#here [href$='#pupil-31']")

    late = noe.submit("#picture-form", picture="pupil-31")
    assert "Somebody has just chosen that picture." in late.text()
    assert (hers in offered(noe), "pupil-31" in offered(noe)) == (True, False)


def test_an_initial_follows_the_name(room):
    lea = room.tablet("Léa")
    assert offered(lea)[0] == "initial-L"
    assert lea.submit("#picture-form", picture="initial-L").text("#here .monogram") == "L"
    room.open(f"/pupils/{room.ids['Léa']}")
    room.teacher.submit("#name-form", name="Éléa")
    assert redraw(lea).text("#here .monogram") == "É"
