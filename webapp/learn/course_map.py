"""What is done in a course, and what is next."""

from enum import StrEnum
from typing import NamedTuple

from rules_engine.teaching.course import Course
from rules_engine.teaching.lesson import Lesson
from rules_engine.teaching.mastery import Level, Mastery, Progress
from webapp.learn.runs import GUIDED_GAME, stored_runs
from webapp.learn.tables import guided_tables
from webapp.storage.people import Learner


class Standing(StrEnum):
    NEW = "new"
    STARTED = "started"
    DONE = "done"


class Stop(NamedTuple):
    lesson: Lesson | None
    """None for the guided game, which ends the course."""
    standing: Standing


def stops(learner: Learner | None, course: Course) -> list[Stop]:
    done = {name: run.finished for name, run in stored_runs(learner, course).items()}

    def standing(*finished: bool) -> Standing:
        return Standing.DONE if any(finished) else Standing.STARTED if finished else Standing.NEW

    lessons = [
        Stop(lesson, standing(done[lesson.name]) if lesson.name in done else Standing.NEW)
        for lesson in course.lessons
    ]
    if GUIDED_GAME in done:
        return [*lessons, Stop(None, Standing.DONE)]
    games = (table.finished for table in guided_tables(learner, course))
    return [*lessons, Stop(None, standing(*games))]


def next_stop(all_stops: list[Stop]) -> Stop | None:
    return next((stop for stop in all_stops if stop.standing is not Standing.DONE), None)


def lesson_after(lesson: Lesson, course: Course) -> Lesson | None:
    following = course.lessons[course.lessons.index(lesson) + 1 :]
    return following[0] if following else None


def levels(skills: tuple[str, ...], progress: Progress) -> dict[str, Level]:
    return {skill: progress.get(skill, Mastery()).level for skill in dict.fromkeys(skills)}
