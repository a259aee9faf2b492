"""Finito behind the course interface."""

from types import MappingProxyType

from rules_engine.finito.cards import Cards
from rules_engine.finito.deck import STANDARD_DECK, read_deck
from rules_engine.finito.events import Refilled
from rules_engine.finito.rules import DRAW, Finito
from rules_engine.finito.state import View
from rules_engine.finito.teaching import skills
from rules_engine.finito.teaching.drills import DRILLS
from rules_engine.finito.teaching.lessons import LESSONS
from rules_engine.finito.teaching.skills import Skill
from rules_engine.match import Match
from rules_engine.teaching.course import Course
from rules_engine.teaching.lesson import Deck, Step
from rules_engine.teaching.tasks import LEARNER


class FinitoCourse(Course):
    game = Finito.name
    lessons = LESSONS
    last_basic_lesson = "hearts"
    drills = DRILLS
    rare = (Skill.TIES, Skill.END)
    basics = (Skill.MATCHING, Skill.SEVERAL, Skill.NOTHING, Skill.HEARTS)
    ideas = skills.IDEAS
    buttons = (DRAW,)
    dimmed = (DRAW,)
    marked = judged_in_games = (Skill.TURN, Skill.MATCHING, Skill.SEVERAL)
    comparing = (Skill.HEARTS, Skill.TIES)
    taught_with = skills.TAUGHT_WITH
    event_props = MappingProxyType({Refilled: skills.REFILL})

    diagnose = staticmethod(skills.diagnose)
    chance_missed = staticmethod(skills.chance_missed)
    skills_shown = staticmethod(skills.skills_shown)
    rules_in_play = staticmethod(skills.rules_in_play)

    def cards(self, deck: Deck) -> Cards:
        return STANDARD_DECK if deck is None else read_deck(deck)

    def staged_view(self, step: Step, match: Match) -> View:
        """New cards come to the table only in the steps that are about them."""
        view: View = match.view(LEARNER)
        if skills.REFILL in step.props:
            return view
        new = [card for e in match.events() if isinstance(e, Refilled) for card in e.cards]
        table = tuple(card for card in view.table if card not in new)
        return view._replace(table=table, pile_size=view.pile_size + len(new))
