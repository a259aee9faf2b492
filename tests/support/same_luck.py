"""The `cartable` command, with one deal for every table that was given no seed.

It is the same for each, not the next of a series, so that the order of the tests changes nothing.
"""

import sys
from types import SimpleNamespace

from gevent import monkey

from webapp.__main__ import main

COMMAND = (sys.executable, "-m", "tests.support.same_luck")
SEED = 6
"""Its games are short."""

if __name__ == "__main__":
    monkey.patch_all()  # As `main` does, before the app is imported.
    from webapp.classroom.seating import tables
    from webapp.play import lesson_games, opening

    opening.secrets = SimpleNamespace(randbits=lambda _: SEED, token_hex=lambda _: str(SEED))
    lesson_games.secrets = opening.secrets
    tables.random = SimpleNamespace(shuffle=lambda _groups: None)
    sys.exit(main())
