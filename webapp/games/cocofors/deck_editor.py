"""Editing a Cocofors deck: the forty cards are fixed, and each has five marks to tick."""

import re
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from werkzeug.datastructures import MultiDict

from rules_engine.cocofors.cards import NUMBERS, Card, Cards, Character
from rules_engine.cocofors.deck import STANDARD_DECK, read_deck, write_deck
from rules_engine.game import Json
from webapp.games.api import deck_cells
from webapp.games.api.deck_editor import CsvRow, DeckEditor, Draft
from webapp.games.cocofors import names
from webapp.games.cocofors.marks import DIAMOND, MARKS, marked, marks_of
from webapp.spreadsheets import Row
from webapp.web.forms import Text
from webapp.web.i18n import gettext, lazy_gettext

_COLUMNS: dict[str, Text] = {
    "symbol": lazy_gettext("Symbol"),
    "number": lazy_gettext("Number"),
    **MARKS,
}
_OTHER_MARKS = {"seated": "assise, sitting", "profile": "profil"}
_HEADINGS = deck_cells.Vocabulary(
    _COLUMNS,
    {"number": "numéro, valeur, value, n°", "characters": "characters, personnages"} | _OTHER_MARKS,
)
_MARKS = deck_cells.Vocabulary(MARKS, _OTHER_MARKS)
_SYMBOLS = deck_cells.Vocabulary(names.SYMBOLS)
_CARDS = {(card.symbol, card.number): card for card in STANDARD_DECK}


class CocoforsDeckEditor(DeckEditor):
    origin = lazy_gettext(
        "Cocofors is a game by Thomas Lario, published by L’inclusif. Its rulebook does not say "
        "which cards carry a diamond or a character, so our deck is a guess."
    )
    trial_options = MappingProxyType({"specials": tuple(Character)})
    slow_game_advice = lazy_gettext(
        "Check the seated characters against the box, or play with that special action off."
    )

    # For the template.
    marks = MARKS
    marks_of = staticmethod(marks_of)

    def standard(self) -> list[Json]:
        return write_deck(STANDARD_DECK)

    def summary(self, cards: list[Json]) -> str:
        found = [mark for card in read_deck(cards) for mark in marks_of(card)]
        return " ".join(
            gettext("%(mark)s: %(count)d.", mark=name, count=found.count(mark))
            for mark, name in MARKS.items()
        )

    def draft(self, cards: list[Json]) -> Draft:
        return Draft(cards, read_deck(cards))

    def read_form(self, sent: MultiDict[str, str]) -> Draft:
        if "clear" in sent:
            blank = _deck({})
            return Draft(write_deck(blank), blank, unfinished=gettext("Every box is now empty."))
        deck = _deck({card.id: sent.getlist(card.id) for card in STANDARD_DECK})
        errors = {
            card.id: gettext("%(card)s has a mark that does not exist.", card=names.card_name(card))
            for card in deck
            if not MARKS.keys() >= set(sent.getlist(card.id))
        }
        return Draft(write_deck(deck), deck, errors)

    def read_rows(self, rows: Sequence[Row]) -> Draft | None:
        found = deck_cells.find_card_rows(rows, _HEADINGS, telling=("symbol", DIAMOND))
        if not found:
            return None
        columns, lines = found
        needed = ("symbol", "number", DIAMOND) if "characters" in columns else _COLUMNS
        errors = {
            key: deck_cells.missing_column(_COLUMNS[key]) for key in needed if key not in columns
        }
        if errors:
            return Draft([], errors=errors)
        given: dict[str, list[str]] = {}
        symbol = ""
        for line in lines:
            symbol = line.cells["symbol"] or symbol  # A merged cell applies to the rows below.
            try:
                card = _card(symbol, line.cells["number"], given)
                given[card.id] = []
                given[card.id] = _marks(card, line.cells)
            except ValueError as fault:
                errors[line.field] = line.fault(str(fault))
        if missing := [card for card in STANDARD_DECK if card.id not in given]:
            errors["missing"] = gettext(
                "A deck needs all its 40 cards. Missing: %(cards)s.",
                cards=names.card_names(missing),
            )
        return Draft(write_deck(_deck(given)), errors=errors)

    def write_rows(self, cards: list[Json]) -> list[CsvRow]:
        lines: list[CsvRow] = [[str(name) for name in _COLUMNS.values()]]
        for card in read_deck(cards):
            ticks = (gettext("yes") if mark in marks_of(card) else gettext("no") for mark in MARKS)
            lines.append([str(names.SYMBOLS[card.symbol]), card.number, *ticks])
        return lines


def _deck(marks: Mapping[str, Collection[str]]) -> Cards:
    return tuple(marked(card, marks.get(card.id, ())) for card in STANDARD_DECK)


def _card(symbol_text: str, number_text: str, seen: Collection[str]) -> Card:
    symbol, number = _SYMBOLS.find(symbol_text), deck_cells.whole(number_text)
    if symbol is None or number is None or number not in NUMBERS:
        raise ValueError(
            gettext(
                "“%(text)s” is not a card. Give Branch, Stone, Leaf or Mushroom, "
                "and a number from 1 to 10.",
                text=deck_cells.quoted(f"{symbol_text} {number_text}".strip()),
            )
        )
    card = _CARDS[symbol, number]
    if card.id in seen:
        raise ValueError(gettext("%(card)s is there twice.", card=names.card_name(card)))
    return card


def _marks(card: Card, given: Mapping[str, str]) -> list[str]:
    name, marks = names.card_name(card), []
    for mark in MARKS:
        text = given.get(mark, "")
        tick = _MARKS.find(text) == mark or deck_cells.ticked(text)
        if tick is None:
            raise ValueError(
                gettext(
                    "%(card)s: under “%(column)s”, write yes or no, not “%(text)s”.",
                    card=name,
                    column=MARKS[mark],
                    text=deck_cells.quoted(text),
                )
            )
        marks += [mark] * tick
    for text in filter(str.strip, re.split(r"[,;+/&]| et | and ", given.get("characters", ""))):
        if not (listed := _MARKS.find(text)):
            raise ValueError(
                gettext(
                    "%(card)s: “%(text)s” is not a character.",
                    card=name,
                    text=deck_cells.quoted(text.strip()),
                )
            )
        marks.append(listed)
    return marks
