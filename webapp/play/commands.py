"""Handles the actions posted at a table: moves, undo, hints and other commands."""

from collections.abc import Callable
from functools import partial

from flask import flash

from rules_engine.game import ONLOOKER, Phase, Reason, Refusal
from rules_engine.strategy import Difficulty
from rules_engine.teaching.evidence import Shown
from webapp.play import few_choices, signals
from webapp.play.bots import advance, catch_up
from webapp.play.device_view import DeviceView
from webapp.play.narration import line_of
from webapp.play.players import players_at
from webapp.storage.session import release_connection, writing
from webapp.storage.tables import SeatEventKind
from webapp.web.cpu_pool import compute
from webapp.web.i18n import gettext

READY, CONTINUE, SKIP, UNDO, AGAIN = "ready", "continue", "skip", "undo", "again"
HINT, REMINDER, COACH = "hint", "reminder", "coach"
BREAK, BACK, NEWS = "break", "back", "news"
BY_SEAT = " by "
"""On a shared device, some actions name their seat, such as "tap by 2" in a race."""
_HELP = {
    SeatEventKind.REFUSED: Shown.EXPLANATION,
    SeatEventKind.WARNED: Shown.REMINDER,
    SeatEventKind.REMINDER: Shown.REMINDER,
    SeatEventKind.COACH: Shown.COACH,
}


def press(device: DeviceView, action: str, version: int) -> None:
    """Apply a posted action and store the result. If it has no effect, flash why."""
    if action == NEWS:
        return
    action, seat = _who_presses(device, action)
    if action in (BREAK, BACK):
        _set_bot_level(device, seat, Difficulty.GENTLE if action == BREAK else None)
    elif device.just_drew and action == CONTINUE:
        _add_seat_event(device, SeatEventKind.READY)
    elif device.unseen and not device.stepping and action == device.unseen[0].entry.detail:
        _continue(device)
    elif device.is_stale(version, seat, action):
        flash(gettext("The game had already moved on. Here is where it is now."))
    elif action in _COMMANDS:
        _COMMANDS[action](device)
    elif action in device.game.rules.interjections and device.head.match.racers:
        _move(device, seat, action)
    elif _holds_cards(device) or device.head.match.phase is not Phase.PLAYING:
        if not device.unseen:
            _move(device, seat, action)
        elif action in device.game.rules.interjections:
            _interject_while_stepping(device, seat, action)
        else:
            flash(gettext("First see what the others played."))
    else:
        flash(gettext("It is not your turn yet."))


def _who_presses(device: DeviceView, action: str) -> tuple[str, int]:
    for personal in (*device.game.rules.interjections, BREAK, BACK):
        for seat in device.mine:
            if action == f"{personal}{BY_SEAT}{seat}":
                return personal, seat
    return action, device.seat.number


def _holds_cards(device: DeviceView) -> bool:
    return device.you != ONLOOKER and not device.seat.is_computer


def _move(device: DeviceView, seat: int, action: str) -> None:
    log, before = device.log, device.head.match
    if refusal := before.refusal(seat, action):
        _refuse(device, seat, action, refusal)
        return
    if device.hints_shown and device.game.warning(action, before.view(seat)):
        last = device.seat_events.last(*_HELP, since=device.decision_start, seat=seat)
        if not last or (last.kind, last.detail) != (SeatEventKind.WARNED, action):
            _add_seat_event(device, SeatEventKind.WARNED, action)
            return
    shown = _help_showing(device)
    # Only a hint counts: asking the coach for the best move is no sign of not knowing the rules.
    asked = device.asked(SeatEventKind.HINT) and not device.hints_shown_unasked
    offer = few_choices.cards_on_offer(device, before.view(seat))
    log.play(seat, action)
    after, learner = log.match, device.mine[seat].learner
    advance(log)
    with writing():
        log.save()
        signals.moved.send(
            device.table,
            learner=learner,
            seat=seat,
            before=before,
            after=after,
            shown=shown,
            asked=asked,
            offer=offer,
        )


def _help_showing(device: DeviceView) -> tuple[str, ...]:
    had = dict.fromkeys(shown for kind, shown in _HELP.items() if device.asked(kind))
    return (Shown.MARKS, *had) if device.hints_shown else (*had,)


