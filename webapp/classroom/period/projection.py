"""What the projector shows, for the room and for a pupil who follows it on their own device."""

from dataclasses import replace
from typing import Any

from flask import Response, abort, request
from sqlalchemy import func, select

from rules_engine.game import ONLOOKER, Phase
from rules_engine.teaching.runner import AGAIN, Runner
from webapp.classroom.changes import Audience, changes_class, watch_class
from webapp.classroom.period.destinations import Destination, destination
from webapp.classroom.period.quiz import ClassQuiz, forget_answers
from webapp.classroom.period.quiz_screens import leaders_screen, pupils_screen
from webapp.classroom.seating.tables import SeatingPlan, table_code
from webapp.decks.choosing import class_options
from webapp.games.api.board import Board
from webapp.games.api.parts import Line
from webapp.games.api.said import public
from webapp.games.registry import all_games
from webapp.identity.taught_classes import teaches
from webapp.identity.visitors import visitor
from webapp.learn.runs import Activity, Place
from webapp.learn.step_board import step_number
from webapp.live.watching import watch
from webapp.play.log import TableLog, channel
from webapp.play.narration import lines_of
from webapp.play.players import players_at
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import db
from webapp.storage.tables import Entry, Seat, Table
from webapp.web.i18n import gettext
from webapp.web.pages import Announcement, flashed, htmx, render_page, whole_number

_MOVES_SHOWN = 4
_SECONDS_BETWEEN_LOOKS = 5
_SECONDS_BETWEEN_IDLE_LOOKS = 300
"""Nothing announces that an idle lesson has closed."""


def projection_page(
    room: Classroom, template: str, *, leading: bool, before: Runner | None = None, **context: Any
) -> Response:
    """`leading` is for the teacher's screens, which alone have a lesson's buttons."""
    watch_class(room, Audience.PROJECTOR)
    said = flashed()
    shown: dict[str, Any] = {
        "showing": "nothing",
        "announcement": Announcement(said, news=bool(said)),
    }
    if (place := destination(room.projected)) and place.activity:
        shown = _step(room, place, before, leading=leading)
    elif room.projected:
        for number, table in SeatingPlan(room).tables.items():
            if room.projected == table_code(number):
                title = gettext("Table %(number)d", number=number)
                shown = {**public_table(table), "showing": "table", "title": title}
    if leading:
        watch_class(room, Audience.BOARD)
        shown["refresh_in"] = shown.get("refresh_in") or _SECONDS_BETWEEN_IDLE_LOOKS
    return render_page(template, room=room, games=all_games(), **shown, **context)


@changes_class
def project(room: Classroom, code: str) -> None:
    """Show a lesson, a table or, with no code, the way to join. A finished lesson starts again."""
    shown = destination(code)
    if shown and shown.activity:
        if (place := rooms_place(room, shown.activity)).runner.over:
            place.lead(AGAIN, place.version)
            place.save(room.learner, None)
    elif code and code not in map(table_code, SeatingPlan(room).tables):
        abort(404)
    if code != room.projected:
        forget_answers(room)
    room.projected = code


def rooms_place(room: Classroom, activity: Activity) -> Place:
    """Where the whole room is in an activity, with the class's deck."""
    deck = class_options(room, activity.course.game).get("deck")
    return Place(replace(activity, deck=deck), room.learner)


def open_quiz(room: Classroom) -> ClassQuiz | None:
    """The question on the projector, if pupils can still answer it."""
    shown = destination(room.projected)
    if not (shown and shown.activity):
        return None
    quiz = ClassQuiz(room, rooms_place(room, shown.activity).runner)
    return quiz if quiz.open else None


def public_table(table: Table) -> dict[str, Any]:
    """What a page needs to draw a table as an onlooker sees it, even one with open hands."""
    log, players = TableLog(table), players_at(table)
    watch(channel(table.id), log.head.number)
    view, recent = log.match.public_view(), log.head.since(log.head.number - 3 * _MOVES_SHOWN)
    board = Board(
        game=log.game,
        view=view,
        players=players,
        prompt=public(log.game.prompt(view, players)),
        public_view=view,
        lines=lines_of(recent, log.game, players, ONLOOKER)[-_MOVES_SHOWN:],
        onlooker=True,
    )
    since = whole_number(request.args.get("since"))
    news = lines_of(recent if since is None else log.head.since(since), log.game, players, ONLOOKER)
    return {
        "board": board,
        "phase": log.match.phase,
        # Nothing wakes a finished table when its players start another.
        "refresh_in": _SECONDS_BETWEEN_LOOKS if table.finished else 0,
        "version": log.head.number,
        "announcement": board.announcement(news, visitor().settings, "") if htmx else None,
    }


def onlookers_version(table_id: str) -> int | None:
    seated = select(Pupil).join(Seat, Seat.learner_id == Pupil.id).where(Seat.table_id == table_id)
    own = [pupil.room for pupil in visitor().in_class]
    if not any(pupil.room in own or teaches(pupil.room) for pupil in db().scalars(seated)):
        return None
    return db().scalar(select(func.max(Entry.number)).filter_by(table_id=table_id)) or 0


def _step(
    room: Classroom, shown: Destination, before: Runner | None, *, leading: bool
) -> dict[str, Any]:
    assert shown.activity
    assert shown.game
    place = rooms_place(room, shown.activity)
    runner, quiz = place.runner, ClassQuiz(room, place.runner)
    screen = leaders_screen(shown.game, quiz) if leading else pupils_screen(shown.game, quiz)
    step, board = screen.step, screen.board
    announcement: Announcement | None = None
    if before:
        announcement = step.announcement(board, before)
        if screen.tally and ClassQuiz(room, before).open:
            announcement = board.announcement([], visitor().settings, " ".join(board.facts))
            announcement = announcement._replace(news=True)
    elif htmx:
        fresh = runner.run == runner.run.at(runner.run.place) and not runner.over
        news = [Line(f"{step_number(runner)}.")] if fresh else []
        moved_on = whole_number(request.args.get("since")) != room.projector_version
        facts = " ".join(board.facts) if fresh or screen.tally else ""
        announcement = board.announcement(news, visitor().settings, facts)._replace(news=moved_on)
    if screen.news:
        announcement = Announcement(screen.news)
    return {
        "showing": "step",
        "title": shown.label,
        "board": board,
        "step": step.outline(),
        "phase": Phase.OVER if runner.over else Phase.PLAYING,
        "version": place.version,
        "announcement": announcement,
        "answer_count": quiz.answer_count(),
        "tally": screen.tally,
        "answerers": screen.answerers,
    }
