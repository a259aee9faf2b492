"""What a device at a table is asked to do now, and the buttons that it has for that."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flask import url_for

from rules_engine.game import ONLOOKER, Phase, winners
from webapp.games.api.parts import NEXT, Control
from webapp.games.api.pictures import Pictures, Sign, button, players, together
from webapp.games.api.players import Players
from webapp.games.api.said import Said, joined, public
from webapp.identity.visitors import visitor
from webapp.play import commands
from webapp.play.device_view import DeviceView
from webapp.web.i18n import gettext, sentences


def task_picture(
    device: DeviceView, view: Any, seated: Players, controls: Sequence[Control], *, counting: bool
) -> Pictures:
    onward = next((control for control in controls if control.main), None)
    press = (together(Sign.PRESS, button(onward.icon)),) if onward else ()
    if view.phase is Phase.OVER and not counting:
        if seated.scored:
            return (players(*winners(view.scores)[:2]), Sign.LEAD)
        return (Sign.YES,)
    if view.phase is not Phase.PLAYING or device.stepping or device.just_drew:
        return press
    if device.awaiting_handover or device.seat.is_computer:
        return (players(device.seat.number), *press)
    return device.game.animation.task(view, hints_shown=device.hints_shown)


class NextAction(NamedTuple):
    prompt: Said
    controls: Sequence[Control]


def next_action(device: DeviceView, view: Any, players: Players, *, counting: bool) -> NextAction:
    game, seated = device.game, view.seat != ONLOOKER
    if view.phase is not Phase.OVER and device.seat.is_computer:
        returns = [control._replace(main=True) for control in _returns(device, players)]
        return NextAction(public(gettext("Take your time. Your seat is kept for you.")), returns)
    if device.awaiting_handover:
        name = players.name(device.seat.number)
        label = gettext("I am %(name)s: show my cards", name=name)
        prompt = public(gettext("Next player: %(name)s. Pass the screen on.", name=name))
        return NextAction(prompt, [Control(commands.READY, label, "eye", main=True)])
    moves = game.controls(view, hints_shown=device.hints_shown) if seated else ()
    if device.just_drew:
        hide = Control(commands.CONTINUE, gettext("Hide my cards"), "lock", main=True)
        return NextAction(
            public(gettext("Look at your new card, then hide your cards.")), [*moves, hide]
        )
    if device.stepping:
        step = Control(commands.CONTINUE, gettext("Next move"), "next", main=True)
        prompt = public(gettext("Press Next move to see what the others do."))
        return NextAction(prompt, [step, *moves])
    if counting:
        onward = Control(commands.CONTINUE, gettext("Continue"), "next", main=True)
        skip = Control(commands.SKIP, gettext("Go to the result"), "flag")
        return NextAction(public(gettext("Press Continue.")), [onward, skip])
    stuck = game.stuck(view) if seated and device.hints_shown else Said()
    task = game.prompt(device.public_view, players)
    if device.flat and device.your_turn:
        task = sentences(gettext("%(name)s!", name=players.name(device.seat.number)), task)
    prompt = joined(public(task), stuck)
    if view.phase is Phase.OVER:
        if device.table.sequel_id:
            waiting = gettext("A new game is ready. Press Play again to join it.")
            prompt = joined(prompt, public(waiting))
        return NextAction(prompt, _after_the_game(device))
    if device.shared and device.shown.match.racers:
        return NextAction(prompt, _race_buttons(device, players))
    return NextAction(prompt, moves)


def helps(device: DeviceView, view: Any, players: Players) -> tuple[list[Control], list[Control]]:
    """Those that stay beside the moves, and those that go behind Help."""
    # A browser gives no access key to a button that is folded away.
    often = {commands.HINT, commands.BACK, commands.UNDO if device.settings.on("shortcuts") else ""}
    offered = _offered_helps(device, view, players)
    beside = [one for one in offered if one.action.partition(commands.BY_SEAT)[0] in often]
    return beside, [one for one in offered if one not in beside]


def _offered_helps(device: DeviceView, view: Any, players: Players) -> list[Control]:
    if device.seat.is_computer:
        return []
    own = _own_helps(device, view) if device.you != ONLOOKER else []
    if view.phase is Phase.OVER:
        return own
    if not device.alone and (device.your_turn or not device.shared):
        pause = Control(commands.BREAK, gettext("I need a break"), "calm")
        own.append(_for_seat(pause, device.seat.number, device, players))
    return [*own, *_returns(device, players)]


def _own_helps(device: DeviceView, view: Any) -> list[Control]:
    hints, offered = device.hints, []
    if view.phase is Phase.PLAYING:
        if hints in ("request", "fading"):
            offered.append(Control(commands.HINT, gettext("Hint"), "hint"))
        if hints != "off" and device.game.reminder(view) is not None:
            offered.append(Control(commands.REMINDER, gettext("Did I miss something?"), "bell"))
        offered.append(Control(commands.COACH, gettext("What would you play?"), "coach"))
    if device.alone:
        nothing_yet = not device.before_last_decision
        offered.append(Control(commands.UNDO, gettext("Undo"), "undo", unavailable=nothing_yet))
    return offered


def _after_the_game(device: DeviceView) -> list[Control]:
    lesson = device.table.lesson
    controls = [Control(commands.AGAIN, gettext("Play again"), "again", main=not lesson)]
    if lesson:
        onward = url_for("learn.onward", game=device.game.name, after=lesson)
        return [Control(NEXT, gettext("Go on"), "next", main=True, link=onward), *controls]
    if device.game.teaching and visitor().pupils:
        # A class's table that finishes early has more to do than wait.
        drills = url_for("learn.practise", game=device.game.name)
        controls.append(Control("practise", gettext("Practise"), "practise", link=drills))
    review = url_for("review.overview", table_id=device.table.id)
    return [*controls, Control("review", gettext("Look back at the game"), "review", link=review)]


def _race_buttons(device: DeviceView, players: Players) -> list[Control]:
    match = device.head.match
    return [
        _for_seat(control._replace(unavailable=seat not in match.racers), seat, device, players)
        for seat in device.mine
        for control in device.game.controls(match.view(seat), hints_shown=False)
        if control.action in match.rules.interjections
    ]


def _returns(device: DeviceView, players: Players) -> list[Control]:
    back = Control(commands.BACK, gettext("I am back"), "people")
    away = (seat.number for seat in device.mine.values() if seat.is_computer)
    return [_for_seat(back, seat, device, players) for seat in away]


def _for_seat(control: Control, seat: int, device: DeviceView, players: Players) -> Control:
    """A button that counts for one seat only. It names the player where a device has several."""
    label = control.label
    if len(device.mine) > 1:
        label = gettext("%(name)s: %(action)s", name=players.name(seat), action=label)
    return control._replace(action=f"{control.action}{commands.BY_SEAT}{seat}", label=label)
