"""Matches the names typed in a form to a device's learners.

A name is a label, not an identity: a new spelling is the same person, with the same settings.
"""

from collections.abc import Callable, Sequence

from flask import flash
from sqlalchemy import update

from webapp.identity.visitors import visitor
from webapp.spreadsheets import folded
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.storage.tables import Seat
from webapp.web.i18n import gettext


def normalised_name(name: str) -> str:
    return folded(name) or name


def people_named(names: Sequence[str]) -> list[Learner]:
    """Return a distinct learner for each name. A name may be empty."""
    device = visitor()
    device.lock_links()
    device.stored_learner()
    found: dict[int, Learner] = {}

    def first_free(candidates: Sequence[Learner]) -> Learner | None:
        return next((one for one in candidates if one not in found.values()), None)

    def recognise(people: Sequence[Learner]) -> None:
        spellings: tuple[Callable[[str], str], ...] = (str.casefold, normalised_name)
        for spelling in spellings:
            for place, name in enumerate(names):
                alike = [one for one in people if spelling(one.name) == spelling(name)]
                if name and place not in found and (learner := first_free(alike)):
                    found[place] = learner

    # Match known names first, so that an empty field cannot take a learner named in another.
    recognise([pupil.learner for pupil in device.pupils])
    # A game and its guests belong to the first pupil who plays in it.
    host = (found[min(found)] if found else device.learners[0]) if device.pupils else None
    guests = [one for one in device.learners if one.host_id == (host.id if host else None)]
    recognise(guests)
    for place, name in enumerate(names):
        if place not in found:
            usual = first_free(_usually_at(place, name, guests))
            found[place] = usual or device.add_guest("", place, host)
        _label(found[place], name)
    return [found[place] for place in range(len(names))]


def guest_named(name: str) -> Learner:
    """Return the learner with exactly this name, creating one if needed."""
    device = visitor()
    device.lock_links()
    device.stored_learner()
    known = (one for one in device.learners if one.name == name)
    return next(known, None) or device.add_guest(name, None)


def _usually_at(place: int, name: str, guests: Sequence[Learner]) -> list[Learner]:
    """Return the candidates for an empty or unknown name, likeliest first."""
    device = visitor()
    own = device.learners[:1] if place == 0 else []
    pupils = [] if name else [pupil.learner for pupil in device.pupils]
    # A pupil's guests move between tablets, so they have no usual place.
    placed = (one.learner for one in device.links if one.place == place or device.pupils)
    nameless = [one for one in placed if one in guests and not one.name]
    return [*own, *pupils[place:], *pupils, *nameless]


def _label(learner: Learner, name: str) -> None:
    if not visitor().is_pupil(learner):
        if name and learner.name and normalised_name(name) != normalised_name(learner.name):
            earlier_games = update(Seat).filter_by(learner_id=learner.id, name=None)
            db().execute(earlier_games.values(name=learner.name))
        learner.name = name or learner.name
    elif name and normalised_name(name) != normalised_name(learner.name):
        flash(gettext("In class, you play as %(name)s.", name=learner.name))
