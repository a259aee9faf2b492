"""The form that edits a Finito deck: a list of pictures, and cards that choose among them."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from rules_engine.finito.cards import Cards, Colour
from rules_engine.finito.deck import DECK_SIZES, MOST_HEARTS, NUMBERS
from webapp.games.api.deck_editor import Draft
from webapp.games.finito import deck_drafts as drafts
from webapp.games.finito.pictures import DRAWINGS, Picture
from webapp.web.forms import normalise_name
from webapp.web.i18n import gettext, ngettext

_VALUES = {str(number): (number, 0) for number in NUMBERS}
_VALUES |= {f"h{hearts}": (0, hearts) for hearts in range(1, MOST_HEARTS + 1)}
_NUMBERS_OFFERED = 10
_BY_NAME = "by-name"
_PARTS = ("colour", "value", "first", "second")


class CardFields(NamedTuple):
    """One card's fields.

    `first` and `second` index the pictures, so a rename reaches every card.
    """

    colour: str
    value: str
    first: str = ""
    second: str = ""
    removed: bool = False


class Form(NamedTuple):
    pictures: list[Picture]
    cards: list[CardFields]
    by_name: frozenset[int]
    """The indices of the pictures whose drawing is chosen from their name."""
    focus: str = ""

    @property
    def values(self) -> list[tuple[str, str]]:
        used = {card.value for card in self.cards}
        return [
            (value, value if number else ngettext("%(num)d heart", "%(num)d hearts", hearts))
            for value, (number, hearts) in _VALUES.items()
            if number <= _NUMBERS_OFFERED or value in used
        ]


def form_for(deck: Cards) -> Form:
    used = {text for card in deck for text in card.pictures}
    texts = sorted(used, key=lambda text: Picture.of(text).spoken.casefold())
    cards = [
        CardFields(
            card.colour,
            str(card.number or f"h{card.hearts}"),
            str(texts.index(card.pictures[0])),
            str(texts.index(card.pictures[1])),
        )
        for card in deck
    ]
    ours = frozenset(n for n, text in enumerate(texts) if text in DRAWINGS)
    return Form([Picture.of(text) for text in texts], cards, ours)


def read_form(sent: MultiDict[str, str]) -> Draft:
    form = _sent_form(sent)
    if change := sent.get("change"):
        return _changed(form, change)
    errors = _picture_errors(form.pictures)
    texts = {str(n): drafts.picture_text(p) for n, p in enumerate(form.pictures) if p.name}
    kept = {n: card for n, card in enumerate(form.cards) if not card.removed}
    faces = []
    for n, card in kept.items():
        if card.colour in list(Colour) and card.value in _VALUES:
            pictures = texts.get(card.first, ""), texts.get(card.second, "")
            faces.append(drafts.Face(Colour(card.colour), *_VALUES[card.value], pictures))
            fault = drafts.face_error(faces[-1])
        else:
            fault = gettext("Choose its colour, and its number or its hearts.")
        if fault:
            errors[f"card-{n}"] = gettext("Card %(number)d. %(fault)s", number=n + 1, fault=fault)
    if fault := drafts.size_error(len(kept)):
        errors["cards"] = fault
    return Draft(drafts.deck_of(faces), form, errors)


def _sent_form(sent: MultiDict[str, str]) -> Form:
    pictures = []
    for n in range(drafts.MOST_PICTURES):
        if f"picture-{n}" not in sent:
            break
        drawing = sent.get(f"drawing-{n}", "")
        name = normalise_name(sent[f"picture-{n}"])[: 4 * drafts.LONGEST_PICTURE]
        chosen = Picture(name, drawing if drawing in DRAWINGS else "")
        pictures.append(drafts.by_name(name) if drawing == _BY_NAME else chosen)
    cards = []
    for n in range(DECK_SIZES[-1]):
        if f"colour-{n}" not in sent:
            break
        colour, value, first, second = (sent.get(f"{part}-{n}", "") for part in _PARTS)
        cards.append(CardFields(colour, value, first, second, f"remove-{n}" in sent))
    by_name = (n for n in range(len(pictures)) if sent.get(f"drawing-{n}") == _BY_NAME)
    return Form(pictures, cards, frozenset(by_name))


def _changed(form: Form, change: str) -> Draft:
    pictures, cards, by_name = form.pictures, form.cards, form.by_name
    said, focus = gettext("Nothing is saved until you press Save."), "cards"
    if change == "picture" and len(pictures) < drafts.MOST_PICTURES:
        by_name |= {len(pictures)}
        pictures, focus = [*pictures, Picture("")], f"picture-{len(pictures)}"
    elif change == "picture":
        said, focus = drafts.too_many_pictures(), ""
    elif change == "card":
        cards = [card for card in cards if not card.removed]
        if len(cards) == DECK_SIZES[-1]:
            said, focus = gettext("A deck has %(most)d cards at most.", most=len(cards)), ""
        else:
            colour = cards[-1].colour if cards else Colour.RED
            cards, focus = [*cards, CardFields(colour, "1")], f"colour-{len(cards)}"
    return Draft([], Form(pictures, cards, by_name, focus), unfinished=said)


def _picture_errors(pictures: list[Picture]) -> dict[str, str]:
    errors: dict[str, str] = {}
    keys = [drafts.picture_key(picture) for picture in pictures]
    for n, picture in enumerate(pictures):
        if fault := drafts.picture_error(picture):
            errors[f"picture-{n}"] = fault
        elif picture.name and keys[n] in keys[:n]:
            errors[f"picture-{n}"] = gettext(
                "Two pictures are called “%(name)s”.", name=picture.name
            )
        elif picture.drawing and any(picture.drawing == p.drawing for p in pictures[:n] if p.name):
            errors[f"picture-{n}"] = gettext(
                "“%(name)s” has the same drawing as another picture.", name=picture.name
            )
    return errors
