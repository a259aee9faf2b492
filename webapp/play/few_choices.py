"""The "Few choices" setting at a table. It affects only its seat's screen, and is not logged."""

from collections.abc import Sequence
from typing import Any

from rules_engine.few_choices import FEW, few_of
from rules_engine.game import Phase, play_action, playable_among
from webapp.games.api.parts import Control
from webapp.games.api.said import Said
from webapp.identity.setting_choices import FEW_CHOICES
from webapp.play.device_view import DeviceView
from webapp.storage.tables import SeatEventKind
from webapp.web.i18n import gettext

OTHER_CARDS = "other-cards"
OPEN = "open"


def cards_on_offer(device: DeviceView, view: Any) -> Sequence[Any]:
    """Return the cards of the hand that are displayed, in order."""
    cards = device.game.arrange(view, device.settings)
    if not _has_many(device, view) or is_open(device):
        return cards
    seat = device.seat.number
    advice = device.seat_events.last(SeatEventKind.COACH, since=device.decision_start, seat=seat)
    playable = playable_among(cards, view)
    playable.sort(key=lambda card: not advice or play_action(card) != advice.detail)
    return few_of(cards, playable)


def is_open(device: DeviceView) -> bool:
    """Whether the whole hand is expanded. It stays so until the seat's next move."""
    since, seat = device.own_last_move, device.seat.number
    last = device.seat_events.last(SeatEventKind.OTHER_CARDS, since=since, seat=seat)
    return last is not None and last.detail == OPEN


def other_cards_button(device: DeviceView, view: Any) -> list[Control]:
    if device.seat.is_computer or not _has_many(device, view):
        return []
    if is_open(device):
        return [Control(OTHER_CARDS, gettext("Fewer cards"), "fewer-cards")]
    label = gettext("My other cards: %(count)d", count=len(view.hand) - FEW)
    return [Control(OTHER_CARDS, label, "more-cards")]


def offer_announcement(device: DeviceView) -> Said:
    """Return the announcement for the "other cards" button. It is never said on a loudspeaker."""
    if not is_open(device):
        return Said(gettext("Here are three of your cards."))
    return Said(gettext("Here are all your cards."))


def _has_many(device: DeviceView, view: Any) -> bool:
    wanted = device.settings.on(FEW_CHOICES.name) and view.phase is Phase.PLAYING
    return wanted and len(view.hand) > FEW
