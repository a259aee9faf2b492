"""What being in a class adds to every page: the timetable, "I need help", a pause, a call."""

from typing import NamedTuple

from flask import request, session

from webapp.classroom.changes import Audience, watch_class
from webapp.classroom.period.destinations import TABLE, Destination, destination
from webapp.classroom.period.pausing import is_paused
from webapp.classroom.period.plans import Entry, Plan
from webapp.classroom.presence import leading_pupil, pupils_here
from webapp.classroom.seating.tables import SeatingPlan
from webapp.identity.visitors import visitor
from webapp.storage.classes import Pupil
from webapp.web.i18n import gettext, listed, sentences
from webapp.web.pages import Announcement, flashed

_WARNED = "warned"
"""In the session: the change that this device has been told of."""


class Curtain(NamedTuple):
    """Shown in place of the page, which comes back as it was."""

    title: str
    text: str
    icon: str
    button: str = ""


class Frame(NamedTuple):
    pupils: list[Pupil]
    timetable: list[Entry]
    """Empty on a page that does not show it."""
    warning: Entry | None
    """What comes next, once the teacher has warned of a change."""
    is_news: bool
    """Whether the warning has yet to be announced."""
    curtain: Curtain | None

    @property
    def takes_the_register(self) -> bool:
        """A call must not hide the buttons by which a group says who is absent."""
        grouped = len(self.pupils) > 1 and any(pupil.group_key for pupil in self.pupils)
        return (grouped or self.pupils[0].team is not None) and request.endpoint == "classroom.home"

    @property
    def help_asked(self) -> bool:
        return any(pupil.help_asked is not None for pupil in self.pupils)

    @property
    def bar(self) -> object:
        """All that the class's bar is drawn from."""
        who = [(pupil.name, pupil.learner.picture) for pupil in self.pupils]
        return who, self.warning, self.help_asked, self.curtain

    @property
    def warning_words(self) -> str:
        if not self.warning:
            return ""
        return gettext("Soon: %(place)s.", place=self.warning.label)

    @property
    def timetable_words(self) -> str:
        """For the ear: what is done, what is next, and the end. "Now" is said apart."""
        done = listed(entry.label for entry in self.timetable if entry.state == "done")
        coming = [entry.label for entry in self.timetable if entry.state in ("next", "later")]
        return sentences(
            gettext("Done: %(places)s.", places=done) if done else "",
            gettext("Next: %(place)s.", place=coming[0]) if coming else "",
            gettext("Last: %(place)s.", place=coming[-1]) if coming[1:] else "",
        )

    def announcement(self, own: Announcement | None) -> Announcement | None:
        """A curtain is said when it falls, as the page's prompt then changes."""
        if self.curtain:
            said = sentences(self.curtain.title, self.curtain.text, self.timetable_words)
            return Announcement(said, news=False)
        own = own or Announcement(flashed(), news=bool(flashed()))
        if not self.is_news:
            return own
        text, aloud = (own.text, own.aloud) if own.news else ("", None)
        warning = self.warning_words
        return Announcement(sentences(warning, text), aloud and sentences(warning, aloud))


def _frame() -> Frame | None:
    """None unless pupils are at this screen."""
    pupils = pupils_here()
    if not pupils:
        return None
    room, leader = pupils[0].room, leading_pupil(pupils)
    watch_class(room, Audience.PUPILS)
    plan = Plan.of(room)
    needed = leader.called or plan.warned or request.endpoint == "classroom.home"
    shown = needed and plan.activities and not is_paused(pupils)
    timetable = plan.timetable(leader.team) if shown else []
    if curtain := _curtain(pupils, leader):
        visitor().share_screen([pupil.learner for pupil in pupils])
    warning = next((one for one in timetable if one.state == "next" and plan.warned), None)
    is_news = bool(warning) and session.get(_WARNED) != [plan.at, plan.turn]
    if is_news:
        session[_WARNED] = [plan.at, plan.turn]
    elif not warning and _WARNED in session:
        del session[_WARNED]
    return Frame(pupils, timetable, warning, is_news, curtain)


def _curtain(pupils: list[Pupil], pupil: Pupil) -> Curtain | None:
    if is_paused(pupils):
        return Curtain(gettext("Look at your teacher."), gettext("Your place is kept."), "eye")
    now: Destination | None = destination(pupil.sent_to) if pupil.called else None
    if not now or request.blueprint in ("settings", "join"):
        return None
    if not now.on_screen and request.endpoint == "classroom.home":
        return None
    title, text = gettext("Now: %(place)s.", place=now.label), ""
    if pupil.team is not None:
        names = listed(one.name for one in pupils)
        text = gettext("This tablet is for %(names)s.", names=names)
    elif now.code == TABLE and (number := (plan := SeatingPlan(pupil.room)).tablets_number(pupil)):
        title = gettext("Now: table %(number)d.", number=number)
        names = listed(other.name for other in plan.pupils_at(number))
        text = gettext("At this table: %(names)s.", names=names)
    text = sentences(text, gettext("Press Let’s go."))
    return Curtain(title, text, now.icon, gettext("Let’s go"))


def page_context() -> dict[str, Frame | None]:
    return {"frame": _frame()}
