import io

import pytest
from sqlalchemy import select
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.engine.playing import standard_deck
from tests.spreadsheets.workbooks import ods
from tests.support.classes import push
from tests.support.client import Visitor
from tests.support.games import EDITABLE_GAMES
from tests.support.learning import do_lesson
from webapp.decks import saving
from webapp.storage.decks import Deck
from webapp.storage.session import db
from webapp.storage.tables import CardList

ALL_DIAMONDS = {card["id"]: "diamond" for card in standard_deck("cocofors")}


def copy(visitor, game, **changes):
    visitor.get(f"/decks/{game}/standard/copy")
    return visitor.submit(**changes)


def stored(app, model=Deck):
    with app.app_context():
        return list(db().scalars(select(model)))


def exported(visitor, game, deck="standard"):
    return visitor.client.get(f"/decks/{game}/{deck}/export").data.decode("utf-8-sig")


def imported(visitor, data, name="box.csv"):
    visitor.get("/decks")
    file = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return visitor.submit("#import", file=(file, name))


@pytest.mark.parametrize("game", EDITABLE_GAMES)
def test_a_copy_left_as_it_is_equals_our_deck_and_a_double_press_makes_one(visitor, app, game):
    form = visitor.get(f"/decks/{game}/standard/copy")
    assert "“My box” is saved. It is the deck in use." in visitor.submit(page=form).text()
    visitor.submit(page=form)
    assert [deck.cards for deck in stored(app)] == [standard_deck(game)]


@pytest.mark.parametrize("game", EDITABLE_GAMES)
@pytest.mark.parametrize(("written", "read"), [("fr", "en"), ("en", "fr")])
def test_an_export_reads_back_in_the_other_language(app, game, written, read):
    imported(Visitor(app, read), exported(Visitor(app, written), game))
    assert [(deck.name, deck.cards) for deck in stored(app)] == [("box", standard_deck(game))]


@pytest.mark.parametrize("game", EDITABLE_GAMES)
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.upper().encode("cp1252"),
        lambda text: ("Notre boîte\n\n" + text.replace(";", "\t") + "Total\t9").encode("utf-16"),
        lambda text: text.replace("oui", "VRAI").replace(";non", ";").replace(";1;", ";1,0;"),
        lambda text: "\n".join(";".join(line.split(";")[::-1]) for line in text.splitlines()),
        lambda text: text.replace(";10;", ";1,0E+01;").replace(";non", ";Non."),
        lambda text: ods([line.split(";") for line in text.splitlines()]),
    ],
)
def test_what_spreadsheets_do_to_a_deck_changes_nothing(app, game, change):
    visitor = Visitor(app, "fr")
    imported(visitor, change(exported(visitor, game)))
    assert [deck.cards for deck in stored(app)] == [standard_deck(game)]


@pytest.mark.parametrize(
    ("game", "old", "new", "message"),
    [
        ("cocofors", "Leaf,7,", "Leaf,8,", "Row 29. Leaf 8 is there twice."),
        ("cocofors", "Leaf,7,", "Leaf,11,", "Missing: Leaf 7."),
        ("cocofors", "Leaf,7,no", "Leaf,7,maybe", "Leaf 7: under “Diamond”, write yes or no"),
        ("cocofors", "Hat", "Cap", "The column “Hat” is missing."),
        (
            "finito",
            "red,1,,boat,fish",
            "red,1,,fish,Poisson",
            "Row 2. The card red 1 has “fish” twice",
        ),
        ("finito", "red,1,,boat,fish", "red,1,,boat,", "The card red 1 needs two pictures."),
        ("finito", "red,1,,boat", "pink,1,,boat", "Row 2. “pink” is not a colour."),
        ("finito", "red,1,,boat", "red,1,1,boat", "Row 2. A card has either a number"),
        ("finito", "red,1,,boat", "red,,3,boat", "Row 2. A card has either a number"),
        ("finito", "red,1,,boat,fish\r\n", "red,1,,boat,fish\n" * 112, "This one has 201."),
        ("finito", "picture", "thing", "No deck was found"),
    ],
)
def test_a_faulty_file_is_refused_by_naming_the_card(visitor, app, game, old, new, message):
    page = imported(visitor, exported(visitor, game).replace(old, new))
    assert (page.status, stored(app)) == (422, [])
    assert message in page.text("#errors")


