"""A table as one device sees it: whose cards it shows, and up to which log entry."""

from typing import Any

from werkzeug.utils import cached_property

from rules_engine import Match
from rules_engine.game import ONLOOKER, Phase
from rules_engine.teaching.in_games import can_do_without_marks
from webapp.evidence.reading import progress_of
from webapp.games.api.players import Players
from webapp.identity.merged_settings import FOR_INSTRUCTIONS
from webapp.identity.settings import Settings
from webapp.identity.visitors import visitor
from webapp.play import race
from webapp.play.access import visitors_seats
from webapp.play.log import TableLog
from webapp.play.log_states import LogState
from webapp.play.players import players_at
from webapp.play.seat_events import SeatEvents
from webapp.storage.tables import EntryKind, Seat, SeatEventKind, Style


class DeviceView:
    """One device's view of a table. Valid for one `head`: make another once the log has grown."""

    def __init__(self, log: TableLog, *, during_animation: bool = False) -> None:
        self.during_animation = during_animation
        """Whether the press came while the last moves were still being animated."""
        self.log, self.table, self.game, self.head = log, log.table, log.game, log.head
        self.mine = {seat.number: seat for seat in visitors_seats(log.table)}
        present = [seat for seat in self.mine.values() if not seat.is_computer]
        in_turn = [seat for seat in present if seat.number == self.head.match.turn]
        self.just_drew = self._who_just_drew(present)
        """The seat that has just drawn and lost the turn, until it hides its cards."""
        self.seat: Seat = self.just_drew or (in_turn or present or list(self.mine.values()))[0]
        """The seat whose settings apply, and for which a press counts."""
        self.settings = Settings.of(self.seat.learner)
        self.shared = len(present) > 1 or (bool(present) and self._neighbour_just_left())
        self.flat = self.shared and Style.OPEN_HANDS in self.table.style
        """Whether the device lies flat between players with open hands, who never pass it."""

    @cached_property
    def seat_events(self) -> SeatEvents:
        oldest = min(self._turn_start, self._last_seen_state.number)
        return SeatEvents(self.log, self.mine, oldest)

    @cached_property
    def your_turn(self) -> bool:
        match = self.head.match
        return match.phase is Phase.PLAYING and match.turn == self.seat.number and not match.racers

    @cached_property
    def awaiting_handover(self) -> bool:
        """Whether a shared device is being passed to `seat`, who has not yet said "I am here"."""
        in_play = self.your_turn and self.shown.match.phase is Phase.PLAYING
        if self.flat or not (self.shared and in_play):
            return False
        return not self.seat_events.last(
            SeatEventKind.READY, since=self._turn_start, seat=self.seat.number
        )

    @cached_property
    def you(self) -> int:
        """The seat whose hidden cards may show. A shared device has one only during a turn."""
        holds_it = self.just_drew or (self.your_turn and not self.awaiting_handover)
        return self.seat.number if holds_it or not self.shared else ONLOOKER

    @cached_property
    def public_view(self) -> Any:
        return self.shown.match.public_view()

    @cached_property
    def players(self) -> Players:
        return players_at(self.table, self.you, flat=self.flat)

    @cached_property
    def race_outcome_shows_for(self) -> float:
        return race.outcome_shows_for(self.head)

    def apply_screen_settings(self, *, for_all: bool = False) -> None:
        """Choose whose settings this request's page is rendered with.

        A turn uses only its player's settings. The screen that asks to pass the device uses the
        next player's, but pools the settings for instructions, as it also ends the last player's
        turn. So does each turn on a flat device. Any other screen pools everybody's settings.
        """
        visitor().set_current_learner(self.seat.learner)
        sharers = [seat.learner for seat in self.mine.values() if seat.learner]
        if for_all or not (self.your_turn or self.just_drew) or self.seat.is_computer:
            visitor().share_screen(sharers)
        elif self.awaiting_handover or self.flat:
            visitor().share_screen(sharers, FOR_INSTRUCTIONS)

    @cached_property
    def unseen(self) -> list[LogState]:
        """The log states that the seat has yet to step through.

        These are a round dealt on another device and, one move at a time, the bots' moves.
        """
        if self.seat.is_computer:
            return []
        start, steps = self._last_seen_state.number, self.settings.on("steps")
        waiting = [
            log_state
            for log_state in self.head.since(start)
            if log_state.begins_round or (steps and log_state.entry.by_computer)
        ]
        seen = self.seat_events.last(SeatEventKind.SEEN, since=start) if waiting else None
        return [
            log_state for log_state in waiting if not seen or log_state.number > int(seen.detail)
        ]

    @cached_property
    def shown(self) -> LogState:
        return (self.unseen and self.unseen[0].previous) or self.head

    @property
    def stepping(self) -> bool:
        """Whether the next unseen state is a bot's move, and not a new round."""
        return bool(self.unseen) and not self.unseen[0].begins_round

    @property
    def known_match(self) -> Match:
        """The match shown, with the seat's own taps, which the log has after the unseen moves."""
        match, seat = self.shown.match, self.seat.number
        for log_state in self.head.since(self.shown.number):
            own = log_state.is_interjection and log_state.entry.seat == seat
            if own and not match.refusal(seat, log_state.entry.detail):
                match = match.play(seat, log_state.entry.detail)
        return match

    @property
    def decision_start(self) -> int:
        """The version since which only interjections have happened."""
        return next(m.number for m in self.head.backwards() if not m.is_interjection)

    @property
    def own_last_move(self) -> int:
        return self._last_seen_state.number

    @property
    def hints(self) -> str:
        return self.settings.hints(in_course=bool(self.table.lesson))

    @property
    def hints_shown(self) -> bool:
        level = self.hints
        if self.hints_shown_unasked or level == "off":
            return self.hints_shown_unasked
        return self.asked(SeatEventKind.HINT) or (
            level == "fading" and self.asked(SeatEventKind.REFUSED)
        )

    @cached_property
    def hints_shown_unasked(self) -> bool:
        level, teaching = self.hints, self.game.teaching
        if level != "fading":
            return level == "always"
        if not (teaching and self.your_turn):
            return True
        course, match = teaching.course, self.head.match
        progress = progress_of(self.seat.learner, course)
        return not can_do_without_marks(course, progress, match, self.seat.number)

    def asked(self, *kinds: SeatEventKind) -> bool:
        """Whether the seat had an event of one of these kinds during its current decision."""
        return bool(self.seat_events.last(*kinds, since=self.decision_start, seat=self.seat.number))

    @property
    def counted(self) -> int:
        """How many stages of the final count this device has stepped through."""
        seat_event = self.seat_events.last(SeatEventKind.COUNTED, since=self.decision_start)
        return int(seat_event.detail) if seat_event else 0

    @property
    def alone(self) -> bool:
        """Whether every other seat is a bot, and none is standing in for a learner."""
        others = (seat for seat in self.table.seats if seat is not self.seat)
        return all(seat.is_computer and not seat.learner for seat in others)

    @property
    def before_last_decision(self) -> LogState | None:
        """The log state that an undo would return to."""
        for log_state in self.head.backwards():
            if (
                log_state.is_turn_of(self.seat.number)
                and log_state.entry.detail not in self.game.routine
                and log_state.previous
                and log_state.previous.match.phase is Phase.PLAYING
            ):
                return log_state.previous
        return None

    def is_stale(self, version: int, seat: int, action: str) -> bool:
        """Whether a press made on the page of that version comes too late to count."""
        if version > self.head.number:
            return True
        return action not in self.game.rules.interjections and not all(
            log_state.is_interjection and log_state.entry.seat != seat
            for log_state in self.head.since(version)
        )

    def _who_just_drew(self, present: list[Seat]) -> Seat | None:
        if len(present) < 2 or Style.OPEN_HANDS in self.table.style or self.head.match.racers:
            return None
        last = self._last_seen_state
        seat = next((one for one in present if last.is_turn_of(one.number)), None)
        if not (seat and last.previous) or seat.number == self.head.match.turn:
            return None
        before, after = (len(m.match.view(seat.number).hand) for m in (last.previous, last))
        same_round = all(m.match.phase is Phase.PLAYING for m in self.head.since(last.number - 2))
        hidden = self.seat_events.last(SeatEventKind.READY, since=last.number, seat=seat.number)
        return seat if after > before and same_round and not hidden else None

    def _neighbour_just_left(self) -> bool:
        """Whether a sharer went on a break since this seat last played, so may hold the device."""
        neighbours = self.mine.keys() - {self.seat.number}
        for log_state in self.head.backwards() if neighbours else ():
            if (
                log_state.is_turn_of(self.seat.number)
                and log_state.entry.detail not in self.game.routine
            ):
                break
            if log_state.entry.kind == EntryKind.SEAT and log_state.entry.seat in neighbours:
                return True
        return False

    @cached_property
    def _turn_start(self) -> int:
        """The version at which the seat now in turn got the turn, or got it back after a race."""
        for log_state in self.head.backwards():
            before = log_state.previous.match if log_state.previous else None
            if not before or log_state.entry.kind == EntryKind.UNDO or before.racers:
                break
            if before.turn != self.head.match.turn or before.phase is not Phase.PLAYING:
                break
        return log_state.number

    @cached_property
    def _last_seen_state(self) -> LogState:
        """The last log state that this device certainly saw. A race is never stepped through."""
        for log_state in self.head.backwards():
            entry = log_state.entry
            own = (
                entry.seat in self.mine and not entry.by_computer and not log_state.is_interjection
            )
            if own and entry.detail not in self.game.routine:
                break
            if entry.kind == EntryKind.UNDO or log_state.match.racers:
                break
            if log_state.previous and log_state.previous.match.racers:
                break
        return log_state
