"""Routes for the review of a finished game: its highlights, and its turns one by one."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from rules_engine.game import Phase
from webapp.games.api.players import Player
from webapp.identity.settings import Settings
from webapp.identity.visitors import visitor
from webapp.play.access import visitors_log
from webapp.play.players import players_at
from webapp.review.highlights import Tone, highlights
from webapp.review.replay import Replay, seats_to_review
from webapp.review.retrying import table_from
from webapp.review.stepping import NEXT, PREVIOUS, RETRY, ReviewStop
from webapp.storage.session import writing
from webapp.web.i18n import gettext
from webapp.web.pages import go_to, htmx, render_page, whole_number

blueprint = Blueprint("review", __name__, url_prefix="/table/<table_id>/review")


@blueprint.get("")
def overview(table_id: str) -> Response:
    replay = _replay(table_id, _number(request.args.get("seat")))
    picked, you = highlights(replay), replay.seat.number
    return render_page(
        "review/overview.html",
        game=replay.game,
        table_id=table_id,
        players=replay.players,
        result=replay.game.result(replay.head.match.view(you), replay.players),
        views={one.place: replay.match(one.place).view(you) for one in picked},
        seats=_reviewable_players(replay),
        done_well=[one for one in picked if one.tone is Tone.DONE_WELL],
        worth_a_look=[one for one in picked if one.tone is Tone.WORTH_A_LOOK],
    )


@blueprint.get("/<int:seat>")
def show_step(table_id: str, seat: int) -> Response:
    replay = _replay(table_id, seat)
    step, asked = (
        ReviewStop(replay, _number(request.args.get("at")) or 0),
        request.args.get("about", ""),
    )
    board = step.board(asked)
    news, facts = ((), ()) if asked else (board.lines, board.facts)
    announcement = board.announcement(news, Settings.of(replay.seat.learner), " ".join(facts))
    return render_page(
        "review/step.html",
        announcement=announcement._replace(news=False) if htmx else None,
        own_address=url_for(".show_step", table_id=table_id, seat=seat, at=step.place),
        board=board,
        table_id=table_id,
        place=step.place,
        highlight=step.highlight,
    )


@blueprint.post("/<int:seat>")
def press(table_id: str, seat: int) -> Response:
    """Handle a review button. Only a retry stores anything. `version` is the place shown."""
    replay = _replay(table_id, seat)
    action, place = request.form.get("action"), _number(request.form.get("version"))
    if action is None or place is None:
        abort(400)
    step = ReviewStop(replay, place)
    if action == RETRY and step.can_retry:
        with writing():
            table = table_from(replay, step.place)
        return go_to(url_for("play.table", table_id=table.id))
    moving = action in (PREVIOUS, NEXT)
    at, about = (step.neighbour(action), None) if moving else (step.place, action[:100])
    address = url_for(".show_step", table_id=table_id, seat=seat, at=at, about=about)
    return redirect(f"{address}#status", 303)


def _reviewable_players(replay: Replay) -> dict[int, Player]:
    """Return, by seat, the players whose game this device can review."""
    now, found = players_at(replay.table).seats, {}
    for seat in seats_to_review(replay.table):
        present = next(one for one in replay.table.seats if one.learner is seat.learner)
        player = now[present.number]
        earlier = gettext("%(name)s, before moving", name=player.name)
        found[seat.number] = player if seat is present else player._replace(name=earlier)
    return found


def _number(text: str | None) -> int | None:
    number = whole_number(text)
    return abort(400) if number is None and text is not None else number


def _replay(table_id: str, seat_number: int | None) -> Replay:
    """Load the replay for one of the visitor's own seats; with None, their first."""
    log = visitors_log(table_id)
    own = [seat for seat in seats_to_review(log.table) if seat_number in (None, seat.number)]
    if not own:
        abort(404)
    if log.match.phase is not Phase.OVER:
        flash(gettext("You can look back at this game once it is over."))
        abort(go_to(url_for("play.table", table_id=table_id)))
    visitor().set_current_learner(own[0].learner)
    visitor().share_screen([seat.learner for seat in own if seat.learner])
    return Replay(log, own[0])
