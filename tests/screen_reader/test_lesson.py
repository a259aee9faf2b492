"""A lesson done by ear, by a pupil who has understood it: same symbol, higher number."""

import re

from tests.screen_reader.pupil import ONE_AT_A_TIME
from tests.screen_reader.transcripts import LESSON

pytestmark = ONE_AT_A_TIME

CARD = re.compile(r"([A-Z]\w+) (\d+)")


def higher_cards(pupil):
    """Those of the hand that beat the card which was said to be on the table."""
    top = pupil.words(
        en=r"table: (?P<symbol>\w+) (?P<number>\d+)",
        fr=r"il y a le (?P<number>\d+) de (?P<symbol>\w+)",
    )
    found = re.search(top, pupil.news)
    symbol, number = found["symbol"].capitalize(), found["number"]
    hand = pupil.read_hand(pupil.words(en="Clue", fr="Indice"))
    for speech, braille in hand.items():
        assert CARD.search(braille)[0] == CARD.match(speech)[0]
    named = ((card, *CARD.match(card).groups()) for card in hand)
    return [card for card, its, value in named if its == symbol and int(value) > int(number)]


def test_a_lesson_from_its_first_step_to_the_next_lesson(pupil):
    words = pupil.words
    pupil.open("/learn/cocofors/higher")
    task = words(en="Play Stone 5.", fr="Pose le 5 de pierre.")
    assert pupil.skip_to_cards().text.count(task) == 1

    for announcement in words(**LESSON):
        (card,) = higher_cards(pupil)
        pupil.choose(card)
        pupil.press_and_hear(announcement)
    assert words(en="Go on", fr="La suite") in pupil.control

    # The next lesson opens in place, where Orca would say nothing by itself.
    step = words(en="Step 1 of", fr="Étape 1 sur")
    heard = pupil.orca.press("Return", step)
    task = words(en="Play Stone 2.", fr="Pose le 2 de pierre.")
    assert (heard.text.count(task), heard.text.count(step), heard.cut_off) == (1, 1, []), heard
