"""What to do now at a table, as a picture sentence."""

from collections.abc import Sequence
from typing import Any

from rules_engine.game import Phase, winners
from webapp.games.api.parts import Control
from webapp.games.api.pictures import Pictures, Sign, button, players, together
from webapp.games.api.players import Players
from webapp.play.device_view import DeviceView


def task_picture(
    device: DeviceView, view: Any, seated: Players, controls: Sequence[Control], *, counting: bool
) -> Pictures:
    onward = next((control for control in controls if control.main), None)
    press = (together(Sign.PRESS, button(onward.icon)),) if onward else ()
    if view.phase is Phase.OVER and not counting:
        if seated.scored:
            return (players(*winners(view.scores)), Sign.WIN)
        return (Sign.END, players(*range(len(seated.seats))), Sign.YES)
    if view.phase is not Phase.PLAYING or device.stepping or device.drawer:
        return press
    if device.passing or device.seat.is_computer:
        return (players(device.seat.number), *press)
    return device.game.animation.task(view, marked=device.marked)
