"""Importing and exporting decks as spreadsheet files."""

import re
from collections.abc import Sequence
from functools import partial

from flask import flash

from rules_engine.game import Json
from webapp.games.api.deck_editor import DeckEditor, Draft
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import all_games
from webapp.spreadsheets import FileRefused, folded, read_sheets, write_csv
from webapp.spreadsheets.encodings import garbled_rows
from webapp.storage.decks import Deck
from webapp.storage.session import release_connection
from webapp.web.cpu_pool import WorkQueue, compute
from webapp.web.i18n import csv_separator, gettext

_MOST_ERRORS = 12
_DOWNLOADED_AGAIN = re.compile(r" ?\(\d+\)$")


class NotADeck(Exception):
    def __init__(self, *reasons: str) -> None:
        super().__init__()
        self.reasons = reasons


def editable_games() -> list[tuple[AnyPresenter, DeckEditor]]:
    return [(game, game.deck_editor) for game in all_games() if game.deck_editor]


def file_stem(game: str, deck_name: str) -> str:
    return "-".join([game, *folded(deck_name).split()])


def named_after(stem: str, decks: Sequence[Deck]) -> Deck | None:
    """The deck that a file was exported from, or first imported as, unless that is unclear."""
    # Try “My box (2)” as a second download of “My box” first, and then as “My box 2”.
    for text in (_DOWNLOADED_AGAIN.sub("", stem), stem):
        found = [
            deck
            for deck in decks
            if folded(text) in (folded(deck.name), folded(file_stem(deck.game, deck.name)))
        ]
        if len(found) == 1 and folded(text):
            return found[0]
    return None


def write_deck_file(editor: DeckEditor, cards: list[Json]) -> bytes:
    # Excel expects the separator of its own language.
    return write_csv(editor.write_rows(cards), csv_separator())


def read_deck_file(data: bytes) -> tuple[AnyPresenter, DeckEditor, list[Json]]:
    """Parse a deck file, detecting the game from its headings. Raises `NotADeck` with messages."""
    release_connection()  # Parsing a workbook may wait in a queue.
    try:
        sheets = read_sheets(data, partial(compute, queue=WorkQueue.FILES))
    except FileRefused as refused:
        raise NotADeck(refused.words(gettext)) from refused
    found = [
        (game, editor, draft, sheet)
        for sheet in sheets
        for game, editor in editable_games()
        if (draft := editor.read_rows(sheet.rows))
    ]
    if not found:
        raise NotADeck(
            gettext("No deck was found in this file. Export a deck to see the headings to use.")
        )
    game, editor, draft, sheet = found[0]
    if any(other.cards != draft.cards for _game, _editor, other, _sheet in found):
        raise NotADeck(gettext("This file holds several decks. Save each sheet by itself."))
    if garbled_rows(sheet.rows):
        flash(
            gettext(
                "The file’s encoding may have garbled some letters. "
                "Save it as “CSV UTF-8”, and import it again."
            )
        )
    if draft.errors:
        raise NotADeck(*_first_errors(draft))
    return game, editor, draft.cards


def _first_errors(draft: Draft) -> list[str]:
    errors = list(draft.errors.values())
    if len(errors) <= _MOST_ERRORS:
        return errors
    more = gettext("Other faults, not shown: %(count)d.", count=len(errors) - _MOST_ERRORS)
    return [*errors[:_MOST_ERRORS], more]
