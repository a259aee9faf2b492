import pytest

from rules_engine.cocofors.coach import MoveReason as CocoforsWhy
from rules_engine.finito.coach import MoveReason as FinitoWhy
from tests.engine.test_coach import positions
from tests.support.client import Visitor
from tests.support.games import GAMES
from tests.support.tables import sit_down
from webapp.games.registry import game_or_404
from webapp.web.i18n import speaking

DIAMOND = {
    "hands": [["branch-1", "leaf-8", "stone-2"], ["stone-4", "stone-6"]],
    "discard": ["leaf-4"],
    "draw": ["stone-8"],
}


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "I would play Leaf 8. That way, you keep your diamond for when you are stuck."),
        ("fr", "Moi, je poserais la carte Feuille 8. Comme ça, tu gardes ton diamant"),
    ],
)
def test_the_coach_names_a_card_points_at_it_and_says_why(app, language, words):
    visitor = Visitor(app, language)
    version = sit_down([visitor, None], "cocofors", DIAMOND).version
    page = visitor.press("coach", htmx=True)
    assert page.said.startswith(words)
    assert page.one(".pointed")["value"] == "play leaf-8"
    assert page.version == version


def test_the_coach_reminds_of_a_tap_before_any_move(visitor):
    position = {**DIAMOND, "hands": [*DIAMOND["hands"], ["leaf-2"]], "owe_tap": [0]}
    sit_down([visitor, None, None], "cocofors", position, {"specials": ["hat"]})
    assert visitor.press("coach").one(".pointed")["value"] == "tap"
    visitor.press("tap")
    assert visitor.press("coach").one(".pointed")["value"] == "play leaf-8"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
def test_following_the_coach_plays_a_whole_game(visitor, game):
    page = visitor.start(game, seed="3", rounds="1")
    while page.phase == "playing":
        page = visitor.press("coach", htmx=True)
        assert page.text("#notice").startswith("I would ")
        version = page.version
        page = visitor.press(page.one(".pointed")["value"], htmx=True)
        assert page.version > version


@pytest.mark.parametrize(("game", "whys"), [("cocofors", CocoforsWhy), ("finito", FinitoWhy)])
def test_every_reason_has_words_of_its_own_in_both_languages(app, game, whys):
    with app.test_request_context():
        coaching, examples = game_or_404(game).coaching, {}
        for match in positions(game, 6):
            view = match.view(match.turn)
            for action in view.actions:
                for advice in coaching.coach.reasons(match.rules, view, action):
                    examples[advice.why] = (advice, match.rules, view)
        said = []
        for language in ("en", "fr"):
            with speaking(language):
                said += [coaching.reason(*examples[why]) for why in whys]
    assert all(said)
    assert len(set(said)) == len(said)
