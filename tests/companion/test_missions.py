import re
from itertools import product

import pytest
from werkzeug.datastructures import MultiDict

from rules_engine.cocofors import missions as cocofors
from rules_engine.cocofors.rules import Cocofors
from rules_engine.finito import missions as finito
from rules_engine.finito.rules import Finito
from tests.companion.test_companion import presses
from tests.engine.learning import LESSONS
from tests.engine.playing import standard_deck
from tests.support.classes import follow, go
from tests.support.learning import do_lesson
from webapp.games.api.companion_tool import ToolContext
from webapp.games.registry import PRESENTERS
from webapp.web.forms import Answers
from webapp.web.i18n import speaking

MISSIONS = [tuple(name.split("-", 1)) for name in LESSONS if name != "cocofors-whole"]


def pick(visitor, *labels):
    """Press the keys that have these names."""
    for label in labels:
        (key,) = [
            one for one in visitor.page.all("#query .keys button") if one.text.strip() == str(label)
        ]
        visitor.press(key["value"], htmx=True)
    return visitor.page


def top_card(page):
    symbol, number = re.search(r"on (\w+) (\d+)", page.text("#status")).groups()
    return symbol, int(number)


@pytest.mark.parametrize("size", list(Cocofors.sizes))
def test_every_cocofors_quest_can_be_met_and_missed_with_the_cards_in_play(size):
    deck = Cocofors(2, Cocofors.sizes[size]).deck
    for lesson, seed, number in product(cocofors.MISSIONS, range(10), range(4)):
        quest = cocofors.quest(lesson, deck, seed, number)
        assert set(map(quest.is_met_by, deck)) == {True, False}, quest


@pytest.mark.parametrize("size", list(Finito.sizes))
@pytest.mark.long
def test_every_finito_quest_can_be_met_and_missed_with_the_cards_in_play(size):
    deck = Finito(2, Finito.sizes[size]).deck
    for lesson, seed, number in product(finito.MISSIONS.keys(), range(10), range(4)):
        quest = finito.quest(lesson, deck, seed, number)
        assert set(map(quest.is_met_by, deck)) == {True, False}, quest


@pytest.mark.parametrize(("game", "lesson"), MISSIONS)
def test_every_mission_asks_and_answers_in_pictures_and_in_words(visitor, game, lesson):
    page = visitor.get(f"/companion/{game}/mission-{lesson}?lang=fr")
    assert page.all("#quest .picture-sentence *")
    assert re.search("Trouve|Pose", page.text("#status"))
    while page.all("#query"):
        page = visitor.press(page.actions[0], htmx=True)
    assert re.fullmatch(r"(Oui !|Pas tout à fait\.) .+", page.said)
    assert page.all("#ruling > div > :is(.sign-yes, .sign-no)")
    assert page.all("#ruling .picture-sentence *")


def test_a_lesson_ends_by_offering_its_mission(visitor):
    do_lesson(visitor, "cocofors-higher")
    assert follow(visitor, "a[href*=mission]").text("#status").startswith("Find a higher card")


def test_a_wrong_card_is_explained_and_three_right_ones_end_the_mission(visitor):
    symbol, number = top_card(visitor.get("/companion/cocofors/mission-higher"))
    assert pick(visitor, symbol).said == f"{symbol}. Which number is on your card?"
    assert pick(visitor, number).said.endswith(f"Look for a {symbol} card above {number}.")
    presses(visitor, "retry")
    for stars in (1, 2, 3):
        symbol, number = top_card(visitor.page)
        page = pick(visitor, symbol, number + 1)
        assert page.said == f"Yes! {symbol} {number + 1} is higher than {symbol} {number}."
        assert page.text("#stars") == f"Cards found: {stars} of 3."
        presses(visitor, "next")
    assert visitor.page.said == "Mission done! You found all the cards."
    assert presses(visitor, "again").text("#stars") == "Cards found: 0 of 3."


def test_the_real_card_has_the_last_word_but_counts_once(visitor):
    visitor.get("/companion/cocofors/mission-hat")
    assert pick(visitor, "Leaf", 2, "Glasses").said == "Not quite. Look for this character: hat."
    presses(visitor, "retry")
    assert pick(visitor, "Leaf", 2, "Hat").said == "Yes! Hat. The other players must tap."
    presses(visitor, "next")
    assert pick(visitor, "Leaf", 2, "Hat").said == "Not quite. That card is already found."


def test_a_finito_card_with_a_picture_that_we_lack_is_judged_by_its_other(visitor):
    status = visitor.get("/companion/finito/mission-matching").text("#status")
    picture = re.search(r"table: (\w+) and", status)[1]
    assert pick(visitor, "Another picture", "Another picture").said.startswith("Not quite.")
    presses(visitor, "retry")
    assert pick(visitor, "Another picture", picture).said.startswith("Yes! It takes 1 card")


def test_pupils_sent_to_a_mission_take_turns(room):
    tablet = room.tablet("Léa", "Noé")
    room.send("companion/cocofors/mission-higher")
    go(tablet)
    for name in ("Léa", "Noé", "Léa"):
        assert tablet.page.text("#status").startswith(f"Your turn, {name}!")
        symbol, number = top_card(tablet.page)
        assert pick(tablet, symbol, number + 1).said.startswith("Yes!")
        presses(tablet, "next")
    assert tablet.page.said.startswith("Mission done!")


def test_whoever_joins_a_tablet_gets_a_mission_of_their_own(room):
    tablet = room.tablet("Léa")
    tablet.get("/companion/cocofors/mission-hat")
    for number in (2, 3, 4):
        pick(tablet, "Leaf", number, "Hat")
        done = presses(tablet, "next")
    assert done.text("[value=again]") == "Start the mission again"
    assert room.join(tablet, "Noé").get(done.url).text("#stars") == "Cards found: 0 of 3."


def test_any_real_diamond_is_accepted_even_the_card_that_the_quest_was_dealt():
    quest = cocofors.quest("diamond", Cocofors(2, {}).deck, 0, 0)
    assert quest.is_met_by(quest.card._replace(diamond=True))


def test_a_small_game_with_no_such_character_still_lets_its_card_be_entered():
    deck = [
        {**card, "characters": ["profile"] * (card["id"] == "stone-9")}
        for card in standard_deck("cocofors")
    ]
    rules = Cocofors(4, {**Cocofors.sizes["small"], "deck": deck})
    context = ToolContext(rules, {}, Answers(MultiDict()), 0, [], {})
    mission = PRESENTERS[0].missions["profile"]
    with speaking("en"):
        for action in ("pick stone", "pick 9", "pick profile", "next"):
            mission.press(context, action)
        assert mission.status(context).startswith("Mission done!")


def test_a_card_with_two_hearts_counts_two():
    deck = [{**c, "hearts": 2} if c["value"] == "heart" else c for c in standard_deck("finito")]
    context = ToolContext(Finito(4, {"deck": deck}), {}, Answers(MultiDict()), 0, [], {})
    mission = PRESENTERS[1].missions["hearts"]
    quest = mission.quest(context, 0, 0)
    with speaking("en"):
        for action in (f"pick {quest.colour}", "pick two-hearts"):
            mission.press(context, action)
        assert f"You have {len(quest.taken[0]) + 2} hearts." in mission.status(context)


def test_a_press_that_the_mission_does_not_offer_is_refused(visitor):
    page = visitor.get("/companion/cocofors/mission-higher")
    for action in ("", "pick", "pick 3", "next", "retry", "undo", "again"):
        assert visitor.press(action, page=page).status == 400, action
