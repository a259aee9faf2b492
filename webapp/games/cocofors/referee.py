"""The "Can I play this?" companion tool: the engine checks one real card against another."""

from typing import Any, NamedTuple

from rules_engine.cocofors.cards import CHIFUMI, Card, Cards, PlayRule, Symbol
from rules_engine.cocofors.referee import match_with_all_cards
from rules_engine.cocofors.rules import NEED_THREE_PLAYERS
from rules_engine.cocofors.state import View
from rules_engine.game import play_action, playable_among
from webapp.games.api.companion_tool import Tool, ToolContext, UnknownAction
from webapp.games.cocofors import names, refusals
from webapp.games.cocofors.marks import MARKS, marked, marks_of
from webapp.web.i18n import gettext, lazy_gettext, listed, sentences

TOP, CARD = "top", "card"


class PlayableCards(NamedTuple):
    """The cards that one rule allows on the top card."""

    rule: PlayRule
    cards: Cards
    words: str


class Verdict(NamedTuple):
    yes: bool
    reason: str
    effects: dict[str, str]
    """What each of the card's characters does."""
    needed: str = ""

    @property
    def answer(self) -> str:
        return gettext("Yes!") if self.yes else gettext("No.")


class Referee(Tool):
    """The referee tool. Its notes hold a symbol and a number under "top" and under "card".

    Its private notes hold, under "marks", the marks set by hand for each card.
    """

    name = "referee"
    title = lazy_gettext("Can I play this?")
    icon = "hint"

    def press(self, context: ToolContext, action: str) -> str:
        notes, card = context.notes, _picked(context, CARD)
        match action.split(" "):
            case ["top" | "card" as which, value]:
                return _pick(context, which, value)
            case ["mark", mark] if card and mark in MARKS:
                context.private.setdefault("marks", {})[card.id] = sorted(
                    {*marks_of(card)} ^ {mark}
                )
            case ["unmark"]:
                context.private.pop("marks", None)
            case ["played"] if card:
                notes[TOP] = notes.pop(CARD)
            case _:
                raise UnknownAction
        return ""

    def status(self, context: ToolContext) -> str:
        top, card = _picked(context, TOP), _picked(context, CARD)
        if not top:
            return gettext("Pick the top card: its symbol, then its number.")
        if not card:
            fitting = _fitting(_deck(context), top)
            return sentences(_heading(top), *(group.words for group in fitting))
        verdict = verdict_on(_deck(context), top, card)
        return sentences(verdict.answer, verdict.reason, verdict.needed, *verdict.effects.values())

    def context(self, context: ToolContext) -> dict[str, Any]:
        deck, top, card = _deck(context), _picked(context, TOP), _picked(context, CARD)
        return {
            "picks": {which: context.notes.get(which, {}) for which in (TOP, CARD)},
            "numbers": context.rules.numbers,
            "changed": [one for one in deck if one not in context.rules.deck],
            "top": top,
            "card": card,
            "view": top and match_with_all_cards(deck, top).view(0),
            "heading": top and _heading(top),
            "fitting": top and _fitting(deck, top),
            "verdict": top and card and verdict_on(deck, top, card),
            "marks": {mark: (MARKS[mark], mark in marks_of(card)) for mark in MARKS if card},
        }


def _pick(context: ToolContext, which: str, value: str) -> str:
    before = context.notes.get(which, {})
    if before.get("symbol") and before.get("number"):
        before = {}  # After a whole card, any press starts the next one.
    if value in list(Symbol):
        pick = {"symbol": value, "number": before.get("number")}
    elif value in map(str, context.rules.numbers):
        pick = {"symbol": before.get("symbol"), "number": int(value)}
    else:
        raise UnknownAction
    context.notes[which] = pick
    if which == TOP:
        context.notes.pop(CARD, None)
    if not pick["number"]:
        context.anchor = f"do-{which}-{value}"
        return gettext("%(symbol)s. Now its number.", symbol=names.SYMBOLS[Symbol(value)])
    if not pick["symbol"]:
        context.anchor = f"do-{which}-{value}"
        return gettext("%(number)s. Now its symbol.", number=value)
    return ""


def _picked(context: ToolContext, which: str) -> Card | None:
    pick, deck = context.notes.get(which, {}), _deck(context)
    wanted = pick.get("symbol"), pick.get("number")
    return next((card for card in deck if (card.symbol, card.number) == wanted), None)


def _deck(context: ToolContext) -> Cards:
    by_hand = context.private.get("marks", {})
    return tuple(marked(c, by_hand[c.id]) if c.id in by_hand else c for c in context.rules.deck)


def _heading(top: Card) -> str:
    return gettext("What goes on %(top)s:", top=names.card_name(top))


def _fitting(deck: Cards, top: Card) -> list[PlayableCards]:
    view: View = match_with_all_cards(deck, top).view(0)
    playable = playable_among(view.hand, view)
    groups = {
        rule: tuple(card for card in playable if card.rule_onto(top) is rule) for rule in PlayRule
    }
    return [
        PlayableCards(rule, cards, _in_words(rule, cards))
        for rule, cards in groups.items()
        if cards
    ]


def _in_words(rule: PlayRule, cards: Cards) -> str:
    symbol = names.SYMBOLS[cards[0].symbol]
    if rule is PlayRule.HIGHER:
        numbers = listed(str(card.number) for card in cards)
        return gettext("Higher: %(symbol)s %(numbers)s.", symbol=symbol, numbers=numbers)
    if rule is PlayRule.CHIFUMI:
        return gettext("Chifumi: every %(symbol)s card.", symbol=symbol)
    return gettext("With a diamond: %(cards)s.", cards=names.card_names(cards))


def verdict_on(deck: Cards, top: Card, card: Card) -> Verdict:
    if card.id == top.id:
        same = gettext("%(card)s is already on top. Pick another card.", card=names.card_name(card))
        return Verdict(False, same, {})
    match = match_with_all_cards(deck, top, card)
    if refusal := match.refusal(0, play_action(card)):
        view = match.view(0)
        needed = refusals.what_goes_on(top, view.highest)
        return Verdict(False, refusals.why_not(refusal, view), {}, needed)
    effects = {
        character.value: sentences(
            gettext("%(name)s, if you play with it:", name=names.CHARACTER_TITLES[character]),
            str(names.EFFECTS[character]),
            gettext("No effect with 2 players.") if character in NEED_THREE_PLAYERS else "",
        )
        for character in card.characters
    }
    return Verdict(True, _why(top, card), effects)


def _why(top: Card, card: Card) -> str:
    name, rule = names.card_name(card), card.rule_onto(top)
    if rule is PlayRule.HIGHER:
        return gettext("%(card)s is higher than %(top)s.", card=name, top=names.card_name(top))
    if rule is PlayRule.CHIFUMI:
        return gettext(
            "%(card)s can be played by chifumi: %(next)s goes on %(symbol)s.",
            card=name,
            next=names.SYMBOLS[CHIFUMI[top.symbol]],
            symbol=names.SYMBOLS[top.symbol],
        )
    return gettext("%(card)s has a diamond, so it goes on any card.", card=name)
