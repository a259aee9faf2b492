"""The set-up form, the table and its log."""

from flask import Blueprint, request, url_for
from werkzeug.wrappers import Response

from rules_engine.game import ONLOOKER
from webapp.decks.choosing import deck_question
from webapp.games.api import modes
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import game_or_404
from webapp.identity.settings import HINTS
from webapp.identity.visitors import visitor
from webapp.live.watching import watch
from webapp.play import commands, race, setup
from webapp.play.access import preload_table, visitors_log
from webapp.play.animation import recent_scenes
from webapp.play.bots import catch_up
from webapp.play.device_view import DeviceView
from webapp.play.invitations import hosted_seats, open_invitations
from webapp.play.lesson_games import lesson_table
from webapp.play.log import TableLog, channel, talk_channel
from webapp.play.narration import lines_of
from webapp.play.opening import sequel
from webapp.play.players import players_at
from webapp.play.settings_owner import others_settings, owner_question
from webapp.play.table_board import announcement, table_board
from webapp.play.talk import table_talk
from webapp.storage.base import now
from webapp.storage.session import retry_on_conflict, writing
from webapp.storage.tables import Table
from webapp.web.forms import Answers
from webapp.web.pages import (
    BoardUpdate,
    back_to_status,
    go_to,
    htmx,
    pressed,
    render_page,
    whole_number,
)

blueprint = Blueprint("play", __name__)
blueprint.url_value_preprocessor(preload_table)


@blueprint.get("/play/<game>")
def setup_form(game: str) -> Response:
    return _setup_page(game_or_404(game), setup.usual_answers())


@blueprint.post("/play/<game>")
def start(game: str) -> Response:
    presenter, answers = game_or_404(game), Answers(request.form)
    if table := setup.set_up_table(presenter, answers):
        return go_to(url_for("play.table", table_id=table.id))
    return _setup_page(presenter, answers)


def _setup_page(game: AnyPresenter, answers: Answers) -> Response:
    return render_page(
        "play/setup.html",
        game=game,
        answers=answers,
        size=modes.size_question(game),
        team=modes.team_question(game),
        exact=modes.exact_questions(game),
        players=modes.players_question(game.rules.player_counts),
        seats=setup.seat_questions(game),
        known_names=[one.name for one in visitor().learners if one.name],
        owner=owner_question(game),
        others_settings=others_settings(),
        in_class=bool(visitor().in_class),
        level=setup.LEVEL,
        hints=HINTS,
        style=setup.STYLE,
        deck=deck_question(game.name),
    )


@blueprint.get("/table/<table_id>")
@retry_on_conflict
def table(table_id: str) -> Response:
    return _table_page(_current_log(table_id), whole_number(request.args.get("since")))


@blueprint.post("/table/<table_id>")
@retry_on_conflict
def press(table_id: str) -> Response:
    action, version = pressed()
    if action == commands.AGAIN and (found := visitors_log(table_id).table).finished:
        return go_to(url_for("play.table", table_id=_rematch(found).id))
    log = _current_log(table_id)
    commands.press(DeviceView(log, during_animation="early" in request.form), action, version)
    log.remember()
    if not htmx:
        return back_to_status()
    # Whoever has just taken a shared device has heard nothing since their last turn.
    since = whole_number(request.form.get("since", str(version)))
    return _table_page(log, None if action == commands.READY else since)


def _rematch(table: Table) -> Table:
    teaching = game_or_404(table.game).teaching
    if teaching and (lesson := teaching.course.lesson(table.lesson or "")):
        return lesson_table(table.game, lesson, [s.learner for s in table.seats if s.learner])
    with writing():
        return sequel(table)


@blueprint.get("/table/<table_id>/log")
def full_log(table_id: str) -> Response:
    device = DeviceView(visitors_log(table_id))
    you = ONLOOKER if device.shared else device.you
    players = players_at(device.table, you)
    lines = lines_of(device.shown.since(0), device.game, players, you, log=True)
    device.apply_screen_settings(for_all=True)
    return render_page("play/log.html", game=device.game, table_id=table_id, lines=lines)


def _current_log(table_id: str) -> TableLog:
    log = visitors_log(table_id)
    catch_up(log)
    return log


def _table_page(log: TableLog, since: int | None) -> Response:
    device = DeviceView(log)
    device.apply_screen_settings()
    talk = table_talk(device)
    board = table_board(device, talk.remarks if talk else {})
    others = (seat for seat in log.table.seats if seat.number not in device.mine)
    # A pupil's table can also be changed by their teacher.
    if visitor().pupils or any(seat.learner or seat.invitation for seat in others):
        watch(channel(log.table.id), log.head.number)
        if talk:
            watch(talk_channel(log.table.id), talk.version)
    due, invited = race.next_due(log), any(seat.invitation for seat in log.table.seats)
    invitations = open_invitations(log.table) if invited else []
    hosted = hosted_seats(log.table) if invited else {}
    scenes = recent_scenes(
        device, board, 0 if since is None and request.method == "POST" else since
    )
    speakers = talk and (talk.speakers, talk.muted)
    around_board = board.view.phase, board.behind_help, bool(scenes), speakers, invitations, hosted
    return render_page(
        "play/table.html",
        announcement=announcement(board, device, since) if htmx else None,
        board=board,
        scenes=scenes,
        board_update=BoardUpdate("play/position.html", around_board),
        talk=talk,
        table_id=log.table.id,
        version=log.head.number,
        since=device.shown.number,
        invitations=invitations,
        hosted=hosted,
        refresh_in=max(due.at - now(), 0.05) if due else device.race_outcome_shows_for,
    )
