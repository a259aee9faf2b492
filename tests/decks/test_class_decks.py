import time
from io import BytesIO

import pytest
import time_machine

from tests.decks.test_decks import ALL_DIAMONDS, copy, exported, imported, stored
from tests.engine.playing import standard_deck
from tests.support.classes import colleague_of, sign_in
from tests.support.client import Visitor
from webapp.storage.decks import ClassDeck

pytestmark = pytest.mark.own_queries


def give_diamonds(room, teacher=None):
    teacher = teacher or room.teacher
    copy(teacher, "cocofors", **ALL_DIAMONDS)
    return teacher.submit("#cocofors .in-use .for-class")


def diamonds_in_hand(page):
    return sum("diamond" in label for label in page.texts("#hand button"))


@pytest.mark.long
def test_a_classs_default_reaches_its_tables_lessons_companion_and_projector(room):
    assert "The class CE2 now plays with “My box”." in give_diamonds(room).text()
    lea = room.tablet("Léa")
    assert lea.get("/companion/cocofors").text("#to-decks") == "Deck in use: My box"
    assert lea.get("/learn/cocofors/higher").all("#borrowed")
    assert diamonds_in_hand(lea.start("cocofors")) == 8
    assert diamonds_in_hand(room.seat(lea)[0]) == 8
    assert room.send("projector/cocofors/higher").all("#borrowed")
    assert room.confirm("/export").response.json["decks"]["cocofors"]["name"] == "My box"


def test_a_pupil_can_neither_edit_the_classs_deck_nor_choose_another_for_it(room):
    give_diamonds(room)
    lea, (deck,) = room.tablet("Léa"), stored(room.app)
    assert lea.get(f"/decks/cocofors/{deck.id}").status == 404
    page = lea.get("/decks")
    assert "Your class plays with “My box”." in page.text("#cocofors")
    token = page.all("[name=csrf_token]")[0]["value"]
    lea.post(f"{room.url}/deck", {"csrf_token": token, "game": "cocofors", "deck": "standard"})
    assert len(stored(room.app, ClassDeck)) == 1


def test_the_class_goes_back_to_our_deck_when_asked_or_when_its_own_is_deleted(room):
    give_diamonds(room)
    room.teacher.submit("#deck-cocofors-standard .for-class")
    assert stored(room.app, ClassDeck) == []
    room.teacher.submit("#cocofors .in-use .for-class")
    room.teacher.get(f"/decks/cocofors/{stored(room.app)[0].id}/delete")
    room.teacher.submit()
    assert "Cartable’s deck" in room.tablet("Léa").get("/companion/cocofors").text("#to-decks")


def test_a_deck_made_before_signing_in_follows_the_teacher_once_a_class_has_it(room):
    laptop, tablet = Visitor(room.app), Visitor(room.app)
    copy(laptop, "cocofors")
    sign_in(laptop)
    laptop.get("/decks")
    laptop.submit("#cocofors .in-use .for-class")
    sign_in(tablet)
    assert "Class CE2" in tablet.get("/decks").text("#cocofors .in-use")


def test_a_colleagues_deck_is_named_and_leaves_the_class_with_them(room):
    give_diamonds(room, colleague_of(room.teacher, page=f"{room.url}/settings"))
    assert "CE2 plays with a colleague’s deck, “My box”." in room.teacher.get("/decks").text()
    room.teacher.get(room.open("/settings").one(".rows a")["href"])
    room.teacher.submit("#confirm")
    assert "Class CE2" in room.teacher.get("/decks").text("#deck-cocofors-standard")


@pytest.mark.parametrize("name", ["cocofors-my-box.csv", "cocofors-my-box (1).csv", "My box.xlsx"])
def test_an_exported_deck_comes_back_in_its_own_place_for_the_class_too(room, name):
    give_diamonds(room)
    page = imported(room.teacher, exported(room.teacher, "cocofors"), name)
    assert "The file replaces the cards of “My box”." in page.text()
    assert [deck.cards for deck in stored(room.app) if deck.name == "My box"] == [
        standard_deck("cocofors")
    ]
    assert "Class CE2" in page.text("#cocofors .in-use")


def test_the_form_can_say_which_deck_a_file_replaces(room):
    give_diamonds(room)
    teacher, (deck,) = room.teacher, stored(room.app)

    def send(game, name, replaces):
        file = BytesIO(exported(teacher, game).encode())
        return teacher.submit("#import", file=(file, name), replaces=replaces)

    assert "This file is a Finito deck." in send("finito", "x.csv", deck.id).text("#errors")
    assert send("cocofors", "My box.csv", "none").texts("#cocofors h3")[1] == "My box 2"
    assert "replaces the cards of “My box”." in send("cocofors", "x.csv", deck.id).text()


def test_a_file_that_only_has_a_decks_name_erases_no_cards(room):
    standard = exported(room.teacher, "cocofors")
    give_diamonds(room)
    (deck,) = stored(room.app)
    room.teacher.get("/decks")
    room.teacher.submit("#import", file=(BytesIO(standard.encode()), "My box.csv"))
    cards = {one.name: one.cards for one in stored(room.app)}
    assert cards["My box (before)"] == deck.cards != cards["My box"]


def test_a_garbled_file_is_flagged(visitor):
    text = exported(visitor, "finito").replace("boat", "thÈiËre")
    page = visitor.submit(
        "#import", file=(BytesIO(text.encode()), "Box.csv"), page=visitor.get("/decks")
    )
    assert "may have garbled some letters" in page.text()


def test_a_pupils_own_deck_does_not_override_the_classs(room):
    lea = room.tablet("Léa")
    assert (
        "Your class plays with “Cartable’s deck”." in copy(lea, "cocofors", **ALL_DIAMONDS).text()
    )
    assert lea.get("/companion/cocofors").text("#to-decks") == "Deck in use: Cartable’s deck"


def test_deleting_a_deck_names_the_classes_that_use_it(room):
    give_diamonds(room)
    page = room.teacher.get(f"/decks/cocofors/{stored(room.app)[0].id}/delete")
    assert page.text(".callout").startswith("The class CE2 plays with this deck.")


def test_edits_outlast_a_sign_in_that_has_expired(room):
    sign_in(teacher := Visitor(room.app), stay=[])
    copy(teacher, "cocofors")
    teacher.get(f"/decks/cocofors/{stored(room.app)[0].id}")
    with time_machine.travel(time.time() + 13 * 3600):
        refused = teacher.submit(**ALL_DIAMONDS)
        assert "You are no longer signed in." in refused.text("#errors")
        sign_in(teacher)
        teacher.submit(page=refused)
    (deck,) = stored(room.app)
    assert all(card["diamond"] for card in deck.cards)


def test_edits_outlast_the_deck_itself(visitor, app):
    copy(visitor, "cocofors")
    form = visitor.get(f"/decks/cocofors/{stored(app)[0].id}")
    visitor.get(f"{form.url}/delete")
    visitor.submit()
    assert "This deck is deleted" in visitor.submit(page=form, **ALL_DIAMONDS).text("#errors")
    visitor.submit()
    assert all(card["diamond"] for card in stored(app)[0].cards)
