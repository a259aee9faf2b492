"""The page of a step, and the page that ends a lesson or a set of drills."""

from flask import Response

from rules_engine.game import Phase
from rules_engine.teaching.lesson import Stage
from rules_engine.teaching.runner import Runner
from webapp.evidence.reading import progress_of
from webapp.games.api.board import Board
from webapp.games.api.teaching import Teaching
from webapp.games.registry import game_or_404
from webapp.identity.settings import Settings
from webapp.identity.visitors import visitor
from webapp.learn import album, course_map, turns
from webapp.learn.progress import MistakeSummary, mistakes_of, recurring_mistake
from webapp.learn.runs import Activity
from webapp.learn.step_board import StepBoard
from webapp.learn.turns import Team
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import Announcement, flashed, htmx, render_page


def step_page(team: Team, before: Runner | None = None) -> Response:
    """`before` is the run as it was, when a press has just changed it."""
    runner, game = team.runner, game_or_404(team.activity.course.game)
    teaching = game.teaching
    assert teaching
    learner, sharers = team.at_screen.owner, turns.sharers()
    visitor().set_current_learner(learner)
    shown = StepBoard(
        game, teaching, runner, Settings.of(learner), learner.picture if learner else None
    )
    if runner.over:
        visitor().share_screen(sharers)
        return _end_page(team, teaching, shown.board(), pressed=before is not None)
    call = ""
    if learner and sharers and not runner.begun:
        call = gettext("%(name)s, this step is yours.", name=learner.name)
    board = shown.board(call=call, stumble=_recurring_mistake(runner, teaching))
    return render_page(
        "learn/step.html",
        announcement=shown.announcement(board, before or runner) if htmx else None,
        board=board,
        title=_title(team.activity, teaching),
        version=team.version,
        phase=Phase.PLAYING,
        step=shown.outline(),
        sharers=sharers,
        stage=_stage_name(runner.step.stage) if runner.lesson else "",
    )


def _title(activity: Activity, teaching: Teaching) -> str:
    if activity.lesson:
        return teaching.title(activity.lesson.name)
    if activity.check:
        return gettext("Show what you know")
    if activity.focus:
        return gettext("Practice: %(skill)s", skill=teaching.skill_name(activity.focus))
    return gettext("Practice")


def _stage_name(stage: Stage) -> str:
    return {
        Stage.SHOW: gettext("I show you"),
        Stage.GUIDED: gettext("Together"),
        Stage.ALONE: gettext("Your go"),
        Stage.EXCEPTION: gettext("Watch out!"),
    }[stage]


def _recurring_mistake(runner: Runner, teaching: Teaching) -> MistakeSummary | None:
    """In drills, the mistake just made, if it keeps coming back."""
    if runner.lesson or visitor().in_class or not (mistake := runner.mistake):
        return None
    stumbles = mistakes_of(visitor().learner, teaching)
    return next((one for one in stumbles if one.idea == mistake.idea and one.recurring), None)


def _end_page(team: Team, teaching: Teaching, board: Board, *, pressed: bool) -> Response:
    lesson, course = team.activity.lesson, teaching.course
    sharers = turns.sharers()
    # Anybody can take a name in class, so nobody's progress shows there.
    learner = None if visitor().in_class else visitor().learner
    stumble = recurring_mistake(learner, teaching)
    if lesson:
        done = gettext("You have finished this lesson. Well done!")
        message = sentences(done, album.welcome(teaching.lessons[lesson.name].friend))
    else:
        message = gettext("You have finished this set. Well done!")
    message = sentences(flashed(), message)
    skills = lesson.skills if lesson else team.runner.run.drilled
    return render_page(
        "learn/end.html",
        announcement=Announcement(
            sentences(message, stumble.warning if stumble else ""), news=pressed
        ),
        board=board,
        title=_title(team.activity, teaching),
        version=team.version,
        phase=Phase.OVER,
        message=message,
        lesson=lesson,
        sharers=sharers,
        following=course_map.lesson_after(lesson, course) if lesson else None,
        levels=course_map.levels(skills, progress_of(learner, course)) if learner else {},
        stumble=stumble,
    )
