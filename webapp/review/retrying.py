"""A new table that starts from a moment of a finished game."""

from contextlib import suppress

from rules_engine import Match, Refused
from rules_engine.game import Phase
from rules_engine.strategy import Difficulty
from webapp.play.log import TableLog
from webapp.play.opening import open_table
from webapp.review.replay import Replay
from webapp.storage.tables import Seat, Table


def table_from(replay: Replay, place: int) -> Table:
    """The same cards are to come, and the computer takes every other seat.

    The others' moves since the seat's last turn are played again, or a covered hat would not show.
    """
    start = next(one for one in _starts(replay, place) if _replays_alike(replay, one, place))
    seats = [
        Seat(learner=replay.seat.learner)
        if seat.number == replay.seat.number
        else Seat(level=seat.level or Difficulty.GENTLE)
        for seat in replay.table.seats
    ]
    table = open_table(
        replay.table.game,
        seats,
        replay.match(place).rules.options(),
        style=replay.table.style,
        seed=int(replay.table.seed),
        position=replay.match(start).position(),
    )
    log = TableLog(table)
    for seat, action in _moves(replay, start, place):
        log.play(seat, action, by_computer=seat != replay.seat.number)
    log.save()
    return table


def _starts(replay: Replay, place: int) -> range:
    """From just after the seat's last turn in this round, up to `place` itself."""
    first = place
    while first and replay.match(first - 1).phase is Phase.PLAYING:
        if replay.log_states[first].is_turn_of(replay.seat.number):
            break
        first -= 1
    return range(first, place + 1)


def _moves(replay: Replay, start: int, place: int) -> list[tuple[int, str]]:
    moments = replay.log_states[start + 1 : place + 1]
    return [moment.match.move for moment in moments if moment.is_move and moment.match.move]


def _replays_alike(replay: Replay, start: int, place: int) -> bool:
    """A change of options on the way, or a shuffle, can lead elsewhere."""
    wanted, table = replay.match(place), replay.table
    with suppress(Refused, ValueError):
        position, options = replay.match(start).position(), wanted.rules.options()
        match = Match.from_position(table.game, position, int(table.seed), options)
        for seat, action in _moves(replay, start, place):
            match = match.play(seat, action)
        return start == place or match.position() == wanted.position()
    return start == place
