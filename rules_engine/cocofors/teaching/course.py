"""Cocofors behind the course interface."""

from types import MappingProxyType

from rules_engine.cocofors import events
from rules_engine.cocofors.cards import Cards, Character
from rules_engine.cocofors.deck import STANDARD_DECK, read_deck
from rules_engine.cocofors.rules import DRAW, KEEP, TAP, Cocofors
from rules_engine.cocofors.state import View
from rules_engine.cocofors.teaching import skills
from rules_engine.cocofors.teaching.drills import DRILLS
from rules_engine.cocofors.teaching.lessons import LESSONS
from rules_engine.cocofors.teaching.skills import Skill
from rules_engine.match import Match
from rules_engine.teaching.course import Course
from rules_engine.teaching.lesson import Deck, Step
from rules_engine.teaching.tasks import LEARNER, Prop


class CocoforsCourse(Course):
    game = Cocofors.name
    lessons = LESSONS
    last_basic_lesson = "scoring"
    drills = DRILLS
    rare = skills.RARE
    basics = (Skill.HIGHER, Skill.CHIFUMI, Skill.DIAMOND, Skill.DRAWING)
    ideas = skills.IDEAS
    buttons = (DRAW, KEEP, TAP)
    dimmed = (KEEP,)
    marked = (*basics, Skill.PLAY_OR_KEEP)
    judged_in_games = (*marked, Skill.HAT, Skill.LAST_CARD)
    comparing = (Skill.HIGHER,)
    has_number_line = True
    taught_with = skills.TAUGHT_WITH
    event_props = MappingProxyType({events.RoundWon: Prop.SCORES})

    diagnose = staticmethod(skills.diagnose)
    chance_missed = staticmethod(skills.chance_missed)
    skills_shown = staticmethod(skills.skills_shown)
    rules_in_play = staticmethod(skills.rules_in_play)

    def cards(self, deck: Deck) -> Cards:
        return STANDARD_DECK if deck is None else read_deck(deck)

    def staged_view(self, step: Step, match: Match) -> View:
        """A card shows the power that the step is about, even where two players cancel it."""
        view: View = match.view(LEARNER)
        return view._replace(specials=tuple(map(Character, match.rules.options()["specials"])))
