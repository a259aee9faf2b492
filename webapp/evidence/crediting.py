"""Records evidence and mistakes for a learner, who is always passed explicitly."""

from collections.abc import Collection, Iterable

from sqlalchemy import bindparam, case, select, update

from rules_engine.teaching.course import Course
from rules_engine.teaching.evidence import Evidence, Outcome, Shown
from rules_engine.teaching.mastery import RECURRING
from rules_engine.teaching.tasks import Mistake
from webapp.evidence.summaries import store_evidence
from webapp.identity.settings import SETTINGS, Settings
from webapp.storage.base import now
from webapp.storage.learning import MistakenIdea, Source, StoredEvidence
from webapp.storage.people import Learner
from webapp.storage.session import db

_AIDS = [setting.name for setting in SETTINGS if setting.recorded]
_GUIDED_INTERVAL = 3600

# Built once: every move runs this query, and building it costs more than running it.
_RECENT_GUIDED = (
    select(StoredEvidence.id)
    .filter_by(learner_id=bindparam("learner"), game=bindparam("game"), skill=bindparam("skill"))
    .filter_by(source=Source.GAME.value, outcome=Outcome.GUIDED.value)
    .where(StoredEvidence.at > bindparam("since"))
    .limit(1)
)


def credit(learner: Learner, course: Course, evidence: Iterable[Evidence], source: Source) -> None:
    settings = Settings.of(learner)
    aids = " ".join(name for name in _AIDS if name in settings.changed)
    line = (Shown.NUMBER_LINE,) if course.has_number_line and settings.on("number-line") else ()
    for piece in evidence:
        if source is Source.GAME and _is_redundant(learner, course, piece):
            continue
        row = {
            "skill": piece.skill,
            "at": now(),
            "source": source,
            "outcome": piece.outcome,
            "choices": piece.odds.choices,
            "guess": piece.odds.guess,
            "traps": " ".join(sorted(piece.odds.traps)),
            "help": " ".join((*piece.shown, *line)),
            "aids": aids,
            "work": piece.work,
            "idea": piece.mistake and piece.mistake.idea,
            "cards": piece.mistake.card_parts if piece.mistake else None,
        }
        store_evidence(learner.id, course, row)
        if piece.mistake:
            _tally(learner, course, piece.mistake)
        elif piece.outcome is Outcome.ALONE and piece.odds.traps:
            _note_avoided(learner, course, piece.odds.traps)


def _note_avoided(learner: Learner, course: Course, ideas: Collection[str]) -> None:
    """These ideas are no longer named. Each time they are avoided, it takes more to name them."""
    lately = MistakenIdea.lately
    mistaken = update(MistakenIdea).filter_by(learner_id=learner.id, game=course.game)
    fewer = case((lately > RECURRING, RECURRING), else_=lately) - 1
    db().execute(mistaken.where(MistakenIdea.idea.in_(ideas), lately > 0).values(lately=fewer))


def _is_redundant(learner: Learner, course: Course, piece: Evidence) -> bool:
    """A guided move only shows that its rule came up, so it is stored once an hour at most."""
    if piece.outcome is not Outcome.GUIDED or piece.mistake:
        return False
    key = {"learner": learner.id, "game": course.game, "skill": piece.skill}
    return (
        db().connection().scalar(_RECENT_GUIDED, {**key, "since": now() - _GUIDED_INTERVAL})
        is not None
    )


def _tally(learner: Learner, course: Course, mistake: Mistake) -> None:
    row = db().get(MistakenIdea, (learner.id, course.game, mistake.idea))
    if row is None:
        row = MistakenIdea(
            learner_id=learner.id, game=course.game, idea=mistake.idea, times=0, lately=0
        )
        db().add(row)
    row.times += 1
    row.lately += 1
    row.cards, row.parts = mistake.card_ids, mistake.card_parts
    row.last_at = now()
