"""The Finito course, put into words."""

from typing import Any

from rules_engine.finito.cards import Card, Colour
from rules_engine.finito.rules import DRAW as DRAW
from rules_engine.finito.state import View
from rules_engine.finito.teaching.course import FinitoCourse
from rules_engine.finito.teaching.skills import PictureName, Skill
from rules_engine.game import card_played
from rules_engine.teaching.lesson import Deck
from webapp.games.api.pictures import Pictures as Pictures
from webapp.games.api.pictures import Sign as Sign
from webapp.games.api.pictures import face as face
from webapp.games.api.pictures import together as together
from webapp.games.api.teaching import Teaching
from webapp.games.finito import names
from webapp.games.finito.teaching import drawings, mistakes, outline, tasks
from webapp.web.i18n import gettext, listed


class FinitoTeaching(Teaching):
    course = FinitoCourse()
    lessons = outline.LESSONS
    skills = outline.SKILLS
    ideas = mistakes.IDEAS
    notes = tasks.NOTES | mistakes.EXPLANATIONS
    answers = tasks.ANSWERS
    drawn = (
        "table",
        "table-more",
        "table-card",
        "holds",
        "hearts",
        "my-numbers",
        "takes-from-full",
        "totals",
    )
    note_drawings = drawings.NOTES
    scored_skills = (Skill.HEARTS, Skill.TIES, Skill.TOTAL, Skill.CHOOSING)

    def name_fact(self, name: str, fact: Any) -> dict[str, Any]:
        if isinstance(fact, Card):
            return {name: names.pictures_name(fact), f"{name}_value": names.value_name(fact)}
        if name == "colours":
            return {name: listed(str(names.COLOURS[colour]) for colour in fact)}
        if isinstance(fact, tuple):
            return {
                name: ", ".join(map(names.pictures_name, fact)),
                f"{name}_numbers": listed(str(card.number) for card in fact),
            }
        if isinstance(fact, PictureName):
            return {name: names.picture_name(fact)}
        return {name: names.COLOURS[fact] if isinstance(fact, Colour) else fact}

    def examples(self, deck: Deck) -> dict[str, Any]:
        cards = self.course.cards(deck)
        by_colour = [[card for card in cards if card.colour is colour] for colour in Colour]
        colours = sum(map(bool, by_colour))
        takings = (
            (card, first, second)
            for card in cards
            for first in cards
            if card.shared_pictures(first) == card.pictures[:1]
            for second in cards
            if card.shared_pictures(second) == card.pictures[1:]
            and len({card.colour, first.colour, second.colour}) == min(3, colours)
        )
        counts = (
            (hearts[:2], numbers[-2:])
            for same in by_colour
            if (hearts := [card for card in same if card.hearts])
            and len(numbers := [card for card in same if card.number]) > 1
        )
        return {
            "size": len(cards),
            "colours": [same[-(place % 2)] for place, same in enumerate(by_colour) if same],
            "taking": next(takings, None),
            "scoring": next(counts, None),
        }

    def card_name(self, card: Card) -> str:
        return f"{names.pictures_name(card)} ({names.value_name(card)})"

    def deciding(self, card: Card, view: View) -> dict[str, str]:
        taken = card.takes(view.table)
        shared = {name for other in taken for name in card.shared_pictures(other)}
        return {
            one.id: " ".join(f"lit-{n}" for n, name in enumerate(one.pictures) if name in shared)
            for one in (card, *taken)
        }

    def instruction(self, action: str, view: View) -> str:
        if card := card_played(action, view.hand):
            return gettext("Play your %(card)s card.", card=names.pictures_name(card))
        return gettext("Press Draw.")
