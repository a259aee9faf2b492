import random

import pytest

from benchmarks.bots import Duel, at_random, play_out, wilson_interval, win_rate
from rules_engine import Match
from rules_engine.chance import Chance
from rules_engine.cocofors.bots import CocoforsStrategy
from rules_engine.finito.bots import FinitoStrategy
from rules_engine.finito.events import Played
from rules_engine.strategy import MISS_RATE, Difficulty, Strategy
from tests.engine.playing import ALL_SPECIALS, random_game, standard_deck

STRATEGIES = {"cocofors": CocoforsStrategy, "finito": FinitoStrategy}


def hasty(kind, playouts=8):
    """Return a strategy whose strong level thinks little, to keep the tests quick."""
    return type("Hasty", (kind,), {"playouts": lambda self, rules: playouts})()


def odd_options(game, seed):
    luck, deck = random.Random(seed), standard_deck(game)
    if game == "finito":
        cards = luck.sample(deck, luck.choice([15, 30]))
        return {"deck": [{**c, "hearts": 2} if c["value"] == "heart" else c for c in cards]}
    for card in deck:
        card["diamond"] = luck.random() < seed % 3 / 2
        card["characters"] = luck.sample(ALL_SPECIALS, luck.choice([0, 0, 1, 3]))
    slap = "race" if seed % 2 else "untimed"
    return {"deck": deck, "rounds": 1, "specials": ALL_SPECIALS, "slap": slap}


def computers_play(match, strategy, level):
    for number in range(10_000):
        if match.phase != "playing":
            break
        if match.racers:
            match = match.play(match.racers[0], "tap")
        else:
            view = match.view(match.turn)
            match = match.play(view.seat, strategy.choose(match.rules, view, level, Chance(number)))
    return match


@pytest.mark.parametrize("level", Difficulty)
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("game", STRATEGIES)
@pytest.mark.parametrize("own_strategy", [True, False], ids=["own", "shared"])
@pytest.mark.long
def test_computers_finish_games_with_any_deck(own_strategy, game, players, level):
    strategy = hasty(STRATEGIES[game] if own_strategy else Strategy, playouts=2)
    for seed in range(3):
        start = Match.start(game, players, seed, odd_options(game, seed))
        assert computers_play(start, strategy, level).phase == "over"


@pytest.mark.parametrize("level", Difficulty)
def test_in_finito_the_computer_takes_something_whenever_it_can(level):
    for seed in range(3):
        end = computers_play(Match.start("finito", 2, seed), hasty(FinitoStrategy), level)
        for match in end.history()[1:]:
            event = match.events()[0]
            if isinstance(event, Played) and not event.taken:
                view = match.previous.view(event.seat)
                assert not any(card.takes(view.table) for card in view.hand)


def moments_owing_a_tap():
    options = {"rounds": 2, "specials": ["hat"]}
    moments = [m for seed in range(8) for m in random_game("cocofors", 3, seed, options)]
    return [match for match in moments if "tap" in match.legal_actions(match.turn)]


@pytest.mark.parametrize("level", Difficulty)
def test_the_move_is_the_same_whoever_tapped_and_whatever_was_shown(level):
    strategy, compared = hasty(CocoforsStrategy), 0
    for number, match in enumerate(moments_owing_a_tap()):
        seat, position = match.turn, match.position()
        other = (seat + 1) % 3
        shown = {**position, "owe_tap": [], "copies": [[seat, other, position["hands"][other]]]}
        twins = [
            match,
            match.play(seat, "tap"),
            Match.from_position("cocofors", shown, 0, match.rules.options()),
        ]
        moves = [strategy.choose(m.rules, m.view(seat), level, Chance(number)) for m in twins]
        assert moves[0] in ("tap", moves[1])
        assert moves[1] == moves[2] != "tap"
        moves = {strategy.move(m.rules, m.view(seat), level, Chance(number)) for m in twins}
        assert len(moves) == 1
        compared += 1
    assert compared > 30


@pytest.mark.parametrize("level", Difficulty)
def test_each_level_forgets_some_taps(level):
    position = {
        "hands": [["leaf-2"], ["leaf-3"], ["leaf-4"]],
        "discard": ["leaf-5"],
        "owe_tap": [0],
    }
    match = Match.from_position("cocofors", position, options={"specials": ["hat"]})
    choose = CocoforsStrategy().choose
    actions = [choose(match.rules, match.view(0), level, Chance(n)) for n in range(1000)]
    assert set(actions) == {"tap", "draw"}
    assert actions.count("draw") / 1000 == pytest.approx(MISS_RATE[level], abs=0.04)


@pytest.mark.parametrize("kind", [CocoforsStrategy, Strategy])
def test_strong_finds_the_order_that_empties_its_hand(kind):
    hands = [["leaf-9", "leaf-10"], ["stone-2", "stone-4"]]
    position = {"hands": hands, "discard": ["leaf-2"], "draw": ["stone-6", "stone-8"]}
    match = Match.from_position("cocofors", position, options={"specials": ["glasses"]})
    for seed in range(3):
        action = kind().choose(match.rules, match.view(0), Difficulty.STRONG, Chance(seed))
        assert action == "play leaf-9"


def test_strong_prefers_the_heart_that_wins_to_more_cards():
    position = {
        "hands": [
            ["blue-3-boat-drum", "green-5-chest-fish", "green-3-key-umbrella"],
            ["blue-2-key-moon", "blue-1-fish-key"],
        ],
        "table": ["red-heart-apple-chest", "yellow-4-boat-drum", "green-2-boat-ladder"],
        "draw": [],
        "taken": [["red-5-key-ladder"], []],
    }
    match = Match.from_position("finito", position)
    choices = {
        level: FinitoStrategy().choose(match.rules, match.view(0), level, Chance(0))
        for level in Difficulty
    }
    assert choices[Difficulty.STEADY] == "play blue-3-boat-drum"
    assert choices[Difficulty.STRONG] == "play green-5-chest-fish"


@pytest.mark.parametrize(
    ("duel", "games"),
    [
        (Duel("finito", "steady", "random", 0.85), 600),
        (Duel("finito", "strong", "greedy", 0.62), 20),
        (Duel("cocofors", "steady", "random", 0.58), 600),
    ],
    ids=lambda value: "-".join(map(str, value)) if isinstance(value, Duel) else "",
)
@pytest.mark.long
def test_levels_beat_their_yardsticks(duel, games):
    assert win_rate(duel, games) >= duel.target


def test_the_shared_strategy_beats_random_play_with_no_code_for_the_game():
    def steady(rules, view, chance):
        return Strategy().choose(rules, view, Difficulty.STEADY, chance)

    ends = [
        play_out(Match.start("finito", 2, n), [steady, at_random], Chance(n)) for n in range(40)
    ]
    assert sum(end.view(0).scores[0] > end.view(0).scores[1] for end in ends) >= 28


def test_wilson_interval_matches_a_worked_example():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
