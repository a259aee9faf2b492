"""Cocofors in a teacher's report."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from rules_engine.cocofors.cards import Card
from rules_engine.cocofors.teaching.skills import Skill
from webapp.games.api.pictures import Pictures, Sign, face, face_showing, lying, right, wrong
from webapp.games.api.reporting import Ability, Reporting
from webapp.games.api.teaching import N_

_ABOUT_CHARACTERS = (
    Skill.SEATED,
    Skill.FIRST_CARD,
    Skill.GLASSES,
    Skill.LAST_CARD,
    Skill.PROFILE,
    Skill.HAT,
)


class CocoforsReporting(Reporting):
    abilities = MappingProxyType(
        {
            **dict.fromkeys((Skill.HIGHER, Skill.GAME_SCORE), Ability.COMPARING),
            **dict.fromkeys((Skill.READING, Skill.DIAMOND, Skill.HAT), Ability.OBSERVING),
            Skill.ROUND_SCORE: Ability.COUNTING,
            **dict.fromkeys((Skill.DRAWING, Skill.PLAY_OR_KEEP, Skill.LAST_CARD), Ability.CHOOSING),
        }
    )
    can_do = MappingProxyType(
        {
            Skill.READING: N_("Reads a card’s number and symbol"),
            Skill.HIGHER: N_("Finds a higher number of the same symbol"),
            Skill.CHIFUMI: N_("Knows which symbol goes on which"),
            Skill.DIAMOND: N_("Spots the card that goes on any other"),
            Skill.DRAWING: N_("Decides whether to play or to draw"),
            Skill.PLAY_OR_KEEP: N_("Plays or keeps the card just drawn"),
            Skill.EMPTY_PILE: N_("Knows what to do when the pile is empty"),
            Skill.SEATED: N_("Uses the card that makes the others draw"),
            Skill.FIRST_CARD: N_("Knows that the starting card does nothing"),
            Skill.GLASSES: N_("Uses the card that gives another turn"),
            Skill.LAST_CARD: N_("Knows which last card wins a round"),
            Skill.TURNS: N_("Knows whose turn it is"),
            Skill.PROFILE: N_("Follows a change in the order of play"),
            Skill.HAT: N_("Reacts to a signal on a card"),
            Skill.SHOWN_HAND: N_("Knows who must show their cards"),
            Skill.ROUND_SCORE: N_("Works out the points of a round"),
            Skill.NEXT_ROUND: N_("Knows who starts the next round"),
            Skill.GAME_SCORE: N_("Compares totals to find the winner"),
        }
    )

    def draw(self, skill: str, parts: Mapping[str, Sequence[Card]]) -> Pictures:
        """The card that was tried and does not go, or the one that goes and was missed."""
        if skill in _ABOUT_CHARACTERS and (cards := parts.get("card")):
            return (face_showing(cards[0], cards[0].characters), Sign.QUESTION)
        if not {"card", "top"} <= parts.keys():
            return super().draw(skill, parts)
        card, top = parts["card"][0], parts["top"][0]
        return ((right if card.rule_onto(top) else wrong)(lying(face(card), face(top))),)
