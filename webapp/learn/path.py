"""Where some learners are along a course, and what comes next."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from flask import url_for
from sqlalchemy import select

from rules_engine.teaching.asking import to_warm_up
from rules_engine.teaching.course import Course
from rules_engine.teaching.lesson import Lesson
from webapp.evidence.reading import progress_of
from webapp.learn.friends import FRIENDS_RUN
from webapp.play.lesson_games import game_run
from webapp.storage.base import now
from webapp.storage.learning import StoredRun
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.web.time_zone import local_time


class Stop(NamedTuple):
    """A lesson and its game. Each is done once all the learners have done it."""

    lesson: Lesson
    taught: bool
    played: bool

    @property
    def done(self) -> bool:
        return self.taught and (self.played or not self.lesson.game)


class Path:
    def __init__(self, course: Course, learners: Sequence[Learner]) -> None:
        self.course, self._learners = course, learners
        theirs = StoredRun.learner_id.in_([learner.id for learner in learners])
        query = select(StoredRun).filter_by(game=course.game, finished=True).where(theirs)
        runs = db().scalars(query).all() if learners else []
        names = [run.name for run in runs]

        def done(name: str) -> bool:
            return 0 < names.count(name) == len(learners)

        self.stops = [Stop(one, done(one.name), done(game_run(one.name))) for one in course.lessons]
        earned = (run.state["earned"] for run in runs if run.name == FRIENDS_RUN)
        self.friends = {friend for friends in earned for friend in friends}

    def stop(self, lesson: str) -> Stop:
        return next(stop for stop in self.stops if stop.lesson.name == lesson)

    @property
    def next_stop(self) -> Stop | None:
        return next((stop for stop in self.stops if not stop.done), None)

    @property
    def has_a_lesson_next(self) -> bool:
        """Otherwise a game waits, or the course is done."""
        return self.next_stop is not None and not self.next_stop.taught

    @property
    def basics(self) -> list[Stop]:
        return self.stops[: self.stops.index(self.stop(self.course.last_basic_lesson)) + 1]

    @property
    def last_game(self) -> Stop | None:
        """The furthest game whose rule has been taught, unless an earlier one waits."""
        games = [stop for stop in self.stops if stop.taught and stop.lesson.game]
        return next((stop for stop in games if not stop.played), games[-1] if games else None)

    def mission_lesson(self, lessons: Collection[str]) -> str:
        """Among these lessons, which have a mission, the furthest that is taught, or the first."""
        found = [stop for stop in self.stops if stop.lesson.name in lessons]
        return next((stop for stop in reversed(found) if stop.taught), found[0]).lesson.name

    def offers_warm_up(self) -> bool:
        """Whether a learner comes back on a later day, with something due or not yet known."""
        progresses = [progress_of(learner, self.course) for learner in self._learners]
        latest = max((one.last_at for each in progresses for one in each.values()), default=now())
        later_day = local_time(latest).date() < local_time(now()).date()
        return later_day and any(to_warm_up(self.course, each) for each in progresses)

    def address_after(self, lesson: str | None) -> str:
        """That of the next lesson to do, or of the map at the end of a part."""
        start = self.stops.index(self.stop(lesson)) + 1 if lesson else 0
        following = next((stop for stop in self.stops[start:] if not stop.done), None)
        if lesson == self.course.last_basic_lesson or not following:
            return url_for("learn.course", game=self.course.game)
        return url_for("learn.lesson", game=self.course.game, name=following.lesson.name)
