"""The report: the class on one screen, each pupil on one printed page, and the CSV."""

from flask import Blueprint, Response, abort, request

from webapp.classroom.pupils.roster import by_name, pupil_numbered
from webapp.classroom.seating.table_options import class_game
from webapp.decks.choosing import class_options
from webapp.evidence.reading import History, active_days, histories
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.teaching import Teaching
from webapp.games.registry import all_games, game_or_404
from webapp.identity.taught_classes import taught_class
from webapp.learn.progress import level_name, mistakes_from
from webapp.spreadsheets import write_csv
from webapp.storage.base import now
from webapp.storage.classes import Classroom, Pupil
from webapp.teacher.downloads import download
from webapp.teacher.reports.class_report import ability_rows
from webapp.teacher.reports.next_steps import next_steps
from webapp.teacher.reports.pupil_sheet import day_of, sheet_of
from webapp.web.i18n import csv_separator, dated, gettext, lazy_gettext
from webapp.web.pages import render_page, whole_number
from webapp.web.time_slices import sliced
from webapp.web.time_zone import browser_time_zone

blueprint = Blueprint("report", __name__, url_prefix="/classes/<class_id>")

_DAY = 24 * 3600
_PERIODS = {
    7: lazy_gettext("A week"),
    30: lazy_gettext("A month"),
    90: lazy_gettext("3 months"),
    365: lazy_gettext("A year"),
}
_USUAL_PERIOD = 30


@blueprint.get("/report")
def show(class_id: str) -> Response:
    room = taught_class(class_id)
    game, teaching = _game(room)
    days = whole_number(request.args.get("days")) or _USUAL_PERIOD
    if days not in _PERIODS:
        abort(404)
    found = _histories(by_name(room.pupils), teaching)
    return render_page(
        "teacher/report.html",
        room=room,
        game=game,
        games=[one for one in all_games() if one.teaching],
        pupils=list(found),
        rows=ability_rows(game, list(found.values()), days * _DAY),
        steps=next_steps(teaching, found),
        periods=_PERIODS,
        days=days,
        start=dated(day_of(now() - days * _DAY)),
        today=dated(day_of(now())),
    )


@blueprint.get("/report/pages")
def sheets(class_id: str) -> Response:
    """One pupil's page, or else everybody's."""
    room = taught_class(class_id)
    pupils = by_name(room.pupils)
    if "pupil" in request.args:
        pupils = [pupil_numbered(room, whole_number(request.args["pupil"])) or abort(404)]
    found = {game: _histories(pupils, game.teaching) for game in all_games() if game.teaching}
    days = active_days([pupil.id for pupil in pupils], browser_time_zone())
    decks = {game: class_options(room, game.name).get("deck") for game in found}
    return render_page(
        "teacher/sheets.html",
        room=room,
        games=list(found),
        sheets=[
            sheet_of(p, {game: found[game][p] for game in found}, days[p.id], decks)
            for p in sliced(pupils)
        ],
        for_child=request.args.get("reader") == "child",
        today=day_of(now()),
        dated=dated,
    )


@blueprint.get("/report.csv")
def export(class_id: str) -> Response:
    room = taught_class(class_id)
    game, teaching = _game(room)
    found, skills = _histories(by_name(room.pupils), teaching), teaching.course.skills
    abilities = ability_rows(game, list(found.values()))
    levels = {topic.key: levels for row in abilities for topic, levels in row.topics}
    names = (str(row.words.name) for row in abilities)
    rows = [[gettext("Pupil"), *map(teaching.skill_name, skills), gettext("Mistakes"), *names]]
    for place, (pupil, history) in enumerate(sliced(found.items())):
        # In words, as a spreadsheet would take 2/3 for a date.
        counts = (
            gettext("%(part)d of %(all)d", part=row.standings[place].known, all=len(row.topics))
            for row in abilities
        )
        stumbles = " ".join(
            f"{s.name}. {s.detail}" for s in mistakes_from(history.tallies, teaching)
        )
        own = (level_name(levels[skill][place]) for skill in skills)
        rows.append([pupil.name, *own, stumbles, *counts])
    data = write_csv(rows, csv_separator())
    return download(data, f"{room.name} {game.title}", ".csv", "text/csv")


def _game(room: Classroom) -> tuple[AnyPresenter, Teaching]:
    game = game_or_404(request.args["game"]) if "game" in request.args else class_game(room)
    return game, game.teaching or abort(404)


def _histories(pupils: list[Pupil], teaching: Teaching) -> dict[Pupil, History]:
    found = histories([pupil.id for pupil in pupils], teaching.course)
    return {pupil: found[pupil.id] for pupil in pupils}
