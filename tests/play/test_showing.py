"""What a table shows with no words: the scenes of the last moves, and the guide's pictures."""

import json

import pytest

from tests.play.test_hat import COVERED, HAT, RACE
from tests.support.client import Visitor, next_action
from tests.support.games import GAMES
from tests.support.tables import ALL_SPECIALS, sit_down, stored_match
from webapp.play import signals


def drawings(element):
    return [use["href"].partition("#")[2] for use in element.select("use")]


def scenes(page):
    """The new ones, as (seat, the drawings of the caption, [(face, place, source)])."""
    if not page.all("#scenes"):
        return []
    packed = page.one("#scenes")
    faces, captions = (
        part.find_all(recursive=False) for part in packed.find_all("div", recursive=False)
    )
    return [
        (seat, drawings(captions[caption]), [(faces[n], to, source) for n, to, source, _ in cards])
        for seat, _cue, caption, cards, _move in json.loads(packed["data-scenes"])
    ][int(packed["data-seen"]) :]


def guide(page):
    return drawings(page.one("#guide .picture-sentence"))


def test_each_card_comes_from_its_seat_and_a_hat_prompts_nothing(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED, HAT)
    page = visitor.press("play leaf-2", htmx=True)
    played = [(seat, cards[-1][2]) for seat, _caption, cards in scenes(page)]
    # The hat has a scene of its own.
    assert played == [(0, "card-leaf-2"), (1, "player-1"), (1, "player-1"), (2, "player-2")]
    assert "hat" in scenes(page)[2][1]
    assert "tap" not in drawings(page.one("#scenes")) + guide(page)
    assert guide(visitor.press("reminder"))[-1] == "tap"


def test_what_was_shown_is_not_shown_again_by_itself(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED)
    assert scenes(visitor.press("play leaf-2", htmx=True))
    assert scenes(visitor.press("play stone-2", htmx=True)) == []
    assert visitor.page.all("#replay")
    assert scenes(visitor.press("undo", htmx=True)) == []


def test_a_race_loses_no_time_to_a_showing(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED, RACE)
    page = visitor.press("play leaf-2", htmx=True)
    assert (scenes(page), guide(page)[-1]) == ([], "tap")


@pytest.mark.parametrize("game", GAMES)
def test_the_others_draws_travel_face_down_and_the_guide_always_has_a_picture(visitor, game):
    visitor.start(game, players=3, rounds=1, seed=2, specials=ALL_SPECIALS)
    drawn = []
    while visitor.page.phase == "playing":
        page = visitor.press(next_action(visitor.page), htmx=True)
        assert guide(page)
        cards = (card for _seat, _caption, placed in scenes(page) for card in placed)
        drawn += [(to, face) for face, to, source in cards if source == "pile"]
    backs = {to.split("-")[0]: set() for to, _face in drawn}
    for to, face in drawn:
        backs[to.split("-")[0]].add("back" in face["class"])
    assert (backs["player"], backs["card"]) == ({True}, {False})


def test_a_shared_device_shows_nobodys_draw_while_it_is_passed(visitor):
    stuck = {"hands": [["stone-2"], ["leaf-8"]], "discard": ["stone-6"], "draw": ["stone-3"]}
    sit_down([visitor, visitor], "cocofors", stuck)
    visitor.press("ready")
    visitor.press("draw")
    ((_seat, _caption, cards),) = scenes(visitor.press("continue", since="0", htmx=True))
    assert "back" in cards[-1][0]["class"]
    assert "stone-3" not in visitor.page.html


def test_a_refusal_is_drawn_and_is_no_evidence_if_it_cut_the_showing_short(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED)
    told = []
    with signals.refused.connected_to(lambda _table, action, **_more: told.append(action)):
        page = visitor.press("play stone-2", early="yes")
        visitor.press("play mushroom-2")
    assert told == ["play mushroom-2"]
    assert (guide(page)[-1], page.texts("#guide .figure-wrong .number")) == ("no", ["6", "2"])


def test_the_winner_is_celebrated_and_the_guide_is_kind_to_the_other(app, visitor):
    other = Visitor(app)
    last = {"hands": [["leaf-2"], ["leaf-8"]], "discard": ["stone-6"], "draw": ["stone-3"]}
    sit_down([visitor, other], "cocofors", last, {"rounds": 1})
    won = visitor.press("play leaf-2")
    lost = other.get(won.url)
    assert stored_match(visitor).public_view().phase == "over"
    assert [len(page.all(".confetti")) for page in (won, lost)] == [1, 0]
    assert drawings(lost.one("#guide > .friend")) == ["guide-kind"]
    assert "Well played" in lost.text("#prompt")
