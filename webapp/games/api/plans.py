"""A game's ready-made plans, of one period each, and its glossary. Their words are marked `N_`."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.games.api.pictures import Pictures


class ReadyPlan(NamedTuple):
    """Both of its versions are laid out from its lessons."""

    title: str
    aim: str
    lessons: tuple[str, ...]
    real_cards: str
    """The game to play with the box."""
    aide: str
    options: Mapping[str, list[str]]
    """The answers to the game's set-up questions, at this plan's tables."""


class Word(NamedTuple):
    text: str
    picture: Pictures