def _interject_while_stepping(device: DeviceView, seat: int, action: str) -> None:
    """Judge an interjection on what the seat has seen, and answer it before the unseen moves."""
    game, known, players = device.game, device.known_match, players_at(device.table, seat)
    if refusal := known.refusal(seat, action):
        view = known.view(seat)
        flash(game.explain(refusal, view, players, view.hand).aloud)
        return
    if not device.head.match.refusal(seat, action):
        _move(device, seat, action)
    after = known.play(seat, action)
    if line := game.tell(after.events(), after.public_view(), players, log=False):
        flash(line.text)


def _refuse(device: DeviceView, seat: int, action: str, refusal: Refusal) -> None:
    match, learner = device.head.match, device.mine[seat].learner
    if refusal.reason is Reason.UNKNOWN_ACTION or seat != device.seat.number:
        # Not stored: an unknown action may be any text, and the other is not this seat's event.
        view, players = match.view(seat), players_at(device.table)
        flash(device.game.explain(refusal, view, players, view.hand).aloud)
        return
    shown = _help_showing(device)
    with writing():
        is_new = device.seat_events.add(seat, device.head.number, SeatEventKind.REFUSED, action)
        # An early press responded to an animation frame, not to this position.
        if is_new and not device.during_animation:
            signals.refused.send(
                device.table,
                learner=learner,
                seat=seat,
                match=match,
                action=action,
                refusal=refusal,
                shown=shown,
            )


def _add_seat_event(device: DeviceView, kind: SeatEventKind, detail: str = "") -> None:
    with writing():
        device.seat_events.add(device.seat.number, device.head.number, kind, detail)


def _set_bot_level(device: DeviceView, number: int, level: Difficulty | None) -> None:
    log, seat = device.log, device.mine[number]
    if seat.is_computer != bool(level) and not device.table.finished:
        with writing():
            log.lend([seat], level)
        catch_up(log)


def _ready(device: DeviceView) -> None:
    if device.awaiting_handover:
        _add_seat_event(device, SeatEventKind.READY)


def _continue(device: DeviceView) -> None:
    if device.unseen:
        players = players_at(device.table, device.you)
        told = (m for m in device.unseen if line_of(m, device.game, players, device.you))
        _add_seat_event(device, SeatEventKind.SEEN, str(next(told, device.head).number))
    else:
        _count_up_to(device, device.counted + 1)


def _count_up_to(device: DeviceView, stage: int | None = None) -> None:
    """Advance the final count to `stage`. The stage after its last one is the result."""
    match = device.head.match
    if match.phase is Phase.OVER:
        result = len(device.game.count(match.public_view(), players_at(device.table))) + 1
        _add_seat_event(device, SeatEventKind.COUNTED, str(min(stage or result, result)))


def _undo(device: DeviceView) -> None:
    if not device.alone:
        flash(gettext("You can take a move back only against the computer."))
    elif target := device.before_last_decision:
        device.log.undo_to(target)
        catch_up(device.log)
    else:
        flash(gettext("You have no move to take back yet."))


def _ask(kind: SeatEventKind, device: DeviceView, detail: str = "") -> None:
    if _holds_cards(device) and device.head.match.phase is Phase.PLAYING:
        _add_seat_event(device, kind, detail)


def _open_or_close_other_cards(device: DeviceView) -> None:
    _ask(SeatEventKind.OTHER_CARDS, device, "" if few_choices.is_open(device) else few_choices.OPEN)


def _ask_coach(device: DeviceView) -> None:
    coaching, match = device.game.coaching, device.head.match
    if not (_holds_cards(device) and device.your_turn) or device.unseen:
        flash(gettext("Ask me when it is your turn."))
        return
    release_connection()
    action = compute(partial(coaching.suggest, match.rules, match.view(device.you)))
    _add_seat_event(device, SeatEventKind.COACH, action)


_COMMANDS: dict[str, Callable[[DeviceView], None]] = {
    READY: _ready,
    CONTINUE: _continue,
    SKIP: _count_up_to,
    UNDO: _undo,
    HINT: partial(_ask, SeatEventKind.HINT),
    REMINDER: partial(_ask, SeatEventKind.REMINDER),
    COACH: _ask_coach,
    few_choices.OTHER_CARDS: _open_or_close_other_cards,
}
