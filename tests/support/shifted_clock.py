"""The `cartable` command, with a clock that a test moves, and its own chores done without delay."""

import os
import sys
import time
from pathlib import Path

DAY = 24 * 3600
_VARIABLE = "SHIFTED_CLOCK"


class ShiftedClock:
    """Give `command` and `env` to a `Server`. No other process has its clock moved."""

    command = (sys.executable, "-m", "tests.support.shifted_clock")

    def __init__(self, folder):
        self._file = folder / "clock"
        self.env = {_VARIABLE: str(self._file)}
        self.shift(0)

    def shift(self, days):
        draft = self._file.with_suffix(".new")
        draft.write_text(str(days * DAY))
        draft.replace(self._file)


if __name__ == "__main__":
    from gevent import monkey

    monkey.patch_all()
    import time_machine

    from webapp.command import maintenance
    from webapp.command.cli import run
    from webapp.command.request_handler import RequestHandler

    real_start = time.time() - time.monotonic()
    traveller = time_machine.travel(time.time()).start()

    def follow(*_):
        shift = float(Path(os.environ[_VARIABLE]).read_text())
        traveller.move_to(real_start + time.monotonic() + shift)

    def followed(method):
        return lambda self: (follow(), method(self))[1]

    RequestHandler.run_application = followed(RequestHandler.run_application)
    maintenance.Maintenance._round = followed(maintenance.Maintenance._round)
    maintenance._INITIAL_DELAY_SECONDS = maintenance._SECONDS_BETWEEN_ROUNDS = 0.05
    follow()
    sys.exit(run(sys.argv[1:]))