@pytest.mark.parametrize(
    ("size", "message"), [(0, "is empty"), (100_000, "No deck"), (2_200_000, "larger than 2 MB")]
)
def test_files_have_the_class_lists_limits(visitor, size, message):
    fields = visitor.get("/decks").fields(visitor.page.one("#import"))
    # Encoded here, as the test client leaves a large upload's temporary file open.
    boundary, body = encode_multipart({**fields, "file": FileStorage(io.BytesIO(b"a" * size), "a")})
    kind = f"multipart/form-data; boundary={boundary}"
    assert message in visitor.client.post("/decks", data=body, content_type=kind).text


def test_characters_and_hearts_may_be_written_in_words(visitor, app):
    rows = (f"{c['symbol']};{c['number']};;chapeau et lunettes" for c in standard_deck("cocofors"))
    imported(visitor, "\n".join(["Symbole;Numéro;Diamant;Personnages", *rows]))
    values = ["♥♥", "2 cœurs", "coeur", *["3"] * 12]
    rows = (f"Rouge;{value};Soleil;clé" for value in values)
    imported(visitor, "\n".join(["Couleur;Valeur;Image 1;Image 2", *rows]))
    cocofors, finito = sorted(stored(app), key=lambda deck: deck.game)
    assert cocofors.cards[0]["characters"] == ["hat", "glasses"]
    assert [card.get("hearts") for card in finito.cards[:3]] == [2, 2, None]
    assert finito.cards[2]["value"] == "heart"
    assert finito.cards[3]["pictures"] == ["Soleil", "key"]


def test_a_deck_that_drags_is_kept_with_a_warning(visitor):
    seated = {c["id"]: "seated" for c in standard_deck("cocofors") if c["number"] in (3, 5, 7)}
    assert "Games may never end" in copy(visitor, "cocofors", **seated).text(".warning")
    assert len(copy(visitor, "cocofors").all(".warning")) == 1


@pytest.mark.long
def test_the_finito_form_names_the_card_at_fault_and_keeps_the_rest(visitor, app):
    page = copy(visitor, "finito", first_2="3", second_2="3", picture_0="sun", picture_1="Sun")
    assert "Card 3. The card red 2 has “chest” twice." in page.text("#errors")
    assert "Two pictures are called “Sun”." in page.text("#errors")
    assert page.one("#picture-0")["value"] == "sun"
    page = copy(visitor, "finito", **{f"remove_{n}": "yes" for n in range(76)})
    assert "15 to 200 cards. This one has 14." in page.text("#errors")
    assert "Card 1. Choose its colour" in copy(visitor, "finito", value_0="h3").text("#errors")
    assert stored(app) == []


def test_cards_and_pictures_can_be_added(visitor, app):
    copy(visitor, "finito", change="picture")
    visitor.submit(change="card", picture_10="sun")
    page = visitor.submit(value_90="h2", first_90="10", second_90="0")
    assert "matches nothing: sun." in page.text(".warning")
    card = stored(app)[0].cards[90]
    assert (card["hearts"], card["pictures"]) == (2, ["sun", "apple"])


@pytest.mark.long
def test_renamed_pictures_reach_the_table_as_text_and_survive_a_file(visitor, app):
    pictures = {"picture_0": "=1+1", "picture_1": "<b>", "picture_2": "pot", "picture_3": "🌞 sun"}
    copy(visitor, "finito", **pictures, drawing_1="", drawing_2="cauldron")
    imported(Visitor(app, "fr"), file := exported(visitor, "finito", stored(app)[0].id))
    first, second = stored(app)
    assert first.cards == second.cards
    assert ",=1+1" not in file
    page = visitor.start("finito", seed="1")
    html = page.html + visitor.play_on(lambda page: page.version > 20).html
    for expected in (">&lt;b&gt;</text>", ">🌞</text>", "pot: ", "sun: ", "#cauldron"):
        assert expected in html
    assert "#boat" not in html


