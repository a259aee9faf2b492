"""The lessons of Finito."""

from rules_engine.finito.teaching import exercises as deal
from rules_engine.finito.teaching.questions import goes_under, where_it_goes
from rules_engine.finito.teaching.skills import Skill
from rules_engine.teaching.lesson import Stage, lesson, part

LESSONS = (
    lesson(
        "cards",
        part(Stage.SHOW, Skill.READING, deal.find_card, "picture", say="goal"),
        part(Stage.GUIDED, Skill.READING, deal.find_card, "colour"),
        part(Stage.ALONE, Skill.READING, deal.find_card, "heart"),
        part(Stage.EXCEPTION, Skill.READING, deal.find_card, "picture", missing=True),
    ),
    lesson(
        "matching",
        part(Stage.SHOW, Skill.MATCHING, deal.what_it_takes, 1, 2),
        part(Stage.GUIDED, Skill.MATCHING, deal.take, 2),
        part(Stage.EXCEPTION, Skill.MATCHING, deal.what_it_takes, 1, 3, say="pictures-only"),
        part(Stage.SHOW, Skill.TURN, deal.take, 2, drawn=False, say="pile"),
        part(Stage.ALONE, Skill.TURN, deal.take, 3, drawn=False),
    ),
    lesson(
        "several",
        part(Stage.SHOW, Skill.SEVERAL, deal.what_it_takes, 2, 2, several=True),
        part(Stage.GUIDED, Skill.SEVERAL, deal.what_it_takes, 2, 4, several=True),
        part(Stage.ALONE, Skill.SEVERAL, deal.take_most, 2, 3),
        part(
            Stage.EXCEPTION,
            Skill.SEVERAL,
            deal.what_it_takes,
            1,
            4,
            several=True,
            say="pictures-only",
        ),
    ),
    lesson(
        "nothing",
        part(Stage.SHOW, Skill.NOTHING, deal.about_a_card, goes_under, 0, 2),
        part(Stage.GUIDED, Skill.NOTHING, deal.about_a_card, goes_under, 1, 2),
        part(Stage.ALONE, Skill.NOTHING, deal.about_a_card, goes_under, 0, 3),
        part(Stage.EXCEPTION, Skill.NOTHING, deal.about_a_card, goes_under, 1, 3),
    ),
    lesson(
        "hearts",
        part(Stage.SHOW, Skill.HEARTS, deal.who_scores, (1, 0), (1, 1)),
        part(Stage.SHOW, Skill.HEARTS, deal.colour_points, (1, 0)),
        part(Stage.GUIDED, Skill.HEARTS, deal.lead),
        part(Stage.ALONE, Skill.HEARTS, deal.colour_points, (2, 1)),
        part(Stage.EXCEPTION, Skill.HEARTS, deal.who_scores, (1, 2), (2, 1)),
    ),
    lesson(
        "refilling",
        part(Stage.SHOW, Skill.PLAYED_CARD, deal.about_a_card, where_it_goes, 1, 2),
        part(Stage.ALONE, Skill.PLAYED_CARD, deal.about_a_card, where_it_goes, 2, 3),
        part(Stage.SHOW, Skill.REFILLING, deal.refill, 2),
        part(Stage.GUIDED, Skill.REFILLING, deal.refill, 3),
        part(Stage.EXCEPTION, Skill.REFILLING, deal.refill, 1),
    ),
    lesson(
        "end",
        part(Stage.SHOW, Skill.TIES, deal.who_scores, (1, 1), (0, 0), ties=True),
        part(Stage.SHOW, Skill.TIES, deal.who_scores, (0, 0), (1, 1), ties=True),
        part(Stage.GUIDED, Skill.TIES, deal.who_scores, (2, 2), (1, 1), ties=True),
        part(Stage.SHOW, Skill.END, deal.last_cards, 0),
        part(Stage.EXCEPTION, Skill.END, deal.last_cards, 3),
        part(Stage.SHOW, Skill.END, deal.stuck, 0),
        part(Stage.SHOW, Skill.TOTAL, deal.total, 2, 0, say="hand-left"),
        part(Stage.SHOW, Skill.TOTAL, deal.who_wins, tie=True),
        part(Stage.ALONE, Skill.TOTAL, deal.total, 1, 1),
    ),
    lesson(
        "choosing",
        part(Stage.SHOW, Skill.CHOOSING, deal.choosing, (0, 0)),
        part(Stage.GUIDED, Skill.CHOOSING, deal.choosing, (2, 0)),
        part(Stage.ALONE, Skill.CHOOSING, deal.choosing, (0, 0), by_playing=True),
        part(Stage.EXCEPTION, Skill.CHOOSING, deal.choosing, (2, 1), by_playing=True),
    ),
)
