import pytest

from tests.decks.test_decks import copy
from tests.support.classes import push
from tests.support.client import Visitor


def presses(visitor, *actions):
    for action in actions:
        assert action in visitor.page.actions
        visitor.press(action, htmx=True)
    return visitor.page


def seated(visitor, address, *names, **more):
    visitor.get(address)
    fields = {f"name_{seat}": name for seat, name in enumerate(names)}
    return visitor.press("start", players=len(names), **fields, **more)


def scorekeeper(visitor, rounds=2):
    return seated(visitor, "/companion/cocofors/scores", "Inès", "Noé", "Zoé", rounds=rounds)


def test_two_presses_tell_all_that_goes_on_a_card(visitor):
    visitor.get("/companion/cocofors")
    assert presses(visitor, "top leaf").said == "Leaf. Now its number."
    page = presses(visitor, "top 7")
    assert page.said == (
        "What goes on Leaf 7: Higher: Leaf 8, 9 and 10. Chifumi: every Mushroom card. "
        "With a diamond: Branch 1, Stone 1 and Leaf 1."
    )
    assert len(page.all(".small-cards .card")) == 16


@pytest.mark.parametrize(
    ("symbol", "number", "said"),
    [
        ("leaf", 8, "Yes! Leaf 8 is higher than Leaf 7."),
        ("stone", 1, "Yes! Stone 1 has a diamond, so it goes on any card."),
        ("mushroom", 3, "goes on Leaf. Glasses, if you play with it: The same player plays again."),
        ("leaf", 3, "No. 3 is smaller than 7. You need a Leaf card above 7"),
        ("stone", 9, "No. That card does not go on Leaf 7."),
        ("leaf", 7, "No. Leaf 7 is already on top."),
    ],
)
def test_a_second_card_gets_yes_or_no_and_why(visitor, symbol, number, said):
    visitor.get("/companion/cocofors")
    assert said in presses(visitor, "top 7", "top leaf", f"card {symbol}", f"card {number}").said


def test_the_real_card_has_the_last_word_and_can_go_on_top(visitor):
    visitor.get("/companion/cocofors")
    presses(visitor, "top leaf", "top 7", "card stone", "card 2")
    assert presses(visitor, "mark diamond").said.startswith("Yes! Stone 2 has a diamond")
    assert "The other players must tap." in presses(visitor, "mark hat").said
    assert presses(visitor, "played").said.startswith("What goes on Stone 2:")
    assert "Ce qui va sur Pierre 2" in visitor.get("/companion/cocofors?lang=fr").text("#status")


def test_a_game_is_scored_to_its_end_and_survives_a_restart(visitor, make_app):
    assert scorekeeper(visitor).text("#status") == "Round 1 of 2. Zoé deals, and Inès starts."
    page = presses(visitor, "add left-0 4", "add left-0 9", "erase left-0", "add left-0 8")
    assert page.said == "Inès, cards left: 4, 8."
    visitor.moved_to(make_app()).get("/companion/cocofors/scores")
    assert presses(visitor, "add left-2 1", "save").said == (
        "Noé wins the round. 4 + 8 + 1 = 13 points. Round 2 of 2. Inès deals, and Noé starts."
    )
    page = visitor.press("save", left_1="10, 2", left_2="3+1")
    assert "The game is over. Inès wins!" in page.text("#status")
    assert page.texts("#totals b") == ["16", "13", "0"]


def test_any_round_can_be_corrected_and_what_was_being_typed_comes_back(visitor):
    scorekeeper(visitor, rounds=3)
    visitor.press("save", left_0="4 8", left_2="1")
    assert visitor.press("correct 1", left_1="7").one("#left-0")["value"] == "4 8"
    page = visitor.press("save", left_0="", left_1="5")
    assert page.texts("#totals b") == ["6", "0", "0"]
    assert page.one("#left-1")["value"] == "7"
    assert presses(visitor, "correct 1", "remove").texts("#totals b") == ["0", "0", "0"]


def test_names_and_rounds_change_without_losing_scores_and_a_new_game_asks_first(visitor):
    scorekeeper(visitor, rounds=1)
    visitor.press("save", left_0="4", left_2="1")
    visitor.press("players")
    page = visitor.press("start", name_1="Léo", rounds=2)
    assert "Léo wins the round. 4 + 1 = 5 points. Round 2 of 2." in page.text("#status")
    assert presses(visitor, "restart", "back").texts("#totals b") == ["0", "5", "0"]
    page = presses(visitor, "restart", "erase-all", "start")
    assert page.texts("#totals li") == ["Inès 0", "Léo 0", "Zoé 0"]


