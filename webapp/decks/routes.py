"""Routes for the list of decks, the editor, and import and export."""

import io
from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, abort, flash, request, send_file, url_for
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.wrappers import Response

from webapp.decks import files, saving
from webapp.decks.choosing import (
    STANDARD,
    classes_using,
    deck_question,
    own_deck_or_404,
    own_decks,
    usual_deck,
)
from webapp.decks.listing import deck_listings
from webapp.games.api.deck_editor import DeckEditor, Draft
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import game_or_404
from webapp.identity.taught_classes import classes_run_by
from webapp.identity.teachers import signed_in_teacher
from webapp.spreadsheets import MOST_BYTES, FileProblem, FileRefused
from webapp.storage.decks import Deck
from webapp.storage.people import LONGEST_NAME
from webapp.storage.session import writing
from webapp.web.forms import Answers, normalise_name
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import go_to, render_page

blueprint = Blueprint("decks", __name__, url_prefix="/decks")

_FORM_OVERHEAD_BYTES = 10_000


@blueprint.url_value_preprocessor
def _allow_a_file(endpoint: str | None, _values: dict[str, Any] | None) -> None:
    # Here, because the CSRF check reads the request before any view does.
    if endpoint == "decks.import_file":
        request.max_content_length = MOST_BYTES + _FORM_OVERHEAD_BYTES


@blueprint.errorhandler(RequestEntityTooLarge)
def _too_large(_error: RequestEntityTooLarge) -> Response:
    return _list_page(FileRefused(FileProblem.TOO_BIG).words(gettext), status=413)


@blueprint.get("")
def index() -> Response:
    return _list_page()


@blueprint.post("")
def import_file() -> Response:
    upload = request.files.get("file")
    if not upload:
        return _list_page(gettext("Choose a file first."), status=422)
    try:
        game, editor, cards = files.read_deck_file(upload.read(MOST_BYTES + 1))
    except files.NotADeck as refused:
        return _list_page(*refused.reasons, status=422)
    wanted = normalise_name(PurePosixPath(upload.filename or "").stem) or gettext("My box")
    decks, chosen = own_decks(game.name), request.form.get("replaces", "")
    deck = next((one for one in decks if one.id == chosen), None)
    if chosen not in ("", "none") and not deck:
        wrong = gettext(
            "This file is a %(game)s deck. Choose again which deck it replaces.", game=game.title
        )
        return _list_page(wrong, status=422)
    deck = deck if chosen else files.named_after(wanted, decks)
    if deck and not chosen and deck.cards != cards:
        # Nobody asked for this deck to be replaced, so its cards are kept.
        before = gettext("%(name)s (before)", name=deck.name)[:LONGEST_NAME]
        saving.save_deck(
            game, editor, saving.free_name(game.name, before, deck.cards), deck.cards, None
        )
    if deck:
        flash(gettext("The file replaces the cards of “%(name)s”.", name=deck.name))
    name = deck.name if deck else saving.free_name(game.name, wanted, cards)
    return _saved(editor, saving.save_deck(game, editor, name, cards, deck))


@blueprint.route("/<game>/<deck_id>/copy", methods=["GET", "POST"])
def copy(game: str, deck_id: str) -> Response:
    presenter, editor = _editable(game)
    if request.method == "POST":
        return _save(presenter, editor, None)
    saving.enforce_deck_limit(game)
    cards = editor.standard() if deck_id == STANDARD else own_deck_or_404(game, deck_id).cards
    name = saving.free_name(game, gettext("My box"))
    return _editor_page(presenter, editor.draft(cards), name)


@blueprint.route("/<game>/<deck_id>", methods=["GET", "POST"])
def edit(game: str, deck_id: str) -> Response:
    presenter, editor = _editable(game)
    deck = next((one for one in own_decks(game) if one.id == deck_id), None)
    if request.method == "POST" and (deck or "name" in request.form):
        return _save(presenter, editor, deck, gone=not deck)
    if not deck:
        abort(404)
    return _editor_page(presenter, editor.draft(deck.cards), deck.name)


