"""The lessons of Finito."""

from rules_engine.finito.teaching import exercises as deal
from rules_engine.finito.teaching.questions import goes_under, where_it_goes
from rules_engine.finito.teaching.skills import Skill
from rules_engine.teaching.lesson import Stage, lesson, part

SHOW, GUIDED, ALONE, EXCEPTION = Stage

LESSONS = (
    lesson(
        "cards",
        part(SHOW, Skill.READING, deal.find_card, "picture", say="goal"),
        part(GUIDED, Skill.READING, deal.find_card, "colour"),
        part(ALONE, Skill.READING, deal.find_card, "heart"),
        part(EXCEPTION, Skill.READING, deal.find_card, "picture", missing=True),
    ),
    lesson(
        "matching",
        part(SHOW, Skill.MATCHING, deal.what_it_takes, 1, 2),
        part(GUIDED, Skill.MATCHING, deal.take, 2),
        part(EXCEPTION, Skill.MATCHING, deal.what_it_takes, 1, 3, say="pictures-only"),
        part(SHOW, Skill.TURN, deal.take, 2, drawn=False, say="pile"),
        part(ALONE, Skill.TURN, deal.take, 3, drawn=False),
    ),
    lesson(
        "several",
        part(SHOW, Skill.SEVERAL, deal.what_it_takes, 2, 2, several=True),
        part(GUIDED, Skill.SEVERAL, deal.what_it_takes, 2, 4, several=True),
        part(ALONE, Skill.SEVERAL, deal.take_most, 2, 3),
        part(EXCEPTION, Skill.SEVERAL, deal.what_it_takes, 1, 4, several=True, say="pictures-only"),
    ),
    lesson(
        "nothing",
        part(SHOW, Skill.NOTHING, deal.about_a_card, goes_under, 0, 2),
        part(GUIDED, Skill.NOTHING, deal.about_a_card, goes_under, 1, 2),
        part(ALONE, Skill.NOTHING, deal.about_a_card, goes_under, 0, 3),
        part(EXCEPTION, Skill.NOTHING, deal.about_a_card, goes_under, 1, 3),
    ),
    lesson(
        "hearts",
        part(SHOW, Skill.HEARTS, deal.who_scores, (1, 0), (1, 1)),
        part(SHOW, Skill.HEARTS, deal.colour_points, (1, 0)),
        part(GUIDED, Skill.HEARTS, deal.lead),
        part(ALONE, Skill.HEARTS, deal.colour_points, (2, 1)),
        part(EXCEPTION, Skill.HEARTS, deal.who_scores, (1, 2), (2, 1)),
    ),
    lesson(
        "refilling",
        part(SHOW, Skill.PLAYED_CARD, deal.about_a_card, where_it_goes, 1, 2),
        part(ALONE, Skill.PLAYED_CARD, deal.about_a_card, where_it_goes, 2, 3),
        part(SHOW, Skill.REFILLING, deal.refill, 2),
        part(GUIDED, Skill.REFILLING, deal.refill, 3),
        part(EXCEPTION, Skill.REFILLING, deal.refill, 1),
    ),
    lesson(
        "end",
        part(SHOW, Skill.TIES, deal.who_scores, (1, 1), (0, 0), ties=True),
        part(SHOW, Skill.TIES, deal.who_scores, (0, 0), (1, 1), ties=True),
        part(GUIDED, Skill.TIES, deal.who_scores, (2, 2), (1, 1), ties=True),
        part(SHOW, Skill.END, deal.last_cards, 0),
        part(EXCEPTION, Skill.END, deal.last_cards, 3),
        part(SHOW, Skill.END, deal.stuck, 0),
        part(SHOW, Skill.TOTAL, deal.total, 2, 0, say="hand-left"),
        part(SHOW, Skill.TOTAL, deal.who_wins, tie=True),
        part(ALONE, Skill.TOTAL, deal.total, 1, 1),
    ),
    lesson(
        "choosing",
        part(SHOW, Skill.CHOOSING, deal.choosing, (0, 0)),
        part(GUIDED, Skill.CHOOSING, deal.choosing, (2, 0)),
        part(ALONE, Skill.CHOOSING, deal.choosing, (0, 0), by_playing=True),
        part(EXCEPTION, Skill.CHOOSING, deal.choosing, (2, 1), by_playing=True),
    ),
)
