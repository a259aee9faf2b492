"""Creates a new table from a position of a finished game, to retry it."""

from contextlib import suppress

from rules_engine import Match, Refused
from rules_engine.game import Phase
from rules_engine.strategy import Difficulty
from webapp.play.log import TableLog
from webapp.play.opening import open_table
from webapp.review.replay import Replay
from webapp.storage.tables import Seat, Table


def table_from(replay: Replay, place: int) -> Table:
    """Open a table with the same cards to come, and bots in every other seat.

    The others' moves since the seat's last turn are replayed, or a covered hat would not show.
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
    """Return the candidate starts: from just after the seat's last turn this round, to `place`."""
    first = place
    while first and replay.match(first - 1).phase is Phase.PLAYING:
        if replay.log_states[first].is_turn_of(replay.seat.number):
            break
        first -= 1
    return range(first, place + 1)


def _moves(replay: Replay, start: int, place: int) -> list[tuple[int, str]]:
    states = replay.log_states[start + 1 : place + 1]
    return [state.match.move for state in states if state.is_move and state.match.move]


def _replays_alike(replay: Replay, start: int, place: int) -> bool:
    """Whether replaying from `start` reaches `place`: a shuffle or new options can diverge."""
    wanted, table = replay.match(place), replay.table
    with suppress(Refused, ValueError):
        position, options = replay.match(start).position(), wanted.rules.options()
        match = Match.from_position(table.game, position, int(table.seed), options)
        for seat, action in _moves(replay, start, place):
            match = match.play(seat, action)
        return start == place or match.position() == wanted.position()
    return start == place
