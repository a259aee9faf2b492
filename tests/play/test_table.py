"""Playing against the computer, as a browser without scripts or with htmx would."""

import pytest

from tests.support.client import Visitor, next_action
from tests.support.games import GAMES
from tests.support.tables import sit_down, stored_match

THREE_WAYS = {
    "hands": [
        ["leaf-8", "leaf-4", "mushroom-2", "stone-10", "branch-1"],
        ["leaf-10", "stone-2", "stone-4"],
    ],
    "discard": ["leaf-6"],
    "draw": ["stone-6", "stone-8"],
}
FINITO = {
    "hands": [
        ["yellow-heart-key-moon", "red-2-drum-umbrella", "red-3-boat-chest"],
        ["red-3-chest-ladder", "red-5-drum-fish"],
    ],
    "table": ["red-4-cauldron-key", "red-1-chest-moon", "blue-2-key-moon", "red-1-boat-fish"],
    "draw": ["red-heart-apple-chest"],
    "taken": [
        ["red-heart-apple-drum", "green-5-apple-moon"],
        ["blue-heart-apple-fish", "blue-4-apple-chest", "red-heart-boat-moon"],
    ],
}


def label(page, card):
    return page.text(f"#card-{card} .visually-hidden")


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_one_press_from_home_starts_a_game_that_can_be_finished(visitor, game, htmx):
    visitor.get("/")
    visitor.submit(f"form[action='/play/{game}']")
    page = visitor.play_on(htmx=htmx)
    scores = stored_match(visitor).position()["scores"]
    assert page.phase == "over"
    assert len(page.all("#result .winner")) == scores.count(max(scores))
    assert f"{max(scores)} point" in page.text("#result .winner")


def test_marks_say_which_way_a_card_goes(visitor):
    page = sit_down([visitor, None], "cocofors", THREE_WAYS)
    assert label(page, "leaf-8") == "Leaf 8, playable, higher"
    assert label(page, "mushroom-2") == "Mushroom 2, playable, chifumi"
    assert label(page, "branch-1") == "Branch 1, playable, diamond"
    marks = [use["href"].rpartition("#")[2] for use in page.all("#hand .mark use")]
    assert marks == ["higher", "chifumi", "diamond"]
    assert page.one("#card-leaf-4")["aria-disabled"] == "true"
    assert page.text("#card-leaf-4-why") == "4 is smaller than 6."


@pytest.mark.parametrize("hints", ["always", "request", "off"])
def test_a_card_that_cannot_be_played_says_why_and_costs_nothing(visitor, hints):
    before = sit_down([visitor, None], "cocofors", THREE_WAYS, hints=hints)
    page = visitor.press("play stone-10")
    assert page.text("#notice") == (
        "That card does not go on Leaf 6. "
        "You need a Leaf card above 6, a Mushroom card, or a diamond."
    )
    assert (page.version, page.actions) == (before.version, before.actions)
    assert "ne va pas sur le 6 de feuille" in visitor.get(f"{page.url}?lang=fr").text("#notice")


def test_hints_on_request_last_for_one_decision(visitor):
    page = sit_down([visitor, None], "cocofors", THREE_WAYS, hints="request")
    assert not page.all(".playable, #hand [aria-disabled]")
    page = visitor.press("hint", htmx=True)
    assert len(page.all(".playable")) == 3
    assert page.said.startswith(
        "You can play: Leaf 8 (higher), Mushroom 2 (chifumi) and Branch 1 (diamond)."
    )
    assert not visitor.press("play leaf-8").all(".playable")


def test_with_hints_off_nothing_is_marked_or_offered(visitor):
    page = sit_down([visitor, None], "cocofors", THREE_WAYS, hints="off")
    assert "hint" not in page.actions
    assert not visitor.press("hint").all(
        ".playable, #hand [aria-disabled], #do-draw[aria-disabled]"
    )


def test_an_update_tells_every_move_once_and_ends_with_what_to_do(visitor):
    sit_down([visitor, None], "cocofors", THREE_WAYS)
    page = visitor.press("play leaf-8", htmx=True)
    assert page.said == "You play Leaf 8. Robot Fox plays Leaf 10. Your turn, on Leaf 10."
    assert page.texts("#strip li") == ["You play Leaf 8.", "Robot Fox plays Leaf 10."]
    assert "You play" not in visitor.press("play leaf-4", htmx=True).said


def test_the_computers_moves_can_be_stepped_through(visitor):
    position = {**THREE_WAYS, "hands": [*THREE_WAYS["hands"], ["mushroom-4", "stone-9"]]}
    sit_down([visitor, None, None], "cocofors", position)
    visitor.set(steps="on")
    page = visitor.press("play leaf-8", htmx=True)
    version = page.version
    assert "Robot" not in page.said
    assert "Leaf 8" in page.text("#top")

    page = visitor.press("play branch-1", htmx=True)
    assert page.said.startswith("First see what the others played.")
    assert visitor.press("continue", htmx=True).said.startswith("Robot Fox plays Leaf 10. Press")
    page = visitor.press("continue", htmx=True)
    assert page.said == "Robot Owl plays Mushroom 4. Your turn, on Mushroom 4."
    assert (page.version, "continue" in page.actions) == (version, False)


def test_the_rounds_sum_is_worked_out(visitor):
    hands = [["leaf-8"], ["stone-4", "branch-8"], ["mushroom-1"]]
    sit_down([visitor, None, None], "cocofors", {"hands": hands, "discard": ["leaf-6"]})
    page = visitor.press("play leaf-8", htmx=True)
    assert page.phase == "round-over"
    assert page.text("#worked-sum") == "You: 4 + 8 + 1 = 13 points"
    assert "4 + 8 + 1 = 13 points." in page.said
    assert visitor.press("deal").text("#progress") == "Round 2 of 5. 2/5"


