"""The report: the class on one screen, each pupil on one printed page, and the CSV."""

from flask import Blueprint, Response, abort, request

from rules_engine.teaching.mastery import Level
from webapp.decks.choosing import class_options
from webapp.evidence.reading import History, active_days, histories
from webapp.games.api.teaching import N_, Teaching
from webapp.games.registry import all_games
from webapp.identity.profiles import profiles_on
from webapp.learn.progress import level_name, mistakes_from
from webapp.spreadsheets import write_csv
from webapp.storage.base import now
from webapp.storage.classes import Classroom, Pupil
from webapp.teacher.classes.pupils import chosen_game, chosen_pupils
from webapp.teacher.downloads import download
from webapp.teacher.reports.abilities import ABILITIES
from webapp.teacher.reports.class_report import ability_rows
from webapp.teacher.reports.next_steps import next_steps
from webapp.teacher.reports.observations import ITEMS, observation_counts
from webapp.teacher.reports.pupil_sheet import PupilSheet
from webapp.web.i18n import csv_separator, dated, gettext
from webapp.web.pages import render_page, whole_number
from webapp.web.time_slices import sliced
from webapp.web.time_zone import browser_time_zone, local_time

blueprint = Blueprint("report", __name__, url_prefix="/classes/<class_id>")

_DAY = 24 * 3600
_PERIODS = {7: N_("A week"), 30: N_("A month"), 90: N_("3 months"), 365: N_("A year")}
_USUAL_PERIOD = 30


@blueprint.context_processor
def _for_the_templates() -> dict[str, object]:
    games = [game for game in all_games() if game.teaching]
    return {"abilities": ABILITIES, "games": games, "now": now(), "date_at": _date_at}


def _date_at(moment: float, length: str = "medium") -> str:
    return dated(local_time(moment).date(), length)


@blueprint.get("/report")
def show(room: Classroom) -> Response:
    days = whole_number(request.args.get("days")) or _USUAL_PERIOD
    if not (teaching := (game := chosen_game(room)).teaching) or days not in _PERIODS:
        abort(404)
    found = _histories(chosen_pupils(room), teaching)
    return render_page(
        "teacher/report.html",
        game=game,
        pupils=list(found),
        rows=ability_rows(game, list(found.values()), days * _DAY),
        steps=next_steps(teaching, found),
        periods=_PERIODS,
        days=days,
        start=now() - days * _DAY,
    )


@blueprint.get("/report/pages")
def sheets(room: Classroom) -> Response:
    pupils = chosen_pupils(room)
    found = {game: _histories(pupils, game.teaching) for game in all_games() if game.teaching}
    days = active_days([pupil.id for pupil in pupils], browser_time_zone())
    decks = {game: class_options(room, game.name).get("deck") for game in found}
    return render_page(
        "teacher/sheets.html",
        sheets={
            one: PupilSheet({game: found[game][one] for game in found}, days[one.id], decks)
            for one in sliced(pupils)
        },
        profiles={one: profiles_on(one.learner) for one in pupils},
        observations={one: observation_counts(one.id) for one in sliced(pupils)},
        items=ITEMS,
        dated=dated,
    )


@blueprint.get("/report.csv")
def export(room: Classroom) -> Response:
    teaching = (game := chosen_game(room)).teaching or abort(404)
    found = _histories(chosen_pupils(room), teaching)
    abilities = ability_rows(game, list(found.values()))
    topics = (topic.name for row in abilities for topic in row.topics)
    names = (gettext(ABILITIES[row.ability][0]) for row in abilities)
    rows = [[gettext("Pupil"), *topics, gettext("Mistakes"), *names]]
    for place, (pupil, history) in enumerate(sliced(found.items())):
        cells = [row.cells[place] for row in abilities]
        levels = (
            "" if level is Level.NOT_SEEN else level_name(level)
            for cell in cells
            for level in cell.levels
        )
        mistakes = (f"{one.name}. {one.detail}" for one in mistakes_from(history.tallies, teaching))
        # In words, as a spreadsheet would take 2/3 for a date.
        words = gettext("%(part)d of %(all)d")
        counts = (words % {"part": c.known[-1], "all": c.tried} if c.tried else "" for c in cells)
        rows.append([pupil.name, *levels, " ".join(mistakes), *counts])
    data = write_csv(rows, csv_separator())
    return download(data, f"{room.name} {game.title}", ".csv", "text/csv")


def _histories(pupils: list[Pupil], teaching: Teaching) -> dict[Pupil, History]:
    found = histories([pupil.id for pupil in pupils], teaching.course)
    return {pupil: found[pupil.id] for pupil in pupils}
