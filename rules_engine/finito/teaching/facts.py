"""Notes that tell what a Finito table shows, and what a card does there."""

from typing import Any

from rules_engine.finito.cards import Card, Cards, Colour
from rules_engine.finito.scoring import tally
from rules_engine.finito.state import View
from rules_engine.finito.teaching.skills import PictureName, pictures_of
from rules_engine.teaching.tasks import LEARNER, Mistake, Note, mistake, note, seats

RIVAL = 1
_CARDS_A_SENTENCE = 3


def table_pictures(table: Cards) -> tuple[Note, ...]:
    return tuple(
        note("table-more" if start else "table", cards=table[start : start + _CARDS_A_SENTENCE])
        for start in range(0, len(table), _CARDS_A_SENTENCE)
    )


def table_in_full(table: Cards) -> tuple[Note, ...]:
    return tuple(note("table-card", card=card) for card in table)


def hearts_facts(taken: tuple[Cards, ...], colour: Colour) -> dict[str, Any]:
    mine, theirs = tally(taken, colour).hearts
    return {"colour": colour, "mine": mine, "theirs": theirs, "seat": seats(RIVAL)}


def hearts(view: View, colour: Colour) -> Note:
    return note("hearts", **hearts_facts(view.taken, colour))


def numbered(view: View, colour: Colour) -> Cards:
    return tuple(card for card in view.taken[LEARNER] if card.colour is colour and card.number)


def hearts_and_numbers(view: View, colour: Colour) -> tuple[Note, ...]:
    cards = numbered(view, colour)
    return hearts(view, colour), note("my-numbers", colour=colour, cards=cards, count=len(cards))


def why_taken(card: Card, taken: Cards) -> Note:
    shown = [PictureName(name) for name in card.pictures if any(name in c.pictures for c in taken)]
    facts = {"card": card, "taken": taken, "count": len(taken)}
    if len(shown) == 2:
        return note("why-two-pictures", **pictures_of(card), **facts)
    return note("why-picture", picture=shown[0], **facts) if shown else note("why-nothing", **facts)


def choosing_rule(view: View, colour: Colour) -> Note:
    leading = LEARNER in tally(view.taken, colour).leaders
    card = next(card for card in view.table if bool(card.number) == leading)
    return note("leading" if leading else "not-leading", card=card)


def why_best(card: Card, score: int) -> Note:
    key = "why-heart-first" if card.hearts else "why-number-first"
    return note(key, card=card, colour=card.colour, count=score)


def why_not_best(won: Cards, taken: tuple[Cards, ...], score: int) -> Mistake:
    """Explain a choice that wins these cards, after which the players have `taken`."""
    for card in won:
        if card.number and LEARNER not in tally(taken, card.colour).leaders:
            return mistake("numbers-without-hearts", card=card, **hearts_facts(taken, card.colour))
    return mistake("fewer-points", taken=won, count=score)