@blueprint.get("/<game>/<deck_id>/export")
def export(game: str, deck_id: str) -> Response:
    _presenter, editor = _editable(game)
    deck = None if deck_id == STANDARD else own_deck_or_404(game, deck_id)
    data = files.write_deck_file(editor, deck.cards if deck else editor.standard())
    name = files.file_stem(game, deck.name if deck else "cartable")
    return send_file(io.BytesIO(data), "text/csv", as_attachment=True, download_name=f"{name}.csv")


@blueprint.post("/<game>/use")
def use(game: str) -> Response:
    _editable(game)
    answers, question = Answers(request.form), deck_question(game)
    chosen = answers.one(question)
    if answers.errors:
        abort(404)
    with writing():
        for deck in own_decks(game):
            deck.in_use = deck.id == chosen
    name = next(option.label for option in question.options if option.value == chosen)
    flash(gettext("You now play with “%(name)s”.", name=name))
    return go_to(url_for(".index"))


@blueprint.route("/<game>/<deck_id>/delete", methods=["GET", "POST"])
def delete(game: str, deck_id: str) -> Response:
    deck = own_deck_or_404(game, deck_id)
    if request.method != "POST":
        classes = [room.name for room in classes_using(deck)]
        return render_page("decks/delete.html", deck=deck, classes=classes)
    with writing() as session:
        session.delete(deck)
    flash(gettext("“%(name)s” is deleted.", name=deck.name))
    return go_to(url_for(".index"))


def _editable(name: str) -> tuple[AnyPresenter, DeckEditor]:
    game = game_or_404(name)
    return game, game.deck_editor or abort(404)


def _save(
    game: AnyPresenter, editor: DeckEditor, deck: Deck | None, *, gone: bool = False
) -> Response:
    """Save the submitted deck. On any failure, render the form again with its edits."""
    draft, name = editor.read_form(request.form), normalise_name(request.form.get("name", ""))
    if not deck and "by-teacher" in request.form and not signed_in_teacher():
        draft.errors["sign-in-again"] = gettext(
            "You are no longer signed in. Your changes are still here: sign in, "
            "then come back and press Save."
        )
        return _editor_page(game, draft, name, signed_out=True)
    if gone:
        draft.errors["deck"] = gettext(
            "This deck is deleted, or is not yours. Your changes are still here: "
            "press Save to keep them as a new deck."
        )
        as_new = url_for(".copy", game=game.name, deck_id=STANDARD)
        return _editor_page(game, draft, name, saves_to=as_new)
    if draft.unfinished:
        flash(draft.unfinished)
    elif fault := saving.name_error(game.name, name, draft.cards, deck):
        draft.errors = {"name": fault, **draft.errors}
    if draft.unfinished or draft.errors:
        return _editor_page(game, draft, name)
    return _saved(editor, saving.save_deck(game, editor, name, draft.cards, deck))


def _saved(editor: DeckEditor, deck: Deck) -> Response:
    saved = gettext("“%(name)s” is saved.", name=deck.name)
    in_use = gettext("It is the deck in use.") if deck is usual_deck(deck.game) else ""
    if deck.teacher_id:
        in_use = gettext("Its buttons below say which classes play with it.")
    # One warning at most: flashes are stored in the cookie.
    flash(sentences(saved, in_use, *saving.warnings(editor, deck)[:1]))
    return go_to(url_for(".index"))


def _editor_page(
    game: AnyPresenter, draft: Draft, name: str, *, signed_out: bool = False, saves_to: str = ""
) -> Response:
    answers = Answers({"name": name})
    answers.errors = draft.errors
    return render_page(
        game.template("deck"),
        status=404 if saves_to else 422 if draft.errors else 200,
        game=game,
        draft=draft,
        answers=answers,
        by_teacher=bool(signed_in_teacher() or signed_out),
        signed_out=signed_out,
        saves_to=saves_to,
    )


def _list_page(*file_errors: str, status: int = 200) -> Response:
    teacher = signed_in_teacher()
    return render_page(
        "decks/index.html",
        status=status,
        listings=deck_listings(classes_run_by(teacher) if teacher else []),
        file_errors=file_errors,
    )
