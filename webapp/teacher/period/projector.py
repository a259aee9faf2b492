"""The projector: the way to join, a lesson for the whole room, a table, or a game in teams."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from rules_engine import Refused
from rules_engine.teaching.runner import Runner
from webapp.classroom.changes import Audience
from webapp.classroom.period import workshops
from webapp.classroom.period.destinations import destination
from webapp.classroom.period.lesson_time import leading, open_lesson
from webapp.classroom.period.plans import Plan
from webapp.classroom.period.projection import project, projection_page, rooms_place
from webapp.classroom.period.quiz import ClassQuiz, forget_answers
from webapp.classroom.pupils import roster
from webapp.classroom.seating.table_options import class_game, engine_options, table_answers
from webapp.classroom.seating.tables import SeatingPlan
from webapp.identity.naming import guest_named
from webapp.learn.runs import Stale
from webapp.play.opening import open_table
from webapp.play.setup import STYLE
from webapp.storage.classes import Classroom
from webapp.storage.session import writing
from webapp.storage.tables import Seat, Style
from webapp.teacher.addresses import join_address, watch_addresses
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext
from webapp.web.pages import back_to_status, go_to, htmx, pressed

blueprint = Blueprint("projector", __name__, url_prefix="/classes/<class_id>/projector")


@blueprint.get("")
def show(room: Classroom) -> Response:
    """A person's visit opens the lesson. A page that refreshes itself leaves once it is over."""
    if not htmx:
        open_lesson(room)
    return _page(room) if room.lesson_is_open else go_to(url_for("teacher.dashboard.show"))


@blueprint.post("")
def press(room: Classroom) -> Response:
    """A step of the projected lesson. Pupils see each other answer, so nobody is credited."""
    before = None
    action, version = pressed()
    try:
        with leading(room, Audience.PROJECTOR):
            shown = destination(room.projected)
            if not (shown and shown.activity) or request.form.get("shown") != shown.code:
                raise Stale
            place = rooms_place(room, shown.activity)
            runner = place.runner
            quiz = ClassQuiz(room, runner)
            if version != place.version:
                raise Stale
            for one in quiz.presses_for(action):
                place.lead(one, version)
            place.save(room.learner, None)
            if ClassQuiz(room, place.runner).question != quiz.question:
                forget_answers(room)
            before = runner
    except Stale:
        flash(gettext("That was already done. Here is where you are now."))
    except Refused:
        flash(gettext("That is not part of this step."))
    return _page(room, before) if htmx else back_to_status()


@blueprint.post("/choice")
def choose(room: Classroom) -> Response:
    with leading(room, Audience.PROJECTOR):
        project(room, request.form.get("shown", ""))
    return redirect(url_for(".show"), 303)


@blueprint.post("/teams")
def play_in_teams(room: Classroom) -> Response:
    """An ordinary table on this one device. Its hands are open, as the whole room sees them."""
    open_lesson(room)
    answers = Answers(request.form)
    game, count = class_game(room), int(answers.one(_teams_question(room)))
    if answers.errors:
        abort(400)
    with writing():
        names = (gettext("Team %(number)d", number=n) for n in range(1, count + 1))
        seats = [Seat(learner=guest_named(name)) for name in names]
        style = [*table_answers(room).all(STYLE), Style.OPEN_HANDS]
        table = open_table(game.name, seats, engine_options(room, game), style=style)
    return go_to(url_for("play.table", table_id=table.id))


def _teams_question(room: Classroom) -> Choice:
    counts = [Option(str(count), str(count)) for count in class_game(room).rules.player_counts]
    return Choice("teams", gettext("How many teams?"), counts, counts[0].value)


def _page(room: Classroom, before: Runner | None = None) -> Response:
    if not room.projected:
        watch_addresses()
    return projection_page(
        room,
        "teacher/projector.html",
        leading=True,
        before=before,
        join=None if destination(room.projected) else join_address(room),
        present=roster.present(room),
        members=workshops.members,
        tables=SeatingPlan(room).summaries(),
        plan=Plan.of(room),
        asking=sum(bool(pupil.help_asked or pupil.wanted_by) for pupil in room.pupils),
        teams=_teams_question(room),
        game=class_game(room),
        answers=Answers(request.args),
    )
