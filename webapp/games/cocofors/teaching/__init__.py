"""The Cocofors course, put into words."""

from typing import Any

from rules_engine.cocofors.cards import Card, PlayRule, Symbol
from rules_engine.cocofors.rules import DRAW, TAP
from rules_engine.cocofors.state import View
from rules_engine.cocofors.teaching.course import CocoforsCourse
from rules_engine.cocofors.teaching.skills import Skill
from rules_engine.game import card_played
from rules_engine.teaching.lesson import Deck
from rules_engine.teaching.tasks import Note as Note
from rules_engine.teaching.tasks import note as note
from webapp.games.api.pictures import Pictures as Pictures
from webapp.games.api.pictures import Sign as Sign
from webapp.games.api.pictures import face as face
from webapp.games.api.pictures import together as together
from webapp.games.api.teaching import N_, Teaching
from webapp.games.cocofors import names
from webapp.games.cocofors.teaching import drawings, mistakes, outline, tasks
from webapp.web.i18n import gettext

_THE_SYMBOL = {
    Symbol.BRANCH: N_("the branch"),
    Symbol.STONE: N_("the stone"),
    Symbol.LEAF: N_("the leaf"),
    Symbol.MUSHROOM: N_("the mushroom"),
}


class CocoforsTeaching(Teaching):
    course = CocoforsCourse()
    lessons = outline.LESSONS
    skills = outline.SKILLS
    ideas = mistakes.IDEAS
    notes = tasks.NOTES | mistakes.EXPLANATIONS
    drawn = (
        "top",
        "pair",
        "just-drawn",
        "holds-plain",
        "holds-seated",
        "holds-glasses",
        "holds-profile",
        "order",
        "played",
        "played-hat",
        "still-holds",
    )
    note_drawings = drawings.NOTES
    scored_skills = (Skill.ROUND_SCORE, Skill.GAME_SCORE)

    def name_fact(self, name: str, fact: Any) -> dict[str, Any]:
        if isinstance(fact, Card):
            return {name: names.the_card(fact), f"{name}_number": fact.number}
        if isinstance(fact, tuple):
            return {name: names.card_names(fact)}
        if isinstance(fact, Symbol):
            return {name: names.SYMBOLS[fact], f"the_{name}": gettext(_THE_SYMBOL[fact])}
        return {name: fact}

    def examples(self, deck: Deck) -> dict[str, Any]:
        cards = self.course.cards(deck)
        by_name = {(card.symbol, card.number): card for card in cards}
        by_diamond = (
            (top, card)
            for card in cards
            for top in reversed(cards)
            if top != card and card.rule_onto(top) is PlayRule.DIAMOND
        )
        left = ((Symbol.STONE, 4), (Symbol.BRANCH, 8), (Symbol.MUSHROOM, 1))
        return {
            "higher": (by_name[Symbol.LEAF, 6], by_name[Symbol.LEAF, 8]),
            "diamond": next(by_diamond, None),
            "left": [by_name[name] for name in left],
        }

    def card_name(self, card: Card) -> str:
        return names.the_card(card)

    def deciding(self, card: Card, view: View) -> dict[str, str]:
        if view.characters(card) and card.rule_onto(view.top):
            return {card.id: "lit-character"}
        if card.rule_onto(view.top) is PlayRule.DIAMOND:
            return {card.id: "lit-gem"}
        look = "lit-number" if card.symbol is view.top.symbol else "lit-symbol"
        return {card.id: look, view.top.id: look}

    def instruction(self, action: str, view: View) -> str:
        if card := card_played(action, view.hand):
            return gettext("Play %(card)s.", card=names.the_card(card))
        if action == DRAW:
            return gettext("Press Draw.")
        return gettext("Press Tap.") if action == TAP else gettext("Press Keep.")
