"""The current visitor: a device, and the learners who use it.

A secret in the session cookie identifies the device. Its rows are created by the first POST that
needs them, so viewing a page stores nothing.
"""

import hashlib
import secrets
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from flask import Flask, Response, abort, g, request, session
from sqlalchemy import bindparam, select, update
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

LinkRow = tuple[DeviceLink, Pupil | None]

_A_DAY = 24 * 3600
_LINKS = (
    select(DeviceLink, Pupil)
    .outerjoin(Pupil, Pupil.id == DeviceLink.learner_id)
    .where(DeviceLink.device == bindparam("device"))
    .order_by(Pupil.id.is_(None), DeviceLink.id)
    # Every page needs a pupil's class. Their learner is loaded with the link.
    .options(joinedload(Pupil.room), lazyload(Pupil.learner), lazyload(Pupil.stored_link))
)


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
    def link_rows(self) -> Sequence[LinkRow]:
        """The device's stored links, including expired ones."""
        return [(link, pupil) for link, pupil in db().execute(_LINKS, {"device": self.device})]

    @cached_property
    def _linked(self) -> dict[DeviceLink, Pupil | None]:
        linked = {
            link: pupil
            for link, pupil in self.link_rows
            if link.personal or not (pupil and pupil.has_lapsed)
        }
        # Whoever turned on speech or scanning to get this far must not lose it by joining.
        if first := next((link.learner for link, pupil in linked.items() if pupil), None):
            first.device_owner = _own_guest(linked)
        return linked

    @property
    def links(self) -> list[DeviceLink]:
        """The links of the device's pupils, then their guests. With no pupil, its own guests."""
        hosts: set[int | None] = {pupil.id for pupil in self.pupils} or {None}
        return [one for one, pupil in self._linked.items() if pupil or one.learner.host_id in hosts]

    @property
    def at_home(self) -> bool:
        """Whether the device's one pupil signed in with a personal card."""
        return any(link.personal for link in self._linked)

    @property
    def in_class(self) -> list[Pupil]:
        """The pupils who joined with the class code, and whom the teacher leads."""
        return [] if self.at_home else self.pupils

    @property
    def pupils(self) -> list[Pupil]:
        """The device's pupils, in class or at home, in the order they joined."""
        return [pupil for pupil in self._linked.values() if pupil]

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
        vars(self).pop("link_rows", None)
        vars(self).pop("_linked", None)

    def add_guest(self, name: str, place: int | None, host: Learner | None = None) -> Learner:
        """Create a guest. On a pupils' tablet, they belong to `host` or else to the first pupil."""
        host_id = (host or self.pupils[0]).id if self.pupils else None
        guest = Learner(name=name, host_id=host_id)
        link = DeviceLink(device=self.device, learner=guest, place=place, personal=self.at_home)
        self._linked[link] = None
        db().add(link)
        db().flush()
        return link.learner


def _own_guest(linked: Mapping[DeviceLink, Pupil | None]) -> Learner | None:
    """Return the guest who owns the device while no pupil is on it."""
    guests = (link.learner for link, pupil in linked.items() if not pupil)
    return next((guest for guest in guests if guest.host_id is None), None)


def owner_of(device: str) -> Learner | None:
    return _own_guest(dict(db().execute(_LINKS, {"device": device}).all()))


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
