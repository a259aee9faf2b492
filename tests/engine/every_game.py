"""What must hold of any game, checked on the moments of one played game."""

import itertools
import json
import random

from rules_engine import Match, Refused
from rules_engine.chance import Chance
from tests.engine.playing import card_ids

PLACES = ("hands", "draw", "discard", "table", "taken")


def flatten(value):
    return [value] if isinstance(value, str) else [c for item in value for c in flatten(item)]


def placed_cards(position):
    return flatten([position.get(place, []) for place in PLACES])


def deck_ids(match):
    return [card.id for card in match.rules.deck]


def no_card_is_lost_or_doubled(moments):
    deck = sorted(deck_ids(moments[0]))
    for match in moments:
        assert sorted(placed_cards(match.position())) == deck


def legal_actions_are_exactly_those_accepted(moments):
    actions = ["draw", "keep", "tap", "deal", "play", "", "play nothing"]
    actions += [f"play {card}" for card in deck_ids(moments[0])]
    for match in [*moments[::3], moments[-1]]:
        for seat in range(match.players):
            accepted = []
            for action in actions:
                try:
                    match.play(seat, action)
                except Refused:
                    continue
                accepted.append(action)
            assert sorted(match.legal_actions(seat)) == sorted(accepted)
            assert match.view(seat).actions == match.legal_actions(seat)


def a_record_replays_to_the_same_position(moments):
    for match in (moments[0], moments[len(moments) // 2], moments[-1]):
        replayed = Match.replay(json.loads(json.dumps(match.record())))
        assert replayed.position() == match.position()
        assert replayed.record() == match.record()


def a_position_reads_back_as_itself(moments):
    options = moments[0].rules.options()
    for match in [*moments[::7], moments[-1]]:
        position = json.loads(json.dumps(match.position()))
        assert Match.from_position(match.rules.name, position, 0, options).position() == position


def a_view_survives_redealing_the_hidden_cards(moments):
    luck, options = random.Random(0), moments[0].rules.options()
    for match in [match for match in moments if match.phase == "playing"][::5]:
        for seat in range(match.players):
            position = match.position()
            piles = [hand for other, hand in enumerate(position["hands"]) if other != seat]
            if match.rules.together:
                assert card_ids(match.view(seat)) >= set(flatten(piles))
                piles = []
            slots = [
                (pile, index)
                for pile in (*piles, position["draw"])
                for index, card in enumerate(pile)
                if card != position.get("drawn")
            ]
            cards = luck.sample([pile[index] for pile, index in slots], len(slots))
            for (pile, index), card in zip(slots, cards, strict=True):
                pile[index] = card
            redealt = Match.from_position(match.rules.name, position, luck.getrandbits(64), options)
            assert redealt.view(seat) == match.view(seat)


def a_drawn_card_is_told_only_to_its_seat(moments):
    for before, after in itertools.pairwise(moments):
        pile, position = set(before.position()["draw"]), after.position()
        if after.move.action == "deal" or after.phase != "playing":
            continue
        for seat, hand in enumerate(position["hands"]):
            secret = pile.intersection(hand) - card_ids(after.public_view())
            for other in {*range(after.players), -1} - {seat}:
                assert not secret & card_ids(after.events(other))


def an_imagined_state_gives_the_same_view(moments):
    rules, deck = moments[0].rules, sorted(deck_ids(moments[0]))
    for number, match in enumerate(moments):
        seat = number % match.players
        state = rules.sample_state(match.view(seat), Chance(number))
        assert rules.view(state, seat) == match.view(seat)
        assert sorted(placed_cards(rules.position(state))) == deck


CHECKS = [
    no_card_is_lost_or_doubled,
    legal_actions_are_exactly_those_accepted,
    a_record_replays_to_the_same_position,
    a_position_reads_back_as_itself,
    a_view_survives_redealing_the_hidden_cards,
    a_drawn_card_is_told_only_to_its_seat,
    an_imagined_state_gives_the_same_view,
]
