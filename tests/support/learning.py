"""Going through steps as a learner would, and reading their progress off the list of rules."""

from unittest.mock import patch

from tests.engine.learning import LESSONS, path
from tests.support.client import next_action
from webapp.learn import routes


def runner_of(visitor):
    """The runner behind the visitor's page, to know its answers by."""
    with patch.object(routes, "step_page", wraps=routes.step_page) as drawn:
        visitor.get(visitor.page.url)
    return drawn.call_args.args[0].runner


def page_of(visitor, runner, success=None):
    """The page of any moment, without the presses that lead there.

    `success` is the two runners around a press that has solved a step and led here.
    """
    step_page = routes.step_page

    def at_that_moment(team):
        for place in team.places:
            place.runner = runner
        return step_page(team, *success or ())

    with patch.object(routes, "step_page", at_that_moment):
        return visitor.get(f"/practise/{runner.course.game}")


def do_lesson(visitor, name, *, steps=None, htmx=True):
    """Open a lesson such as "cocofors-higher", and solve it, or its first `steps`."""
    course, lesson = LESSONS[name]
    visitor.get(f"/learn/{course.game}/{lesson.name}")
    for _ in range(steps or 0):
        answer(visitor, htmx=htmx)
    return visitor.page if steps is not None else answer_all(visitor, htmx=htmx)


def answer(visitor, *, htmx=True):
    """Solve the step on the page at the first try, and go on."""
    for moment in path(runner_of(visitor))[:-1]:
        assert moment.solution in visitor.page.actions
        visitor.press(moment.solution, htmx=htmx)
    waiting = "continue" in visitor.page.actions
    return visitor.press("continue", htmx=htmx) if waiting else visitor.page


def play_game(visitor, start="#next"):
    """Press what deals a lesson's game, and play to its end, asking for marks where they wait."""
    visitor.submit(visitor.page.one(start).find_parent("form"))
    return play_to_the_end(visitor)


def play_to_the_end(visitor):
    for _ in range(2000):
        if "again" in visitor.page.actions:
            return visitor.page
        # A refusal brings the marks back.
        visitor.press(next_action(visitor.page), htmx=True)
    raise AssertionError("the game went on for ever")


def answer_all(visitor, *, htmx=True):
    for _ in range(60):
        if visitor.page.phase == "playing":
            answer(visitor, htmx=htmx)
    return visitor.page


def solve_with_help(visitor):
    """Climb the ladder and press what the guide points at, until the step is solved.

    It is done without htmx, so that the page then waits for Continue.
    """
    while "continue" not in visitor.page.actions:
        for _rung in range(3):
            visitor.press("help")
        visitor.press(visitor.page.one("button.pointed")["value"])
    return visitor.page


def levels(visitor, game):
    """Each skill that has been seen, and its level."""
    items = visitor.get(f"/skills/{game}").all(".skills li:not(.not-seen)")
    return {item.a["href"].split("/")[-1]: item["class"][0] for item in items}
