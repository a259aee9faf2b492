"""The lessons' titles, and each skill's name and rule."""

from rules_engine.cocofors.cards import Symbol
from rules_engine.cocofors.teaching.skills import Skill
from webapp.games.api.pictures import Sign, card_with, lying
from webapp.games.api.teaching import N_, LessonWords, SkillWords
from webapp.games.cocofors.teaching import drawings

LESSONS = {
    "higher": LessonWords(N_("Bigger"), (lying(card_with(5), card_with(2)),), ("fawn",)),
    "chifumi": LessonWords(N_("The chifumi"), (drawings.pair(Symbol.BRANCH),), ("frog",)),
    "diamond": LessonWords(N_("The diamond"), (drawings.DIAMOND,), ("snail",)),
    "drawing": LessonWords(N_("The draw pile"), (Sign.DRAW,), ("ladybird",)),
    "scoring": LessonWords(N_("The points"), (Sign.POINTS,), ("boar",)),
    "seated": LessonWords(N_("Sitting down"), (drawings.SEATED,), ("mole",)),
    "glasses": LessonWords(N_("The glasses"), (drawings.GLASSES,), ("mouse",)),
    "profile": LessonWords(N_("In profile"), (drawings.PROFILE,), ("bear",)),
    "hat": LessonWords(N_("The hat"), (drawings.HAT,), ("wolf",)),
    "whole": LessonWords(N_("The whole game"), (Sign.LEAD,), ("squirrel",)),
}

SKILLS: dict[str, SkillWords] = {
    Skill.READING: SkillWords(N_("Reading a card"), N_("Every card has a symbol and a number.")),
    Skill.HIGHER: SkillWords(N_("A higher card"), N_("Play the same symbol, but bigger.")),
    Skill.CHIFUMI: SkillWords(
        N_("The chifumi"),
        N_("Each symbol goes on one other, with any number."),
    ),
    Skill.DIAMOND: SkillWords(N_("The diamond"), N_("The diamond goes on any card.")),
    Skill.DRAWING: SkillWords(N_("Playing or drawing"), N_("When no card goes, you draw.")),
    Skill.PLAY_OR_KEEP: SkillWords(
        N_("The card you drew"),
        N_("Play the card you drew, or keep it."),
    ),
    Skill.EMPTY_PILE: SkillWords(
        N_("The empty draw pile"),
        N_("When the pile is empty, the played cards make a new one."),
    ),
    Skill.SEATED: SkillWords(
        N_("The sitting character"), N_("The sitting character makes the others draw.")
    ),
    Skill.FIRST_CARD: SkillWords(
        N_("The starting card"), N_("The character on the starting card does nothing.")
    ),
    Skill.GLASSES: SkillWords(N_("The glasses"), N_("With the glasses, you play again.")),
    Skill.LAST_CARD: SkillWords(
        N_("The last card"), N_("Glasses do not win: you must play again.")
    ),
    Skill.TURNS: SkillWords(
        N_("Whose turn it is"), N_("Take turns, and be the first to play all your cards.")
    ),
    Skill.PROFILE: SkillWords(N_("The character in profile"), N_("The profile turns play round.")),
    Skill.HAT: SkillWords(N_("The hat"), N_("After a hat, tap the card.")),
    Skill.SHOWN_HAND: SkillWords(
        N_("Who shows their cards"),
        N_("Whoever forgets to tap shows their cards."),
    ),
    Skill.ROUND_SCORE: SkillWords(
        N_("The points of a round"),
        N_("The winner scores the others’ numbers."),
    ),
    Skill.NEXT_ROUND: SkillWords(
        N_("The next round"),
        N_("In each round, the next player starts."),
    ),
    Skill.GAME_SCORE: SkillWords(
        N_("Winning the game"), N_("After the last round, the highest total wins the game.")
    ),
}
