"""The challenges of Cocofors, in words and in pictures."""

from rules_engine.cocofors.challenges import CHALLENGES
from rules_engine.cocofors.teaching.skills import CIRCLE
from rules_engine.teaching.tasks import LEARNER, Note
from webapp.games.api.challenges import Challenger
from webapp.games.api.pictures import ANY_CARD, Pictures, players, without
from webapp.web.i18n import ngettext


class CocoforsChallenger(Challenger):
    puzzles = CHALLENGES
    props = Challenger.props | {CIRCLE}

    def task(self, aim: Note) -> str:
        turns = aim.facts["turns"]
        return ngettext(
            "Play all your cards in %(num)d turn.", "Play all your cards in %(num)d turns.", turns
        )

    def pictures(self, aim: Note) -> Pictures:
        return players(LEARNER), without(ANY_CARD)
