"""Cocofors in a teacher's report."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from rules_engine.cocofors.cards import Card
from rules_engine.cocofors.teaching.skills import Skill
from webapp.games.api.pictures import Pictures, Sign, face, face_showing, lying, right, wrong
from webapp.games.api.reporting import Ability, Reporting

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

    def draw(self, skill: str, parts: Mapping[str, Sequence[Card]]) -> Pictures:
        """The card that was tried and does not go, or the one that goes and was missed."""
        if skill in _ABOUT_CHARACTERS and (cards := parts.get("card")):
            return (face_showing(cards[0], cards[0].characters), Sign.QUESTION)
        if not {"card", "top"} <= parts.keys():
            return super().draw(skill, parts)
        card, top = parts["card"][0], parts["top"][0]
        return ((right if card.rule_onto(top) else wrong)(lying(face(card), face(top))),)
