"""Routes for the home page, the static text pages and the health check."""

from flask import Blueprint, Response
from sqlalchemy import select

from webapp.decks.choosing import usual_options
from webapp.games.registry import all_games, game_or_404
from webapp.identity.visitors import visitor
from webapp.play.lesson_games import size_reached
from webapp.play.resuming import UnfinishedGames
from webapp.storage.classes import Classroom
from webapp.storage.database import database
from webapp.storage.errors import DataLost
from webapp.storage.purging import GUEST_GAMES_KEPT, GUESTS_KEPT
from webapp.storage.retention import BACKUP_RETENTION_DAYS
from webapp.storage.session import db
from webapp.web.data_notice import works_without_data
from webapp.web.pages import render_page

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def index() -> Response:
    unfinished = UnfinishedGames()
    return render_page(
        "home/index.html",
        games=all_games(),
        sizes={game.name: size_reached(visitor().learner, game.name) for game in all_games()},
        has_classes=db().scalar(select(Classroom.id).limit(1)) is not None,
        at_home=visitor().at_home,
        latest=unfinished.described(unfinished.ids[:1]),
        waiting=len(unfinished.ids),
    )


@blueprint.get("/rules/<game>")
def rules(game: str) -> Response:
    presenter = game_or_404(game)
    deck = usual_options(game).get("deck")
    examples = presenter.teaching.examples(deck) if presenter.teaching else {}
    return render_page(presenter.template("rules"), game=presenter, examples=examples)


@blueprint.get("/privacy")
def privacy() -> Response:
    return render_page(
        "privacy.html",
        games_kept=GUEST_GAMES_KEPT,
        guests_kept=GUESTS_KEPT,
        copies_kept=BACKUP_RETENTION_DAYS,
    )


@blueprint.get("/accessibility")
def accessibility() -> Response:
    return render_page("accessibility.html")


@blueprint.get("/healthz")
@works_without_data
def health() -> Response:
    try:
        database().check_integrity()
    except DataLost as error:
        return Response(f"data {error.damage}\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")
