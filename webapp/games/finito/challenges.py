"""The challenges of Finito, in words and in pictures."""

from rules_engine.finito.challenges import CHALLENGES
from rules_engine.teaching.tasks import LEARNER, Note
from webapp.games.api.challenges import Challenger
from webapp.games.api.pictures import ANY_CARD, Pictures, Sign, piece, players
from webapp.games.finito.names import COLOURS
from webapp.web.i18n import gettext, ngettext, sentences


class FinitoChallenger(Challenger):
    puzzles = CHALLENGES

    def task(self, aim: Note) -> str:
        facts = aim.facts
        if "colour" in facts:
            goal = gettext("Get the most hearts in %(colour)s.", colour=COLOURS[facts["colour"]])
        else:
            goal = ngettext("Take %(num)d card.", "Take %(num)d cards.", facts["count"])
        turns = ngettext("You have %(num)d turn.", "You have %(num)d turns.", facts["turns"])
        return sentences(goal, turns)

    def pictures(self, aim: Note) -> Pictures:
        if "colour" not in aim.facts:
            return Sign.TAKE, aim.facts["count"], ANY_CARD
        return piece("heart", aim.facts["colour"]), Sign.BIGGER, players(LEARNER)
