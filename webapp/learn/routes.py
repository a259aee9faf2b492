"""The course's map, its lessons and their games, and the drills."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.exc import StaleDataError
from werkzeug.wrappers import Response

from rules_engine import Refused
from rules_engine.teaching.lesson import Deck
from rules_engine.teaching.runner import AGAIN, Drills
from webapp.decks.choosing import usual_options
from webapp.evidence.reading import progress_of
from webapp.games.api.teaching import Teaching
from webapp.games.registry import game_or_404
from webapp.identity.visitors import visitor
from webapp.learn import turns
from webapp.learn.challenge_runs import Medals
from webapp.learn.friends import friend_name
from webapp.learn.pages import JUST_FINISHED, own_address, step_page
from webapp.learn.path import Path
from webapp.learn.progress import level_name, levels, recurring_mistake
from webapp.learn.runs import Activity, Place, Stale
from webapp.learn.turns import Team
from webapp.play.lesson_games import lesson_table, size_reached
from webapp.storage.session import writing
from webapp.web.i18n import gettext
from webapp.web.pages import go_to, htmx, pressed, render_page

blueprint = Blueprint("learn", __name__)
blueprint.add_app_template_global(level_name)
blueprint.add_app_template_global(friend_name)
_STEP_METHODS = ("GET", "POST")


@blueprint.get("/learn/<game>")
def course(game: str) -> Response:
    path = Path(_teaching(game).course, turns.team())
    visitor().share_screen(turns.sharers())
    return render_page(
        "learn/course.html",
        game=game_or_404(game),
        path=path,
        warm_up=path.offers_warm_up(),
        medals=Medals(visitor().learner, game),
        size=size_reached(visitor().learner, game),
    )


@blueprint.get("/skills/<game>")
def skills(game: str) -> Response:
    teaching = _teaching(game)
    # Anybody can take a name in class, so nobody's progress shows there.
    learner, every = None if visitor().in_class else visitor().learner, teaching.course.skills
    known = levels(every, progress_of(learner, teaching.course))
    visitor().share_screen(turns.sharers())
    return render_page(
        "learn/skills.html",
        game=game_or_404(game),
        levels=dict.fromkeys(every) if visitor().in_class else known,
        stumble=recurring_mistake(learner, teaching),
    )


@blueprint.get("/next/<game>")
def onward(game: str) -> Response:
    taught, after = _teaching(game).course, request.args.get("after")
    if after is not None and not taught.lesson(after):
        abort(404)
    return go_to(Path(taught, turns.team()).address_after(after))


@blueprint.route("/learn/<game>/<name>", methods=_STEP_METHODS)
def lesson(game: str, name: str) -> Response:
    taught = _teaching(game).course
    return _step(Activity(taught, taught.lesson(name) or abort(404), deck=_deck(game)))


@blueprint.post("/learn/<game>/<name>/game")
def lesson_game(game: str, name: str) -> Response:
    found = _teaching(game).course.lesson(name)
    if not (found and found.game):
        abort(404)
    with writing():
        learners = turns.team() or [visitor().stored_learner()]
    return go_to(url_for("play.table", table_id=lesson_table(game, found, learners).id))


@blueprint.route("/practise/<game>", methods=_STEP_METHODS)
@blueprint.route("/practise/<game>/<skill>", methods=_STEP_METHODS)
def practise(game: str, skill: str | None = None) -> Response:
    taught = _teaching(game).course
    if skill is not None and skill not in taught.skills:
        abort(404)
    return _step(Activity(taught, focus=skill, deck=_deck(game)))


@blueprint.route("/check/<game>", methods=_STEP_METHODS)
def check(game: str) -> Response:
    return _step(Activity(_teaching(game).course, deck=_deck(game), drills=Drills.CHECK))


@blueprint.route("/warm-up/<game>", methods=_STEP_METHODS)
def warm_up(game: str) -> Response:
    return _step(Activity(_teaching(game).course, deck=_deck(game), drills=Drills.WARM_UP))


def _teaching(game: str) -> Teaching:
    return game_or_404(game).teaching or abort(404)


def _deck(game: str) -> Deck:
    deck: Deck = usual_options(game).get("deck")
    return deck


def _step(activity: Activity) -> Response:
    return _press(activity) if request.method == "POST" else step_page(_opened(activity))


def _opened(activity: Activity) -> Team:
    """What the address shows: a new attempt, for those whom the end of the last would not help."""
    team = Team(activity, turns.team())
    for place in _to_start_again(team):
        place.start_again()
    return team


def _to_start_again(team: Team) -> list[Place]:
    activity = team.activity
    if activity.drills == Drills.CHECK:
        return []
    if not activity.lesson:
        runners = (place.runner for place in team.places)
        under_way = any(not one.over and (one.run.place or one.begun) for one in runners)
        return [] if under_way or JUST_FINISHED in request.args else team.finishers
    # The link that names a recurring mistake asks for this. The path itself never goes back.
    return team.finishers if AGAIN in request.args else []


def _press(activity: Activity) -> Response:
    action, version = pressed()
    try:
        with writing():
            team = Team(activity, turns.team()) if action == AGAIN else _opened(activity)
            before = team.runner
            team.take(action, version)
            team.save()
            solved = team.lead_on() if htmx else None
    except (Stale, StaleDataError, IntegrityError):
        flash(gettext("That was already done. Here is where you are now."))
    except Refused:
        flash(gettext("That is not part of this step."))
    else:
        return step_page(team, before, solved) if htmx else _reload(team)
    team = Team(activity, turns.team())
    return step_page(team) if htmx else _reload(team)


def _reload(team: Team) -> Response:
    return redirect(f"{own_address(team)}#status", 303)
