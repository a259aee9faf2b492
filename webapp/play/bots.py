"""Plays the automatic moves that are due: bots' turns, automatic draws and race timeouts.

Any request that finds a move due plays it, which also recovers from a crash.
"""

from functools import partial

from rules_engine.chance import Chance
from rules_engine.game import Phase
from rules_engine.strategy import Difficulty
from webapp.identity.settings import Settings
from webapp.play import race
from webapp.play.log import TableLog
from webapp.storage.base import now
from webapp.storage.session import release_connection, writing
from webapp.web.cpu_pool import compute


def advance(log: TableLog) -> None:
    """Append the moves that are due to the log, without saving it."""
    _drop_time_limits(log)
    while not log.on_hold and _play_one(log):
        pass


def catch_up(log: TableLog) -> None:
    advance(log)
    if log.unsaved:
        with writing():
            log.save()


def _drop_time_limits(log: TableLog) -> None:
    untimed = log.game.rules.untimed
    if log.match.phase is Phase.OVER or untimed.items() <= log.table.options.items():
        return
    wanted = any(Settings.of(seat.learner).on("no-time-limits") for seat in log.table.seats)
    wanted = wanted or race.lacks_a_racer(log)
    if wanted and not untimed.items() <= log.match.rules.options().items():
        log.amend(untimed)


def _play_one(log: TableLog) -> bool:
    match = log.match
    if match.phase is not Phase.PLAYING:
        return False
    if match.racers:
        due = race.next_due(log)
        if not due or due.at > now():
            return False
        log.play(due.seat, match.legal_actions(due.seat)[0], by_computer=True)
        return True
    seat = log.table.seats[match.turn]
    if seat.is_computer:
        log.play(
            seat.number, _choice(log, Difficulty(seat.level or Difficulty.GENTLE)), by_computer=True
        )
        return True
    if Settings.of(seat.learner).on("draw-for-me"):
        for action in log.game.routine.intersection(match.legal_actions(seat.number)):
            log.play(seat.number, action)
            return True
    return False


def _choice(log: TableLog, level: Difficulty) -> str:
    match = log.match
    # Seeded by the count of moves not undone, so after an undo the same move gets the same reply.
    chance = Chance(log.table.computer_seed, log.head.moves)
    choose = partial(log.game.strategy.choose, match.rules, match.view(match.turn), level, chance)
    if level is not Difficulty.STRONG:
        return choose()
    release_connection()
    return compute(choose)
