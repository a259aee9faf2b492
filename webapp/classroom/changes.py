"""Changing a class, one request at a time, and waking the pages that show it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from flask import g, session
from sqlalchemy import update
from sqlalchemy.exc import NoResultFound

from webapp.identity.taught_classes import teaches
from webapp.identity.visitors import visitor
from webapp.live.hub import changed
from webapp.live.watching import watch
from webapp.storage.classes import Classroom
from webapp.storage.session import TransactionMisuse, db, writing

P = ParamSpec("P")
T = TypeVar("T")

CLASS_KEY = "class"
"""In the session: the key of the class whose code this device gave."""


class Audience(StrEnum):
    """Who must hear of a change. Each is a kind of channel."""

    BOARD = "class"
    """The teacher's pages and the list of names, which hear of every change."""
    PUPILS = "pupils"
    PROJECTOR = "projector"


_VERSIONS = {
    Audience.BOARD: "version",
    Audience.PUPILS: "pupils_version",
    Audience.PROJECTOR: "projector_version",
}


@contextmanager
def changing(room: Classroom, *audiences: Audience) -> Iterator[None]:
    """A `writing()` that holds the class's row, and in which everything is read afresh."""
    told = {Audience.BOARD, *audiences}
    grown = {_VERSIONS[one]: getattr(Classroom, _VERSIONS[one]) + 1 for one in told}
    with writing():
        held = update(Classroom).filter_by(id=room.id).values(grown)
        if not db().connection().execute(held).rowcount:
            raise NoResultFound("The class has just been deleted")
        db().flush()  # Or what an outer block has changed would be forgotten.
        db().expire_all()
        for audience in told:
            changed(db(), f"{audience}:{room.id}")
        outer, g.changing_class = g.get("changing_class"), True
        try:
            yield
        finally:
            g.changing_class = outer


def changes_class(function: Callable[P, T]) -> Callable[P, T]:
    """Refuse a call outside `changing()`: it would hold no lock, and no page would hear of it."""

    @wraps(function)
    def checked(*arguments: P.args, **named: P.kwargs) -> T:
        if not g.get("changing_class"):
            raise TransactionMisuse(f"{function.__name__} outside changing()")
        return function(*arguments, **named)

    return checked


@contextmanager
def changing_all(rooms: Iterable[Classroom], *audiences: Audience) -> Iterator[None]:
    """Always in one order, or two teachers could wait for each other."""
    with writing(), ExitStack() as held:
        for room in sorted(rooms, key=lambda room: room.id):
            held.enter_context(changing(room, *audiences))
        yield


def watch_class(room: Classroom, audience: Audience) -> None:
    watch(f"{audience}:{room.id}", getattr(room, _VERSIONS[audience]))


def _version(column: str, class_id: str) -> int | None:
    room = db().get(Classroom, class_id)
    if room is None:
        return None
    known = session.get(CLASS_KEY) == room.key or any(p.room is room for p in visitor().in_class)
    return int(getattr(room, column)) if known or teaches(room) else None


VERSION_READERS = {audience: partial(_version, column) for audience, column in _VERSIONS.items()}
