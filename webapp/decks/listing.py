"""What the list of decks shows for each game."""

from typing import NamedTuple

from webapp.decks.choosing import class_deck, own_decks, usual_deck
from webapp.decks.files import editable_games
from webapp.decks.saving import warnings
from webapp.games.api.deck_editor import DeckEditor
from webapp.games.api.presenter import AnyPresenter
from webapp.identity.visitors import visitor
from webapp.storage.classes import Classroom
from webapp.storage.decks import Deck


class DeckListing(NamedTuple):
    """One game's section of the list. A deck of None means the standard deck."""

    game: AnyPresenter
    editor: DeckEditor
    own: dict[Deck, list[str]]
    """The visitor's decks, each with its warnings."""
    usual: Deck | None
    set_by_class: bool
    of_classes: dict[Classroom, Deck | None]


def deck_listings(classes: list[Classroom]) -> list[DeckListing]:
    return [
        DeckListing(
            game,
            editor,
            own={deck: warnings(editor, deck) for deck in own_decks(game.name)},
            usual=usual_deck(game.name),
            set_by_class=bool(visitor().pupils),
            of_classes={room: class_deck(room, game.name) for room in classes},
        )
        for game, editor in editable_games()
    ]
