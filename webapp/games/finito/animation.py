"""Finito with no words."""

from collections.abc import Iterator, Sequence

from rules_engine.coach import Advice
from rules_engine.finito import events
from rules_engine.finito.cards import Card, Cards, table_after
from rules_engine.finito.coach import MoveReason
from rules_engine.finito.state import View
from rules_engine.game import Event, Reason, Refusal
from webapp.games.api.animation import FRONT, PILE, Animation, Cue, Placed, Scene, middle, won_by
from webapp.games.api.pictures import (
    WHICH_CARD,
    Pictures,
    Sign,
    face,
    piece,
    players,
    right,
    together,
    without,
    wrong,
)


class FinitoAnimation(Animation[View]):
    def scenes(self, events: Sequence[Event], before: View) -> Sequence[Scene]:
        return list(_scenes(events, before.table))

    def task(self, view: View, *, hints_shown: bool) -> Pictures:
        who = players(view.turn)
        if not view.has_drawn:
            return (who, Sign.DRAW)
        return (who, WHICH_CARD, Sign.TAKE)

    def help_given(self, advice: Advice, view: View) -> Pictures:
        if advice.why != MoveReason.LEAVES_HEARTS:
            return ()
        return (players(view.next_seat), face(advice.cards[0]))

    def refusal(self, refusal: Refusal, action: str, view: View) -> Pictures:
        if refusal.reason is Reason.DRAW_FIRST:
            return (Sign.PRESS, Sign.DRAW)
        if refusal.reason is Reason.ALREADY_DRAWN:
            return (wrong(Sign.DRAW), WHICH_CARD)
        return super().refusal(refusal, action, view)

    def warning(self, action: str, view: View) -> Pictures:
        return (*self.move(action, view), without(Sign.TAKE))


def _laid(table: Cards) -> list[Placed]:
    return [Placed(card, middle(place)) for place, card in enumerate(table)]


def _scenes(happened: Sequence[Event], table: Cards) -> Iterator[Scene]:
    match happened[0]:
        case events.Drew(seat, card):
            drawn = Placed(card, seat, PILE)
            yield Scene(seat, Cue.DRAW, [*_laid(table), drawn], (players(seat), Sign.DRAW))
        case events.Played(seat, card, taken):
            held_up = [*_laid(table), Placed(card, FRONT, seat)]
            yield Scene(seat, Cue.CARD, held_up, (players(seat), face(card)))
            if taken:
                new = [c for e in happened if isinstance(e, events.Refilled) for c in e.cards]
                yield from _matches(seat, card, taken, table)
                yield from _taking(seat, card, taken, table, new)
            else:
                under = [*_laid(table), Placed(card, PILE)]
                yield Scene(seat, Cue.CARD, under, (face(card), Sign.UNDER_PILE))


def _matches(seat: int, card: Card, taken: Cards, table: Cards) -> Iterator[Scene]:
    """A scene for each of the card's pictures that took something."""
    for name in card.pictures:
        if not (twins := [other for other in taken if name in other.pictures]):
            continue
        looks = {one: f"lit-{one.pictures.index(name)}" for one in (card, *twins)}
        cards = (*_laid(table), Placed(card, FRONT))
        lit = [one._replace(look=looks.get(one.card, "dim")) for one in cards]
        picture = piece("picture", name)
        yield Scene(seat, Cue.MATCH, lit, (right(picture, picture),))


def _taking(seat: int, card: Card, taken: Cards, table: Cards, new: list[Card]) -> Iterator[Scene]:
    gone = [one._replace(at=won_by(seat)) if one.card in taken else one for one in _laid(table)]
    caption = (players(seat), together(Sign.TAKE, len(taken)))
    yield Scene(seat, Cue.TAKE, [*gone, Placed(card, FRONT)], caption)
    after = _laid((*table_after(card, table), *new))
    refilled = [one._replace(source=PILE) if one.card in new else one for one in after]
    yield Scene(seat, Cue.DRAW, refilled, caption)
