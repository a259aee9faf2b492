"""Keeps a learner's place in a lesson or in drills, and takes one step in it."""

from contextlib import suppress
from dataclasses import dataclass

from rules_engine import Refused
from rules_engine.teaching.course import Course
from rules_engine.teaching.lesson import Deck, Lesson
from rules_engine.teaching.mastery import Progress
from rules_engine.teaching.runner import AGAIN, Drills, Run, Runner
from webapp.evidence.crediting import credit
from webapp.evidence.reading import progress_of
from webapp.identity.settings import Settings
from webapp.storage.learning import Source, StoredRun
from webapp.storage.people import Learner
from webapp.storage.session import db

SMALL_NUMBERS = 5
_STORED_AS = {Drills.PRACTICE: "drills", Drills.CHECK: "checks", Drills.WARM_UP: "warm-up"}


class Stale(Exception):
    """A press made on a page that no longer shows the run as it is."""


@dataclass(frozen=True)
class Activity:
    """A lesson, or else drills: on the `focus` skill, or on whichever need it."""

    course: Course
    lesson: Lesson | None = None
    focus: str | None = None
    deck: Deck = None
    drills: Drills = Drills.PRACTICE

    @property
    def source(self) -> Source:
        if self.lesson:
            return Source.LESSON
        return Source.CHECK if self.drills == Drills.CHECK else Source.DRILL

    @property
    def name(self) -> str:
        if self.lesson:
            return self.lesson.name
        return f"{_STORED_AS[self.drills]}/{self.focus or ''}"


class Place:
    """Where `owner` is in an activity. Making one stores nothing."""

    def __init__(self, activity: Activity, owner: Learner | None, salt: int = 0) -> None:
        self.activity, self.owner, self._salt = activity, owner, salt
        key = owner and (owner.id, activity.course.game, activity.name)
        self._row = db().get(StoredRun, key, populate_existing=True) if key else None
        settings = Settings.of(owner)
        highest = SMALL_NUMBERS if settings.on("small-numbers") else None
        self._dealing = activity.deck, highest, settings.on("few-choices")
        self.runner = self._loaded = self._resume() or self._start()

    @property
    def version(self) -> int:
        return self._row.version if self._row else 0

    @property
    def changed(self) -> bool:
        return self.runner is not self._loaded

    def progress(self) -> Progress:
        return progress_of(self.owner, self.activity.course)

    def _start(self) -> Runner:
        activity = self.activity
        # The first drill shows before anything is stored, so its seed cannot be a matter of luck.
        lesson = activity.lesson.name if activity.lesson else None
        run = Run(lesson, activity.focus, drills=activity.drills, salt=self._salt)
        runner = Runner(activity.course, run, *self._dealing)
        return runner if lesson else runner.go_to(0, self.progress())

    def _resume(self) -> Runner | None:
        # A run that makes no sense any more starts again.
        with suppress(Refused, LookupError, TypeError):
            if self._row:
                state = self._row.state
                salted = state if state.get("drilled") else {**state, "salt": self._salt}
                return Runner.resume(self.activity.course, salted, *self._dealing)
        return None

    def lead(self, action: str, version: int) -> None:
        """Take an action, unsaved, for a whole room, or raise `Stale` or `Refused`."""
        if version != self.version:
            raise Stale
        self.runner = self.runner.act(action)

    def start_again(self) -> None:
        """Go, unsaved, to the first step of a new attempt."""
        self.runner = self.runner.act(AGAIN, self.progress())

    def save(self, owner: Learner, learner: Learner | None) -> None:
        """`learner` is credited with the last action. It is None when a whole room follows."""
        course = self.activity.course
        if self._row is None:
            self._row = StoredRun(learner_id=owner.id, game=course.game, name=self.activity.name)
            db().add(self._row)
        self._row.state = self.runner.run.data()
        self._row.finished = self._row.finished or self.runner.over
        if learner:
            credit(learner, course, self.runner.evidence, self.activity.source)
        db().flush()
        self._loaded = self.runner
