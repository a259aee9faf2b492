"""Cocofors with no words."""

from collections.abc import Iterator, Sequence

from rules_engine.coach import Advice
from rules_engine.cocofors import events
from rules_engine.cocofors.cards import Card, Character
from rules_engine.cocofors.coach import MoveReason
from rules_engine.cocofors.rules import DRAW, TAP
from rules_engine.cocofors.state import Slap, View
from rules_engine.game import ONLOOKER, Event, Reason, Refusal
from webapp.games.api.animation import PILE, Animation, Cue, Placed, Scene, middle
from webapp.games.api.pictures import (
    WHICH_CARD,
    Pictures,
    Sign,
    face,
    lying,
    piece,
    players,
    right,
    without,
    wrong,
)

_SEATED, _PROFILE, _HAT, _GLASSES = (
    piece("character", each)
    for each in (Character.SEATED, Character.PROFILE, Character.HAT, Character.GLASSES)
)
_TAP_THE_HAT = (_HAT, Sign.TAP)
_TOP = middle(0)


class CocoforsAnimation(Animation[View]):
    def scenes(self, events: Sequence[Event], before: View) -> Sequence[Scene]:
        return list(_scenes(events, before))

    def task(self, view: View, *, hints_shown: bool) -> Pictures:
        if view.owe_tap and view.slap is Slap.RACE:
            racing = view.seat in (*view.owe_tap, ONLOOKER)
            return _TAP_THE_HAT if racing else (Sign.TAP, Sign.WAIT)
        who = players(view.turn)
        if view.drawn:
            return _play_or_keep(view.drawn, view)
        if hints_shown and DRAW in view.actions:
            return (who, Sign.DRAW)
        return (who, lying(WHICH_CARD, face(view.top)))

    def refusal(self, refusal: Refusal, action: str, view: View) -> Pictures:
        top = view.top
        match refusal.reason:
            case Reason.TOO_LOW | Reason.WRONG_SYMBOL:
                return (wrong(lying(face(refusal.cards[0]), face(top))),)
            case Reason.MUST_PLAY:
                return (right(lying(face(refusal.cards[0]), face(top))),)
            case Reason.PLAY_OR_KEEP:
                return _play_or_keep(refusal.cards[0], view)
            case Reason.NOTHING_TO_TAP:
                return (without(_HAT), wrong(Sign.TAP))
            case Reason.TAP_FIRST:
                return _TAP_THE_HAT
        return super().refusal(refusal, action, view)

    def help_given(self, advice: Advice, view: View) -> Pictures:
        if advice.why != MoveReason.LEAVES_A_MOVE:
            return ()
        answer = min(advice.cards, key=lambda card: card.diamond)
        return (players(view.next_seat), face(answer))

    def reminder(self, view: View) -> Pictures:
        return _TAP_THE_HAT if TAP in view.actions else (Sign.YES,)


def _play_or_keep(card: Card, view: View) -> Pictures:
    return (lying(face(card), face(view.top)), Sign.KEEP)


def _scenes(happened: Sequence[Event], before: View) -> Iterator[Scene]:
    pile, actor = [Placed(before.top, _TOP)], before.turn
    forced = [event for event in happened if isinstance(event, events.Drew) and event.forced]
    for event in happened:
        match event:
            case events.Dealt(top=top):
                dealt = [Placed(None, seat, PILE) for seat in range(len(before.hand_sizes))]
                yield Scene(None, Cue.TAKE, [*dealt, Placed(top, _TOP, PILE)], (Sign.AGAIN,))
            case events.Played(seat, card, _, characters):
                pile = [Placed(before.top, _TOP, look="under"), Placed(card, _TOP, seat)]
                yield Scene(seat, Cue.CARD, pile, (players(seat), face(card)))
                # The hat, and nothing of what it asks for: that is for the player to notice.
                if Character.HAT in characters:
                    yield Scene(seat, Cue.POWER, pile, (players(seat), _HAT))
            case events.Drew(seat, card, forced=False):
                drawn = Placed(card, seat, PILE)
                yield Scene(seat, Cue.DRAW, [*pile, drawn], (players(seat), Sign.DRAW))
            case events.Drew() if event is forced[0]:
                cards = [Placed(each.card, each.seat, PILE) for each in forced]
                yield Scene(actor, Cue.POWER, [*pile, *cards], (_SEATED, Sign.DRAW))
            case events.DrewHand(seat, hand):
                cards = [Placed(card, seat, PILE) for card in hand]
                yield Scene(seat, Cue.TAKE, [*pile, *cards], (players(seat), Sign.DRAW))
            case _ if caption := _caption(event):
                yield Scene(getattr(event, "seat", actor), Cue.POWER, pile, caption)


def _caption(event: Event) -> Pictures:
    """For what moves no card. Nobody's tap is shown, as it would prompt the others'."""
    match event:
        case events.Reversed():
            return (_PROFILE, Sign.TURN_ROUND)
        case events.PlaysAgain(seat):
            return (_GLASSES, players(seat), Sign.AGAIN)
        case events.Reshuffled():
            return (Sign.AGAIN, Sign.DRAW)
        case events.FoundNothing(seat):
            return (players(seat), without(Sign.DRAW))
        case events.Kept(seat):
            return (players(seat), Sign.KEEP)
        case events.HandShown(seat):
            return (players(seat), Sign.SHOW)
        case events.RoundWon(seat):
            return (players(seat), Sign.LEAD)
    return ()