def test_the_log_is_whole_and_follows_the_language(visitor):
    table = sit_down([visitor, None], "cocofors", THREE_WAYS).url
    visitor.press("play leaf-8")
    assert visitor.get(f"{table}/log?lang=fr").texts(".log li") == [
        "Robot Renard pose Feuille 10.",
        "Tu poses Feuille 8.",
    ]


def test_play_again_keeps_the_set_up_and_happens_once(visitor):
    visitor.start("cocofors", players=3, rounds=1, specials=["hat"], seed=4)
    over = visitor.play_on()
    again = visitor.press("again")
    rules = stored_match(visitor).rules
    assert (again.phase, again.all("#known-deal")) == ("playing", [])
    assert (rules.players, rules.rounds, rules.specials) == (3, 1, ("hat",))
    assert visitor.press("again", page=over).url == again.url != over.url


@pytest.mark.parametrize("level", ["gentle", "strong"])
@pytest.mark.parametrize("game", GAMES)
def test_undo_goes_back_as_often_as_wanted_and_the_same_moves_meet_the_same_cards(
    visitor, game, level
):
    visitor.start(game, players=3, seed=2, level=level, specials=["hat", "seated"])
    visitor.set(draw_for_me="on")
    moves, positions = [], [stored_match(visitor).position()]
    for _ in range(3):
        moves.append(next_action(visitor.page))
        visitor.press(moves[-1])
        if "Play it anyway" in visitor.page.text():
            visitor.press(moves[-1])
        positions.append(stored_match(visitor).position())

    for position in reversed(positions[:-1]):
        version = visitor.page.version
        assert visitor.press("undo").version > version
        assert stored_match(visitor).position() == position
    assert "undo" not in visitor.page.available
    for move, position in zip(moves, positions[1:], strict=True):
        if "Play it anyway" in visitor.press(move).text():
            visitor.press(move)
        assert stored_match(visitor).position() == position


def test_open_hands_and_no_scores(visitor):
    page = visitor.start("cocofors", rounds=1, style=["open-hands", "no-scores"])
    assert (len(page.all("#seat-of-1 .card")), page.all("#others .card")) == (8, [])
    page = visitor.play_on()
    assert "point" not in page.text("#board") + page.said
    assert page.text("#prompt") == "The game is over. Well played, everybody!"


def test_finito_previews_what_each_card_takes(visitor):
    page = sit_down([visitor, None], "finito", FINITO)
    assert label(page, "yellow-heart-key-moon") == "key, moon, takes 3 cards, yellow heart"
    assert label(page, "red-2-drum-umbrella") == "drum, umbrella, takes nothing, red 2"
    assert page.text("#card-yellow-heart-key-moon-why") == (
        "With the picture key: red 4 and blue 2. With the picture moon: red 1."
    )
    assert page.text("#card-yellow-heart-key-moon.lit-0.lit-1 .mark") == "3"
    assert len(page.all("#hand [data-matches*=red-1-chest-moon]")) == 2
    assert page.texts("#picture-counts li")[:3] == [
        "key: 2 cards",
        "moon: 2 cards",
        "boat: 1 card",
    ]
    assert "Nearly the end: 1 card left." in page.text("#prompt")


def test_finito_asks_before_a_card_that_takes_nothing(app, visitor):
    sit_down([visitor, None], "finito", FINITO)
    page = visitor.press("play red-2-drum-umbrella")
    assert (page.version, "takes nothing, and another" in page.text("#notice")) == (0, True)
    assert visitor.press("play red-2-drum-umbrella").version > 0

    unaided = Visitor(app)
    sit_down([unaided, None], "finito", FINITO, hints="off")
    assert unaided.press("play red-2-drum-umbrella").version > 0


def test_finito_shows_who_leads_then_counts_colour_by_colour(visitor):
    page = sit_down([visitor, None], "finito", FINITO)
    assert page.texts("#leads-blue td") == [
        "0 hearts, 0 points",
        "1 heart, 4 points, leads",
    ]
    assert page.texts("#leads tfoot td") == ["0", "4"]
    assert len(page.all("#player-1 .blue .stacked-heart")) == 1
    assert not page.all("#player-0 .blue .crown")
    assert page.all("#player-1 .blue .crown")
    assert "blue 4" in page.text("#seat-of-1 .taken.blue")

    page = visitor.press("play yellow-heart-key-moon")
    assert (page.phase, page.all("#result")) == ("over", [])
    assert [visitor.press("continue").text("#notice") for _ in range(5)] == [
        "Red: a tie, with 1 heart each. You score 4 + 1 = 5 points. Robot Fox scores 0 points.",
        "Yellow: nobody has a heart, so nobody scores.",
        "Green: nobody has a heart, so nobody scores.",
        "Blue: Robot Fox leads, with 1 heart. Robot Fox scores 4 points.",
        "Purple: nobody has a heart, so nobody scores.",
    ]
    assert visitor.press("continue").text("#prompt") == "The game is over. You win!"


def test_draw_for_me_saves_the_press_and_still_tells_the_others_moves(visitor):
    visitor.set(draw_for_me="on")
    page = visitor.start("finito", seed=1, hints="off")
    assert len(page.all("#hand li")) == 3
    page = visitor.press(next_action(page), htmx=True)
    assert len(page.all("#hand li")) == 3
    assert "Robot Fox plays" in page.text("#strip")
    assert "You draw:" in page.said
