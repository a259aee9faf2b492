"""The five things that a teacher assesses, and what lies beneath each in a game."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from rules_engine.teaching.evidence import ADDING, COMPARING
from rules_engine.teaching.mastery import Mastery, Progress
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.reporting import Ability
from webapp.web.forms import Text
from webapp.web.i18n import gettext, lazy_gettext


class AbilityWords(NamedTuple):
    name: Text
    icon: str


ABILITIES = {
    Ability.COMPARING: AbilityWords(lazy_gettext("Comparing numbers"), "higher"),
    Ability.OBSERVING: AbilityWords(lazy_gettext("Matching and observing"), "eye"),
    Ability.RULES: AbilityWords(lazy_gettext("Following a rule"), "rules"),
    Ability.COUNTING: AbilityWords(lazy_gettext("Counting and adding"), "sum"),
    Ability.CHOOSING: AbilityWords(lazy_gettext("Choosing a move"), "coach"),
}


class Topic(NamedTuple):
    """A rule, or the work with numbers that a tool can do in the pupil's place."""

    key: str
    name: str
    is_rule: bool = True

    def mastery(self, progress: Progress) -> Mastery:
        return progress.get(self.key, Mastery())


def topics_of(game: AnyPresenter, ability: Ability) -> list[Topic]:
    assert game.teaching
    teaching = game.teaching
    skills = (one for one in teaching.course.skills if game.reporting.ability_of(one) is ability)
    topics = [Topic(skill, teaching.skill_name(skill)) for skill in skills]
    if topics and ability is Ability.COUNTING:
        topics.append(Topic(ADDING, gettext("Adding, with no sum done"), is_rule=False))
    if topics and ability is Ability.COMPARING and teaching.course.has_number_line:
        topics.append(Topic(COMPARING, gettext("Comparing, with no number line"), is_rule=False))
    return topics


def count_known(topics: Iterable[Topic], known: Container[str]) -> int:
    return sum(topic.key in known for topic in topics)
