"""Each reason is checked against what really happens when the action is played."""

from collections import Counter

import pytest

from rules_engine import Match
from rules_engine.coach import NO_REASON, Coach
from rules_engine.cocofors import coach as cocofors
from rules_engine.finito import coach as finito
from tests.engine.playing import ALL_SPECIALS, random_game, standard_deck

BEATEN_BY = {"branch": "stone", "stone": "leaf", "leaf": "mushroom", "mushroom": "branch"}
COACHES = {"cocofors": cocofors.CocoforsCoach(), "finito": finito.FinitoCoach()}


def positions(game, games):
    for seed in range(games):
        options = {"rounds": 2, "specials": ALL_SPECIALS[: seed % 5]} if game == "cocofors" else {}
        if game == "finito" and seed % 2:
            deck = standard_deck(game)
            options["deck"] = [{**c, "hearts": 2} if "heart-apple" in c["id"] else c for c in deck]
            for card in options["deck"][::2]:
                card["pictures"] = [card["pictures"][0], card["id"]]  # so that matches are rarer
        yield from random_game(game, 2 + seed % 3, seed, options)
        if seed % 4 == 0:
            yield from random_game(game, 2 + seed % 3, seed, {"together": 12})


def cocofors_truth(match, seat, advice):
    after = match.play(seat, advice.action)
    before, now = match.view(seat), after.view(seat)
    playable = [c for c in before.hand if f"play {c}" in before.actions]
    card, kept = now.top, set(advice.cards) <= set(now.hand) and bool(advice.cards)
    symbols = Counter(c.symbol for c in before.hand).most_common()
    others = [other for other in range(match.players) if other != seat]
    return {
        "hat-played": lambda: seat in before.owe_tap and seat not in now.owe_tap,
        "round-over": lambda: now.round == before.round + 1,
        "nothing-fits": lambda: advice.action == "draw" and not playable,
        "reaches-goal": lambda: now.phase == "over" and now.played == now.together,
        "leaves-a-move": lambda: (
            set(after.legal_actions(now.turn)) == {f"play {c}" for c in advice.cards}
        ),
        "last-card": lambda: now.phase != "playing" and not now.hand,
        "drawn-fits": lambda: card == before.drawn,
        "only-card": lambda: playable == [card],
        "plays-again": lambda: (
            kept and now.turn == seat and all(f"play {c}" in now.actions for c in advice.cards)
        ),
        "others-draw": lambda: all(now.hand_sizes[o] == before.hand_sizes[o] + 1 for o in others),
        "keeps-diamond": lambda: kept and not card.diamond and all(c.diamond for c in advice.cards),
        "commonest-symbol": lambda: (
            symbols[0] == (card.symbol, advice.amount) and symbols[1][1] < advice.amount
        ),
        "answer-ready": lambda: (
            kept
            and now.turn != seat
            and all(c.symbol == BEATEN_BY[BEATEN_BY[card.symbol]] for c in advice.cards)
        ),
        "keeps-higher": lambda: (
            kept and all(c.symbol == card.symbol and c.number > card.number for c in advice.cards)
        ),
        "biggest-number": lambda: (
            [c for c in playable if c.number >= advice.amount] == [card] and len(playable) > 1
        ),
        "fits": lambda: card in playable,
    }[advice.why]()


def finito_truth(match, seat, advice):
    if advice.why == "draw-first":
        return match.legal_actions(seat) == ("draw",) == (advice.action,)
    hauls = {a: match.play(seat, a).events()[0].taken for a in match.legal_actions(seat)}
    won = hauls.pop(advice.action)
    after = match.play(seat, advice.action)
    colours = {card.colour for card in advice.cards}

    def hearts(cards):
        return sum(card.hearts for card in cards)

    def points(cards):
        return sum(card.number for card in cards)

    def margin(moment):
        (colour,) = colours
        held = [hearts(c for c in pile if c.colour == colour) for pile in moment.view(seat).taken]
        mine = held.pop(seat)
        return mine - max(held) if mine else -1

    def most(measure):
        return all(measure(won) == advice.amount > measure(haul) for haul in hauls.values())

    if advice.why == "leaves-hearts":
        answered = after.play(after.turn, "draw").play(after.turn, f"play {advice.cards[0]}")
        return hearts(answered.events()[0].taken) >= advice.amount > 0
    return (
        set(advice.cards) <= set(won)
        and {
            "nothing-matches": lambda: not won and not any(hauls.values()),
            "reaches-goal": lambda: after.events()[-1].cause == "goal-reached",
            "gathers": lambda: hearts(won) == advice.amount > 0,
            "only-match": lambda: won and not any(hauls.values()),
            "takes-lead": lambda: margin(match) <= 0 < margin(after),
            "catches-up": lambda: margin(match) < 0 == margin(after),
            "adds-points": lambda: (
                margin(after) >= 0
                and advice.amount == points(c for c in won if c.colour in colours) > 0
            ),
            "most-cards": lambda: most(len),
            "most-hearts": lambda: most(hearts),
            "most-points": lambda: most(points),
            "takes": lambda: len(won) == advice.amount > 0,
        }[advice.why]()
    )


@pytest.mark.parametrize(
    ("game", "whys", "is_true"),
    [
        ("cocofors", cocofors.MoveReason, cocofors_truth),
        ("finito", finito.MoveReason, finito_truth),
    ],
)
@pytest.mark.long
def test_every_reason_is_given_and_is_always_true(game, whys, is_true):
    given = set()
    for match in positions(game, 30):
        view = match.view(match.turn)
        for action in view.actions:
            for advice in COACHES[game].reasons(match.rules, view, action):
                assert advice.action == action
                assert is_true(match, view.seat, advice), (advice, match.position())
                given.add(advice.why)
    assert given == set(whys)


@pytest.mark.parametrize("game", COACHES)
@pytest.mark.long
def test_a_seat_that_can_act_gets_a_legal_action_and_a_reason(game):
    for match in positions(game, 5 if game == "cocofors" else 1):
        for seat in range(match.players):
            view = match.view(seat)
            advice = COACHES[game].suggest(match.rules, view)
            if not view.actions:
                assert advice is None
                continue
            assert advice.action in view.actions
            assert advice.why != NO_REASON
            assert (advice.action == "tap") == ("tap" in view.actions)
            assert advice == COACHES[game].suggest(match.rules, view)


def test_the_coach_keeps_a_diamond_and_says_so():
    position = {"hands": [["branch-1", "leaf-8", "stone-2"], ["stone-4"]], "discard": ["leaf-4"]}
    match = Match.from_position("cocofors", position)
    advice = COACHES["cocofors"].suggest(match.rules, match.view(0))
    assert (advice.action, advice.why) == ("play leaf-8", "keeps-diamond")
    assert [card.id for card in advice.cards] == ["branch-1"]


def test_a_reason_that_also_holds_for_the_rival_is_passed_over():
    hand = ["branch-1", "leaf-8", "leaf-6", "stone-2", "stone-6"]
    match = Match.from_position("cocofors", {"hands": [hand, ["stone-4"]], "discard": ["leaf-4"]})
    advice = COACHES["cocofors"].explain(match.rules, match.view(0), "play leaf-6", ["play leaf-8"])
    assert advice.why == "keeps-higher"


def test_the_shared_coach_suggests_a_move_and_invents_no_reason():
    match = Match.start("cocofors", seed=1, options={"rounds": 1})
    advice = Coach().suggest(match.rules, match.view(0))
    assert advice.action in match.legal_actions(0)
    assert advice.why == NO_REASON
