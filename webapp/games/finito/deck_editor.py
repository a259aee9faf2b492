"""Editing a Finito deck: any cards, with any pictures."""

from collections import Counter
from collections.abc import Sequence

from werkzeug.datastructures import MultiDict

from rules_engine.finito.deck import DECK_SIZES, STANDARD_DECK, read_deck, write_deck
from rules_engine.finito.rules import Finito
from rules_engine.game import Json, Size
from webapp.games.api.deck_editor import CsvRow, DeckEditor, Draft
from webapp.games.finito import deck_file, deck_form
from webapp.games.finito.names import COLOURS, picture_name
from webapp.games.finito.pictures import DRAWINGS
from webapp.spreadsheets import Row
from webapp.web.i18n import gettext, lazy_gettext, listed


class FinitoDeckEditor(DeckEditor):
    origin = lazy_gettext(
        "Finito is a game by Reinhard Staupe. Its rulebook has no list of the cards, "
        "so our deck and its pictures are a guess."
    )
    slow_game_advice = lazy_gettext("Check the pictures: too few cards have one in common.")

    # For the template.
    drawings = DRAWINGS

    def standard(self) -> list[Json]:
        return write_deck(STANDARD_DECK)

    def summary(self, cards: list[Json]) -> str:
        deck = read_deck(cards)
        return gettext(
            "Cards: %(cards)d. With a number: %(numbers)d. Hearts: %(hearts)d. "
            "Pictures: %(pictures)d.",
            cards=len(deck),
            numbers=sum(card.number > 0 for card in deck),
            hearts=sum(card.hearts for card in deck),
            pictures=len({picture for card in deck for picture in card.pictures}),
        )

    def draft(self, cards: list[Json]) -> Draft:
        return Draft(cards, deck_form.form_for(read_deck(cards)))

    def read_form(self, sent: MultiDict[str, str]) -> Draft:
        return deck_form.read_form(sent)

    def read_rows(self, rows: Sequence[Row]) -> Draft | None:
        return deck_file.read_rows(rows)

    def write_rows(self, cards: list[Json]) -> list[CsvRow]:
        return deck_file.write_rows(read_deck(cards))

    def doubts(self, cards: list[Json]) -> list[str]:
        deck, doubts = read_deck(cards), []
        counts = Counter(picture for card in deck for picture in card.pictures)
        if lonely := [picture_name(picture) for picture, count in counts.items() if count == 1]:
            doubts.append(
                gettext(
                    "On one card only, so it matches nothing: %(pictures)s. Check the spelling.",
                    pictures=listed(lonely),
                )
            )
        if not any(card.hearts for card in deck) or not any(card.number for card in deck):
            doubts.append(gettext("Nobody can score: that takes both hearts and numbers."))
        smallest = Finito.sizes[Size.SMALL]["colours"]
        if (enough := Finito.resized({"deck": cards}, Size.SMALL)["colours"]) > smallest:
            too_small = gettext(
                "A game needs %(least)d cards, so this deck cannot be played with fewer than "
                "%(count)d colours. They are taken in this order: %(colours)s.",
                least=DECK_SIZES[0],
                count=enough,
                colours=listed(map(str, COLOURS.values())),
            )
            doubts.append(too_small)
        return doubts
