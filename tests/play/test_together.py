"""A table that plays together, from the first card to the review."""

import re

import pytest
from lxml import etree

from tests.support.classes import Class, redraw, sign_up
from tests.support.client import Visitor, next_action
from tests.support.tables import sit_down, stored_match

RIVALRY = re.compile(
    r"\b(wins?|won|winn\w+|los[et]\w*|losing|scor\w+|points?(?! out)|leads|in the lead|beat\w*|tie"
    r"|troph\w+|runner|gagn\w+|perd\w+|vainqu\w+|victoire|défaite|marque|égalité|en tête|mène)\b",
    re.IGNORECASE,
)
TABLES_AND_PUPILS = "(//*[@id='table-list' or starts-with(@id, 'where-')])"
"""The rest of the teacher's board lists the lessons, of which some teach the count."""
POSITION = {
    "hands": [["leaf-8", "mushroom-2"], ["branch-4", "stone-2"], ["stone-5"]],
    "discard": ["leaf-6"],
    "draw": ["stone-3", "stone-4", "leaf-2"],
    "played": 4,
}


def perceived(page, within):
    """All that is written, said or named, and the names of the pictures and classes."""
    spoken = "//@data-say | //@data-say-aloud | //@data-aloud | //@aria-label | //title/text()"
    drawn = f"{within}//use/@href | {within}//@class"
    texts = (etree.tostring(e, method="text", encoding="unicode") for e in page.tree.xpath(within))
    return " ".join([*texts, *page.tree.xpath(f"{spoken} | {drawn}")])


def rivalry(page, within="//main"):
    return RIVALRY.findall(perceived(page, within))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", ["cocofors", "finito"])
def test_nothing_names_a_winner_a_loser_or_a_score(app, game, language):
    rival, player = Visitor(app, language), Visitor(app, language)
    assert rivalry(rival.start(game, game_size="small")), "the words must be those of a contest"

    address = player.start(game, game_size="small", team="together", players=3, seed=2).url
    player.set(speech="on", sounds="on", shortcuts="on")
    player.press(next_action(player.page))
    for home in ("/", "/my-games"):
        assert rivalry(player.get(home)) == []
    page = player.get(address)
    while page.phase == "playing":
        move = next_action(page)
        for action in ("coach", "keep", move):
            page = player.press(action, htmx=True)
            assert rivalry(page) == []
    assert page.all("#team .bloom")
    # The sounds are chosen from these: the podium gives the consoling one, confetti the cheer.
    assert (len(page.all("#result")), len(page.all(".confetti"))) == (0, 1)
    review = page.one("#do-review")["href"]
    for other in (address, f"{address}/log", "/", review):
        assert rivalry(player.get(other)) == []
    page = player.get(player.page.one("main a.main[href*='#status']")["href"])
    while "next" in page.available:
        for card in [button["value"] for button in page.all("#hand button")]:
            assert rivalry(player.press(card, page=page, htmx=True)) == []
        page = player.press("next", page=page)
        assert rivalry(page) == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.long
def test_nor_does_the_teachers_board(app, language):
    room = Class(sign_up(app, language=language), ["Adam", "Léa"])
    tablets = [room.tablet(name, language=language) for name in ("Adam", "Léa")]
    room.set_options(game="finito", finito_game_size="small", finito_team="together")
    room.seat(*tablets)
    assert stored_match(tablets[0]).rules.together
    assert rivalry(room.open(), TABLES_AND_PUPILS) == []
    while stored_match(tablets[0]).phase == "playing":
        tablet = tablets[stored_match(tablets[0]).turn]
        tablet.press(next_action(redraw(tablet)), htmx=True)
        assert rivalry(tablet.page) == []
    assert rivalry(room.open(), TABLES_AND_PUPILS) == []
    assert len(room.teacher.page.all(".pupil-row.finished")) == 2
    assert rivalry(tablets[1].get("/class")) == []


def test_the_goal_grows_with_each_card_and_every_hand_shows(visitor):
    page = sit_down([visitor, None, None], "cocofors", POSITION, {"together": 12, "hand": 3})
    assert (len(page.all("#goal .grown")), len(page.all("#goal use.to-grow"))) == (4, 8)
    assert "Branch 4" in page.text("#others")
    assert "Stone 5" in page.text("#seat-of-2")
    assert "Stone 5" not in page.text("#others")
    assert "Robot Fox holds Branch 4 and Stone 2." in page.text("#summary")
    advice = visitor.press("coach").text("#status")
    assert "Mushroom 2. It helps the next player, who can put Branch 4 on it." in advice
    drawn = visitor.page.all("#guide .card")
    assert [card.select_one(".name").text for card in drawn] == ["Mushroom 2", "Branch 4"]
    page = visitor.press("play mushroom-2", htmx=True)
    assert "Robot Owl gets new cards: Stone 3, Stone 4 and Leaf 2." in page.said
    assert "Together: 7 cards of 12." in page.said
    assert len(page.all("#goal .grown")) == 7


def test_a_pile_that_runs_out_first_is_a_success_too(visitor):
    visitor.start("finito", game_size="small", together=16, seed=1)
    page = visitor.play_on()
    hearts = stored_match(visitor).public_view().hearts
    assert hearts < 16
    assert page.text("#prompt") == f"Well done! Together, we gathered {hearts} hearts."
    assert (len(page.all("#team .grown")), page.all("#team use.to-grow")) == (hearts, [])


def test_playing_again_is_together_again(visitor):
    visitor.start("cocofors", game_size="small", team="together")
    visitor.play_on()
    assert "Together: 0 cards of 12." in visitor.press("again").text("#goal")
