"""Teachers' decks, and the questions that a table with real cards asks."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules_engine.cocofors.deck import STANDARD_DECK
from rules_engine.cocofors.referee import match_with_all_cards
from rules_engine.cocofors.score_sheet import Round, ScoreSheet
from rules_engine.finito import deck as finito
from rules_engine.finito import referee
from rules_engine.finito.cards import Colour
from rules_engine.finito.scoring import Tally
from rules_engine.games import GAMES
from rules_engine.pace import measure_pace
from tests.engine.every_game import CHECKS
from tests.engine.playing import ALL_SPECIALS, random_game, standard_deck

CARDS = {card.id: card for card in STANDARD_DECK}
QUICK = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=15,
    suppress_health_check=list(HealthCheck),
)
PLAYERS = st.integers(2, 4)
LUCK = st.randoms(use_true_random=True)


def cocofors_deck(luck):
    diamonds, characters = luck.random() / 2, luck.random() / 2
    return [
        {
            **card,
            "diamond": luck.random() < diamonds,
            "characters": [name for name in ALL_SPECIALS if luck.random() < characters],
        }
        for card in standard_deck("cocofors")
    ]


def finito_deck(luck):
    pictures = [f"picture {n}" for n in range(luck.choice([2, 5, 10, 40]))]
    values = [{"value": "heart"}, {"value": "heart", "hearts": 2}, {"value": 1}, {"value": 99}]
    return [
        {
            "id": f"card-{n}",
            "colour": luck.choice(list(Colour)).value,
            "pictures": luck.sample(pictures, 2),
            **luck.choice(values),
        }
        for n in range(luck.choice([15, 16, 40, 90, 200]))
    ]


@QUICK
@given(LUCK, PLAYERS, st.sampled_from(["untimed", "race"]))
@pytest.mark.long
def test_any_cocofors_deck_can_be_played(luck, players, slap):
    options = {"deck": cocofors_deck(luck), "specials": ALL_SPECIALS, "rounds": 1, "slap": slap}
    moments = random_game("cocofors", players, luck.getrandbits(32), options, most_moves=150)
    for check in CHECKS:
        check(moments)


@QUICK
@given(LUCK, PLAYERS)
def test_any_finito_deck_is_played_to_its_end(luck, players):
    deck = finito_deck(luck)
    moments = random_game("finito", players, luck.getrandbits(32), {"deck": deck})
    assert moments[-1].phase == "over"
    for check in CHECKS:
        check(moments[:40])
    hearts = {card["id"]: card.get("hearts", card["value"] == "heart") for card in deck}
    for seat, taken in enumerate(moments[-1].position()["taken"]):
        counted = sum(tally.hearts[seat] for tally in moments[-1].public_view().tallies)
        assert counted == sum(hearts[card] for card in taken)
    rules = moments[0].rules
    assert not any(referee.doubts(t, rules.deck) for t in moments[-1].public_view().tallies)


def test_the_standard_decks_keep_a_good_pace_and_twelve_seated_cards_do_not():
    assert not measure_pace(GAMES["finito"], {}).drags
    assert not measure_pace(GAMES["cocofors"], {"specials": ALL_SPECIALS}).drags
    deck = [
        {**card, "characters": ["seated"] * (card["number"] in (3, 5, 7))}
        for card in standard_deck("cocofors")
    ]
    assert measure_pace(GAMES["cocofors"], {"specials": ALL_SPECIALS, "deck": deck}).drags


def test_the_referee_lists_all_that_goes_on_a_card():
    actions = match_with_all_cards(STANDARD_DECK, CARDS["leaf-9"]).legal_actions(0)
    expected = ["branch-1", "stone-1", "leaf-1", "leaf-10"]
    expected += [f"mushroom-{number}" for number in range(1, 11)]
    assert actions == tuple(f"play {card}" for card in expected)


def test_the_referee_believes_the_real_card():
    plain, sparkling = (
        CARDS["leaf-1"]._replace(diamond=False),
        CARDS["leaf-2"]._replace(diamond=True),
    )
    match = match_with_all_cards(STANDARD_DECK, CARDS["leaf-9"], plain)
    assert match.refusal(0, "play leaf-1").reason == "too-low"
    assert not match_with_all_cards(STANDARD_DECK, CARDS["leaf-9"], sparkling).refusal(
        0, "play leaf-2"
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_score_sheet_agrees_with_a_match(players):
    sheet = ScoreSheet(players, rounds=5)
    for match in random_game("cocofors", players, seed=players):
        view = match.public_view()
        if match.move is None or match.move.action == "deal":
            assert (sheet.dealer, sheet.starter) == (view.dealer, view.turn)
        if view.counted:
            played = Round(tuple(tuple(card.number for card in hand) for hand in view.counted))
            sheet = sheet._replace(played=(*sheet.played, played))
            assert not played.too_many
            assert (sheet.totals, sheet.over) == (view.scores, match.phase == "over")
    assert sheet.over


def test_a_fifth_card_of_one_number_is_too_many():
    assert Round(((), (7, 7, 7, 2), (7, 7))).too_many == (7,)


@pytest.mark.parametrize(
    ("hearts", "numbers", "expected"),
    [
        ((4, 4), ((11,), (5, 5, 4)), []),
        ((5, 4), ((), ()), [referee.TooManyHearts(9, 8)]),
        ((0, 0), ((20,), (11,)), [referee.TooManyPoints(31, 30)]),
        ((0, 0), ((5, 5), (5, 6)), [referee.TooManyCards(5, 2), referee.TooManyCards(6, 0)]),
    ],
)
def test_an_impossible_count_is_doubted(hearts, numbers, expected):
    assert referee.doubts(Tally(Colour.RED, hearts, numbers), finito.STANDARD_DECK) == expected


def test_a_total_that_no_cards_make_is_doubted():
    fives = tuple(card for card in finito.STANDARD_DECK if card.number == 5)
    assert referee.doubts(Tally(Colour.RED, (0,), ((7,),)), fives) == [referee.NoSuchTotal(7)]
