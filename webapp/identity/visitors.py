"""The current visitor: a device, and the learners who use it.

A secret in the session cookie identifies the device. Its rows are created by the first POST that
needs them, so viewing a page stores nothing.
"""

import hashlib
import secrets
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Flask, Response, abort, g, request, session
from sqlalchemy import Select, bindparam, select, update
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import joinedload, lazyload
from werkzeug.utils import cached_property

from webapp.identity.merged_settings import EVERYTHING, MergedSettings
from webapp.identity.settings import Settings
from webapp.storage.base import now
from webapp.storage.classes import Pupil
from webapp.storage.people import DeviceLink, Learner
from webapp.storage.session import advisory_lock, db, writing
from webapp.web.pages import is_bare_page

_A_DAY = 24 * 3600
LINKS = (
    select(Learner, Pupil, DeviceLink.place, DeviceLink.personal)
    .join_from(DeviceLink, Learner)
    .outerjoin(Pupil, Pupil.id == DeviceLink.learner_id)
    .where(DeviceLink.device == bindparam("device"))
    .order_by(Pupil.id.is_(None), DeviceLink.id)
    # Every page needs a pupil's class. Their learner is loaded with the link.
    .options(joinedload(Pupil.room), lazyload(Pupil.learner), lazyload(Pupil.stored_link))
)


class Link(NamedTuple):
    """The columns of `LINKS`."""

    learner: Learner
    pupil: Pupil | None
    place: int | None
    personal: bool


class Visitor:
    def __init__(self) -> None:
        if "device" not in session:
            session["device"] = secrets.token_urlsafe(16)
            session.permanent = True
        if session.get("day") != (today := int(now() // _A_DAY)):
            session["day"] = today  # Any change renews the cookie.
        # Only a digest is stored, so that a copy of the database opens nobody's seat.
        self.device = hashlib.sha256(session["device"].encode()).hexdigest()
        self._current_learner: Learner | None = None
        self._sharers: Sequence[Learner] | None = None
        self._merged_names: Collection[str] = EVERYTHING

    @cached_property
    def stored_links(self) -> Sequence[Link]:
        """The device's links, including expired ones."""
        query, values = g.pop("links_query", (LINKS, {}))
        rows = db().execute(query, {"device": self.device, **values}).unique().all()
        g.links_row = rows[0] if rows and values else None
        return [Link(*row[:4]) for row in rows]

    @cached_property
    def _valid_links(self) -> list[Link]:
        valid = [
            link
            for link in self.stored_links
            if link.personal or not (link.pupil and link.pupil.has_lapsed)
        ]
        # Whoever turned on speech or scanning to get this far must not lose it by joining.
        if first := next((link.learner for link in valid if link.pupil), None):
            first.device_owner = _own_guest(valid)
        return valid

    @property
    def links(self) -> list[Link]:
        """The links of the device's pupils, then their guests. With no pupil, its own guests."""
        hosts: set[int | None] = {pupil.id for pupil in self.pupils} or {None}
        return [link for link in self._valid_links if link.pupil or link.learner.host_id in hosts]

    @property
    def at_home(self) -> bool:
        """Whether the device's one pupil signed in with a personal card."""
        return any(link.personal for link in self._valid_links)

    @property
    def in_class(self) -> list[Pupil]:
        """The pupils who joined with the class code, and whom the teacher leads."""
        return [] if self.at_home else self.pupils

    @property
    def pupils(self) -> list[Pupil]:
        """The device's pupils, in class or at home, in the order they joined."""
        return [link.pupil for link in self._valid_links if link.pupil]

    def is_pupil(self, learner: Learner) -> bool:
        return any(pupil.id == learner.id for pupil in self.pupils)

    @property
    def learners(self) -> list[Learner]:
        return [link.learner for link in self.links]

    @property
    def learner(self) -> Learner | None:
        """The current learner: the device's first, unless the view called `set_current_learner`."""
        return self._current_learner or next(iter(self.learners), None)

    def set_current_learner(self, learner: Learner | None) -> None:
        """For this request, use the settings of another of the device's learners."""
        self._current_learner, self._sharers = learner, ()

    def share_screen(self, sharers: Sequence[Learner], names: Collection[str] = EVERYTHING) -> None:
        """For this request, merge the settings in `names` so that they suit all of `sharers`."""
        self._sharers, self._merged_names = sharers, names

    @property
    def sharers(self) -> Sequence[Learner]:
        """The learners this page must suit: a tablet's pupils, unless the view chose others."""
        sharers = [one.learner for one in self.pupils] if self._sharers is None else self._sharers
        return sharers if len(sharers) > 1 else ()

    @property
    def settings(self) -> Settings:
        own = Settings.of(self.learner)
        return MergedSettings(own, self.sharers, self._merged_names) if self.sharers else own

    def stored_learner(self) -> Learner:
        """Return `learner`, creating one if there is none."""
        if not self.learner:
            self.lock_links()
        return self.learner or self.add_guest("", 0)

    def lock_links(self) -> None:
        """Lock the device and reload its links, so that concurrent requests create one learner."""
        advisory_lock(f"device:{self.device}")
        vars(self).pop("stored_links", None)
        vars(self).pop("_valid_links", None)

    def add_guest(self, name: str, place: int | None, host: Learner | None = None) -> Learner:
        """Create a guest. On a pupils' tablet, they belong to `host` or else to the first pupil."""
        host_id = (host or self.pupils[0]).id if self.pupils else None
        guest = Learner(name=name, host_id=host_id)
        db().add(DeviceLink(device=self.device, learner=guest, place=place, personal=self.at_home))
        self._valid_links.append(Link(guest, None, place, self.at_home))
        db().flush()
        return guest


def _own_guest(links: Iterable[Link]) -> Learner | None:
    """Return the guest who owns the device while no pupil is on it."""
    guests = (link.learner for link in links if not link.pupil)
    return next((guest for guest in guests if guest.host_id is None), None)


def owner_of(device: str) -> Learner | None:
    return _own_guest(map(Link._make, db().execute(LINKS, {"device": device})))


def load_with_links(query: Select[Any], **values: object) -> None:
    """Run `query`, which adds columns to `LINKS`, in its place. `g.links_row` is its first row."""
    g.links_query = query, values


def visitor() -> Visitor:
    current: Visitor | None = g.get("visitor")
    if current is None:
        current = g.visitor = Visitor()
    return current


def _note_activity(response: Response) -> Response:
    """Mark the device's learners active, so that guests are not purged. At most one write a day."""
    if request.method == "POST" and response.status_code < 400 and "visitor" in g:
        with suppress(SQLAlchemyError):  # The action is saved, so it must not seem to fail.
            idle = [one.id for one in visitor().learners if abs(now() - one.active_at) > _A_DAY]
            if idle:
                with writing():
                    db().execute(
                        update(Learner).where(Learner.id.in_(idle)).values(active_at=now())
                    )
    return response


def page_context() -> dict[str, Any]:
    """Return the template context of every page: the current learner and their settings."""
    if is_bare_page():
        return {"learner": None, "settings": Settings({})}
    here = visitor()
    return {"learner": here.learner, "settings": here.settings}


def init_app(app: Flask) -> None:
    app.after_request(_note_activity)


def select_learner_from_query(*, or_first: bool = False) -> None:
    """Switch to the learner that `?who=` names, who must be one of the device's.

    `or_first` falls back to the first learner, for a page that should stay open when they leave.
    """
    if who := request.args.get("who"):
        learner = next((one for one in visitor().learners if str(one.id) == who), None)
        visitor().set_current_learner(learner if learner or or_first else abort(403))
