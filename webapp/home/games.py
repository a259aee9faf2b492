"""The list of a visitor's unfinished games, and removing one."""

from flask import Blueprint, abort, flash, request, url_for
from werkzeug.wrappers import Response

from webapp.games.registry import all_games
from webapp.play.access import visitors_log
from webapp.play.leaving import give_up, has_other_players, teachers_tables
from webapp.play.log import TableLog
from webapp.play.resuming import UnfinishedGames
from webapp.storage.session import retry_on_conflict
from webapp.web.errors import ExplainedError
from webapp.web.i18n import gettext
from webapp.web.pages import go_to, render_page, whole_number

blueprint = Blueprint("my_games", __name__, url_prefix="/games")

_ON_A_PAGE = 20


@blueprint.get("")
def index() -> Response:
    games, start = UnfinishedGames(), whole_number(request.args.get("start")) or 0
    end = start + _ON_A_PAGE
    return render_page(
        "home/games.html",
        games=all_games(),
        unfinished=games.described(games.ids[start:end]),
        teachers_tables=teachers_tables(),
        next_page=url_for(".index", start=end) if games.ids[end:] else None,
    )


@blueprint.get("/<table_id>/remove")
def confirm_removal(table_id: str) -> Response:
    table = _removable(table_id).table
    (described,) = UnfinishedGames().described([table.id]) or abort(404)
    return render_page(
        "home/remove.html", games=[described.game], table=described, shared=has_other_players(table)
    )


@blueprint.post("/<table_id>/remove")
@retry_on_conflict
def remove(table_id: str) -> Response:
    give_up(_removable(table_id))
    flash(gettext("The game is removed."))
    return go_to(url_for(".index"))


def _removable(table_id: str) -> TableLog:
    log = visitors_log(table_id)
    if table_id in teachers_tables():
        raise ExplainedError(
            409, gettext("This is your class’s table"), gettext("Ask your teacher.")
        )
    return log
