"""Pupils who share a device take turns. Each keeps their own place, and their own evidence."""

from collections.abc import Sequence

from rules_engine.teaching.runner import CONTINUE, Runner
from rules_engine.teaching.team import after_press, whose_turn
from webapp.games.registry import game_or_404
from webapp.identity.settings import Settings
from webapp.identity.visitors import visitor
from webapp.learn import friends
from webapp.learn.runs import Activity, Place, Stale
from webapp.storage.people import Learner


def team() -> list[Learner]:
    """Who takes turns here."""
    return [pupil.learner for pupil in visitor().pupils] or visitor().learners[:1]


def sharers() -> list[Learner]:
    """The team, or nobody if it is a team of one."""
    learners = team()
    return learners if len(learners) > 1 else []


class Team:
    """Where some learners are in an activity, or a visitor of whom nothing is stored yet."""

    def __init__(self, activity: Activity, learners: Sequence[Learner]) -> None:
        self.activity = activity
        in_class = bool(visitor().pupils)  # Where there are neighbours to copy from.
        places = [Place(activity, one, one.id if in_class else 0) for one in learners]
        self.places = places or [Place(activity, None)]

    @property
    def version(self) -> int:
        return sum(place.version for place in self.places)

    @property
    def at_screen(self) -> Place:
        return self.places[whose_turn([place.runner for place in self.places])]

    @property
    def runner(self) -> Runner:
        """That of whoever has the screen. It is over only once all of them are."""
        return self.at_screen.runner

    @property
    def finishers(self) -> list[Place]:
        return [place for place in self.places if place.runner.over]

    def take(self, action: str, version: int) -> None:
        """Take an action, unsaved, or raise `Stale` or `Refused`."""
        if version != self.version:
            raise Stale
        self._adopt(self._after(action))

    def lead_on(self) -> Runner | None:
        """Go past a step that is solved, and return it, unless somebody must press Continue."""
        place, solved = self.at_screen, self.runner
        settings = Settings.of(place.owner)
        waits = solved.step.watched or settings.steps_through_controls or settings.on("steps")
        if waits or not solved.run.solved or solved.over:
            return None
        after = self._after(CONTINUE)
        following = whose_turn(after)
        if self.places[following] is not place and not after[following].over:
            return None
        self._adopt(after)
        self.save()
        return solved

    def save(self) -> None:
        course, lesson = self.activity.course, self.activity.lesson
        for place in self.places:
            if place.changed:
                owner = place.owner = place.owner or visitor().stored_learner()
                place.save(owner, owner)
                if place.runner.over and lesson and (words := game_or_404(course.game).teaching):
                    friends.earn(owner, course.game, words.lessons[lesson.name].friends)

    def _after(self, action: str) -> list[Runner]:
        runners = [place.runner for place in self.places]
        return after_press(runners, action, lambda number: self.places[number].progress())

    def _adopt(self, runners: Sequence[Runner]) -> None:
        for place, runner in zip(self.places, runners, strict=True):
            place.runner = runner
