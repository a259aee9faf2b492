"""The rules engine of Cartable's games. Pure logic: no web, clock, files or user-facing text."""

from rules_engine.game import Refused
from rules_engine.match import Match

__all__ = ["Match", "Refused"]
