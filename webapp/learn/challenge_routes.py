"""The challenges: a page of five medals, and a puzzle. Pupils who share a tablet take turns."""

from typing import Any

from flask import Blueprint, abort, flash, redirect, request, url_for
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.exc import StaleDataError
from werkzeug.wrappers import Response

from rules_engine import Refused
from rules_engine.challenges.attempt import Attempt
from rules_engine.challenges.puzzle import GRADES
from rules_engine.game import Phase
from rules_engine.teaching.tasks import LEARNER
from webapp.decks.choosing import usual_options
from webapp.games.api.parts import Control
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import game_or_404
from webapp.identity.visitors import select_learner_from_query, visitor
from webapp.learn import turns
from webapp.learn.challenge_board import ChallengeBoard
from webapp.learn.challenge_runs import Challenge, Medals
from webapp.learn.runs import Stale
from webapp.play.animation import pack_scenes
from webapp.storage.people import Learner
from webapp.storage.session import writing
from webapp.web.i18n import gettext, ngettext
from webapp.web.pages import htmx, is_update, pressed, render_page, whole_number

blueprint = Blueprint("challenges", __name__)


@blueprint.app_template_global()
def challenge_name(grade: int) -> str:
    return ngettext("%(num)d-star challenge", "%(num)d-star challenge", grade)


@blueprint.app_template_global()
def challenge_address(game: str, grade: int, learner: Learner | None, **more: Any) -> str:
    who = learner.id if learner and turns.sharers() else None
    return url_for("challenges.puzzle", game=game, grade=grade, who=who, **more)


@blueprint.get("/challenges/<game>")
def index(game: str) -> Response:
    presenter, sharers = _game(game), turns.sharers()
    visitor().share_screen(sharers)
    learners: list[Learner | None] = [*sharers] or [visitor().learner]
    standings = {learner: Medals(learner, game) for learner in learners}
    return render_page("learn/challenges.html", game=presenter, standings=standings)


@blueprint.get("/challenges/<game>/<int:grade>")
def puzzle(game: str, grade: int) -> Response:
    challenge = _challenge(game, grade)
    if "puzzle" not in request.args:  # Or a reload would leave a solved puzzle for the next.
        return redirect(_address_of(challenge))
    return _page(challenge)


@blueprint.post("/challenges/<game>/<int:grade>")
def press(game: str, grade: int) -> Response:
    challenge, (action, version) = _challenge(game, grade), pressed()
    before = challenge.attempt
    try:
        challenge.take(action, version)
        with writing():
            challenge.save(visitor().stored_learner())
    except (Stale, StaleDataError, IntegrityError):
        flash(gettext("That was already done. Here is where you are now."))
        challenge = _challenge(game, grade)
    except Refused:
        flash(gettext("That is not a move in this game."))
    if htmx:
        return _page(challenge, before)
    return redirect(_address_of(challenge, _anchor="status"), 303)


def _game(name: str) -> AnyPresenter:
    select_learner_from_query(or_first=request.method == "GET")
    game = game_or_404(name)
    return game if game.challenger else abort(404)


def _challenge(game: str, grade: int) -> Challenge:
    challenger, learner = _game(game).challenger, visitor().learner
    if not challenger or grade not in GRADES:
        abort(404)
    if (number := whole_number(request.args.get("puzzle"))) is None:
        number = Medals(learner, game).puzzle_number(grade)
    return Challenge(challenger, grade, number, usual_options(game).get("deck"), learner)


def _address_of(challenge: Challenge, **more: Any) -> str:
    game, grade = challenge.game, challenge.grade
    return challenge_address(game, grade, visitor().learner, puzzle=challenge.number, **more)


def _page(challenge: Challenge, before: Attempt | None = None) -> Response:
    """`before` is the attempt as it was, when a press has just been made."""
    game, learner, sharers = game_or_404(challenge.game), visitor().learner, turns.sharers()
    attempt = challenge.attempt
    shown = ChallengeBoard(game, attempt, learner)
    call = ""
    if learner and sharers and not any(attempt.trail):
        call = gettext("%(name)s, this challenge is yours.", name=learner.name)
    if attempt.solved:
        visitor().share_screen(sharers)
    board = shown.board(_onward(challenge, learner) if attempt.solved else (), call)
    told = shown.announcement(board, before)._replace(news=before is not None or not is_update())
    moved = htmx and before and len(attempt.trail.moves) > len(before.trail.moves)
    moves = dict(enumerate(attempt.last_matches, 1)) if moved and not attempt.solved else {}
    return render_page(
        "learn/challenge.html",
        scenes=pack_scenes(board, moves, LEARNER) if moves else None,
        announcement=told if htmx else None,
        board=board,
        scene=shown.scene(),
        title=challenge_name(challenge.grade),
        version=challenge.version,
        phase=Phase.OVER if attempt.solved else Phase.PLAYING,
        whose=learner if sharers else None,
    )


def _onward(challenge: Challenge, learner: Learner | None) -> list[Control]:
    """The first is the one to take: a sharer's turn, then a harder puzzle, then one like this."""
    game, grade, sharers, links = challenge.game, challenge.grade, turns.sharers(), []
    if learner in sharers:
        mate = sharers[(sharers.index(learner) + 1) % len(sharers)]
        address = challenge_address(game, Medals(mate, game).next_grade, mate)
        label = gettext("Turn: %(name)s", name=mate.name)
        portraits = (mate.picture,) if mate.picture else ()
        links.append(Control("mate", label, "", link=address, portraits=portraits))
    if challenge.attempt.earned and grade + 1 in GRADES:
        address = challenge_address(game, grade + 1, learner)
        links.append(Control("harder", gettext("A harder one"), "star", link=address))
    address = challenge_address(game, grade, learner, puzzle=challenge.number + 1)
    links.append(Control("another", gettext("Another one"), "again", link=address))
    return [links[0]._replace(main=True), *links[1:]]
