"""The answer to a seat's last press, when it was no move: a refusal, a hint, the coach."""

from typing import Any, NamedTuple

from rules_engine.game import ONLOOKER, Phase
from webapp.games.api.parts import Control
from webapp.games.api.pictures import Pictures, Sign
from webapp.games.api.players import Players
from webapp.games.api.said import Said
from webapp.play.device_view import DeviceView
from webapp.play.few_choices import cards_on_offer, offer_announcement
from webapp.play.lesson_games import seat_reminders
from webapp.storage.tables import SeatEventKind
from webapp.web.i18n import gettext


def rule_to_tell(device: DeviceView) -> str:
    teaching, match = device.game.teaching, device.shown.match
    if not (device.table.lesson and teaching):
        return ""
    if match.phase is not Phase.PLAYING and device.counted:
        return ""
    if device.unseen:
        return ""  # It waits for the turn, or each step through the moves would repeat it.
    due = seat_reminders(device.table, match, device.seat).due
    return teaching.rule(due) if due else ""


_KINDS = (
    SeatEventKind.REFUSED,
    SeatEventKind.WARNED,
    SeatEventKind.HINT,
    SeatEventKind.REMINDER,
    SeatEventKind.COACH,
    SeatEventKind.SEEN,
    SeatEventKind.OTHER_CARDS,
)


class Notice(NamedTuple):
    said: Said = Said()
    pointed: tuple[str, ...] = ()
    controls: tuple[Control, ...] = ()
    picture: Pictures = ()


def last_notice(device: DeviceView, view: Any, players: Players) -> Notice:
    game, match, seat = device.game, device.head.match, device.seat.number
    seat_event = device.seat_events.last(*_KINDS, since=device.head.number, seat=seat)
    if not seat_event or (view.phase is Phase.PLAYING and device.you == ONLOOKER):
        return Notice()
    action, hand = seat_event.detail, cards_on_offer(device, view)
    match seat_event.kind:
        case SeatEventKind.REFUSED if refusal := match.refusal(seat, action):
            why = game.animation.refusal(refusal, action, view)
            return Notice(game.explain(refusal, view, players, hand), (action,), picture=why)
        case SeatEventKind.WARNED:
            anyway = Control(action, gettext("Play it anyway"), "check")
            why = game.animation.warning(action, view)
            return Notice(game.warning(action, view) or Said(), (action,), (anyway,), why)
        case SeatEventKind.HINT:
            return Notice(game.hints_in_words(view, hand))
        case SeatEventKind.REMINDER:
            known = device.known_match.view(seat)
            return Notice(game.reminder(known) or Said(), picture=game.animation.reminder(known))
        case SeatEventKind.OTHER_CARDS:
            return Notice(offer_announcement(device))
        case SeatEventKind.COACH:
            advice = game.coaching.advice(match.rules, view, action, hand, scored=players.scored)
            helped = game.animation.help_given(
                game.coaching.explain(match.rules, view, action), view
            )
            picture = (*game.animation.move(action, view), *(helped or (Sign.PRESS,)))
            return Notice(advice, (action,), picture=picture)
    return Notice()
