"""The lessons of Cocofors."""

from rules_engine.cocofors.cards import Character, PlayRule, Symbol
from rules_engine.cocofors.teaching import exercises as deal
from rules_engine.cocofors.teaching import games
from rules_engine.cocofors.teaching.exercises import NUMBER_TRAPS
from rules_engine.cocofors.teaching.skills import Skill
from rules_engine.teaching.lesson import Lesson, ask, show

_LOWER = ["lower-number"]
_SMALL = 5
"""The lessons before the first medium game keep to the small game's numbers."""

LESSONS = (
    Lesson(
        "higher",
        (
            show(Skill.HIGHER, deal.one_way, PlayRule.HIGHER, 1, _LOWER),
            ask(Skill.HIGHER, deal.one_way, PlayRule.HIGHER, 2, _LOWER),
            ask(Skill.HIGHER, deal.one_way, PlayRule.HIGHER, 3, NUMBER_TRAPS),
        ),
        related=(Skill.READING,),
        highest=_SMALL,
    ),
    Lesson(
        "chifumi",
        (
            show(Skill.CHIFUMI, deal.pair, Symbol.BRANCH, 1),
            show(Skill.CHIFUMI, deal.pair, Symbol.LEAF, 1),
            ask(Skill.CHIFUMI, deal.pair, Symbol.STONE, 2),
            ask(Skill.CHIFUMI, deal.pair, Symbol.MUSHROOM, 2),
        ),
        games.FIRST,
        related=(Skill.TURNS,),
        highest=_SMALL,
    ),
    Lesson(
        "diamond",
        (
            show(Skill.DIAMOND, deal.one_way, PlayRule.DIAMOND, 1),
            ask(Skill.DIAMOND, deal.one_way, PlayRule.DIAMOND, 2),
            ask(Skill.DIAMOND, deal.one_way, PlayRule.DIAMOND, 3),
        ),
        games.DIAMOND,
        highest=_SMALL,
    ),
    Lesson(
        "drawing",
        (
            show(Skill.DRAWING, deal.drawing, 2),
            ask(Skill.DRAWING, deal.drawing, 2, stuck=False),
            ask(Skill.DRAWING, deal.drawing, 3),
        ),
        games.DRAWING,
        related=(Skill.PLAY_OR_KEEP, Skill.EMPTY_PILE),
        highest=_SMALL,
    ),
    Lesson(
        "scoring",
        (
            show(Skill.ROUND_SCORE, deal.round_points, 2, highest=3).then_watch(),
            ask(Skill.ROUND_SCORE, deal.round_points, 2, highest=4),
        ),
        games.SCORING,
        related=(Skill.NEXT_ROUND, Skill.GAME_SCORE),
    ),
    Lesson(
        "seated",
        (
            show(Skill.SEATED, deal.play_power, Character.SEATED, 0).then_watch(),
            ask(Skill.SEATED, deal.play_power, Character.SEATED, 1).then_watch(),
        ),
        games.SEATED,
        related=(Skill.FIRST_CARD,),
    ),
    Lesson(
        "glasses",
        (
            show(Skill.GLASSES, deal.play_power, Character.GLASSES, 0),
            ask(Skill.GLASSES, deal.play_power, Character.GLASSES, 1),
        ),
        games.GLASSES,
    ),
    Lesson(
        "profile",
        (
            show(Skill.PROFILE, deal.play_power, Character.PROFILE, 0).then_watch(),
            ask(Skill.PROFILE, deal.play_power, Character.PROFILE, 1).then_watch(),
        ),
        games.PROFILE,
    ),
    Lesson(
        "hat",
        (
            show(Skill.HAT, deal.hat_out_of_turn),
            ask(Skill.HAT, deal.hat_before_my_turn, False, True),
            show(Skill.HAT, deal.hat_before_my_turn, True, False),
            ask(Skill.HAT, deal.hat_before_my_turn, True, False),
        ),
        games.HAT,
        related=(Skill.SHOWN_HAND,),
    ),
    Lesson(
        "whole",
        (show(Skill.LAST_CARD, deal.glasses_first), ask(Skill.LAST_CARD, deal.glasses_first)),
        games.WHOLE,
    ),
)
