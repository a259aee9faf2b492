"""How a game's rules and mistakes appear in a teacher's report."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, ClassVar

from webapp.games.api.pictures import Pictures, Sign, faces, wrong

_MOST_CARDS = 4


class Ability(StrEnum):
    """What a teacher assesses."""

    COMPARING = "comparing"
    OBSERVING = "observing"
    RULES = "rules"
    COUNTING = "counting"
    CHOOSING = "choosing"


class Reporting:
    abilities: ClassVar[Mapping[str, Ability]] = {}
    """By skill. Any other is a rule to follow."""
    can_do: ClassVar[Mapping[str, str]] = {}
    """By skill, what a pupil who knows it does, for an adult who does not know the game."""

    def ability_of(self, skill: str) -> Ability:
        return self.abilities.get(skill, Ability.RULES)

    def draw(self, skill: str, parts: Mapping[str, Sequence[Any]]) -> Pictures:
        """A mistake about this skill, from its cards by their part in it."""
        cards = list(dict.fromkeys(card for group in parts.values() for card in group))
        return (wrong(faces(cards[:_MOST_CARDS])),) if cards else (Sign.NO,)
