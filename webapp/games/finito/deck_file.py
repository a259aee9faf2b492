"""Reading and writing a Finito deck as spreadsheet rows."""

import re
from collections.abc import Mapping, Sequence

from rules_engine.finito.cards import Cards
from rules_engine.finito.deck import MOST_HEARTS, NUMBERS
from webapp.games.api import deck_cells
from webapp.games.api.deck_editor import CsvRow, Draft
from webapp.games.finito import deck_drafts as drafts
from webapp.games.finito.names import COLOURS
from webapp.games.finito.pictures import DRAWINGS, Picture
from webapp.spreadsheets import Row, folded
from webapp.web.forms import Text
from webapp.web.i18n import gettext, lazy_gettext

_COLUMNS: dict[str, Text] = {
    "colour": lazy_gettext("Colour"),
    "number": lazy_gettext("Number"),
    "hearts": lazy_gettext("Hearts"),
    "first": lazy_gettext("First picture"),
    "second": lazy_gettext("Second picture"),
}
_HEADINGS = deck_cells.Vocabulary(
    _COLUMNS,
    {
        "colour": "color",
        "number": "valeur, value, points, chiffre",
        "hearts": "nombre de cœurs, number of hearts",
        "first": "picture 1, première image, image 1, dessin 1, objet 1",
        "second": "picture 2, image 2, dessin 2, objet 2, deuxième image, second dessin",
    },
)
_COLOURS = deck_cells.Vocabulary(COLOURS)
_NONE = "none"
_CHOICES: dict[str, Text] = {**DRAWINGS, _NONE: lazy_gettext("No drawing")}
_DRAWINGS = deck_cells.Vocabulary(_CHOICES)
_HEARTS_IN_WORDS = re.compile(r"(?:(1|un|one)|(2|deux|two|double))? ?(?:coeur|heart)s?")


def write_rows(deck: Cards) -> list[CsvRow]:
    lines: list[CsvRow] = [[str(name) for name in _COLUMNS.values()]]
    for card in deck:
        pictures = map(_picture_cell, card.pictures)
        lines.append([str(COLOURS[card.colour]), card.number or "", card.hearts or "", *pictures])
    return lines


def _picture_cell(text: str) -> str:
    picture = Picture.of(text)
    if text in (*DRAWINGS, picture.name):
        return picture.name
    return f"{picture.name} ({_CHOICES[picture.drawing or _NONE]})"


def read_rows(rows: Sequence[Row]) -> Draft | None:
    found = deck_cells.find_card_rows(rows, _HEADINGS, telling=("first", "second"))
    if not found:
        return None
    columns, lines = found
    errors = {
        key: deck_cells.missing_column(name)
        for key, name in _COLUMNS.items()
        if key not in columns and not (key == "hearts" and _hearts_among_numbers(lines))
    }
    if fault := drafts.size_error(len(lines)):
        errors["cards"] = fault
    if errors:
        return Draft([], errors=errors)
    faces: list[drafts.Face] = []
    pictures: dict[str, str] = {}
    colour = ""
    for line in lines:
        colour = line.cells["colour"] or colour  # A merged cell applies to the rows below.
        try:
            faces.append(_face({**line.cells, "colour": colour}, pictures))
        except ValueError as problem:
            errors[line.field] = line.fault(str(problem))
    if len(pictures) > drafts.MOST_PICTURES:
        errors["pictures"] = drafts.too_many_pictures()
    return Draft(drafts.deck_of(faces), errors=errors)


def _hearts_among_numbers(lines: Sequence[deck_cells.CardRow]) -> bool:
    return any(_hearts(line.cells.get("number", "")) for line in lines)


def _face(given: Mapping[str, str], pictures: dict[str, str]) -> drafts.Face:
    colour = _COLOURS.find(given["colour"])
    if colour is None:
        raise ValueError(
            gettext(
                "“%(text)s” is not a colour. Give red, yellow, green, blue or purple.",
                text=deck_cells.quoted(given["colour"]),
            )
        )
    number, hearts = _value(given["number"], given.get("hearts", ""))
    pair = _picture(given["first"], pictures), _picture(given["second"], pictures)
    face = drafts.Face(colour, number, hearts, pair)
    if fault := drafts.face_error(face):
        raise ValueError(fault)
    return face


def _value(number_text: str, hearts_text: str) -> tuple[int, int]:
    hearts = deck_cells.whole(hearts_text) or _hearts(hearts_text) or deck_cells.ticked(hearts_text)
    number = deck_cells.whole(number_text or "0")
    if number is None and _hearts(number_text):
        number, hearts = 0, hearts or _hearts(number_text)
    if number and number in NUMBERS and hearts == 0:
        return number, 0
    if number == 0 and hearts and hearts <= MOST_HEARTS:
        return 0, int(hearts)
    raise ValueError(
        gettext(
            "A card has either a number from 1 to %(most)d, or 1 or 2 hearts. "
            "This one has the number “%(number)s” and the hearts “%(hearts)s”.",
            most=NUMBERS[-1],
            number=deck_cells.quoted(number_text),
            hearts=deck_cells.quoted(hearts_text),
        )
    )


def _hearts(text: str) -> int:
    """How many hearts "♥♥", "cœur" or "2 hearts" stands for."""
    if words := _HEARTS_IN_WORDS.fullmatch(folded(text)):
        return 2 if words[2] else 1
    return 0 if folded(text) else len(re.findall("[♥♡❤]", text))


def _picture(text: str, known: dict[str, str]) -> str:
    """Parse a picture cell. A picture keeps the spelling of its first occurrence."""
    if not text:
        return ""
    borrowing = re.fullmatch(r"(.+?) ?\((.+)\)", text)
    drawing = _DRAWINGS.find(borrowing[2]) if borrowing else None
    picture = drafts.by_name(text)
    if borrowing and drawing:
        picture = Picture(borrowing[1], "" if drawing == _NONE else drawing)
    if fault := drafts.picture_error(picture):
        raise ValueError(fault)
    return known.setdefault(drafts.picture_key(picture), drafts.picture_text(picture))
