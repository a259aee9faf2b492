"""A lesson done by ear, by a pupil who has understood it: same symbol, higher number."""

import re

from tests.screen_reader.pupil import ONE_AT_A_TIME
from tests.screen_reader.transcripts import LESSON

pytestmark = ONE_AT_A_TIME

CARD = re.compile(r"([A-Z]\w+) (\d+)")


def higher_cards(pupil, button):
    """Those of the hand that beat the last card named in the instruction."""
    symbol, number = CARD.findall(pupil.news)[-1]
    hand = pupil.read_hand(button)
    for speech, braille in hand.items():
        assert CARD.search(braille)[0] == CARD.match(speech)[0]
    named = ((card, *CARD.match(card).groups()) for card in hand)
    return [card for card, its, value in named if its == symbol and int(value) > int(number)]


def test_a_lesson_from_its_first_step_to_the_next_lesson(pupil):
    words = pupil.words
    check = words(en="Check", fr="Vérifier")
    pupil.open("/learn/cocofors/higher")
    task = words(
        en="Play Stone 10 on Stone 8.", fr="Pose la carte Pierre 10 sur la carte Pierre 8."
    )
    assert pupil.skip_to_cards().text.count(task) == 1

    for announcement in words(**LESSON):
        if "Continue" in pupil.news:
            assert pupil.control.startswith("Continue")
        elif check in pupil.news:
            counts = words(
                en=["1 card picked.", "2 cards picked."],
                fr=["1 carte choisie.", "2 cartes choisies."],
            )
            for card, count in zip(higher_cards(pupil, check)[::-1], counts, strict=True):
                pupil.choose(card)
                pupil.press_and_hear(count, also=words(en="pressed", fr="pressé"))
            pupil.forward_to(check)
        else:
            (card,) = higher_cards(pupil, words(en="A clue", fr="Indice"))
            pupil.choose(card)
        pupil.press_and_hear(announcement)
    assert words(en="Next lesson", fr="Leçon suivante") in pupil.control

    # The next lesson opens in place, where Orca would say nothing by itself.
    step = words(en="Step 1 of", fr="Étape 1 sur")
    heard = pupil.orca.press("Return", step)
    task = words(en="Play Stone 3 on Branch 7.", fr="Pierre 3 sur la carte Branche 7.")
    assert (heard.text.count(task), heard.text.count(step), heard.cut_off) == (1, 1, []), heard
