"""The five things that a teacher assesses, and what lies beneath each in a game."""

from typing import NamedTuple

from rules_engine.teaching.evidence import ADDING, COMPARING
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.reporting import Ability
from webapp.games.api.teaching import N_
from webapp.web.i18n import gettext

ABILITIES = {
    Ability.COMPARING: (N_("Comparing numbers"), "higher"),
    Ability.OBSERVING: (N_("Matching and observing"), "eye"),
    Ability.RULES: (N_("Following a rule"), "rules"),
    Ability.COUNTING: (N_("Counting and adding"), "sum"),
    Ability.CHOOSING: (N_("Choosing a move"), "coach"),
}
"""Each one's name and icon."""


class Topic(NamedTuple):
    """A rule, or the work with numbers that a tool can do in the pupil's place."""

    key: str
    ability: Ability
    name: str
    can_do: str


def topics_of(game: AnyPresenter) -> list[Topic]:
    assert game.teaching
    topics, course, reporting = [], game.teaching.course, game.reporting
    for skill in course.skills:
        name = game.teaching.skill_name(skill)
        words = reporting.can_do.get(skill, N_("Knows the rule “%(name)s”"))
        topics.append(Topic(skill, reporting.ability_of(skill), name, gettext(words, name=name)))
    name, words = gettext("Adding, with no sum done"), gettext("Adds numbers with no sum shown")
    topics.append(Topic(ADDING, Ability.COUNTING, name, words))
    if course.has_number_line:
        name = gettext("Comparing, with no number line")
        words = gettext("Compares numbers with no number line")
        topics.append(Topic(COMPARING, Ability.COMPARING, name, words))
    return topics