@pytest.mark.parametrize(
    ("left", "message"),
    [
        (("13", "", "1"), "Inès: give each card’s number"),
        (("4", "", "two"), "Zoé: give each card’s number"),
        (("-4", "", "1"), "Inès: give each card’s number"),
        (("4", "2", "1"), "Leave that box empty"),
        (("4", "0", ""), "Noé and Zoé have no cards"),
        (("7 7 7", "", "7 7"), "only 4 cards with the number 7"),
    ],
)
def test_an_impossible_round_is_explained_and_kept_to_be_mended(visitor, left, message):
    scorekeeper(visitor)
    page = visitor.press("save", htmx=True, **{f"left_{n}": text for n, text in enumerate(left)})
    assert page.status == 422
    assert message in page.said
    assert message in page.text(".error")
    assert tuple(field["value"] for field in page.all(".entered")) == left


def test_a_double_press_counts_once_and_nobody_else_sees_the_scores(visitor, app):
    page = scorekeeper(visitor)
    for _ in range(2):
        visitor.press("save", page=page, left_0="4", left_2="1")
    assert visitor.page.texts("#totals b") == ["0", "5", "0"]
    assert "Inès" not in Visitor(app).get("/companion/cocofors/scores").html


def test_the_finito_count_walks_through_who_scores_and_why(visitor):
    seated(visitor, "/companion/finito", "Inès", "Noé")
    presses(visitor, *["more hearts-0"] * 3, "fewer hearts-0", "add numbers-0 4", "add numbers-0 5")
    assert visitor.press("save", htmx=True, hearts_1="1", numbers_1="12").said == (
        "Red: Inès leads, with 2 hearts. Inès scores 4 + 5 = 9 points. "
        "Noé has fewer hearts, so scores nothing. Now count this colour: yellow."
    )
    tie = visitor.press("save", htmx=True, hearts_0="1", hearts_1="1", numbers_0="2", numbers_1="3")
    assert "a tie" in tie.said
    assert "nobody has a heart" in visitor.press("save", htmx=True, numbers_1="5").said
    assert presses(visitor, "save", "save").said.endswith("Inès: 11 points. Noé: 3 points.")
    visitor.press("correct red")
    assert "Noé wins!" in visitor.press("save", hearts_1="3").text("#status")


def test_an_impossible_count_is_queried_and_the_players_may_insist(visitor):
    seated(visitor, "/companion/finito", "", "")
    page = visitor.press("save", htmx=True, hearts_0="5", hearts_1="4", numbers_0="31")
    assert "you counted 9, and this colour has 8" in page.said
    assert "add up to 31, but all those of this colour make 30" in page.said
    assert presses(visitor, "insist").texts("#totals b") == ["31", "0"]


@pytest.mark.parametrize("address", ["cocofors", "cocofors/scores", "finito"])
def test_a_press_that_no_button_makes_is_refused(visitor, address):
    page = visitor.get(f"/companion/{address}")
    if "start" in page.actions:
        page = visitor.press("start")
    odd = ["", "top 11", "mark hat", "played", "add", "add left-0 x", "more x", "correct 1", "back"]
    for action in [*odd, "correct red", "cancel", "remove", "start", "erase-all"]:
        assert visitor.press(action, page=page).status == 400, action


def test_the_hat_page_credits_the_game_and_unknown_tools_are_not_found(visitor):
    page = visitor.get("/companion/cocofors/hat")
    assert len(page.all(".hat-steps li")) == 4
    assert "Thomas Lario" in page.text()
    assert visitor.get("/companion/finito/hat").status == 404


def test_a_number_pressed_first_waits_for_its_own_symbol(visitor):
    visitor.get("/companion/cocofors")
    presses(visitor, "top leaf", "top 7", "card leaf", "card 8")
    assert presses(visitor, "card 2").said == "2. Now its symbol."
    assert presses(visitor, "card stone").said.startswith("No. That card does not go on")


def test_a_diamond_set_by_hand_is_remembered(visitor):
    visitor.get("/companion/cocofors")
    presses(visitor, "top leaf", "top 7", "card stone", "card 2", "mark diamond")
    assert "Stone 2" in presses(visitor, "top leaf", "top 9").said
    assert presses(visitor, "card stone", "card 2").said.startswith("Yes! Stone 2 has a diamond")


def test_a_change_by_hand_shows_is_undone_in_one_press_and_is_one_pupils(room):
    tablet = room.tablet("Léa")
    tablet.get("/companion/cocofors")
    presses(tablet, "top leaf", "top 7", "card stone", "card 2", "mark diamond", "top leaf")
    assert "Changed by hand: Stone 2." in tablet.page.text("#changed")
    room.join(tablet, "Noé").get("/companion/cocofors")
    assert "Stone 2" not in presses(tablet, "top 9").text()
    room.next_lesson()
    assert "Stone 2" not in room.tablet("Noé").get("/companion/cocofors").text()
    room.join(tablet, "Léa").get("/companion/cocofors")
    assert "Stone 2" not in presses(tablet, "unmark").text()