def test_a_game_keeps_the_deck_that_it_started_with(visitor, app):
    copy(visitor, "cocofors", **ALL_DIAMONDS)
    visitor.get("/")
    table = visitor.submit("form[action='/play/cocofors']").url
    address = f"/decks/cocofors/{stored(app)[0].id}"
    visitor.get(address)
    visitor.submit(clear="all")
    assert "Diamond: 0." in visitor.submit().text(".in-use")
    visitor.get(f"{address}/delete")
    visitor.submit()
    assert stored(app) == []
    assert len(visitor.get(table).all("#hand button:not([aria-disabled])")) == 8


def test_the_set_up_form_and_the_companion_follow_the_deck_in_use(visitor, app):
    assert not visitor.get("/play/cocofors").all("#deck")
    copy(visitor, "cocofors", **ALL_DIAMONDS)
    visitor.start("cocofors", deck="standard")
    assert [cards.cards for cards in stored(app, CardList)] == [standard_deck("cocofors")]
    visitor.get("/companion/cocofors")
    for action in ("top leaf", "top 7", "card stone", "card 2"):
        visitor.press(action)
    assert visitor.page.text(".answer") == "Yes!"
    visitor.get("/decks")
    visitor.submit("#deck-cocofors-standard form")
    assert visitor.get("/companion/cocofors").text(".answer") == "No."


@pytest.mark.long
def test_lessons_drills_and_their_games_follow_the_deck_or_say_that_they_cannot(visitor, app):
    copy(visitor, "cocofors", **ALL_DIAMONDS)
    assert "Cartable’s own cards" in visitor.get("/learn/cocofors/higher").text("#borrowed")
    do_lesson(visitor, "cocofors-whole")
    push(visitor, "#next")
    assert [cards.cards for cards in stored(app, CardList)] == [stored(app)[0].cards]
    copy(visitor, "finito", **{f"picture_{n}": f"thing {n}" for n in range(10)})
    page = visitor.get("/practise/finito")
    assert "thing " in page.text()
    assert not page.all("#borrowed")


def test_a_deck_is_its_owners_alone(visitor, app):
    copy(visitor, "cocofors")
    (deck,), stranger = stored(app), Visitor(app)
    token = {"csrf_token": stranger.get("/decks").all("[name=csrf_token]")[0]["value"]}
    address = f"/decks/cocofors/{deck.id}"
    for end in ("", "/copy", "/export", "/delete"):
        assert stranger.get(address + end).status == 404
    for target in (address, f"{address}/delete", "/decks/cocofors/use"):
        assert stranger.post(target, {**token, "name": "Mine", "deck": deck.id}).status == 404
    assert stranger.start("cocofors", deck=deck.id).status == 422


def test_names_and_numbers_of_decks_are_limited(visitor, monkeypatch):
    assert "a name of 1 to 60" in copy(visitor, "cocofors", name=" ").text("#errors")
    copy(visitor, "cocofors", name="Ours")
    assert "already have" in copy(visitor, "cocofors", name="ours", **ALL_DIAMONDS).text("#errors")
    monkeypatch.setattr(saving, "MOST_DECKS", 1)
    assert "Too many decks" in imported(visitor, exported(visitor, "cocofors")).text()


def test_a_renamed_picture_loses_our_drawing_and_no_drawing_stays_so(visitor, app):
    copy(visitor, "finito", picture_0="sun", drawing_1="")
    (deck,) = stored(app)
    page = visitor.get(f"/decks/finito/{deck.id}")
    assert page.texts(".picture-list .written") == ["boat", "sun"]
    assert page.texts(".picture-list [selected]").count("No drawing") == 2
    visitor.submit()
    imported(Visitor(app, "fr"), exported(visitor, "finito", deck.id))
    assert [one.cards for one in stored(app)] == [deck.cards] * 2


def test_a_pictures_name_is_written_in_whole_words(visitor, app):
    copy(visitor, "finito", picture_0="sardine", picture_1="petit pois")
    page = visitor.get(f"/decks/finito/{stored(app)[0].id}")
    assert sorted(page.texts(".picture-list .written text")) == ["petit", "pois", "sardine"]
