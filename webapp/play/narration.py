"""Turns a table's log into lines of text, for the last moves, the announcements and the log."""

from collections.abc import Iterable
from weakref import ref

from rules_engine.game import ONLOOKER, Phase
from webapp.games.api.parts import Effect, Line
from webapp.games.api.players import Players
from webapp.games.api.presenter import AnyPresenter
from webapp.play.log_states import LogState
from webapp.storage.tables import EntryKind
from webapp.web.i18n import cached_by_language, gettext, sentences

_LONGEST_STRIP = 24


def line_of(
    log_state: LogState, game: AnyPresenter, players: Players, viewer: int, *, log: bool = False
) -> Line | None:
    """The log entry as `viewer` may know it, if it is worth telling."""
    then = players.at(log_state.number)
    if not (line := _told(log_state, game, then, viewer, log=log)):
        return None
    same = not log_state.undone and log_state.match.events(viewer) == log_state.match.events()
    line = line._replace(
        overheard=line if same else _told(log_state, game, then, ONLOOKER, log=log)
    )
    if line.seat is not None and then.seats[line.seat] != players.seats[line.seat]:
        return line._replace(seat=None)  # It would show the portrait of whoever sits there now.
    return line


def _told(
    log_state: LogState, game: AnyPresenter, players: Players, viewer: int, *, log: bool
) -> Line | None:
    entry = log_state.entry
    if _timed_out(log_state, players):
        return _time_ran_out(log_state, game, players, viewer)
    if log_state.is_move:
        return game.tell(
            log_state.match.events(viewer), log_state.match.public_view(), players, log=log
        )
    if entry.kind == EntryKind.UNDO:
        undone = Effect(gettext("The last move is taken back."), "undo")
        return Line(_undo(log_state, game, players, viewer), effects=(undone,))
    if entry.kind == EntryKind.SEAT and entry.seat is not None:
        text = _seat_change(entry.seat, bool(entry.detail), players)
        own = (Effect(text, "computer" if entry.detail else "people"),)
        return Line(text, seat=entry.seat, effects=own if entry.seat == players.you else ())
    # A change of options is not told: it would show that somebody has a setting on.
    return None


def _timed_out(log_state: LogState, players: Players) -> bool:
    """Whether the computer tapped for a person, at the end of a race."""
    seat = log_state.entry.seat
    if seat is None or not (log_state.is_interjection and log_state.entry.by_computer):
        return False
    handovers = (m.entry for m in log_state.backwards() if m.entry.kind == EntryKind.SEAT)
    lent = (bool(entry.detail) for entry in handovers if entry.seat == seat)
    return not next(lent, players.seats[seat].by_computer)


def _time_ran_out(log_state: LogState, game: AnyPresenter, players: Players, viewer: int) -> Line:
    seat = log_state.entry.seat or 0
    text = gettext("Time ran out for %(name)s.", name=players.name(seat))
    if seat == players.you:
        text = gettext("Time ran out.")
    outcome, view = log_state.match.events(viewer)[1:], log_state.match.public_view()
    if not (line := game.tell(outcome, view, players, log=True) if outcome else None):
        return Line(text, seat=seat)
    return Line(
        sentences(text, line.text),
        brief=sentences(text, line.brief or line.text),
        spoken=sentences(text, line.spoken or line.text),
        seat=seat,
        effects=line.effects,
    )


def _undo(log_state: LogState, game: AnyPresenter, players: Players, viewer: int) -> str:
    undone, view = log_state.undone, log_state.match.public_view()
    # The card is back in the hand, where it is a secret again.
    if not undone or viewer == ONLOOKER:
        return sentences(gettext("The last move is taken back."), game.progress(view))
    move = game.tell(undone.events(viewer)[:1], view, players, log=True)
    told = gettext("This move is taken back: “%(move)s”", move=move.text if move else "")
    return sentences(told, game.progress(view))


def _seat_change(seat: int, to_computer: bool, players: Players) -> str:
    name = players.name(seat)
    if to_computer and seat == players.you:
        return gettext("The computer is playing for you.")
    if to_computer:
        return gettext("The computer is playing for %(name)s.", name=name)
    if seat == players.you:
        return gettext("You are in the game.")
    return gettext("%(name)s is in the game.", name=name)


def lines_of(
    log_states: Iterable[LogState],
    game: AnyPresenter,
    players: Players,
    viewer: int,
    *,
    log: bool = False,
) -> list[Line]:
    if log:
        lines = (line_of(log_state, game, players, viewer, log=True) for log_state in log_states)
    else:
        lines = (_cached_line(ref(log_state), game, players, viewer) for log_state in log_states)
    return [line for line in lines if line]


@cached_by_language
def _cached_line(
    log_state: ref[LogState], game: AnyPresenter, players: Players, viewer: int
) -> Line | None:
    """A move is listed for a whole round of turns. The weak key keeps no game alive."""
    return line_of(alive, game, players, viewer) if (alive := log_state()) else None


def since_last_turn(shown: LogState, seat: int) -> list[LogState]:
    """From the seat's last move before its present turn, oldest first."""
    match = shown.match
    in_present_turn = match.phase is Phase.PLAYING and match.turn == seat
    recent: list[LogState] = []
    for log_state in shown.backwards():
        if not log_state.previous or len(recent) == _LONGEST_STRIP:
            break
        if log_state.entry.kind != EntryKind.UNDO or not recent:
            recent.append(log_state)
        if log_state.previous.match.phase is not Phase.PLAYING:
            in_present_turn = False
        if log_state.is_turn_of(seat):
            if not in_present_turn:
                break
        elif log_state.is_move and not log_state.is_interjection:
            in_present_turn = False
    return recent[::-1]
