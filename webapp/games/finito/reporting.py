"""Finito in a teacher's report."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from rules_engine.finito.cards import Card
from rules_engine.finito.teaching.skills import Skill
from webapp.games.api.pictures import Pictures, Sign, face, right, wrong
from webapp.games.api.reporting import Ability, Reporting
from webapp.games.api.teaching import N_


class FinitoReporting(Reporting):
    abilities = MappingProxyType(
        {
            **dict.fromkeys((Skill.HEARTS, Skill.TIES), Ability.COMPARING),
            **dict.fromkeys((Skill.READING, Skill.MATCHING, Skill.SEVERAL), Ability.OBSERVING),
            **dict.fromkeys((Skill.REFILLING, Skill.TOTAL), Ability.COUNTING),
            Skill.CHOOSING: Ability.CHOOSING,
        }
    )
    can_do = MappingProxyType(
        {
            Skill.READING: N_("Reads a card’s pictures, colour and number"),
            Skill.TURN: N_("Follows the two steps of a turn in order"),
            Skill.MATCHING: N_("Finds the same picture on two cards"),
            Skill.SEVERAL: N_("Finds all the cards that share a picture"),
            Skill.NOTHING: N_("Knows what to do when no card matches"),
            Skill.HEARTS: N_("Compares numbers of hearts"),
            Skill.PLAYED_CARD: N_("Knows where the card played goes"),
            Skill.REFILLING: N_("Makes a set of cards up to six"),
            Skill.TIES: N_("Recognises a tie"),
            Skill.END: N_("Knows when the game ends"),
            Skill.TOTAL: N_("Works out which points count at the end"),
            Skill.CHOOSING: N_("Chooses the better of several moves"),
        }
    )

    def draw(self, skill: str, parts: Mapping[str, Sequence[Card]]) -> Pictures:
        """The card that was picked and is not taken, or the one that is and was missed."""
        if not {"card", "other"} <= parts.keys():
            return super().draw(skill, parts)
        card, other = parts["card"][0], parts["other"][0]
        verdict = right if card.shared_pictures(other) else wrong
        return (verdict(face(card), Sign.TAKE, face(other)),)
