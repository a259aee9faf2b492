"""Talking to the table. A remark is an aside: it changes no version, so no press goes stale."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from rules_engine.chance import Chance
from rules_engine.game import Phase
from webapp.identity.settings import Settings
from webapp.identity.visitors import visitor
from webapp.live.hub import changed
from webapp.play.access import players_version
from webapp.play.device_view import DeviceView
from webapp.play.log import TableLog, talk_channel
from webapp.storage.base import now
from webapp.storage.session import advisory_lock, db
from webapp.storage.tables import SeatEvent, SeatEventKind
from webapp.web.i18n import gettext, lazy_gettext

PHRASES = {
    "your-turn": lazy_gettext("Your turn!"),
    "well-done": lazy_gettext("Well done!"),
    "wait": lazy_gettext("Wait!"),
    "again": lazy_gettext("Again!"),
    "oh-no": lazy_gettext("Oh no!"),
    "thank-you": lazy_gettext("Thank you!"),
    "help-me": lazy_gettext("Help me!"),
    "thinking": lazy_gettext("I’m thinking."),
}

ROBOTS_ANSWERS = {
    "well-done": "thank-you",
    "thank-you": "well-done",
    "again": "again",
    "oh-no": "oh-no",
    "your-turn": "your-turn",
}
"""They never hurry whoever asks for time or for help."""


MOST_REMARKS, WITHIN_SECONDS = 3, 20
"""For each seat. No more of them are stored."""
FRESH_SECONDS = 8
"""For so long a remark cannot be repeated, and no move takes it off the screen."""
ANSWERS_ONE_IN = 2

_REMARKS = (
    select(SeatEvent)
    .filter_by(table_id=bindparam("table"), kind=SeatEventKind.SAID)
    .order_by(SeatEvent.id)
)


class Remark(NamedTuple):
    key: str
    """Tells it from any other, so that a page says it once."""
    order: int
    phrase: str
    words: str
    told: str
    """With the speaker's name."""
    own: str
    """What this device says for its own player, whom it names only if it is shared."""


class Speaker(NamedTuple):
    seat: int
    name: str
    picture: str


class TableTalk(NamedTuple):
    """What a table's page may know of the talk."""

    speakers: tuple[Speaker, ...]
    remarks: Mapping[int, Remark]
    """The last of each seat."""
    muted: bool
    version: int


def talk_version(table_id: str) -> int | None:
    return None if players_version(table_id) is None else _version(_remarks(table_id))


def talk_is_on() -> bool:
    return not any(pupil.room.talk_off for pupil in visitor().in_class)


def table_talk(device: DeviceView) -> TableTalk | None:
    """Those who share a device share its loudspeaker, so any of them mutes it."""
    if not talk_is_on():
        return None
    players = device.players
    muted = not all(Settings.of(seat.learner).on("talk") for seat in device.mine.values())
    rows = _remarks(device.table.id) if device.log.last_remark else []
    remarks: dict[int, Remark] = {}
    for row in rows:
        own, words = row.seat in device.mine, str(PHRASES[row.detail])
        if (own or not muted) and (_younger(row, FRESH_SECONDS) or _awaits_a_move(row, device)):
            told = gettext("%(name)s says: “%(words)s”", name=players.name(row.seat), words=words)
            key = f"{row.id}-{row.at:.0f}"
            voiced = "" if not own else told if len(device.mine) > 1 else words
            remarks[row.seat] = Remark(key, row.id, row.detail, words, told, voiced)
    speakers = tuple(Speaker(n, players.name(n), players.seats[n].picture) for n in device.mine)
    return TableTalk(speakers, remarks, muted, _version(rows))


def say(log: TableLog, seat: int, phrase: str) -> bool:
    """Inside `writing()`. False if the seat must wait before it says that."""
    advisory_lock(talk_channel(log.table.id))
    rows = _remarks(log.table.id)
    if not (remark := _add(log, rows, seat, phrase)):
        return False
    chance = Chance(log.table.computer_seed, "talk", remark.id)
    robots = [one.number for one in log.table.seats if one.is_computer and not one.learner]
    if robots and chance.below(ANSWERS_ONE_IN) == 0 and (answer := _answer(log, seat, phrase)):
        remark = _add(log, rows, chance.pick(robots), answer) or remark
    changed(db(), talk_channel(log.table.id), remark.id)
    return True


def _answer(log: TableLog, seat: int, phrase: str) -> str | None:
    speakers_turn = log.match.phase is Phase.PLAYING and log.match.turn == seat
    return ROBOTS_ANSWERS.get(phrase) if phrase != "your-turn" or speakers_turn else None


def _add(log: TableLog, rows: Sequence[SeatEvent], seat: int, phrase: str) -> SeatEvent | None:
    theirs = [row for row in rows if row.seat == seat]
    repeat = any(row.detail == phrase and _younger(row, FRESH_SECONDS) for row in theirs)
    if repeat or sum(_younger(row, WITHIN_SECONDS) for row in theirs) >= MOST_REMARKS:
        return None
    table, version = log.table.id, log.head.number
    new = SeatEvent(
        table_id=table, seat=seat, version=version, kind=SeatEventKind.SAID, detail=phrase
    )
    db().add(new)
    db().flush()
    old = [row.id for row in [*theirs, new][:-MOST_REMARKS]]
    db().execute(delete(SeatEvent).where(SeatEvent.id.in_(old)))
    return new


def _remarks(table_id: str) -> Sequence[SeatEvent]:
    return db().scalars(_REMARKS, {"table": table_id}).all()


def _version(rows: Sequence[SeatEvent]) -> int:
    return rows[-1].id if rows else 0


def _younger(row: SeatEvent, seconds: int) -> bool:
    """A clock that was set back silences nobody."""
    return 0 <= now() - row.at < seconds


def _awaits_a_move(row: SeatEvent, device: DeviceView) -> bool:
    """A remark stays until this device next plays, so that a slow reader misses none."""
    later = (log_state.entry for log_state in device.head.since(row.version) if log_state.is_move)
    return not any(
        entry.seat in device.mine and entry.detail not in device.game.routine for entry in later
    )
