"""Learners who share a screen. Each has a run of their own, whoever they sit with next."""

from collections.abc import Callable, Sequence

from rules_engine.teaching.mastery import Progress
from rules_engine.teaching.runner import AGAIN, CONTINUE, Runner


def whose_turn(team: Sequence[Runner]) -> int:
    """Return the number of the learner who acts: one of those least far on, so that all catch up.

    It is 0 once they have all finished.
    """
    places = {number: runner.run.place for number, runner in enumerate(team) if not runner.over}
    waiting = [number for number, place in places.items() if place == min(places.values())]

    def rank(number: int) -> tuple[bool, int, int]:
        runner = team[number]
        # It is not always the same who starts a lesson.
        first = runner.course.lessons.index(runner.lesson) if runner.lesson else 0
        return not runner.begun, runner.run.done_alone, (number - first) % len(team)

    return min(waiting, key=rank, default=0)


def after_press(
    team: Sequence[Runner], action: str, progress_of: Callable[[int], Progress]
) -> list[Runner]:
    """Return the team after a press by whoever's turn it is, or raise `Refused`.

    A lesson's step is done for all who had reached it, but whoever has had no step of their own
    still does the last. A drill is one learner's.
    """
    actor, after = whose_turn(team), list(team)
    runner = team[actor]
    if action not in (CONTINUE, AGAIN):
        after[actor] = runner.act(action)
        return after
    after[actor] = runner.act(action, progress_of(actor))
    for number, other in enumerate(team):
        if number == actor:
            continue
        if action == AGAIN and runner.over:
            after[number] = other.act(AGAIN, progress_of(number))
        elif action == CONTINUE and runner.lesson and other.run.place == runner.run.place:
            following = other.go_to(runner.run.place + 1, {})
            after[number] = other if following.over and not other.run.done_alone else following
    return after
