"""The "What does it take?" companion tool. A real card is identified by its two pictures."""

from collections.abc import Sequence
from typing import Any

from rules_engine.finito.cards import Card, Cards, Colour, table_after
from rules_engine.finito.state import TABLE_SIZE
from webapp.games.api.companion_tool import Tool, ToolContext, UnknownAction
from webapp.games.api.pictures import Figure, Pictures, Sign, card_with, piece, together
from webapp.games.finito import names
from webapp.spreadsheets import folded
from webapp.web.i18n import gettext, lazy_gettext, ngettext, sentences
from webapp.web.pages import whole_number

CARD, ADDING = "card", "adding"


def pictures_of(deck: Cards) -> dict[str, str]:
    """Return the pictures alphabetically, under language-independent keys that fit in an action."""
    pictures = sorted({picture for card in deck for picture in card.pictures})
    keyed = {f"p{place}": picture for place, picture in enumerate(pictures)}
    return dict(sorted(keyed.items(), key=lambda item: folded(names.picture_name(item[1]))))


def by_pictures(pictures: Sequence[str], name: str = "") -> Card:
    """Return a placeholder card with these pictures. An empty one is not in the deck."""
    return Card(name, Colour.RED, 0, 0, (pictures[0], pictures[1]))


def outline(pictures: Sequence[str]) -> Figure:
    return card_with(*(piece("picture", one) if one else Sign.QUESTION for one in pictures))


def what_it_takes(card: Card, table: Cards) -> tuple[str, Pictures]:
    taken = card.takes(table)
    if not taken:
        words = gettext("It takes nothing, so it goes under the pile.")
        return words, (outline(card.pictures), Sign.UNDER_PILE)
    words = ngettext(
        "It takes %(num)d card: %(cards)s.",
        "It takes %(num)d cards: %(cards)s.",
        len(taken),
        cards=", ".join(map(names.pictures_name, taken)),
    )
    return words, (
        outline(card.pictures),
        Sign.TAKE,
        together(*(outline(one.pictures) for one in taken)),
    )


class Takes(Tool):
    """The takes tool. Its notes hold the pictures of the "card", the "table" and one "adding"."""

    name = "takes"
    title = lazy_gettext("What does it take?")
    icon = "hint"

    def press(self, context: ToolContext, action: str) -> str:
        notes, known, table = context.notes, pictures_of(context.rules.deck), _table(context)
        match action.split(" "):
            case ["card", key] if key in known:
                notes[CARD] = _with(_held(context, CARD), known[key])
            case ["adding", key] if key in known and len(table) < TABLE_SIZE:
                notes[ADDING] = _with(_held(context, ADDING), known[key])
                if len(notes[ADDING]) < 2:
                    context.anchor = f"do-adding-{key}"
                    return _picture_prompt(notes[ADDING])
                table = (*table, by_pictures(notes.pop(ADDING)))
                added = gettext("Added: %(card)s.", card=names.pictures_name(table[-1]))
                notes["table"] = [one.pictures for one in table]
                return sentences(added, self.status(context) if _card(context) else "")
            case ["remove", text] if (place := whole_number(text)) and place <= len(table):
                notes["table"] = [one.pictures for one in table if one is not table[place - 1]]
                return gettext("Removed: %(card)s.", card=names.pictures_name(table[place - 1]))
            case ["played"] if (card := _card(context)) and table:
                notes.update(card=[], table=[one.pictures for one in table_after(card, table)])
                missing = TABLE_SIZE - len(notes["table"])
                refill = ngettext(
                    "Add %(num)d card from the pile.", "Add %(num)d cards from the pile.", missing
                )
                return sentences(refill if missing > 0 else "", self.status(context))
            case _:
                raise UnknownAction
        return ""

    def status(self, context: ToolContext) -> str:
        if card := _card(context):
            return _answer(card, _table(context))[0]
        return (
            _picture_prompt(held)
            if (held := _held(context, CARD))
            else gettext("Press the two pictures of your card.")
        )

    def context(self, context: ToolContext) -> dict[str, Any]:
        card, table = _card(context), _table(context)
        waiting = (Sign.PRESS, outline([*_held(context, CARD), "", ""][:2]))
        taken = card.takes(table) if card else ()
        return {
            "keys": pictures_of(context.rules.deck),
            "piece": piece,
            "held": {which: _held(context, which) for which in (CARD, ADDING)},
            "answer": _answer(card, table)[1] if card else waiting,
            "table": [
                (names.pictures_name(one), outline(one.pictures), one in taken) for one in table
            ],
            "full": len(table) >= TABLE_SIZE,
            "playable": bool(card and table),
        }


def _with(held: list[str], picture: str) -> list[str]:
    """Add a picture to a selection. A third starts a new card, and a repeat deselects."""
    return [picture] if len(held) != 1 else [] if held == [picture] else [*held, picture]


def _picture_prompt(held: list[str]) -> str:
    if not held:
        return gettext("Press the two pictures of your card.")
    return gettext("Picture: %(picture)s. Now the other one.", picture=names.picture_name(held[0]))


def _held(context: ToolContext, which: str) -> list[str]:
    return list(context.notes.get(which, ()))


def _card(context: ToolContext) -> Card | None:
    return by_pictures(held, CARD) if len(held := _held(context, CARD)) == 2 else None


def _table(context: ToolContext) -> Cards:
    return tuple(by_pictures(one, str(n)) for n, one in enumerate(context.notes.get("table", ())))


def _answer(card: Card, table: Cards) -> tuple[str, Pictures]:
    if table:
        return what_it_takes(card, table)
    first, second = map(names.picture_name, card.pictures)
    words = gettext(
        "It takes every card with the picture %(first)s or %(second)s.", first=first, second=second
    )
    either = together(*(outline((picture, "")) for picture in card.pictures))
    return words, (outline(card.pictures), Sign.TAKE, either)
