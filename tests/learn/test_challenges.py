"""The challenges, through the pages."""

import pytest

from rules_engine.challenges.attempt import Attempt
from rules_engine.challenges.puzzle import make_puzzle
from tests.support.classes import Class, follow, go, sign_up
from tests.support.client import Visitor
from webapp.games.registry import PRESENTERS

GAMES = {game.name: game for game in PRESENTERS}
every_game = pytest.mark.parametrize("game", GAMES)


def attempt_at(page):
    address, _mark, query = page.url.partition("?")
    *_, game, grade = address.split("/")
    number = dict(pair.split("=") for pair in query.split("&"))["puzzle"]
    return Attempt(make_puzzle(GAMES[game].challenger.puzzles, int(grade), int(number)))


def solve(visitor, **more):
    attempt = attempt_at(visitor.page)
    while not attempt.solved:
        visitor.press(attempt.good_moves[0], **more)
        attempt = attempt.act(attempt.good_moves[0])
    return visitor.page


def won(visitor, game, within=""):
    links = visitor.get(f"/challenges/{game}").all(f"{within} .medals a")
    return [grade for grade, link in enumerate(links, 1) if link.select(".won")]


@every_game
def test_the_five_medals_are_won_one_after_the_other(app, game):
    visitor = Visitor(app, "fr")
    visitor.get(f"/learn/{game}")
    follow(visitor, f"main a[href='/challenges/{game}']")
    follow(visitor, ".medals [aria-current]")
    for grade in range(1, 6):
        assert visitor.page.all("#bubble .picture-sentence")
        assert "Cette médaille est à toi." in solve(visitor, htmx=grade % 2).text("#status")
        follow(visitor, "#controls .main")
    assert visitor.page.phase == "playing"
    assert won(visitor, game) == [1, 2, 3, 4, 5]
    assert visitor.get(f"/learn/{game}").all("#challenges .medal-5.won")


@every_game
def test_every_card_is_drawn_and_told(app, game):
    page = Visitor(app).get(f"/challenges/{game}/5")
    attempt = attempt_at(page)
    view, hidden = attempt.match.view(0), (*attempt.opponent_hand, *attempt.pile)
    assert len(page.all("#others .card")) == len(hidden)
    assert all(GAMES[game].card_label(card, view) in page.text("#status") for card in hidden)


@every_game
def test_a_poor_move_is_answered_and_can_be_taken_back(app, game):
    visitor = Visitor(app)
    start = visitor.get(f"/challenges/{game}/3")
    attempt = attempt_at(start)
    poor = next(move for move in attempt.choices if move not in attempt.good_moves)
    assert "Robot Fox" in visitor.press(poor, htmx=True).said
    while "help" in visitor.page.actions:
        assert "cannot be done from here" in visitor.press("help").text("#status")
        visitor.press(visitor.page.all("#hand button:not([aria-disabled])")[0]["value"])
    assert visitor.page.one("#controls .main")["value"] == "undo"
    while "undo" in visitor.page.actions:
        visitor.press("undo")
    assert visitor.page.text("#status") == start.text("#status")
    assert "already done" in visitor.press(poor, page=start).text("#status")
    assert solve(visitor).all("#prize .won")


@every_game
def test_a_shown_solution_wins_no_medal_and_the_next_puzzle_is_new(app, game):
    visitor = Visitor(app)
    first = visitor.get(f"/challenges/{game}/2")
    while visitor.page.phase == "playing":
        while not visitor.page.all("#hand .tagged-pointed"):
            visitor.press("help")
        visitor.press(visitor.page.one("#hand .tagged-pointed")["value"])
    assert "For the medal" in visitor.page.text("#status")
    assert won(visitor, game) == []
    assert not visitor.get(f"/learn/{game}").all("#challenges .won")
    assert visitor.get(f"/challenges/{game}/2").actions != first.actions


def test_a_card_that_does_not_go_is_explained_at_no_cost(app):
    visitor = Visitor(app)
    start = visitor.get("/challenges/cocofors/4")
    legal = attempt_at(start).choices
    wrong = next(a for a in start.actions if a.startswith("play") and a not in legal)
    page = visitor.press(wrong)
    assert page.text("#notice")
    assert page.text("#prompt") == start.text("#prompt")
    assert "not a move" in visitor.press("play nonsense").text("#status")
    assert visitor.get("/challenges/cocofors/6").status == 404


@pytest.mark.long
def test_the_teacher_sends_a_tablet_to_them_and_sharers_take_turns(app):
    room = Class(sign_up(app))
    pair = room.tablet("Léa", "Noé")
    room.send("challenges/finito", "Léa")
    assert go(pair).url == "/challenges/finito"
    assert room.where("Léa") == "Challenges"

    assert "Léa, this challenge is yours." in follow(pair, ".medals [aria-current]").text("#status")
    solve(pair)
    assert "Noé, this challenge is yours." in follow(pair, "#controls .main").text("#status")
    assert (won(pair, "finito", "#medals-of-1"), won(pair, "finito", "#medals-of-2")) == ([1], [])
