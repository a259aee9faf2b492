"""The moves since a seat's last turn, packed for the script that shows them one by one."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from rules_engine import Match
from webapp.games.api.animation import Place, Placed
from webapp.games.api.board import Board
from webapp.games.api.items import DrawnCard
from webapp.games.api.pictures import Pictures
from webapp.play.device_view import DeviceView
from webapp.play.narration import since_last_turn


class PackedScenes(NamedTuple):
    faces: list[DrawnCard]
    """Each is rendered once, however many scenes it is in."""
    captions: list[Pictures]
    scenes: list[list[object]]
    """As `animation.js` reads them. Faces and captions go by their places in the lists above."""
    seen: int
    """How many of the scenes the page has already shown."""
    moves: list[int]
    """The version of each move since the seat's last turn, for watching them again."""


def recent_scenes(device: DeviceView, board: Board, since: int | None) -> PackedScenes | None:
    """For a page that showed version `since`. A race has no time for any.

    A page with one player keeps the scenes that it has had, so it is sent only the new ones.
    """
    recent = since_last_turn(device.shown, device.seat.number)
    moves = [log_state for log_state in recent if log_state.is_move]
    if device.shown.match.racers or not moves:
        return None
    sent = 0 if since is None or len(device.mine) > 1 else since
    return pack_scenes(board, {move.number: move.match for move in moves}, device.you, sent, since)


def pack_scenes(
    board: Board,
    moves: Mapping[int, Match],
    you: int,
    sent: int = 0,
    since: int | None = 0,
    hidden: tuple[type, ...] = (),
) -> PackedScenes:
    """`moves` is the match after each, by version. Those up to `sent` are left out.

    `hidden` are the kinds of event that a lesson has yet to teach.
    """
    seen = 0
    cards: dict[Hashable, int] = {}
    captions: dict[Pictures, int] = {}
    scenes: list[list[object]] = []

    def packed(one: Placed) -> list[object]:
        number = cards.setdefault(one.card, len(cards))
        source = "" if one.source is None else _element(one.source, one, you)
        return [number, _element(one.at, one, you), source, one.look]

    for number, after in moves.items():
        if number > sent and after.previous:
            events = [event for event in after.events(you) if not isinstance(event, hidden)]
            before = after.previous.public_view()
            for scene in board.game.animation.scenes(events, before):
                caption = captions.setdefault(scene.caption, len(captions))
                scenes.append([scene.seat, scene.cue, caption, [*map(packed, scene.cards)], number])
        if since is None or number <= since:
            seen = len(scenes)
    faces, drawn = [*map(board.face, cards)], [*map(board.settled, captions)]
    return PackedScenes(faces, drawn, scenes, seen, [*moves])


def _element(place: Place, one: Placed, you: int) -> str:
    if isinstance(place, str):
        return place
    return f"card-{one.card.id}" if place == you and one.card else f"player-{place}"
