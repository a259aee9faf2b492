"""The lessons' titles, and each skill's name and rule."""

from rules_engine.finito.teaching.skills import Skill
from webapp.games.api.pictures import Sign, card_with, lying
from webapp.games.api.teaching import N_, LessonWords, SkillWords
from webapp.games.finito.teaching.drawings import HEART, picture

_BOAT = card_with(picture("boat"))
LESSONS = {
    "matching": LessonWords(N_("The same picture"), (lying(_BOAT, _BOAT),), ("bee", "butterfly")),
    "several": LessonWords(N_("Several cards"), (Sign.TAKE,), ("beaver",)),
    "nothing": LessonWords(N_("Under the pile"), (Sign.UNDER_PILE,), ("robin",)),
    "hearts": LessonWords(N_("Hearts decide"), (HEART,), ("bat",)),
    "choosing": LessonWords(
        N_("Heart or number?"), (lying(card_with(HEART), card_with(3)),), ("tortoise",)
    ),
    "end": LessonWords(N_("The whole game"), (Sign.LEAD,), ("duck", "lynx")),
}

SKILLS: dict[str, SkillWords] = {
    Skill.READING: SkillWords(
        N_("Reading a card"),
        N_("A card has two pictures, a colour, and a number or heart."),
    ),
    Skill.TURN: SkillWords(N_("Draw, then play"), N_("First draw, then play a card.")),
    Skill.MATCHING: SkillWords(N_("The same picture"), N_("Your card takes the same picture.")),
    Skill.SEVERAL: SkillWords(
        N_("Taking several cards"),
        N_("One card can take several."),
    ),
    Skill.NOTHING: SkillWords(
        N_("A card that takes nothing"), N_("A card that takes nothing goes under the pile.")
    ),
    Skill.HEARTS: SkillWords(
        N_("Hearts decide"),
        N_("Whoever has most hearts gets the crown."),
    ),
    Skill.PLAYED_CARD: SkillWords(
        N_("The card you play"), N_("A card that takes stays on the table.")
    ),
    Skill.REFILLING: SkillWords(
        N_("Refilling the table"),
        N_("The pile fills the table up to 6 cards."),
    ),
    Skill.TIES: SkillWords(
        N_("A tie in hearts"),
        N_("With as many hearts, each gets a crown."),
    ),
    Skill.END: SkillWords(
        N_("The end of the game"),
        N_("The game ends when the pile is empty."),
    ),
    Skill.TOTAL: SkillWords(
        N_("Winning the game"),
        N_("Count only the colours where you have the crown."),
    ),
    Skill.CHOOSING: SkillWords(
        N_("A heart or a number?"),
        N_("Without the crown take hearts, and with it take numbers."),
    ),
}
