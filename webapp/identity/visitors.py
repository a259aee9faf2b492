"""Who is asking: a device, and the learners who use it.

The device is named by a secret in the session cookie. Its rows appear at the first POST that
needs them, so looking at a page stores nothing.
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

from webapp.identity.pooling import EVERYTHING, PooledSettings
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
    # Every page needs a pupil's class. Their learner comes with the link.
    .options(joinedload(Pupil.room), lazyload(Pupil.learner), lazyload(Pupil.stored_link))
)


class Visitor:
    def __init__(self) -> None:
        if "device" not in session:
            session["device"] = secrets.token_urlsafe(16)
            session.permanent = True
        if session.get("day") != (today := int(now() // _A_DAY)):
            session["day"] = today  # Any change renews the cookie.
        # Only a digest is stored, so that a copy of the data is no key to anybody's seat.
        self.device = hashlib.sha256(session["device"].encode()).hexdigest()
        self._at_the_screen: Learner | None = None
        self._sharers: Sequence[Learner] | None = None
        self._pooled: Collection[str] = EVERYTHING

    @cached_property
    def link_rows(self) -> Sequence[LinkRow]:
        """As stored, even those that have lapsed."""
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
        """Its pupils and then their guests. With no pupil, the device's own guests."""
        hosts: set[int | None] = {pupil.id for pupil in self.pupils} or {None}
        return [one for one, pupil in self._linked.items() if pupil or one.learner.host_id in hosts]

    @property
    def at_home(self) -> bool:
        """Whether a personal card opened the device's one pupil."""
        return any(link.personal for link in self._linked)

    @property
    def in_class(self) -> list[Pupil]:
        """Those who took their names with the class code, and whom the teacher leads."""
        return [] if self.at_home else self.pupils

    @property
    def pupils(self) -> list[Pupil]:
        """In class or at home, in the order in which they came."""
        return [pupil for pupil in self._linked.values() if pupil]

    def is_pupil(self, learner: Learner) -> bool:
        return any(pupil.id == learner.id for pupil in self.pupils)

    @property
    def learners(self) -> list[Learner]:
        return [link.learner for link in self.links]

    @property
    def learner(self) -> Learner | None:
        """Whoever is at the screen: the device's first learner, unless the page says otherwise."""
        return self._at_the_screen or next(iter(self.learners), None)

    def hand_screen_to(self, learner: Learner | None) -> None:
        """For this request, use the settings of another of the device's learners."""
        self._at_the_screen, self._sharers = learner, ()

    def share_screen(self, sharers: Sequence[Learner], names: Collection[str] = EVERYTHING) -> None:
        """For this request, widen the settings called `names` until they serve each of them."""
        self._sharers, self._pooled = sharers, names

    @property
    def sharers(self) -> Sequence[Learner]:
        """Who must all be able to use this page: a tablet's pupils, unless it says otherwise."""
        sharers = [one.learner for one in self.pupils] if self._sharers is None else self._sharers
        return sharers if len(sharers) > 1 else ()

    @property
    def settings(self) -> Settings:
        own = Settings.of(self.learner)
        return PooledSettings(own, self.sharers, self._pooled) if self.sharers else own

    def stored_learner(self) -> Learner:
        """`learner`, made now if there is none."""
        if not self.learner:
            self.hold_links()
        return self.learner or self.add_guest("", 0)

    def hold_links(self) -> None:
        """Read them again, alone: two first presses at once must not make two learners."""
        advisory_lock(f"device:{self.device}")
        vars(self).pop("link_rows", None)
        vars(self).pop("_linked", None)

    def add_guest(self, name: str, place: int | None, host: Learner | None = None) -> Learner:
        """On pupils' tablet they are the guest of `host`, or else of the first pupil."""
        host_id = (host or self.pupils[0]).id if self.pupils else None
        guest = Learner(name=name, host_id=host_id)
        link = DeviceLink(device=self.device, learner=guest, place=place, personal=self.at_home)
        self._linked[link] = None
        db().add(link)
        db().flush()
        return link.learner


def _own_guest(linked: Mapping[DeviceLink, Pupil | None]) -> Learner | None:
    """Whose the device is while no pupil is on it."""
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
    """Keep the device's guests from being purged. It writes once a day at most."""
    if request.method == "POST" and response.status_code < 400 and "visitor" in g:
        with suppress(SQLAlchemyError):  # What the visitor did is saved, and must not seem lost.
            idle = [one.id for one in visitor().learners if abs(now() - one.active_at) > _A_DAY]
            if idle:
                with writing():
                    db().execute(
                        update(Learner).where(Learner.id.in_(idle)).values(active_at=now())
                    )
    return response


def page_context() -> dict[str, Any]:
    """Every page is drawn in the settings of whoever is at the screen."""
    if is_bare_page():
        return {"learner": None, "settings": Settings({})}
    here = visitor()
    return {"learner": here.learner, "settings": here.settings}


def init_app(app: Flask) -> None:
    app.after_request(_note_activity)


def follow_who(*, or_first: bool = False) -> None:
    """Hand the screen to the learner that `?who=` names, who must be one of the device's.

    `or_first` is for a page that should stay open when they leave the device.
    """
    if who := request.args.get("who"):
        learner = next((one for one in visitor().learners if str(one.id) == who), None)
        visitor().hand_screen_to(learner if learner or or_first else abort(403))
