"""The moves since a seat's last turn, packed for the script that shows them one by one."""

from collections.abc import Hashable
from typing import NamedTuple

from webapp.games.api.animation import Place, Placed
from webapp.games.api.board import Board
from webapp.games.api.items import DrawnCard
from webapp.games.api.pictures import Pictures
from webapp.play.device_view import DeviceView
from webapp.play.narration import since_last_turn


class PackedScenes(NamedTuple):
    faces: list[DrawnCard]
    """Each is drawn once, however many scenes it is in."""
    captions: list[Pictures]
    scenes: list[list[object]]
    """As `animation.js` reads them. Faces and captions go by their places in the lists above."""
    seen: int
    """How many of the scenes the page has already shown."""


def recent_scenes(device: DeviceView, board: Board, since: int | None) -> PackedScenes | None:
    """For a page that showed moment `since`. There is none in a race, which has no time for it."""
    if device.shown.match.racers:
        return None
    you, seen = device.you, 0
    cards: dict[Hashable, int] = {}
    captions: dict[Pictures, int] = {}
    scenes: list[list[object]] = []

    def packed(one: Placed) -> list[object]:
        number = cards.setdefault(one.card, len(cards))
        source = "" if one.source is None else _element(one.source, one, you)
        return [number, _element(one.at, one, you), source, one.look]

    for log_state in since_last_turn(device.shown, device.seat.number):
        if log_state.is_move and log_state.previous:
            events, before = log_state.match.events(you), log_state.previous.match.public_view()
            for scene in device.game.animation.scenes(events, before):
                caption = captions.setdefault(scene.caption, len(captions))
                scenes.append([scene.seat, scene.cue, caption, [*map(packed, scene.cards)]])
        if since is None or log_state.number <= since:
            seen = len(scenes)
    if not scenes:
        return None
    return PackedScenes([*map(board.face, cards)], [*map(board.settled, captions)], scenes, seen)


def _element(place: Place, one: Placed, you: int) -> str:
    if isinstance(place, str):
        return place
    return f"card-{one.card.id}" if place == you and one.card else f"player-{place}"
