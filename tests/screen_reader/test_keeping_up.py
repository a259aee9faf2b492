"""Asking, hearing other people's moves, and playing with JavaScript off."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.screen_reader.pupil import ONE_AT_A_TIME
from tests.screen_reader.test_games import HAT_TO_COME
from tests.screen_reader.transcripts import ROUND
from tests.support.client import Visitor
from tests.support.tables import sit_down

pytestmark = ONE_AT_A_TIME

CLASSMATE_FIRST = {
    "hands": [["leaf-6", "branch-2"], ["leaf-7", "stone-2"]],
    "discard": ["leaf-4"],
    "draw": ["branch-4", "branch-6"],
}


def press_on_another_device(server, classmate, action):
    """Through the real server, which is the one that can wake the pupil's page."""
    page = classmate.page
    fields = urlencode(page.fields(page.one("#moves")) | {"action": action}, doseq=True)
    headers = {
        "Cookie": f"cartable={classmate.client.get_cookie('cartable').value}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", page.url, fields, headers)
        assert connection.getresponse().status == 303


def test_a_classmates_move_is_heard_once_and_can_be_asked_for_again(pupil, app, server):
    words, classmate = pupil.words, Visitor(app)
    table = sit_down([classmate, pupil.visitor], "cocofors", CLASSMATE_FIRST, name_0="Inès")
    pupil.open(table.url)
    pupil.skip_to_cards()
    pupil.move("Tab")
    assert pupil.control.startswith(words(en="Leaf 7", fr="Feuille 7"))

    press_on_another_device(server, classmate, "play leaf-6")
    news = words(
        en="Inès plays Leaf 6. Your turn, on Leaf 6.",
        fr="Inès pose Feuille 6. À toi, sur le 6 de feuille !",
    )
    assert pupil.hear(news).speech == [news]
    assert pupil.control.startswith(words(en="Leaf 7, playable", fr="Feuille 7, jouable"))
    assert pupil.move("Tab").speech == words(
        en=["Stone 2 push button grayed.", "That card does not go on Leaf 6."],
        fr=["Pierre 2 bouton grisé.", "Cette carte ne va pas sur le 6 de feuille."],
    )

    pupil.forward_to(words(en="^Say that again", fr="^Répète"))
    for _ in range(2):
        assert pupil.press_and_hear(news).speech == [news]

    pupil.back_to(words(en="^Where are we", fr="^Où en est-on"))
    summary = words(
        en="Round 1 of 5. Top card: Leaf 6. Inès: 1 card. You: 2 cards. 2 cards to draw. "
        "Your turn, on Leaf 6.",
        fr="Manche 1 sur 5. Carte du dessus : Feuille 6. Inès : 1 carte. Toi : 2 cartes. "
        "2 cartes dans la pioche. À toi, sur le 6 de feuille !",
    )
    assert pupil.press_and_hear(summary).speech == [summary]


def test_without_javascript_the_reload_tells_the_moves_and_tab_finds_the_cards(pupil):
    words = pupil.words
    table = sit_down([pupil.visitor, None, None], "cocofors", HAT_TO_COME, {"specials": ["hat"]})
    pupil.allow_scripts(False)
    pupil.open(table.url)
    pupil.skip_to_cards()
    pupil.forward_to(words(en="playable", fr="jouable"))

    # Not "once": Orca may read where a page lands twice, for the focus and for the caret.
    assert words(**ROUND)[0] in pupil.wait_for_page("Return").text
    pupil.move("Tab")
    assert pupil.control.startswith(words(en="Stone 6", fr="Pierre 6"))