def test_only_the_colours_in_play_are_counted(visitor):
    seated(visitor, "/companion/finito", "Inès", "Noé")
    visitor.press("save", hearts_0="1", numbers_0="1")
    visitor.press("save")
    visitor.press("save", hearts_1="1", numbers_1="5")
    visitor.get("/companion/finito/size")
    presses(visitor, "small")
    assert "Inès wins" in visitor.get("/companion/finito").text("#status")


@pytest.mark.parametrize(
    ("address", "field"),
    [("cocofors/scores", "left_0"), ("finito", "numbers_0"), ("finito", "hearts_0")],
)
def test_a_1_and_a_0_are_queried(visitor, address, field):
    seated(visitor, f"/companion/{address}", "Inès", "Noé")
    assert "Inès: no card is a 0. Did you mean 10?" in visitor.press("save", **{field: "1 0"}).text(
        "#faults"
    )


def test_a_round_that_was_removed_can_be_put_back(visitor):
    scorekeeper(visitor, rounds=3)
    visitor.press("save", left_0="4", left_2="1")
    visitor.press("save", left_1="7", left_2="1")
    assert presses(visitor, "correct 1", "remove").text("#do-restore") == "Put round 1 back"
    page = visitor.press("restore", left_0="9")
    assert page.text("#round-1 p") == "Noé scores 4 + 1 = 5 points."
    assert (page.texts("#totals b"), page.one("#left-0")["value"]) == (["8", "5", "0"], "9")


def test_the_score_sheet_stays_with_the_group(room):
    earlier = room.tablet("Noé")
    seated(earlier, "/companion/cocofors/scores", "Other", "Group")
    earlier.get("/class")
    push(earlier, f"#leave-{room.ids['Noé']}")
    tablet = room.tablet("Léa")
    scorekeeper(tablet)
    room.join(tablet, "Noé").get("/companion/cocofors/scores")
    tablet.press("save", left_0="4", left_2="1")
    tablet.get("/class")
    push(tablet, f"#leave-{room.ids['Léa']}")
    assert tablet.get("/companion/cocofors/scores").texts("#totals b") == ["0", "5", "0"]


def test_scores_sent_during_a_pause_are_kept(room):
    page = scorekeeper(tablet := room.tablet("Léa"))
    room.push("#pause")
    assert (
        tablet.press("save", page=page, left_0="4", left_2="1").text("h1")
        == "Look at your teacher."
    )
    room.push("#pause")
    assert tablet.get(page.url).texts("#totals b") == ["0", "5", "0"]


def test_finito_s_companion_says_what_a_card_takes_and_follows_the_table(visitor):
    page = visitor.get("/companion/finito/takes")
    keys = {key.text.strip(): key["value"].split()[1] for key in page.all("#card-pictures button")}

    def tell(which, *pictures):
        return presses(visitor, *(f"{which} {keys[picture]}" for picture in pictures)).said

    assert tell("card", "boat", "key") == "It takes every card with the picture boat or key."
    assert tell("adding", "moon", "fish").endswith("It takes nothing, so it goes under the pile.")
    assert tell("adding", "key", "drum", "apple", "boat").endswith(
        "It takes 2 cards: key and drum, apple and boat."
    )
    assert presses(visitor, "played").said.startswith("Add 4 cards from the pile.")
    assert tell("card", "key", "moon") == "It takes 2 cards: moon and fish, boat and key."
    assert presses(visitor, "remove 1").said == "Removed: moon and fish."


def test_the_referee_and_the_scores_follow_a_small_cocofors(visitor):
    visitor.get("/companion/cocofors/size")
    assert presses(visitor, "small").said.endswith("from 1 to 5. Deal 3 to each player.")
    assert "top 6" not in visitor.get("/companion/cocofors").actions
    assert "Higher: Leaf 4 and 5." in presses(visitor, "top leaf", "top 3").said
    said = presses(visitor, "top leaf", "top 5", "card leaf", "card 2").said
    assert said.endswith("You need a Mushroom card, or a diamond.")
    scorekeeper(visitor)
    assert "from 1 to 5" in visitor.press("save", left_0="6", left_2="1").text("#faults")


def test_a_small_finito_is_counted_in_two_colours_unless_the_deck_is_too_small(visitor):
    visitor.get("/companion/finito/size")
    assert presses(visitor, "small").said.endswith("these colours: red and yellow.")
    seated(visitor, "/companion/finito", "Inès", "Noé")
    assert "The game is over." in presses(visitor, "save", "save").said
    saved = copy(visitor, "finito", **{f"remove-{n}": "yes" for n in range(25)})
    assert "cannot be played with fewer than 3 colours" in saved.text(".warning")
    too_few = "This deck has too few cards in these colours. Choose a bigger game."
    assert visitor.get("/companion/finito/size").text("#status").startswith(too_few)
    assert visitor.press("small").text("#faults") == too_few
    assert presses(visitor, "medium").said.startswith("Medium game.")
