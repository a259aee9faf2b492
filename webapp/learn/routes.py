"""The course map, the lessons, the drills and the check."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.exc import StaleDataError
from werkzeug.wrappers import Response

from rules_engine import Refused
from rules_engine.game import Size
from rules_engine.teaching.runner import AGAIN
from webapp.decks.choosing import usual_options
from webapp.evidence.reading import progress_of
from webapp.games.api.modes import SIZE_NAMES
from webapp.games.api.teaching import Teaching
from webapp.games.registry import game_or_404
from webapp.identity.visitors import select_learner_from_query, visitor
from webapp.learn import course_map, tables, turns
from webapp.learn.album import friend_name
from webapp.learn.challenge_runs import Medals
from webapp.learn.pages import step_page
from webapp.learn.progress import level_name, mistakes_of, recurring_mistake
from webapp.learn.runs import Activity, Place, Stale
from webapp.learn.turns import Team
from webapp.storage.learning import Source
from webapp.storage.session import writing
from webapp.web.i18n import gettext
from webapp.web.pages import back_to_status, go_to, htmx, pressed, render_page

_JUST_FINISHED = "done"
"""In the address, it keeps the end of a set on the page of a browser with no JavaScript."""

blueprint = Blueprint("learn", __name__)
blueprint.add_app_template_global(level_name)
blueprint.add_app_template_global(friend_name)


@blueprint.get("/learn/<game>")
def course(game: str) -> Response:
    select_learner_from_query(or_first=True)
    teaching, learner = _teaching(game), visitor().learner
    stops = course_map.stops(learner, teaching.course)
    progress = progress_of(learner, teaching.course)
    size = tables.suggested_size(learner, teaching.course, progress)
    private = bool(visitor().in_class)  # Anybody can take a name there.
    return render_page(
        "learn/course.html",
        game=game_or_404(game),
        sharers=turns.sharers(),
        stops=stops,
        medals=Medals(learner, game),
        next_stop=course_map.next_stop(stops),
        levels=dict.fromkeys(teaching.course.skills)
        if private
        else course_map.levels(teaching.course.skills, progress),
        size=size,
        size_name=SIZE_NAMES[size] if size else "",
        stumble=None if private else recurring_mistake(learner, teaching),
    )


@blueprint.post("/learn/<game>")
def guided_game(game: str) -> Response:
    select_learner_from_query()
    teaching = _teaching(game)
    size = next((size for size in Size if size == request.form.get("size")), None)
    with writing():
        table = tables.guided_table(visitor().stored_learner(), teaching.course, size)
    return go_to(url_for("play.table", table_id=table.id))


@blueprint.get("/learn/<game>/<name>")
def lesson(game: str, name: str) -> Response:
    return step_page(_opened(_lesson(game, name)))


@blueprint.post("/learn/<game>/<name>")
def lesson_press(game: str, name: str) -> Response:
    return _press(_lesson(game, name))


@blueprint.get("/practise/<game>")
@blueprint.get("/practise/<game>/<skill>")
def practise(game: str, skill: str | None = None) -> Response:
    return step_page(_opened(_drills(game, skill)))


@blueprint.post("/practise/<game>")
@blueprint.post("/practise/<game>/<skill>")
def practise_press(game: str, skill: str | None = None) -> Response:
    return _press(_drills(game, skill))


@blueprint.get("/check/<game>")
def check(game: str) -> Response:
    return step_page(_opened(_check(game)))


@blueprint.post("/check/<game>")
def check_press(game: str) -> Response:
    return _press(_check(game))


def _teaching(game: str) -> Teaching:
    return game_or_404(game).teaching or abort(404)


def _lesson(game: str, name: str) -> Activity:
    taught = _teaching(game).course
    return Activity(taught, taught.lesson(name) or abort(404), deck=usual_options(game).get("deck"))


def _drills(game: str, skill: str | None) -> Activity:
    taught = _teaching(game).course
    if skill is not None and skill not in taught.skills:
        abort(404)
    return Activity(taught, focus=skill, deck=usual_options(game).get("deck"))


def _check(game: str) -> Activity:
    return Activity(_teaching(game).course, deck=usual_options(game).get("deck"), check=True)


def _opened(activity: Activity) -> Team:
    """What the address shows: a new attempt, for those whom the end of the last would not help."""
    team = Team(activity, turns.team())
    for place in _to_start_again(team):
        place.start_again()
    return team


def _to_start_again(team: Team) -> list[Place]:
    activity = team.activity
    if activity.source is Source.DRILL:
        runners = (place.runner for place in team.places)
        under_way = any(not one.over and (one.run.place or one.begun) for one in runners)
        return [] if under_way or _JUST_FINISHED in request.args else team.finishers
    # Finishing a lesson forgives its mistakes, so one that recurs has come back since.
    teaching = _teaching(activity.course.game)

    def relapsed(place: Place) -> bool:
        stumbles = mistakes_of(place.owner, teaching)
        return any(one.recurring and one.lesson is activity.lesson for one in stumbles)

    return [*filter(relapsed, team.finishers)]


def _press(activity: Activity) -> Response:
    action, version = pressed()
    try:
        with writing():
            team = Team(activity, turns.team()) if action == AGAIN else _opened(activity)
            before = team.runner
            team.take(action, version)
            team.save()
    except (Stale, StaleDataError, IntegrityError):
        flash(gettext("That was already done. Here is where you are now."))
    except Refused:
        flash(gettext("That is not part of this step."))
    else:
        return step_page(team, before) if htmx else _reload(team)
    team = Team(activity, turns.team())
    return step_page(team) if htmx else _reload(team)


def _reload(team: Team) -> Response:
    if team.runner.over and team.activity.source is Source.DRILL:
        return redirect(f"{request.script_root}{request.path}?{_JUST_FINISHED}=1#status", 303)
    return back_to_status()
