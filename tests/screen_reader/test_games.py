"""Both games, played by ear. The pupil decides from what Orca said, and from nothing else."""

import re

from tests.screen_reader.pupil import ONE_AT_A_TIME
from tests.screen_reader.transcripts import ENDING, ROUND
from tests.support.tables import sit_down

pytestmark = ONE_AT_A_TIME

# In both positions the computer has only one sensible move each time.
HAT_TO_COME = {
    "hands": [
        ["stone-6", "leaf-7", "branch-6"],
        ["leaf-8", "branch-2", "branch-4"],
        ["mushroom-7", "stone-4", "leaf-2"],
    ],
    "discard": ["leaf-4"],
    "draw": ["mushroom-8"],
}

TWO_TURNS_LEFT = {
    "hands": [
        ["blue-3-apple-cauldron", "blue-1-drum-ladder"],
        ["yellow-1-chest-fish", "green-5-chest-fish"],
    ],
    "table": [
        *("red-4-cauldron-key", "red-heart-apple-drum", "red-2-apple-cauldron"),
        *("yellow-heart-key-moon", "blue-4-boat-umbrella", "yellow-5-ladder-umbrella"),
    ],
    "draw": [
        *("purple-heart-chest-moon", "green-3-drum-key", "purple-1-apple-moon"),
        *("green-1-moon-umbrella", "green-heart-apple-ladder", "green-2-boat-ladder"),
        *("red-1-boat-fish", "red-heart-fish-umbrella"),
    ],
}


def test_a_cocofors_round_with_a_hat(pupil):
    words = pupil.words
    options = {"specials": ["hat"], "rounds": 1}
    pupil.open(sit_down([pupil.visitor, None, None], "cocofors", HAT_TO_COME, options).url)
    prompt = words(en="Your turn, on Leaf 4.", fr="À toi, sur le 4 de feuille !")
    heard = pupil.skip_to_cards()
    assert heard.text.count(prompt) == 1
    assert heard.braille[-1] == prompt

    for announcement in words(**ROUND):
        if words(en=", hat.", fr=", chapeau.") in pupil.news:
            pupil.forward_to(words(en="^Tap ", fr="^Taper "))
        else:
            hand = pupil.read_hand(words(en="Draw", fr="Piocher"))
            playable = re.compile(words(en=r"\w+ \d+, playable", fr=r"\w+ \d+, jouable"))
            (card,) = filter(playable.match, hand)
            assert playable.match(hand[card]), "braille gives the same, without panning"
            assert all(words(en="grayed", fr="grisé") in other for other in hand.keys() - {card})
            pupil.choose(card)
        pupil.press_and_hear(announcement)
    assert pupil.control.startswith(words(en="Play again", fr="Refaire une partie"))


def test_finito_turns_through_the_final_count(pupil):
    words = pupil.words
    draw = words(en="Draw", fr="Piocher")
    takes = re.compile(words(en=r"\w+, \w+, takes (\d)", fr=r"\w+, \w+, ramasse (\d|une)"))
    pupil.open(sit_down([pupil.visitor, None], "finito", TWO_TURNS_LEFT).url)
    pupil.skip_to_cards()
    pupil.forward_to(draw)

    for announcement in words(**ENDING):
        if words(en="draw a card", fr="pioche une carte") in pupil.news:
            assert pupil.control.startswith(draw)
        elif words(en="Play a card", fr="Pose une carte") in pupil.news:
            hand = pupil.read_hand(draw)
            assert len(hand) == 3
            for speech, braille in hand.items():
                assert braille.startswith(takes.match(speech)[0]), hand
            pupil.choose(max(hand, key=lambda card: takes.match(card)[1].replace("une", "1")))
        else:
            assert pupil.control.startswith(words(en="Continue", fr="Continuer"))
        pupil.press_and_hear(announcement)
    assert pupil.control.startswith(words(en="Play again", fr="Refaire une partie"))
