"""The lessons of Finito."""

from rules_engine.finito.teaching import exercises as deal
from rules_engine.finito.teaching import games
from rules_engine.finito.teaching.questions import card_that_scores
from rules_engine.finito.teaching.skills import Skill
from rules_engine.teaching.lesson import Lesson, ask, show

LESSONS = (
    Lesson(
        "matching",
        (
            show(Skill.MATCHING, deal.take, 2),
            ask(Skill.MATCHING, deal.take, 2),
            ask(Skill.MATCHING, deal.take, 3),
            show(Skill.TURN, deal.take, 2, drawn=False, held=True),
            ask(Skill.TURN, deal.take, 3, drawn=False),
        ),
        games.FIRST,
        related=(Skill.READING, Skill.PLAYED_CARD),
    ),
    Lesson(
        "several",
        (
            show(Skill.SEVERAL, deal.take_most, 3).then_watch(),
            ask(Skill.SEVERAL, deal.take_most, 3),
            ask(Skill.SEVERAL, deal.take_most, 4),
        ),
        games.SEVERAL,
        related=(Skill.REFILLING,),
    ),
    Lesson(
        "nothing",
        (
            show(Skill.NOTHING, deal.card_or_pile, 1, 2),
            show(Skill.NOTHING, deal.card_or_pile, 0, 2).then_watch(),
            ask(Skill.NOTHING, deal.card_or_pile, 1, 2),
            ask(Skill.NOTHING, deal.card_or_pile, 0, 3),
        ),
        games.NOTHING,
    ),
    Lesson(
        "hearts",
        (
            show(Skill.HEARTS, deal.lead, 0).then_watch(),
            ask(Skill.HEARTS, deal.lead, 0),
            show(Skill.HEARTS, deal.crowned_number, (1, 0)).then_watch(),
            ask(Skill.HEARTS, deal.crowned_number, (2, 1)),
        ),
        games.HEARTS,
        related=(Skill.TIES,),
    ),
    Lesson(
        "choosing",
        (
            show(Skill.CHOOSING, deal.choosing, (0, 0)).then_watch(),
            show(Skill.CHOOSING, deal.choosing, (1, 0)).then_watch(),
            ask(Skill.CHOOSING, deal.choosing, (1, 0)),
        ),
        games.CHOOSING,
    ),
    Lesson(
        "end",
        (
            show(Skill.TOTAL, deal.total, 1, 1, card_that_scores).then_watch(),
            ask(Skill.TOTAL, deal.total, 1, 1, card_that_scores),
        ),
        games.WHOLE,
        related=(Skill.END,),
    ),
)
