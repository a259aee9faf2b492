"""The companion's routes. A POST updates a tool's notes, which are stored before the response."""

import zlib
from copy import deepcopy

from flask import Blueprint, abort, redirect, request
from sqlalchemy.exc import IntegrityError
from werkzeug.wrappers import Response

from rules_engine.game import Size
from webapp.companion.notes import read_notes, read_private_notes, write_notes, write_private_notes
from webapp.companion.sizing import SizeTool, chosen_size, options_at
from webapp.decks.choosing import usual_deck
from webapp.games.api.companion_tool import Sharer, Tool, ToolContext, UnknownAction
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import game_or_404
from webapp.identity.visitors import visitor
from webapp.storage.companion import Notes
from webapp.storage.session import writing
from webapp.web.forms import Answers
from webapp.web.i18n import gettext, sentences
from webapp.web.languages import address_here
from webapp.web.pages import Announcement, htmx, render_page, whole_number

blueprint = Blueprint("companion", __name__, url_prefix="/companion")


@blueprint.get("/<game>")
@blueprint.get("/<game>/<name>")
def tool(game: str, name: str | None = None) -> Response:
    return _page(*_find(game, name))


@blueprint.post("/<game>")
@blueprint.post("/<game>/<name>")
def press(game: str, name: str | None = None) -> Response:
    presenter, found = _find(game, name)
    answers = Answers(request.form)
    try:
        said, anchor = _press(presenter, found, answers)
    except UnknownAction:
        abort(400)
    except IntegrityError:  # Two concurrent first presses.
        said, anchor = "", "status"
    if answers.errors:
        return _page(presenter, found, sentences(*answers.errors.values()), answers)
    return _page(presenter, found, said) if htmx else redirect(f"{address_here()}#{anchor}", 303)


def _find(game: str, name: str | None) -> tuple[AnyPresenter, Tool]:
    presenter = game_or_404(game)
    sizing = [SizeTool(presenter)] if presenter.companion and presenter.sizes else []
    tools = (*presenter.companion, *sizing, *presenter.missions.values())
    return presenter, next((one for one in tools if name in (None, one.name)), None) or abort(404)


def _tool_context(
    game: AnyPresenter, tool: Tool, size: Size, notes: Notes | None, answers: Answers
) -> ToolContext:
    rules = game.rules(game.rules.player_counts[-1], options_at(game, size))
    sharers = [Sharer(one.name, one.picture or "") for one in visitor().sharers]
    seed = zlib.crc32(visitor().device.encode())
    private = read_private_notes(game.name, tool.name)
    return ToolContext(
        rules, deepcopy(notes.data) if notes else {}, answers, seed, sharers, private
    )


def _press(game: AnyPresenter, tool: Tool, answers: Answers) -> tuple[str, str]:
    with writing():
        notes = read_notes(game.name, tool.name)
        context, version = (
            _tool_context(game, tool, chosen_size(game), notes, answers),
            notes.version if notes else 0,
        )
        if whole_number(answers.text("version")) != version:
            stale = gettext("This page was out of date, so that press changed nothing.")
            return sentences(stale, tool.status(context)), context.anchor
        said = tool.press(context, answers.text("action"))
        if not answers.errors:
            write_notes(game.name, tool.name, version + 1, context.notes)
            write_private_notes(game.name, tool.name, context.private)
    return said, context.anchor


def _page(game: AnyPresenter, tool: Tool, said: str = "", sent: Answers | None = None) -> Response:
    notes, size = read_notes(game.name, tool.name), chosen_size(game)
    # A tool keeps what its fields hold under "fields", so that a reload loses nothing.
    answers = sent or Answers(notes.data.get("fields", {}) if notes else {})
    context = _tool_context(game, tool, size, notes, answers)
    status = tool.status(context)
    return render_page(
        tool.template or game.template(f"companion/{tool.name}"),
        announcement=Announcement(said or status, news=False) if htmx else None,
        game=game,
        tool=tool,
        version=notes.version if notes else 0,
        deck=usual_deck(game.name),
        size=size,
        answers=answers,
        standing=status,
        **tool.context(context),
    )
