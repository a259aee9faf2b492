"""Validating and saving a deck."""

from itertools import count

from rules_engine.game import Json
from rules_engine.pace import Pace, measure_pace
from webapp.decks.choosing import new_deck, own_decks
from webapp.games.api.deck_editor import DeckEditor
from webapp.games.api.presenter import AnyPresenter
from webapp.storage.decks import Deck
from webapp.storage.session import release_connection, writing
from webapp.web.cpu_pool import WorkQueue, compute
from webapp.web.errors import ExplainedError
from webapp.web.i18n import gettext

MOST_DECKS = 20
LONGEST_NAME = 60


def name_error(game: str, name: str, cards: list[Json], deck: Deck | None) -> str:
    if not name or len(name) > LONGEST_NAME:
        return gettext("Give the deck a name of 1 to %(limit)d letters.", limit=LONGEST_NAME)
    namesake = _named(game, name)
    # Submitting a new deck twice is not an error: `save_deck` finds the first.
    if namesake and namesake is not deck and (deck or namesake.cards != cards):
        return gettext("You already have a deck of this name. Choose another.")
    return ""


def free_name(game: str, wanted: str, cards: list[Json] | None = None) -> str:
    """Return `wanted`, with a number appended if a deck with other cards has that name."""
    stem = wanted[: LONGEST_NAME - 3].strip()
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if not (deck := _named(game, name)) or deck.cards == cards)


def enforce_deck_limit(game: str) -> None:
    if len(own_decks(game)) >= MOST_DECKS:
        raise ExplainedError(
            422,
            gettext("Too many decks"),
            gettext(
                "You can keep %(limit)d decks for each game. Delete one, then try again.",
                limit=MOST_DECKS,
            ),
        )


def save_deck(
    game: AnyPresenter, editor: DeckEditor, name: str, cards: list[Json], deck: Deck | None
) -> Deck:
    """Store a deck.

    The owner's first deck for a game is put in use, as that is why they made it.
    """
    if not deck and not _named(game.name, name):
        enforce_deck_limit(game.name)
    release_connection()
    trial = {**editor.trial_options, "deck": cards}
    pace = compute(lambda: measure_pace(game.rules, trial), WorkQueue.ANALYSIS)
    with writing() as session:
        deck = deck or _named(game.name, name)
        if deck is None:
            deck = new_deck(game.name)
            deck.in_use = not own_decks(game.name)
        deck.name, deck.cards, deck.pace = name, cards, list(pace)
        session.add(deck)
    return deck


def warnings(editor: DeckEditor, deck: Deck) -> list[str]:
    pace = Pace(*deck.pace)
    if not pace.drags:
        return editor.doubts(deck.cards)
    drags = gettext(
        "Games may never end with this deck. With %(players)d players, %(long)d of our "
        "%(trials)d simulated rounds ran very long.",
        players=pace.players,
        long=pace.very_long,
        trials=pace.trials,
    )
    return [f"{drags} {editor.slow_game_advice}", *editor.doubts(deck.cards)]


def _named(game: str, name: str) -> Deck | None:
    return next((d for d in own_decks(game) if d.name.casefold() == name.casefold()), None)
