"""The registry of games, by name."""

from rules_engine.cocofors.rules import Cocofors
from rules_engine.finito.rules import Finito
from rules_engine.game import AnyGame
from rules_engine.reading import read_choice

GAMES: dict[str, type[AnyGame]] = {Cocofors.name: Cocofors, Finito.name: Finito}


def register(game: type[AnyGame]) -> None:
    GAMES[game.name] = game


def game_named(name: object) -> type[AnyGame]:
    return GAMES[read_choice(name, "game", GAMES)]
