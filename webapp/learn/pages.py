"""The page of a step, and the page that ends a lesson or a set of drills."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flask import Response, request, url_for

from rules_engine.game import Phase
from rules_engine.teaching.runner import Drills, Runner
from rules_engine.teaching.tasks import LEARNER
from webapp.evidence.reading import progress_of
from webapp.games.api.parts import Control
from webapp.games.api.teaching import Teaching
from webapp.games.registry import game_or_404
from webapp.identity.merged_settings import FOR_INSTRUCTIONS
from webapp.identity.settings import Settings
from webapp.identity.visitors import visitor
from webapp.learn import turns
from webapp.learn.friends import friend_name
from webapp.learn.path import Path
from webapp.learn.progress import levels, recurring_mistake
from webapp.learn.runs import Activity
from webapp.learn.step_board import StepBoard, Success
from webapp.learn.turns import Team
from webapp.play.animation import pack_scenes
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import Announcement, flashed, htmx, render_page

JUST_FINISHED = "done"
"""In the address, it keeps the end of a set of drills on the page when that is reloaded."""


def step_page(team: Team, before: Runner | None = None, solved: Runner | None = None) -> Response:
    """`before` is the run as it was, when a press has just changed it.

    `solved` is the run in between, when that press has solved a step and led on.
    """
    runner, game = team.runner, game_or_404(team.activity.course.game)
    learner, sharers = team.at_screen.owner, turns.sharers()
    visitor().set_current_learner(learner)
    settings, picture = Settings.of(learner), learner.picture if learner else None
    shown = StepBoard(game, runner, settings, picture)
    success = None
    if before and solved:
        success = StepBoard(game, solved, settings, picture).success(before)
    common: dict[str, Any] = {
        "title": _title(team.activity, shown.teaching),
        "version": team.version,
        "success": success,
        "own_address": own_address(team),
    }
    if runner.over:
        visitor().share_screen(sharers)
        return _end_page(team, shown, success, pressed=before is not None, **common)
    if runner.lesson:  # Everybody at the tablet hears and sees what is taught.
        visitor().share_screen(sharers, FOR_INSTRUCTIONS)
    board = shown.board()
    if team.activity.drills == Drills.WARM_UP:
        onward = url_for("learn.onward", game=game.name)
        board = replace(
            board, helps=[*board.helps, Control("skip", gettext("Skip"), "next", link=onward)]
        )
    call = ""
    if learner and sharers and not runner.begun:
        call = gettext("%(name)s!", name=learner.name)
    moves = dict(enumerate(shown.moves_since(before), 1)) if before and htmx else {}
    hidden = runner.course.hidden_events(runner.step)
    return render_page(
        "learn/step.html",
        announcement=shown.announcement(board, before or runner, success, call) if htmx else None,
        board=board,
        scenes=pack_scenes(board, moves, LEARNER, hidden=hidden) if moves else None,
        phase=Phase.PLAYING,
        step=shown.outline(),
        step_key="-".join(
            map(str, (runner.run.place + 1, *([learner.id] if learner and sharers else ())))
        ),
        sharers=sharers,
        **common,
    )


def own_address(team: Team) -> str:
    finished = team.runner.over and not team.activity.lesson
    return f"{request.script_root}{request.path}{f'?{JUST_FINISHED}=1' if finished else ''}"


def _title(activity: Activity, teaching: Teaching) -> str:
    if activity.lesson:
        return teaching.title(activity.lesson.name)
    if activity.focus:
        return gettext("Practice: %(skill)s", skill=teaching.skill_name(activity.focus))
    return {
        Drills.PRACTICE: gettext("Practice"),
        Drills.CHECK: gettext("Show what you know"),
        Drills.WARM_UP: gettext("Warm-up"),
    }[activity.drills]


def _end_page(
    team: Team, shown: StepBoard, won: Success | None, *, pressed: bool, **common: Any
) -> Response:
    lesson, teaching = team.activity.lesson, shown.teaching
    path = Path(teaching.course, turns.team())
    # Anybody can take a name in class, so nobody's progress shows there.
    learner = None if visitor().in_class or lesson else visitor().learner
    stumble = recurring_mistake(learner, teaching)
    friends: Sequence[str] = teaching.lessons[lesson.name].friends if lesson else ()
    game_stop = None
    if lesson and lesson.game:
        game_stop = path.stop(lesson.name)
    elif not lesson and (team.activity.drills == Drills.WARM_UP or not path.has_a_lesson_next):
        game_stop = path.last_game
    if lesson:
        arrivals = (gettext("%(friend)s moves in.", friend=friend_name(one)) for one in friends)
        done = sentences(
            gettext("The lesson is done!"), *(() if visitor().settings.on("plain") else arrivals)
        )
    else:
        done = gettext("You have finished this set. Well done!")
    plays_next = game_stop is not None and not (lesson and game_stop.played)
    invitation = sentences(gettext("Now, let’s play!"), str(shown.game.tagline))
    message = sentences(flashed(), done, invitation if plays_next else "")
    solved = [*(line.text for line in won.lines), won.words] if won else []
    said = sentences(*solved, message, stumble.warning if stumble else "")
    skills = dict.fromkeys(team.runner.run.drilled)
    return render_page(
        "learn/end.html",
        announcement=Announcement(said, news=pressed),
        board=shown.board(),
        phase=Phase.OVER,
        message=message,
        lesson=lesson,
        friends=friends,
        game_stop=game_stop,
        plays_next=plays_next,
        onward=path.address_after(lesson.name if lesson else None),
        levels=levels(skills, progress_of(learner, teaching.course)) if learner else {},
        stumble=stumble,
        **common,
    )
